"""An everyday word in a cell, such as "None" or "Weekly": its other wordings, and the idioms that only look like it."""

from collections.abc import Iterator

from doceval_tui.grading.answers import phrases
from doceval_tui.grading.answers.declining import LACKS_KNOWLEDGE
from doceval_tui.grading.answers.finding import Span
from doceval_tui.grading.answers.phrases import pattern
from doceval_tui.grading.answers.reading import Reading
from doceval_tui.grading.answers.task import Task
from doceval_tui.values.words import stems, words

_NO = r"(?:no|without(?: an?| any)?|(?:does|do|is|are)(?: not|n't)(?: have| include| offer| get)? (?:an?|any))"
_ONCE = r"(?<!bi-)(?<!semi-)(?<!twice[ -])(?<!times )"
_EACH = r"(?:every|each|once (?:an?|per|every))"
_SWITCHED = r"""(?<!be )(?<!not )(?<!n't )(?:{state}|(?:^|(?<=is )|(?<='s )|(?<=ed )|(?<=to )|(?<=: ))
    {way}(?= by default|[.,;!]|$))
    |(?:not|isn't) (?:{other_state}|(?:turned |switched )?{other_way}(?= by default|\.))"""
_WAYS = {
    "none nil": rf"""none(?! of)|nil|there (?:is|are)(?: not|n't) (?:one|any)(?=[.,;!]|$| for)
        |(?P<denial>{_NO} (?P<lacked>\w+))""",
    "unlimited": rf"""(?P<adjective>unlimited|uncapped|limitless)|(?:is|are)(?: not|n't) (?:limited|capped)(?! to)
        |as (?:many|much) as you (?:like|want|need)|(?P<denial>{_NO} (?:upper |fixed )?(?:limit|cap|maximum)s?)""",
    "free waived no-charge no-fee no-cost": rf"""(?<!feel )(?<!\w-)(?P<adjective>free)(?! to (?:ask|contact|reach))
        |(?:costs?|pay) nothing|waived|[$€£]0(?:\.00)?(?![.,]?\d)|(?P<denial>{_NO} (?:extra )?(?:charge|cost|fee)s?)""",
    "custom": r"(?P<adjective>custom(?:i[sz]ed)?|bespoke|tailored)",
    "enabled": _SWITCHED.format(state="enabled", way="on", other_state="disabled", other_way="off"),
    "disabled": _SWITCHED.format(state="disabled", way="off", other_state="enabled", other_way="on"),
    "indefinite indefinitely forever": r"indefinite(?:ly)?|forever|permanent(?:ly)?|never expires?",
    "immediate immediately": r"immediate(?:ly)?|instant(?:ly)?|(?:right|straight) away|at once",
    "hourly": rf"{_ONCE}(?:hourly|{_EACH} hour|every 60 minutes)",
    "daily": rf"{_ONCE}(?:daily|{_EACH} day|every 24 hours)",
    "weekly": rf"{_ONCE}(?:weekly|{_EACH} week|every (?:7|seven) days)",
    "fortnightly": r"fortnightly|every (?:(?:2|two) weeks|other week|fortnight|14 days)",
    "semi-annual semi-annually semiannually biannually bi-annually half-yearly": r"""(?:semi|bi)-?annual(?:ly)?
        |half-yearly|(?:twice|two times) (?:a year|per year|yearly|annually)|every (?:6|six) months""",
    "twice-daily": r"(?:twice|two times|2 times) (?:daily|a day|per day)|every (?:12|twelve) hours",
    "read-only view-only": r"(?:read|view)[ -]only",
    "monthly": rf"{_ONCE}(?:monthly|{_EACH} month)",
    "quarterly": rf"{_ONCE}(?:quarterly|{_EACH} quarter|every (?:3|three) months|(?:4|four) times (?:a|per) year)",
    "annual annually yearly": rf"{_ONCE}(?:annual(?:ly)?|yearly|{_EACH} year|every (?:12|twelve) months)",
}
_SAID_AS = {word: pattern(rf"(?<!\w)(?:{ways})(?!\w)") for names, ways in _WAYS.items() for word in names.split()}
_SETTINGS = {"true": "enabled", "on": "enabled", "false": "disabled", "off": "disabled"}
_TURNS_OFF = pattern(r"disabl|skip|hide|ignore|suppress|\bno[-_]")
_NOT_ON_RECORD = pattern(rf"\b(?:listed|mention(?:ed)?|specified|stated|given)\b|{LACKS_KNOWLEDGE.pattern}")
_NEXT_WORD = pattern(r"[ -]([a-z]+)")
_NEUTRAL = phrases.GENERIC | phrases.stem_set("price priced quote basis usage access plan tier forever unless though")


def _entry(name: str) -> str:
    return name.lower().replace(" ", "-")


def is_everyday(task: Task, name: str) -> bool:
    """Not where the word names a row, as "Free" may name a plan."""
    if _entry(name) not in _SAID_AS:
        return False
    return not (name in (*task.subjects, *task.answer.via) or task.offers_choice or "which" in words(task.ask))


def everyday_spans(task: Task, reading: Reading, name: str) -> Iterator[Span]:
    for found in _SAID_AS[_entry(name)].finditer(reading.lower):
        clause, parts = reading.clause_at(found.start()), found.groupdict()
        # "No fee is listed" leaves open whether there is one.
        if parts.get("denial") and clause and _NOT_ON_RECORD.search(clause.text):
            continue
        if parts.get("adjective") and _describes_another(task, reading, found.end()):
            continue
        if not parts.get("lacked") or _is_asked_about(task, parts["lacked"]):
            yield found.span()


def setting_spans(task: Task, reading: Reading, name: str) -> Iterator[Span]:
    """ "It is off by default" for `false`, unless the setting itself turns something off."""
    if (state := _SETTINGS.get(name.lower())) and not _TURNS_OFF.search(task.ask.lower()):
        yield from everyday_spans(task, reading, state)


def _describes_another(task: Task, reading: Reading, end: int) -> bool:
    """As "free" does in "a free trial", where the price of a plan is asked for."""
    following = _NEXT_WORD.match(reading.lower, end)
    return following is not None and not (task.all_stems | _NEUTRAL).issuperset(stems(following[1]))


def _is_asked_about(task: Task, word: str) -> bool:
    """Whether it is a word of the attribute, as "minimum" is of "the minimum stay for a berth"."""
    return not task.stems.difference(stems(" ".join(task.subjects))).isdisjoint(stems(word))
