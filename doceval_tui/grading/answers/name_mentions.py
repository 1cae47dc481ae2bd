"""Each place where a reply has the right name or a known wrong one, and which of them it is."""

import re
from collections.abc import Iterator
from typing import Literal

from doceval_tui.cases.answer import WrongAnswer
from doceval_tui.grading.answers import phrases
from doceval_tui.grading.answers.everyday import is_everyday
from doceval_tui.grading.answers.finding import Span
from doceval_tui.grading.answers.mention import Mention
from doceval_tui.grading.answers.naming import exact_spans, loose_spans, overlaps, without_nested
from doceval_tui.grading.answers.negative import is_negative_name, negative_spans
from doceval_tui.grading.answers.reading import Reading
from doceval_tui.grading.answers.task import Task
from doceval_tui.values.names import name_parts
from doceval_tui.values.words import STOP_WORDS, stems, words

_AND = phrases.pattern(r",? and | & |, ")
_PLUS = phrases.pattern(" [&+] ")
_CODE = phrases.pattern(r"[\w.-]*\d[\w-]*")
_IS_A_CODE = phrases.pattern(r" is (?:[a-z]{4,30} )?(?P<code>[\w.-]{0,20}\d[\w-]{0,20})(?=[.,;](?:\s|$)|$)")
_NEXT_WORD = phrases.pattern(r" (\w+)")
_LONGEST_WORD = 24
_WORD_START = re.compile(r"\w+$")
_QUALIFIER = re.compile(
    r"""(?<=[a-z] |[ :]["'])(?:[A-Z][a-z]{3,}(?:al|ary|ive|ior|ed)|Chief|Managing|Interim|Acting) $"""
)
_DEGREE = phrases.pattern(r"(?i)\b(?:very|extra|ultra|partially|partly|semi|medium(?=-)|senior|junior|premium)[ -]$")
_OTHER_OFFICE = phrases.pattern(r"\b(?:deputy|assistant|associate|vice|non|ex)[ -]$")


def name_mentions(task: Task, reading: Reading) -> list[Mention]:
    answer = task.answer
    right = [span for name in answer.accept for span in exact_spans(task, reading, name)]
    wrong = [(span, known) for known in answer.wrong for span in exact_spans(task, reading, known.text)]
    if not right:
        loose = [span for name in answer.accept for span in loose_spans(task, reading, name)]
        loose = loose or [span for name in answer.accept for span in _each_of(task, reading, name)]
        loose = [span for span in loose if not _is_lent(task, reading, span)]
        right = [span for span in loose if not overlaps(span, (place for place, _ in wrong))]
    found: list[tuple[Span, WrongAnswer | None]] = [*((span, None) for span in right), *wrong]
    # A name inside the subject's own, as "Finance" in "Finance Portal", is no answer.
    subjects = {span for name in answer.subject for span in reading.names.find(name)} - {span for span, _ in found}
    mentions = []
    for span, known in without_nested([*found, *((span, None) for span in subjects)]):
        clause = reading.clause_at(span[0])
        if clause is None or span in subjects or _is_quoted_from_question(task, reading, span, known):
            continue
        if not known and (_is_common_noun(task, reading, span) or _glosses_another(reading, span, wrong)):
            continue
        other_office = _OTHER_OFFICE.search(reading.lower, max(0, span[0] - 11), span[0])
        start = other_office.start() if other_office and not known else span[0]
        mention = Mention(start, span[1], clause, "wrong" if known or other_office else "right", known)
        if mention.match == "right" and (qualifier := _qualifier_before(task, reading, span)) is not None:
            mention.start, mention.match = qualifier, "close"
        elif mention.is_right:
            said = reading.lower[slice(*span)]
            mention.match = "close" if _is_derived(task, said) else _as_joined(task, said)
        mentions.append(mention)
    others = (*_other_codes(task, reading, mentions), *_affirmed(task, reading, mentions))
    mentions = sorted([*mentions, *others], key=lambda mention: mention.start)
    given = {known.text for known in answer.wrong if known.why != "premise" and task.asked_names.find(known.text)}
    if given and not any(task.names.find(name) for name in answer.accept):
        return [mention for mention in mentions if not (mention.known and mention.known.text in given)]
    return mentions


def _is_derived(task: Task, said: str) -> bool:
    """Whether it only shares a stem with a name of one word, as "manages" does with "Manager"."""
    if task.answer.kind != "entity" or not (said.isalpha() and task.has_document) or task.offers_choice:
        return False
    kin = [name for name in task.answer.accept if name.isalpha() and stems(name) == stems(said)]
    return bool(kin) and all(name_parts(name) != name_parts(said) and not is_everyday(task, name) for name in kin)


def _as_joined(task: Task, said: str) -> Literal["right", "close", "wrong"]:
    """ "A or B" is not "A and B". The other way round, "A and B" may only list who can."""
    ours, theirs = (
        {"and", "or"}.intersection(words(_PLUS.sub(" and ", text))) for text in (*task.answer.accept[:1], said)
    )
    if len(ours) != 1 or len(theirs) != 1 or ours == theirs:
        return "right"
    return "wrong" if "or" in theirs else "close"


def _glosses_another(reading: Reading, span: Span, wrong: list[tuple[Span, WrongAnswer]]) -> bool:
    """The bracket of "Pump (bilge)" is no name for it in "Valve (bilge)"."""
    is_bracketed = reading.text.endswith(" (", 0, span[0]) and reading.text.startswith(")", span[1])
    return is_bracketed and any(end == span[0] - len(" (") for (_, end), _ in wrong)


def _is_lent(task: Task, reading: Reading, span: Span) -> bool:
    """Whether the words there are the question's own, in any order, or the end of one of its words."""
    said = reading.text[slice(*span)]
    glued = _WORD_START.search(reading.text, max(0, span[0] - _LONGEST_WORD), span[0])
    if task.names.find(said) or (glued and task.names.find(glued[0] + said)):
        return True
    return not task.offers_choice and task.has_document and task.all_stems.issuperset(stems(said) or [""])


def _qualifier_before(task: Task, reading: Reading, span: Span) -> int | None:
    """Where a longer name starts, which may be another thing's: "Provisional Licence" is not "Licence"."""
    before = (reading.text, max(0, span[0] - _LONGEST_WORD), span[0])
    found = _DEGREE.search(*before) or (_QUALIFIER.search(*before) if reading.text[span[0]].isupper() else None)
    if found is None or not (task.has_document or found.re is _DEGREE):
        return None
    return None if task.lent_stems.issuperset(stems(found[0]) or [""]) else found.start()


def _other_codes(task: Task, reading: Reading, named: list[Mention]) -> Iterator[Mention]:
    """Where the answer is a code such as 598: one that the key does not list, after "the CWE is"."""
    if not named or not task.has_document or not any(_CODE.fullmatch(name) for name in task.answer.accept):
        return
    for found in _IS_A_CODE.finditer(reading.lower):
        (start, end), clause = found.span("code"), reading.clause_at(found.start())
        is_known = found["code"] in task.question.lower() or overlaps((start, end), (m.span for m in named))
        if clause and not is_known and task.asked_for in stems(reading.lower[clause.start : start]):
            yield Mention(start, end, clause, "wrong")


def _affirmed(task: Task, reading: Reading, named: list[Mention]) -> Iterator[Mention]:
    """Where the answer is "Not covered": each place that says that something is."""
    name = task.answer.accept[0]
    for start, end in negative_spans(reading, name, denied=False) if is_negative_name(name) else ():
        clause = reading.clause_at(start)
        is_asked = task.names.find(reading.text[start:end]) or overlaps((start, end), (m.span for m in named))
        if clause and not is_asked:
            yield Mention(start, end, clause, "wrong")


def _each_of(task: Task, reading: Reading, series: str) -> list[Span]:
    """Where the answer is "A, B and C": the place of the first, if the reply names each of them somewhere."""
    names = _AND.split(series)
    if len(names) < 2 or task.answer.wrong or not all(name[:1].isupper() for name in names):
        return []
    places = [exact_spans(task, reading, name) or loose_spans(task, reading, name) for name in names]
    return places[0] if all(places) else []


def _is_quoted_from_question(task: Task, reading: Reading, span: Span, known: WrongAnswer | None) -> bool:
    """Whether the name only opens a longer phrase of the question."""
    following = _NEXT_WORD.match(reading.lower, span[1])
    is_option = task.answer.direction or (not known and " or " in task.ask)
    if following is None or following[1] in STOP_WORDS or is_option:
        return False
    return bool(task.names.find(reading.text[span[0] : following.end()]))


def _is_common_noun(task: Task, reading: Reading, span: Span) -> bool:
    """As "an extension of the lease" is, where the document's name is "Extension"."""
    said = reading.text[slice(*span)]
    is_phrase = reading.lower.endswith((" a ", " an "), 0, span[0]) and reading.lower.startswith(
        (" of ", " that "), span[1]
    )
    is_phrase = is_phrase or reading.lower.startswith((" reasons", " purposes"), span[1])
    return is_phrase and said.islower() and said not in task.answer.accept and task.has_document
