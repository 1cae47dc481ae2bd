"""The third stage: whether a written question is fair."""

import re
from itertools import chain

from doceval_tui.cases.generation.index import FactIndex
from doceval_tui.cases.generation.protocol import GIVEN_AWAY, Question
from doceval_tui.cases.generation.wording import has_phrase
from doceval_tui.graph.facts import Fact
from doceval_tui.values.numbers import find_quantities
from doceval_tui.values.words import stems

MOST_WORDS = 130
FOOTNOTE_MARK = re.compile("(?<=[a-z]{3})[¹²³⁴-⁹†‡]|(?<![^ ])[¹²³⁴-⁹†‡][A-Z][a-z]{2}")
NUMBER_LINK = re.compile(r"\[\[?#?(?P<number>\d+)\]?\](?P<target>\([^()]*\)|\[[^][]*\])")
LONGEST_LINK = 300
BLANK = re.compile(r"<[A-Z_ ]+>|\{\{|\{%")


def fault_in(index: FactIndex, question: Question) -> str:
    """Why it is withheld, or nothing."""
    if any(fact.doubt for fact in question.facts):
        return "a fact is in doubt"
    if not all(_is_in_source(index, fact) for fact in question.facts):
        return "the document does not have the quoted evidence"
    if len(question.wording.plain.split()) > MOST_WORDS:
        return "the question would be too long"
    if BLANK.search(question.wording.plain):
        return "the question would quote a template's blank"
    if not all(map(_is_whole, (question.wording.plain, *question.answer.accept))):
        return "a name or a value was cut off within its brackets"
    if any(map(FOOTNOTE_MARK.search, (question.wording.plain, *question.answer.accept))):
        return "the question would carry a footnote's mark without the footnote"
    if any(_has_number_of_link(index, fact, question) for fact in question.facts):
        return "a number is only the text of a link"
    if not question.offers_choices and _gives_answer_away(question):
        return GIVEN_AWAY.reason
    return _disagreement(question)


def _is_whole(text: str) -> bool:
    return text.count("(") <= text.count(")")


def _has_number_of_link(index: FactIndex, fact: Fact, question: Question) -> bool:
    """In running text such a number is a citation or a ticket. In a cell it is one if the address repeats it."""
    source, said = fact.source, " ; ".join((question.wording.plain, question.reference))
    links = NUMBER_LINK.finditer(index.document.text, max(source.start - 2, 0), source.end + LONGEST_LINK)
    return any(
        has_phrase(said, link["number"]) and (fact.cell is None or link["number"] in re.findall(r"\d+", link["target"]))
        for link in links
        if link.start() < source.end
    )


def _is_in_source(index: FactIndex, fact: Fact) -> bool:
    source = fact.source
    return fact.corrected or index.document.text[source.start : source.end] == source.quote


def _gives_answer_away(question: Question) -> bool:
    answer, wordings = question.answer, question.wording.all
    if answer.kind == "number":
        expected = _numbers(" ; ".join(chain(answer.accept, *answer.equivalents)), answer.decimal_comma)
        return bool(expected & _numbers(question.wording.plain, answer.decimal_comma))
    if answer.kind not in ("entity", "date", "text", "set", "uphold"):
        return False
    asked = set(stems(question.wording.plain))
    if answer.kind in ("entity", "text") and any(_is_within(name, asked) for name in answer.accept):
        return True
    aliases = [name for group in answer.aliases if set(group) & set(answer.accept) for name in group]
    return any(has_phrase(text, name) for text in wordings for name in (*answer.accept, *aliases))


def _is_within(name: str, asked: set[str]) -> bool:
    """Whether the question has every word of a name of several, in whatever order."""
    words = set(stems(name))
    return len(words) > 1 and words <= asked


def _numbers(text: str, decimal_comma: bool) -> set[tuple[float, float | None]]:
    return {(found.value, found.high) for found in find_quantities(text, decimal_comma=decimal_comma)}


def _disagreement(question: Question) -> str:
    answer, found = question.answer, list(question.derive())
    if answer.kind == "order":
        agrees = found == list(answer.accept)
    elif answer.kind == "set" or not answer.accept:
        agrees = set(found) == set(answer.accept)
    elif len(set(found)) > 1:
        return "the question has more than one answer"
    else:
        agrees = bool(found) and found[0] in answer.accept
    return "" if agrees else "a second query of the graph gives another answer"
