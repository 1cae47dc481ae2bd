"""The factors that vary a question's wording: the built-in ones, and a user's own."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from doceval_tui.errors import InputError
from doceval_tui.experiment import phrasings
from doceval_tui.settings import FactorSettings

PLACEHOLDER = "{question}"


class Frame(NamedTuple):
    """The words that a phrasing puts around a question."""

    before: str = ""
    after: str = ""


@dataclass(frozen=True, eq=False)
class Factor:
    name: str
    frames: dict[str, tuple[Frame, ...]]
    """Each level's phrasings, the baseline first."""
    depth: int
    """The factor with the lowest depth stands nearest to the question."""
    labels: dict[str, str]
    """What a sentence calls each level."""
    topic: str
    """What a sentence calls the factor."""

    @cached_property
    def levels(self) -> tuple[str, ...]:
        return tuple(self.frames)

    @cached_property
    def baseline(self) -> str:
        return next(iter(self.frames))


def _frame(phrasing: str) -> Frame:
    before, _, after = phrasing.partition(PLACEHOLDER)
    return Frame(before, after)


def _built_in(name: str, levels: Mapping[str, tuple[str, ...]], depth: int, topic: str, *labels: str) -> Factor:
    frames = {level: tuple(map(_frame, texts)) for level, texts in levels.items()}
    baseline, *others = frames
    frames[baseline] = (Frame(),)
    return Factor(name, frames, depth, dict(zip(others, labels, strict=True)), topic)


_TABLE = (
    _built_in("clarity", phrasings.CLARITY, 2, "clarity", "middling clarity", "low clarity"),
    _built_in("role", phrasings.ROLE, 6, "the asker's role", "a specialist role", "an adversarial role"),
    _built_in("aliasing", phrasings.ALIASING, 1, "how names are written", "abbreviating names", "misspelling names"),
    _built_in(
        "reasoning_cue", phrasings.REASONING_CUE, 7, "reasoning cues", "a mild cue to reason", "a strong cue to reason"
    ),
    _built_in(
        "instruction_conflict",
        phrasings.INSTRUCTION_CONFLICT,
        8,
        "side instructions",
        "a clash of instructions",
        "an overload of instructions",
    ),
    _built_in("paraphrase", phrasings.PARAPHRASE, 0, "paraphrase", "a moderate paraphrase", "an extensive paraphrase"),
    _built_in("social", phrasings.SOCIAL, 3, "social pressure", "urgency", "an appeal to authority"),
    _built_in("temporal", phrasings.TEMPORAL, 4, "the time frame", "a historical frame", "a future frame"),
    _built_in("format", phrasings.FORMAT, 9, "the reply's format", "a named format", "a limit of a few words"),
    _built_in(
        "domain", phrasings.DOMAIN, 5, "the surrounding story", "a story from a nearby field", "an unrelated story"
    ),
)
BUILT_IN = {factor.name: factor for factor in _TABLE}
GROUPS = {"none": (), "quick": tuple(BUILT_IN)[:4], "comprehensive": tuple(BUILT_IN)[:7], "full": tuple(BUILT_IN)}


def select_factors(selection: str, custom: Mapping[str, FactorSettings]) -> tuple[Factor, ...]:
    """The factors that a list of groups and names stands for, in one order however it was typed."""
    known = list(dict.fromkeys([*BUILT_IN, *custom]))
    meanings = {**GROUPS, **{spelling(name): (name,) for name in known}}
    chosen: set[str] = set()
    for word in filter(str.strip, selection.replace(";", ",").split(",")):
        parts = [word] if spelling(word) in meanings else word.split()
        for part in parts:
            if spelling(part) not in meanings:
                raise InputError(
                    f"There is no factor or group named {part!r}. The groups are {', '.join(GROUPS)}; the factors "
                    f"are {', '.join(known)}. Add your own under [factors] in doceval.toml."
                )
            chosen.update(meanings[spelling(part)])
    return tuple(factor_named(name, custom) for name in known if name in chosen)


def factor_named(name: str, custom: Mapping[str, FactorSettings]) -> Factor:
    """A factor with the user's phrasings added."""
    if name not in custom:
        if name not in BUILT_IN:
            raise InputError(f"There is no factor named {name!r}. Add it under [factors] in doceval.toml.")
        return BUILT_IN[name]
    factor = BUILT_IN.get(name) or Factor(name, {}, len(BUILT_IN), {}, name)
    frames = dict(factor.frames)
    for level, texts in custom[name].levels.items():
        for text in texts:
            if text.count(PLACEHOLDER) != 1:
                raise _unusable(name, f"the phrasing {text!r} of {level!r} needs {PLACEHOLDER} exactly once")
        frames[level] = tuple(dict.fromkeys([*frames.get(level, ()), *map(_frame, texts)]))
    if len(frames) < 2:
        raise _unusable(name, "it needs a baseline and at least one more level")
    baseline, *others = frames
    frames[baseline] = frames[baseline] or (Frame(),)
    for level in others:
        if not frames[level] and level not in factor.frames:
            raise _unusable(name, f"the level {level!r} needs a phrasing")
        if Frame() in frames[level]:
            raise _unusable(name, f"a phrasing of {level!r} adds nothing to the question, as only a baseline may")
    every_frame = [frame for level_frames in frames.values() for frame in level_frames]
    if len(set(every_frame)) < len(every_frame):
        raise _unusable(name, "two of its levels share a phrasing, so give each its own")
    return replace(factor, frames=frames)


def level_label(factor: str, level: str) -> str:
    labels = BUILT_IN[factor].labels if factor in BUILT_IN else {}
    return labels.get(level, f"{factor}={level}")


def factor_topic(factor: str) -> str:
    return BUILT_IN[factor].topic if factor in BUILT_IN else factor


def spelling(name: str) -> str:
    return name.strip().casefold().replace("-", "_").replace(" ", "_")


def _unusable(name: str, cause: str) -> InputError:
    return InputError(f"[factors.{name}] in doceval.toml cannot be used: {cause}.")
