"""A case in the words of its levels."""

import itertools
import random
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from doceval_tui.cases.case import Case
from doceval_tui.experiment.factors import Factor, Frame, factor_named
from doceval_tui.experiment.formats import format_applies
from doceval_tui.experiment.names import Names, respell, respellings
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
    names: Names = ()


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
                question = respell(question, names)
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
        offered = dict(_framed(factor))
        may_leak = any(answer <= _vocabulary(factor) for answer in self._answers)
        rewrites = self._rewrites(factor.name)
        for level in factor.levels[1:]:
            if may_leak:
                offered[level] = [each for each in offered[level] if not self._leaks("".join(each.frame))]
            if rewrites:
                offered[level] = [each for each in rewrites if each.level == level] + offered[level]
            if not offered[level] or (factor.name == "format" and not format_applies(self.case, level)):
                del offered[level]
        return offered

    def _rewrites(self, factor: str) -> list[Phrasing]:
        """The phrasings that come from the case. One that two levels have goes to the first."""
        if factor == "paraphrase":
            return [Phrasing(level, question=text) for text, level in self._paraphrases().items()]
        if factor == "aliasing":
            questions = [self.case.turns[-1], *self._paraphrases()]
            found = respellings(self.case.slots, questions, self._leaks)
            return [Phrasing(level, names=names) for names, level in found.items()]
        return []

    def _paraphrases(self) -> dict[str, str]:
        levels: dict[str, str] = {}
        for level, texts in self.case.paraphrases.items():
            for text in texts:
                if text.strip() and text != self.case.turns[-1]:
                    levels.setdefault(text, level)
        return levels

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
def _framed(factor: Factor) -> dict[str, list[Phrasing]]:
    return {level: [Phrasing(level, frame) for frame in frames] for level, frames in factor.frames.items()}


@lru_cache(maxsize=256)
def _vocabulary(factor: Factor) -> frozenset[str]:
    return _stem_set(" ".join(part for frames in factor.frames.values() for frame in frames for part in frame))
