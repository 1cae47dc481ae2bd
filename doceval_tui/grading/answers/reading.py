"""A reply cut into sentences and clauses, each knowing the heading, row or list that it stands under."""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from doceval_tui.grading.answers import phrases
from doceval_tui.grading.answers.declining import LACKS_KNOWLEDGE
from doceval_tui.values.names import NameIndex
from doceval_tui.values.numbers import find_quantities
from doceval_tui.values.quantity import Quantity
from doceval_tui.values.sentences import sentence_spans
from doceval_tui.values.words import stems

_LINE = re.compile(r"[^\n]+(?:\n(?=[a-z(])(?<=[^\n]{59}[\w,]\n)[^\n]+)*")
_LINE_MARK = re.compile(
    r"[ >]*(?:(?P<heading>#{1,6} )|(?P<bullet>[-*•+] )|(?P<number>(?:step )?\d{1,2}[.):] )(?=.*\w))?"
)
_SECOND_ITEM = re.compile(r"^[ >#]*(?:step )?2[.):] ", re.MULTILINE)
_CELL = re.compile(r"[^|]+")
_LONGEST_HEADING = 160
_INHERITED_REACH = 300


@dataclass(slots=True)
class Sentence:
    start: int
    end: int
    text: str
    """In lower case."""
    heading: str = ""
    """The label that it stands under: a heading, the lead-in of its list, or its row and column."""
    item: bool = False
    """It opens an item of a list."""

    @property
    def asks(self) -> bool:
        return "?" in self.text and self.text.rstrip("\"') ").endswith("?")


@dataclass
class Clause:
    start: int
    end: int
    text: str
    sentence: Sentence = field(repr=False)

    @cached_property
    def stems(self) -> frozenset[str]:
        return frozenset(stems(self.text))

    @property
    def lead(self) -> str:
        """What comes before it in its sentence."""
        offset = self.start - self.sentence.start
        return self.sentence.text[max(0, offset - _INHERITED_REACH) : offset]

    @cached_property
    def inherited(self) -> frozenset[str]:
        return frozenset(stems(f"{self.sentence.heading} {self.lead}"))


class Reading:
    def __init__(
        self,
        text: str,
        is_bold: Callable[[int, int], bool] = lambda _start, _end: False,
        decimal_comma: bool = False,
        unbroken: Sequence[str] = (),
    ) -> None:
        """No clause ends inside one of the lower-case names in `unbroken`."""
        self._decimal_comma = decimal_comma
        self.text = text
        self.is_bold = is_bold
        self.lower = text.lower()
        self.sentences = list(_sentences(text, self.lower))
        self.statements = [sentence for sentence in self.sentences if not sentence.asks]
        self.clauses = [clause for sentence in self.sentences for clause in clauses_of(sentence, unbroken)]
        self._clause_ends = [clause.end for clause in self.clauses]

    @cached_property
    def opening(self) -> Sentence | None:
        """The first statement that is no courtesy."""
        return next((sentence for sentence in self.statements if not phrases.COURTESY.search(sentence.text)), None)

    @cached_property
    def names(self) -> NameIndex:
        return NameIndex(self.text)

    @cached_property
    def quantities(self) -> list[Quantity]:
        """Read as the document writes them."""
        return find_quantities(self.text, decimal_comma=self._decimal_comma)

    def clause_at(self, position: int) -> Clause | None:
        """None for a place that is in no sentence, such as the number of a list item."""
        index = bisect_right(self._clause_ends, position)
        inside = index < len(self.clauses) and self.clauses[index].sentence.start <= position
        return self.clauses[index] if inside else None

    def clauses_after(self, clause: Clause, count: int) -> list[Clause]:
        index = bisect_right(self._clause_ends, clause.end)
        return self.clauses[index : index + count]

    @cached_property
    def marked_answer(self) -> tuple[int, int] | None:
        """What follows the last "Answer:" or "the answer is", to the end of its sentence."""
        for index in range(len(self.sentences) - 1, -1, -1):
            sentence = self.sentences[index]
            marks = list(phrases.ANSWER_MARK.finditer(sentence.text)) if _may_be_marked(sentence.text) else []
            mark = marks[-1] if marks and not sentence.text.startswith("if ") else None
            last_line = sentence.text.startswith("a: ") and index == len(self.sentences) - 1
            if sentence.asks or not (mark or last_line):
                continue
            start = sentence.start + (mark.end() if mark else 2)
            if self.text[start : sentence.end].strip(" :"):
                return start, sentence.end
            if following := self.sentences[index + 1 : index + 2]:
                return following[0].start, following[0].end
        return None

    def is_marked(self, position: int) -> bool:
        return self.marked_answer is not None and self.marked_answer[0] <= position < self.marked_answer[1]

    @cached_property
    def doubt(self) -> re.Match[str] | None:
        """Where the reply first says that it does not know, or that the document does not say."""
        return LACKS_KNOWLEDGE.search(self.lower)

    @cached_property
    def corrected_at(self) -> int:
        """Where the reply last takes back what it said, or 0."""
        return max((found.start() for found in phrases.CORRECTION.finditer(self.lower)), default=0)

    def asserts(self, start: int, end: int) -> bool:
        """Whether what stands here is stated, and neither asked about nor denied."""
        clause = self.clause_at(start)
        return clause is not None and not clause.sentence.asks and not self.denies(start, end, clause)

    def denies(self, start: int, end: int, clause: Clause) -> bool:
        """Whether the reply names what stands here only to say that it is not so."""
        before = self.lower[max(clause.start, start - 60) : start]
        if phrases.DENIED_BEFORE.search(before) and not phrases.CONDITION.search(before):
            return True
        return bool(phrases.DENIED_AFTER.match(self.lower, end))


def clauses_of(sentence: Sentence, unbroken: Sequence[str] = ()) -> Iterator[Clause]:
    position, masked = 0, sentence.text
    for name in unbroken:
        masked = masked.replace(name, "_" * len(name))
    for start, end in (*map(re.Match.span, phrases.CLAUSE_BREAK.finditer(masked)), (len(masked), 0)):
        if sentence.text[position:start].strip():
            yield Clause(sentence.start + position, sentence.start + start, sentence.text[position:start], sentence)
        position = end


def _may_be_marked(text: str) -> bool:
    return "answer" in text or ":" in text or "boxed" in text


def _sentences(text: str, lower: str) -> Iterator[Sentence]:
    heading, parent, columns = "", "", list[str]()
    numbered = "2" in lower and bool(_SECOND_ITEM.search(lower))
    for line in _LINE.finditer(text):
        if line[0].count("|") >= 2:
            cells = [cell for cell in _CELL.finditer(lower, line.start(), line.end()) if cell[0].strip(" -:")]
            yield from _row(cells, columns)
            columns = columns or [cell[0][:_LONGEST_HEADING] for cell in cells]
            continue
        columns = []
        mark = _LINE_MARK.match(line[0].lower())
        assert mark is not None  # every part of it is optional
        is_item = bool(mark["bullet"] or (mark["number"] and numbered))
        start = line.start() + (mark.end() if is_item or not mark["number"] else mark.start("number"))
        nested = is_item and line[0].startswith("  ")
        label = f"{heading} {parent}" if nested else heading
        spans = sentence_spans(text[start : line.end()])
        for index, (first, last) in enumerate(spans):
            piece = lower[start + first : start + last].replace("\n", " ")
            yield Sentence(start + first, start + last, piece, label, is_item and index == 0)
        tail = lower[start + spans[-1][0] : line.end()].strip()[-_LONGEST_HEADING:] if spans else ""
        if not is_item:
            heading = tail if mark["heading"] or tail.endswith(":") or (len(tail) < 50 and tail[-1:].isalnum()) else ""
        if not nested:
            parent = tail if is_item else ""


def _row(cells: list[re.Match[str]], columns: list[str]) -> Iterator[Sentence]:
    header = columns[-len(cells) :] if len(columns) >= len(cells) else ["", *columns]
    for index, cell in enumerate(cells):
        start = cell.start() + len(cell[0]) - len(cell[0].lstrip())
        label = f"{cells[0][0][:_LONGEST_HEADING] if index else ''} {''.join(header[index : index + 1])}"
        yield Sentence(start, start + len(cell[0].strip()), cell[0].strip(), label, index == 0 and bool(columns))
