"""Take out of a reply what is not the agent's own: an echo of the prompt, or pages pasted from the document."""

import re
from collections.abc import Sequence
from itertools import groupby

from rapidfuzz import fuzz

from doceval_tui.cases.evidence import Evidence
from doceval_tui.grading.answers.content import terms
from doceval_tui.grading.answers.finding import Span
from doceval_tui.grading.answers.length import LONGEST_READ_WHOLE
from doceval_tui.grading.answers.phrases import ANSWER_MARK
from doceval_tui.grading.answers.reading import Reading
from doceval_tui.grading.answers.reply import Visible, visible_text
from doceval_tui.grading.answers.sources import Source, word_runs
from doceval_tui.values.sentences import sentence_spans, sentences
from doceval_tui.values.words import words

LONGEST_QUOTATION = 900
"""A reply may quote this many characters beyond the evidence, and still have them read as its answer."""
_SHORTEST_PASTE = 300
_SHORTEST_BLOCK = 80
_SHORTEST_QUOTATION = 3
"""In words."""
_MOST = 0.7
_LINE = re.compile(r"[^\n]+")
_PASSAGE_LABEL = re.compile(r"^[ *\"-]{0,4}\[[\w. -]{1,80}\.\w{2,5}: [^\n]{1,300}\]$", re.MULTILINE)
"""The file and section that a retrieved passage stands under."""
_SETS_OUT_THE_QUESTION = re.compile(
    r"""(?<!answer\ to\ )[Tt]he\ (?:\w+\ in\ question
    |(?:question|claim|statement|assertion)(?:\ (?:to|we|you|being)\ [a-z ]{1,20})?)
    \ (?:is|states|says)(?::?\s{1,4}"(?P<quoted>[^\n]{1,400}?)(?<!\ )"
    |\ that\ (?P<told>[^,;.\n]{1,400})\.)(?=\.?\s*$|\.?\s+[A-Z\d*-])""",
    re.VERBOSE,
)
_ANNOUNCES_ORDER = re.compile(r"\b(?:order|sequence)\b[^\n]{0,300}:\s*$")
_NUMBERED = re.compile(r"\s*(?:Step )?\d{1,2}[.):] ")
_ALIKE = 88
_SHORTEST_ECHO = 25
_OPENING = 2000


def without_echo(shown: Visible, question: str, prompt: str) -> bool:
    """Cuts a repetition of the prompt, and says whether there was one."""
    asked = prompt or question
    if not asked.strip():
        return False
    if len(shown.text) < len(question) * 0.6:
        return "?" in shown.text and _cut_sentences(shown, asked)
    asked = visible_text(asked) if asked not in shown.text else asked
    if asked and (start := shown.text.find(asked)) >= 0:
        shown.cut([(start, start + len(asked))])
        return True
    if prompt:
        return _cut_sentences(shown, asked)
    found = fuzz.partial_ratio_alignment(asked, shown.text[:_OPENING], score_cutoff=_ALIKE)
    if found is None or found.dest_end - found.dest_start < len(asked) * 0.9:
        return False
    # An answer that is put in the question's words lacks its question mark, or else its first word.
    if ("?" if "?" in asked else asked.split()[0]) not in shown.text[found.dest_start : found.dest_end + 5]:
        return False
    shown.cut([(found.dest_start, found.dest_end)])
    return True


def _cut_sentences(shown: Visible, prompt: str) -> bool:
    """An echo with changed spacing or case: most of the prompt's sentences word for word, or else its question."""
    if "?" not in shown.text and (len(shown.text) < len(prompt) * _MOST or "?" in prompt):
        return False
    asked = {tuple(words(sentence)) for sentence in sentences(prompt)}
    spans = sentence_spans(shown.text)
    repeated = [span for span in spans if tuple(words(shown.text[slice(*span)])) in asked]
    if sum(end - start for start, end in repeated) < len(prompt) * _MOST:
        repeated = [span for span in spans if _repeats_question(shown.text[slice(*span)], prompt)]
    shown.cut(repeated)
    return bool(repeated)


def _repeats_question(sentence: str, prompt: str) -> bool:
    asks = sentence.rstrip('"').endswith("?") and len(sentence) > _SHORTEST_ECHO
    return asks and bool(fuzz.partial_ratio(sentence.lower(), prompt.lower(), score_cutoff=_ALIKE))


def without_claim(shown: Visible, question: str) -> None:
    """Cuts the likes of 'The claim is: "..."', which sets out the question and takes no stand on it."""
    found = _SETS_OUT_THE_QUESTION.finditer(shown.text)
    shown.cut([match.span() for match in found if terms(match["quoted"] or match["told"]) <= terms(question)])


def without_titles(shown: Visible, titles: Sequence[str]) -> None:
    """Empties the quoted titles that the question cited. "Permitted uses" permits nothing."""
    for title in titles:
        if title in shown.text:
            shown.cut([(found.start() + 1, found.end() - 1) for found in re.finditer(re.escape(title), shown.text)])


def without_paste(shown: Visible, documents: Sequence[Source], evidence: Sequence[Evidence]) -> bool:
    """Cuts from the first copied line to the last, where they are too many to be a quotation."""
    labels = [found.span() for found in _PASSAGE_LABEL.finditer(shown.text)] if "]" in shown.text else []
    shown.cut(labels)
    if len(shown.text) <= _SHORTEST_PASTE or not documents:
        return False
    most_of_a_document = max(_SHORTEST_PASTE, _MOST * max(source.length for source in documents))
    allowed = min(LONGEST_QUOTATION + _extent(evidence), LONGEST_READ_WHOLE, most_of_a_document)
    if len(labels) > 1:
        allowed = _SHORTEST_PASTE
    if len(shown.text) <= allowed:
        return False
    copied = _copied_lines(shown.text, documents)
    # Steps that the reply gives as "the order" are its answer, however many they are.
    is_order = copied and _ANNOUNCES_ORDER.search(shown.text, 0, copied[0].start())
    if sum(map(len, {line[0] for line in copied if not (is_order and _NUMBERED.match(line[0]))})) <= allowed:
        return False
    # A paste may begin in the line that has the answer.
    opening = (span for span in sentence_spans(copied[0][0]) if _is_copied(copied[0][0][slice(*span)], documents))
    shown.cut([(copied[0].start() + next(opening, (0, 0))[0], copied[-1].end())])
    return True


def quotes_elsewhere(reading: Reading, span: Span, documents: Sequence[Source], evidence: Sequence[Evidence]) -> bool:
    """Whether the sentence here is the document's own, and none of the evidence. It is then no paraphrase of that."""
    clause = reading.clause_at(span[0])
    sentence = clause.sentence.text.strip('". ') if clause else ""
    if len(words(sentence)) < _SHORTEST_QUOTATION or any(sentence in piece.quote.lower() for piece in evidence):
        return False
    return any(sentence in source.lower for source in documents)


def _extent(evidence: Sequence[Evidence]) -> int:
    return sum(piece.end - piece.start for piece in set(evidence))


def _copied_lines(text: str, documents: Sequence[Source]) -> list[re.Match[str]]:
    """Without a few words that stand alone among the reply's own lines, as its answer may."""
    groups = groupby(_LINE.finditer(text), lambda line: _is_copied(line[0], documents))
    blocks = (list(lines) for is_copied, lines in groups if is_copied)
    return [line for block in blocks if block[-1].end() - block[0].start() > _SHORTEST_BLOCK for line in block]


def _is_copied(line: str, documents: Sequence[Source]) -> bool:
    """A line that is too short to have a run of words counts as copied if a document has all its words."""
    if runs := word_runs(line):
        return any(sum(run in source.runs for run in runs) >= len(runs) / 2 for source in documents)
    is_familiar = any(source.words.issuperset(words(line)) for source in documents)
    return is_familiar and not ANSWER_MARK.search(line.lower())
