"""Take out of a reply the pages and tables that it pasted from the document."""

import re
from collections.abc import Sequence
from itertools import groupby

from doceval_tui.cases.evidence import Evidence
from doceval_tui.grading.answers.finding import Span
from doceval_tui.grading.answers.length import LONGEST_READ_WHOLE
from doceval_tui.grading.answers.phrases import ANSWER_MARK
from doceval_tui.grading.answers.reading import Reading
from doceval_tui.grading.answers.reply import Visible
from doceval_tui.grading.answers.sources import Source, word_runs
from doceval_tui.values.sentences import sentence_spans
from doceval_tui.values.words import words

LONGEST_QUOTATION = 900
"""A reply may quote this many characters beyond the evidence, and still have them read as its answer."""
_SPARE_ROWS = 5
"""And this many rows of a table, with its header."""
_SHORTEST_PASTE = 300
_SHORTEST_BLOCK = 80
_SHORTEST_QUOTATION = 3
"""In words."""
_MOST = 0.7
_LINE = re.compile(r"[^\n]+")
_TABLE = re.compile(r'(?:^[ "]{0,4}\|[^\n]*\n?)+', re.MULTILINE)
_PASSAGE_LABEL = re.compile(r"^[ *\"-]{0,4}\[[\w. -]{1,80}\.\w{2,5}: [^\n]{1,300}(?:\]$|(?<![.\]])\Z)", re.MULTILINE)
"""The file and section that a retrieved passage stands under. A token limit may have cut the last one short."""
_ANNOUNCES_ORDER = re.compile(r"\b(?:order|sequence)\b[^\n]{0,300}:\s*$")
_AFTER_IS = re.compile(r'^the [^"]{1,80}? is(?: to |:? ")')
_NUMBERED = re.compile(r"\s*(?:Step )?\d{1,2}[.):] ")


def without_paste(shown: Visible, question: str, documents: Sequence[Source], evidence: Sequence[Evidence]) -> bool:
    """Cuts what is too much to be a quotation, and says whether there was any."""
    labels = [found.span() for found in _PASSAGE_LABEL.finditer(shown.text)] if "[" in shown.text else []
    shown.cut(labels)
    if not documents:
        return False
    pasted = _pages(shown.text, question, documents, evidence, labels) or _tables(shown, documents, evidence)
    shown.cut(pasted)
    return bool(pasted)


def has_passage_label(reply: str) -> bool:
    return bool(_PASSAGE_LABEL.search(reply))


def _pages(
    text: str, question: str, documents: Sequence[Source], evidence: Sequence[Evidence], labels: list[Span]
) -> list[Span]:
    """From the first copied line to the last, where they are too many."""
    if len(text) <= _SHORTEST_PASTE:
        return []
    most_of_a_document = max(_SHORTEST_PASTE, _MOST * max(source.length for source in documents))
    allowed = min(LONGEST_QUOTATION + _extent(evidence), LONGEST_READ_WHOLE, most_of_a_document)
    if len(labels) > 1:
        allowed = _SHORTEST_PASTE
    if len(text) <= allowed:
        return []
    asked = frozenset(word_runs(question))
    copied = _copied_lines(text, documents, asked)
    # Steps that the reply gives as "the order" are its answer, however many they are.
    is_order = copied and _ANNOUNCES_ORDER.search(text, 0, copied[0].start())
    if sum(map(len, {line[0] for line in copied if not (is_order and _NUMBERED.match(line[0]))})) <= allowed:
        return []
    # A paste may begin in the line that has the answer, or at a label just after that line.
    first = copied[0]
    opening = (span for span in sentence_spans(first[0]) if _is_copied(first[0][slice(*span)], documents, asked))
    start = first.start() + next(opening, (0, 0))[0]
    if labels and start < labels[0][0] <= start + _SHORTEST_PASTE and text[:start].rstrip()[-1:] in ("", ":"):
        start = labels[0][0]
    return [(start, copied[-1].end())]


def _tables(shown: Visible, documents: Sequence[Source], evidence: Sequence[Evidence]) -> list[Span]:
    """The copied tables that have many rows besides the evidence, and set nothing in bold."""
    pasted = []
    for table in _TABLE.finditer(shown.text) if "|" in shown.text else ():
        rows = {row for row in table[0].splitlines() if words(row) and _is_copied(row, documents)}
        if len(rows) >= _SPARE_ROWS + max(len(set(evidence)), 1) and not shown.is_bold(*table.span()):
            pasted.append(table.span())
    return pasted


def quotes_elsewhere(reading: Reading, span: Span, documents: Sequence[Source], evidence: Sequence[Evidence]) -> bool:
    """Whether the sentence here is the document's own, and none of the evidence. It is then no paraphrase of that."""
    clause = reading.clause_at(span[0])
    sentence = clause.sentence.text.strip('". ') if clause else ""
    texts = (text for text in (sentence, _AFTER_IS.sub("", sentence)) if len(words(text)) >= _SHORTEST_QUOTATION)
    texts = (text for text in texts if not any(text in piece.quote.lower() for piece in evidence))
    return any(text in source.lower for text in texts for source in documents)


def _extent(evidence: Sequence[Evidence]) -> int:
    return sum(piece.end - piece.start for piece in set(evidence))


def _copied_lines(text: str, documents: Sequence[Source], asked: frozenset[int]) -> list[re.Match[str]]:
    """Without a few words that stand alone among the reply's own lines, as its answer may."""
    groups = groupby(_LINE.finditer(text), lambda line: _is_copied(line[0], documents, asked))
    blocks = (list(lines) for is_copied, lines in groups if is_copied)
    return [line for block in blocks if block[-1].end() - block[0].start() > _SHORTEST_BLOCK for line in block]


def _is_copied(line: str, documents: Sequence[Source], asked: frozenset[int] = frozenset()) -> bool:
    """What the question has itself quoted is no copy, where the line sets it among words of its own.

    A line that is too short to have a run of words counts as copied if a document has all its words.
    """
    if runs := word_runs(line):
        unasked = [run for run in runs if run not in asked] if '"' in line else runs
        return any(sum(run in source.runs for run in unasked) >= len(runs) / 2 for source in documents)
    is_familiar = any(source.words.issuperset(words(line)) for source in documents)
    return is_familiar and not ANSWER_MARK.search(line.lower())
