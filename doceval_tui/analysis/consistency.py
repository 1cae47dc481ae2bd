"""Whether an agent agrees with itself: over repeats, between linked questions, and with a format that was asked for."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from doceval_tui.analysis.rates import Rate, rate_of
from doceval_tui.cases.suite import Suite
from doceval_tui.store.models import TrialRow
from doceval_tui.values.words import normalize


@dataclass(frozen=True, slots=True)
class FlakyPrompt:
    case: str
    trial: str
    """One of the trials that did not pass."""
    passed: int
    graded: int


@dataclass(frozen=True, slots=True)
class Flakiness:
    repeated: int
    """Prompts that were answered more than once."""
    always_passed: int
    never_passed: int
    flaky: list[FlakyPrompt]


@dataclass(frozen=True, slots=True)
class Agreement:
    links: int
    """Conclusions that were asked for by more than one route."""
    right: int
    same_mistake: int
    disagreeing: list[tuple[str, ...]]
    """The cases of each link whose routes ended in different answers."""

    @property
    def agreeing(self) -> int:
        return self.right + self.same_mistake


def flakiness_of(rows: Iterable[TrialRow]) -> Flakiness:
    """A reply from the cache is no repeat."""
    by_prompt: defaultdict[tuple[str, str], list[TrialRow]] = defaultdict(list)
    for row in rows:
        if row.status != "error" and not row.cached:
            by_prompt[row.case, row.wording].append(row)
    repeated = [group for group in by_prompt.values() if len(group) > 1]
    always, never, flaky = 0, 0, []
    for group in repeated:
        missed = [row for row in group if row.status != "pass"]
        if not missed:
            always += 1
        elif len(missed) == len(group):
            never += 1
        else:
            flaky.append(FlakyPrompt(missed[0].case, missed[0].id, len(group) - len(missed), len(group)))
    return Flakiness(len(repeated), always, never, sorted(flaky, key=lambda prompt: prompt.passed / prompt.graded))


def self_agreement(rows: Iterable[TrialRow], suite: Suite) -> Agreement:
    """Each route stands for its commonest answer. Replies that the grader could not read are left out."""
    answers: defaultdict[str, defaultdict[str, Counter[str | None]]] = defaultdict(lambda: defaultdict(Counter))
    for row in rows:
        link = suite.by_id[row.case].link
        if link and row.status in ("pass", "fail"):
            answers[link][row.case][None if row.status == "pass" else normalize(row.extracted)] += 1
    links = [routes for routes in answers.values() if len(routes) > 1]
    right, same_mistake, disagreeing = 0, 0, []
    for routes in links:
        given = {tally.most_common(1)[0][0] for tally in routes.values()}
        if len(given) > 1:
            disagreeing.append(tuple(sorted(routes)))
        elif given == {None}:
            right += 1
        else:
            same_mistake += 1
    return Agreement(len(links), right, same_mistake, sorted(disagreeing))


def format_obedience(rows: Iterable[TrialRow]) -> dict[str, Rate]:
    """For each level of `format`, the share of replies that took the form, whether or not they were right."""
    by_level: defaultdict[str, list[TrialRow]] = defaultdict(list)
    for row in rows:
        if row.format_obeyed is not None and row.status != "error":
            by_level[row.levels["format"]].append(row._replace(status="pass" if row.format_obeyed else "fail"))
    return {level: rate_of(group) for level, group in sorted(by_level.items())}
