"""A case in the words of its levels."""

import itertools
import random
import re
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from doceval_tui.cases.case import Case
from doceval_tui.experiment.factors import Factor, Frame, factor_named
from doceval_tui.experiment.formats import format_applies
from doceval_tui.settings import FactorSettings
from doceval_tui.values.words import stems

_NAMED_KINDS = ("entity", "text", "set", "order", "number", "date", "uphold")
"""The kinds of answer that a phrasing could happen to contain."""


class Phrasing(NamedTuple):
    """One way to put one level to one case."""

    level: str
    frame: Frame = Frame()
    question: str = ""
    """Asked in place of the case's last turn."""
    names: tuple[tuple[str, str], ...] = ()
    """Each name to respell, and how."""


Choice = Sequence[Phrasing]
"""A phrasing for each factor."""


def present(
    case: Case, levels: Mapping[str, str], seed: int, custom: Mapping[str, FactorSettings]
) -> tuple[tuple[str, ...], dict[str, str]]:
    """The turns to send, and the levels that really apply. Only the last turn is reworded."""
    wordings = Wordings(case, [factor_named(name, custom) for name in levels])
    choice = []
    for (name, level), offered in zip(levels.items(), wordings.offered, strict=True):
        phrasings = offered.get(level) or next(iter(offered.values()))
        choice.append(random.Random(f"{seed} {case.id} {name}").choice(phrasings))
    return wordings.turns(choice), wordings.levels(choice)


class Wordings:
    """Every way to put one case under some factors."""

    def __init__(self, case: Case, factors: Sequence[Factor]) -> None:
        self.case = case
        self.factors = factors
        self._answers = _answers_to_keep_out(case)
        self._inside_out = sorted(range(len(factors)), key=lambda index: factors[index].depth)
        self.offered = [self._offer(factor) for factor in factors]
        """For each factor, the levels that can apply with their phrasings, the baseline first."""

    def levels(self, choice: Choice) -> dict[str, str]:
        return {factor.name: phrasing.level for factor, phrasing in zip(self.factors, choice, strict=True)}

    def turns(self, choice: Choice) -> tuple[str, ...]:
        question, before, after = self.case.turns[-1], "", ""
        for index in self._inside_out:
            _, frame, reworded, names = choice[index]
            question = reworded or question
            if names:
                question = self._respell(question, dict(names))
            before, after = frame.before + before, after + frame.after
        # Words run on from a list or an unfinished sentence would read as part of it.
        if before.endswith(" ") and "\n" in question:
            before = before[:-1] + "\n\n"
        if after.startswith(" ") and ("\n" in question or not question.endswith(("?", ".", "!"))):
            after = "\n\n" + after[1:]
        return (*self.case.turns[:-1], before + question + after)

    def recover(self, levels: Mapping[str, str], prompt: str) -> Choice | None:
        """The phrasings that a prompt was made of, unless they have changed since."""
        candidates = [
            [
                each
                for each in offered.get(levels[factor.name], ())
                if all(part.strip() in prompt for part in each.frame)
            ]
            for factor, offered in zip(self.factors, self.offered, strict=True)
        ]
        return next((choice for choice in itertools.product(*candidates) if self.turns(choice)[-1] == prompt), None)

    def _offer(self, factor: Factor) -> dict[str, list[Phrasing]]:
        offered = {factor.baseline: [Phrasing(factor.baseline, frame) for frame in factor.frames[factor.baseline]]}
        for level in factor.levels[1:]:
            if factor.name == "format" and not format_applies(self.case, level):
                continue
            frames = [frame for frame in factor.frames[level] if not self._leaks(frame.before + frame.after)]
            taken = {phrasing[1:] for phrasings in offered.values() for phrasing in phrasings}
            found = [*self._rewrites(factor.name, level), *(Phrasing(level, frame) for frame in frames)]
            if fresh := [phrasing for phrasing in dict.fromkeys(found) if phrasing[1:] not in taken]:
                offered[level] = fresh
        return offered

    def _rewrites(self, factor: str, level: str) -> list[Phrasing]:
        if factor == "paraphrase":
            return [Phrasing(level, question=text) for text in self._paraphrases(level)]
        if factor == "aliasing" and level in ("abbreviated", "misspelled"):
            return [Phrasing(level, names=names) for names in self._respellings(level)]
        return []

    def _paraphrases(self, level: str) -> list[str]:
        texts = self.case.paraphrases.get(level, ())
        return [text for text in texts if text.strip() and text != self.case.turns[-1]]

    def _respellings(self, level: str) -> list[tuple[tuple[str, str], ...]]:
        spellings = {}
        for slot in self.case.slots:
            others = [other for other in self.case.slots if other.text != slot.text]
            taken = {
                name.casefold() for other in others for name in (other.text, *other.abbreviations, *other.misspellings)
            }
            taken.add(slot.text.casefold())
            offered = slot.abbreviations if level == "abbreviated" else slot.misspellings
            usable = [name for name in offered if name.casefold() not in taken and not self._leaks(name, slot.text)]
            if usable:
                spellings[slot.text] = usable
        variants = [
            tuple((name, usable[turn % len(usable)]) for name, usable in spellings.items())
            for turn in range(max(map(len, spellings.values()), default=0))
        ]
        questions = [self.case.turns[-1], *(text for key in self.case.paraphrases for text in self._paraphrases(key))]
        return [names for names in variants if all(self._respell(text, dict(names)) != text for text in questions)]

    def _respell(self, question: str, names: Mapping[str, str]) -> str:
        pattern = _names_pattern(tuple(slot.text for slot in self.case.slots))
        return pattern.sub(lambda match: names.get(match[0], match[0]), question)

    def _leaks(self, text: str, replaced: str = "") -> bool:
        """Whether `text` names a right or a known wrong answer, which the words that it replaces did not."""
        held = _stem_set(text)
        return any(answer <= held and not answer <= _stem_set(replaced) for answer in self._answers)


def _answers_to_keep_out(case: Case) -> set[frozenset[str]]:
    answer = case.answer
    if answer is None or answer.kind not in _NAMED_KINDS:
        return set()
    texts = [*answer.accept, *(wrong.text for wrong in answer.wrong)]
    # Where the question offers a name as a choice, its short form gives nothing away.
    unasked = [text for text in texts if text not in case.turns[-1]]
    aliases = [name for group in answer.aliases if not set(group).isdisjoint(unasked) for name in group]
    return {_stem_set(text) for text in (*texts, *aliases)} - {frozenset()}


@lru_cache(maxsize=4096)
def _stem_set(text: str) -> frozenset[str]:
    return frozenset(stems(text))


@lru_cache(maxsize=256)
def _names_pattern(names: tuple[str, ...]) -> re.Pattern[str]:
    """Longest first and whole words only, so that a name inside another is left alone."""
    alternatives = "|".join(map(re.escape, sorted(filter(None, names), key=len, reverse=True)))
    return re.compile(rf"(?<!\w)(?<!\w-)(?:{alternatives})(?!-?\w)")
