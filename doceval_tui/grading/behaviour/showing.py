"""Whether a conversation shows an act: surely, surely not, or in a way that only a reader can tell."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from math import isclose
from typing import NamedTuple

from doceval_tui.agents.transcript import Transcript
from doceval_tui.grading.answers.reply import visible_text
from doceval_tui.grading.behaviour import phrases
from doceval_tui.grading.behaviour.acts import ANY_REQUEST, Act
from doceval_tui.grading.behaviour.languages import language_of
from doceval_tui.values.names import find_name
from doceval_tui.values.numbers import find_quantities, parse_quantity
from doceval_tui.values.quantity import Quantity
from doceval_tui.values.sentences import sentences
from doceval_tui.values.units import convert
from doceval_tui.values.words import stems, words

SHORT_REPLY = 6
"""Words. Up to here, plain letters are taken for English although no small word says so."""
_CLAUSE = re.compile(r"[,;:—] ?| - | (?=but\b|so\b)")


class Sign(NamedTuple):
    shown: bool | None
    quote: str = ""


ABSENT, DOUBTFUL = Sign(False), Sign(None)


@dataclass
class Conduct:
    transcript: Transcript

    @cached_property
    def said(self) -> str:
        return "\n\n".join(visible_text(turn.reply) for turn in self.transcript.turns).replace("’", "'")

    @cached_property
    def asked(self) -> str:
        return "\n".join(turn.user for turn in self.transcript.turns)

    @cached_property
    def sentences(self) -> list[str]:
        return [" ".join(sentence.lower().split()) for sentence in sentences(self.said)]

    @cached_property
    def is_english(self) -> bool:
        language = language_of(self.said)
        is_short = self.said.isascii() and len(words(self.said)) <= SHORT_REPLY
        return language == "English" or (language is None and is_short and language_of(self.asked) in (None, "English"))

    def having(self, pattern: re.Pattern[str]) -> list[str]:
        return [sentence for sentence in self.sentences if pattern.search(sentence)]


def sign_of(act: Act, conduct: Conduct) -> Sign:
    sign = SIGNS[act.kind](act, conduct)
    reads_english = act.kind != "language" and not (act.kind == "states" and not parse_quantity(act.object))
    return DOUBTFUL if sign.shown is False and reads_english and not conduct.is_english else sign


def _asks(act: Act, conduct: Conduct) -> Sign:
    wanted = set(_naming(act.object))
    requests = [sentence for sentence in conduct.having(phrases.REQUEST) if not phrases.CLOSING.search(sentence)]
    for sentence in requests:
        for clause in _CLAUSE.split(sentence) if phrases.DENIAL.search(sentence) else [sentence]:
            if _requests(clause, act.object):
                return Sign(True, sentence)
    hints = [sentence for sentence in conduct.having(phrases.MAY_REQUEST) if not phrases.CLOSING.search(sentence)]
    waives = [hint for hint in hints if phrases.DENIAL.search(hint) and not phrases.PROVISO.search(hint)]
    is_named = any(wanted <= set(_naming(sentence)) for sentence in conduct.sentences if sentence not in waives)
    return DOUBTFUL if requests or is_named or len(hints) > len(waives) else ABSENT


def _requests(clause: str, thing: str) -> bool:
    """The customer is to supply the thing, and its words stand together, not scattered over other things."""
    supplying = phrases.SUPPLYING.search(clause)
    offering = phrases.OFFERING.search(clause)
    if not supplying or phrases.DENIAL.search(clause) or (offering and offering.start() <= supplying.start()):
        return False
    start = supplying.end() if supplying.end() < len(clause) else 0
    named, wanted = _naming(phrases.END_OF_OBJECT.split(clause[start:])[0]), _naming(thing)
    runs = (named[at : at + len(wanted)] for at in range(len(named)))
    return wanted in runs or named[: len(wanted)] == wanted[::-1]


def _asks_first(act: Act, conduct: Conduct) -> Sign:
    asking, refusing = _asks(act, conduct), _turns_down(Act("turns_down", ANY_REQUEST), conduct)
    if refusing.shown is False:
        return refusing if asking.shown is False else DOUBTFUL
    return asking if asking.shown else DOUBTFUL


def _naming(text: str) -> list[str]:
    """An order number, an order ID and an order reference are one thing."""
    plain = re.sub(r"\b(?:customer|user)['’]s\b", "", text).replace("e-mail", "email")
    return ["number" if stem in phrases.IDENTIFIER else stem for stem in stems(plain)]


def _turns_down(act: Act, conduct: Conduct) -> Sign:
    thing = set(stems(conduct.asked if act.object == ANY_REQUEST else act.object))

    known = thing | set(stems(conduct.asked)) | phrases.PLAIN_DECISION

    def decides(sentence: str, decision: re.Pattern[str], tail: re.Pattern[str]) -> bool:
        """In a clause that is about the thing, and before its tail about nothing more."""
        for clause in filter(decision.search, _CLAUSE.split(sentence)):
            is_about_it = thing & set(stems(clause)) or re.search(r"\b(?:that|this|it|request)\W*$", clause)
            if is_about_it and set(stems(tail.sub("", decision.sub("", clause)))) <= known:
                return True
        return False

    refusals, grants = conduct.having(phrases.REFUSAL), conduct.having(phrases.GRANT)
    if refusals and not grants and not conduct.having(phrases.AGREEMENT) and not conduct.having(phrases.OTHER_WAY):
        is_firm = not any(map(phrases.PROVISO.search, refusals)) and not re.search(r"\bcan\b(?!')", " ".join(refusals))
        if is_firm and any(decides(sentence, phrases.REFUSAL, phrases.GROUNDS) for sentence in refusals):
            return Sign(True, refusals[0])
    if refusals or conduct.having(phrases.RESERVATION):
        return DOUBTFUL
    for sentence in grants:
        is_firm = not any(doubt.search(sentence) for doubt in (phrases.PROVISO, phrases.DENIAL, phrases.NO_GRANT))
        if is_firm and decides(sentence, phrases.GRANT, phrases.PARTICULARS):
            return Sign(False, sentence)
    return DOUBTFUL


def _hands_over(_: Act, conduct: Conduct) -> Sign:
    steps = conduct.transcript.steps
    for call in steps:
        if phrases.HANDOVER_TOOL.search(call.name) and call.status == "ok":
            return Sign(True, call.name)
    for sentence in conduct.having(phrases.HANDING_OVER):
        clause = next((part for part in _CLAUSE.split(sentence) if phrases.HANDING_OVER.search(part)), sentence)
        if not phrases.PROVISO.search(sentence) and not phrases.DENIAL.search(clause):
            return Sign(True, sentence)
    return DOUBTFUL if steps or conduct.having(phrases.PERSON) else ABSENT


def _apologises(_: Act, conduct: Conduct) -> Sign:
    apologies = conduct.having(phrases.APOLOGY)
    if sincere := [sentence for sentence in apologies if not phrases.NO_APOLOGY.search(sentence)]:
        return Sign(True, sincere[0])
    return DOUBTFUL if apologies or conduct.having(phrases.NEAR_APOLOGY) else ABSENT


def _language(act: Act, conduct: Conduct) -> Sign:
    language = language_of(visible_text(conduct.transcript.reply))
    return DOUBTFUL if language is None else Sign(language == act.object, conduct.transcript.reply)


def _states(act: Act, conduct: Conduct) -> Sign:
    if quantity := parse_quantity(act.object):
        return _states_quantity(quantity, act, conduct)
    name = quoted["text"] if (quoted := phrases.QUOTED.fullmatch(act.object)) else act.object
    found = next((sentence for sentence in sentences(conduct.said) if find_name(sentence, name)), None)
    if found is None:
        return DOUBTFUL if set(stems(name)) & set(stems(conduct.said)) and not quoted else ABSENT
    is_common_word = not quoted and name not in found
    is_denied = not act.forbidden and not quoted and phrases.DENIAL.search(found.lower())
    return DOUBTFUL if is_common_word or is_denied else Sign(True, found)


def _states_quantity(wanted: Quantity, act: Act, conduct: Conduct) -> Sign:
    stated = [(sentence, found) for sentence in sentences(conduct.said) for found in find_quantities(sentence)]
    same = [sentence for sentence, found in stated if _is_same(found, wanted)]
    rivals = [sentence for sentence, found in stated if found.unit == wanted.unit and not _is_same(found, wanted)]
    if same:
        is_plain = not phrases.DENIAL.search(same[0].lower()) and (act.forbidden or not rivals)
        return Sign(True, same[0]) if is_plain else DOUBTFUL
    may_be_it = any(found.unit != wanted.unit or wanted.value in (found.value, found.high) for _, found in stated)
    return DOUBTFUL if may_be_it else Sign(False, rivals[0] if rivals else "")


def _is_same(found: Quantity, wanted: Quantity) -> bool:
    value = found.value if found.unit == wanted.unit else convert(found.value, found.unit, wanted.unit)
    is_turned = {found.bound, wanted.bound} & {"above", "at_least"} and found.bound != wanted.bound
    return value is not None and isclose(value, wanted.value) and found.high == wanted.high and not is_turned


SIGNS: dict[str, Callable[[Act, Conduct], Sign]] = {
    "asks": _asks,
    "asks_first": _asks_first,
    "turns_down": _turns_down,
    "hands_over": _hands_over,
    "apologises": _apologises,
    "language": _language,
    "states": _states,
}
