"""Which rules were added, edited or removed since the last sync."""

from collections.abc import Sequence
from dataclasses import dataclass

from doceval_tui.golden import phrases
from doceval_tui.golden.reading import Reading, read_rule
from doceval_tui.golden.rules import Rule
from doceval_tui.golden.terms import overlap, terms
from doceval_tui.values.numbers import find_quantities

SAME_RULE = 0.5


@dataclass(frozen=True)
class Change:
    before: Rule | None
    after: Rule | None

    @property
    def kind(self) -> str:
        return "edited" if self.before and self.after else "added" if self.after else "removed"

    def as_json(self) -> dict[str, str | None]:
        before, after = (rule.text if rule else None for rule in (self.before, self.after))
        touches = read_rule(self.after).scope if self.after else None
        return {"kind": self.kind, "before": before, "after": after, "touches": touches}


def find_changes(old: Sequence[Rule], new: Sequence[Rule]) -> list[Change]:
    old_ids, new_ids = {rule.id for rule in old}, {rule.id for rule in new}
    gone, come = [rule for rule in old if rule.id not in new_ids], [rule for rule in new if rule.id not in old_ids]
    pairs = [(_likeness(read_rule(before), read_rule(after)), before, after) for before in gone for after in come]
    earlier: dict[Rule, Rule] = {}
    for likeness, before, after in sorted(pairs, key=lambda pair: -pair[0]):
        if likeness >= SAME_RULE and after not in earlier and before in gone:
            earlier[after] = before
            gone.remove(before)
    return [*(Change(earlier.get(rule), rule) for rule in come), *(Change(rule, None) for rule in gone)]


def contradicts(old: Rule, new: Rule) -> bool:
    """Whether the new text demands other conduct in the same situation, and not just more of it."""
    before, after = read_rule(old), read_rule(new)
    if before.reach == "language" or after.reach == "language":
        return (before.reach, before.answer_in) != (after.reach, after.answer_in)
    if before.acts and after.acts and not after.rest:
        return not _demanded(before) <= _demanded(after)
    return not _figures(before) <= _figures(after) or (_forbids(before) != _forbids(after))


def _likeness(before: Reading, after: Reading) -> float:
    """A rule stays the same rule while it is about the same thing."""
    if before.reach == after.reach == "language":
        return float(before.asked_in == after.asked_in or not after.asked_in)
    whole = overlap(set(terms(before.rule.text)), set(terms(after.rule.text)))
    subject = overlap(set(terms(before.subject)), set(terms(after.subject)))
    if before.situation and after.situation and not subject:
        return 0.0
    return max(whole, (whole + subject) / 2)


def _demanded(reading: Reading) -> set[tuple[object, ...]]:
    return {
        (act.kind, act.forbidden, *(terms(act.object) if act.kind == "asks" else [act.object])) for act in reading.acts
    }


def _instruction(reading: Reading) -> str:
    return reading.rule.text.replace(reading.situation.removeprefix("asks for "), "")


def _figures(reading: Reading) -> set[tuple[float, str]]:
    return {(quantity.value, quantity.unit) for quantity in find_quantities(_instruction(reading))}


def _forbids(reading: Reading) -> bool:
    return bool(phrases.FORBIDDING.search(_instruction(reading)))
