"""A part of a suite, for a quick run."""

from collections.abc import Callable, Collection, Iterable

from doceval_tui.cases.case import Case
from doceval_tui.cases.suggestions import suggestion
from doceval_tui.cases.suite import Suite
from doceval_tui.errors import InputError


def select(
    suite: Suite,
    classes: Collection[str] = (),
    tags: Collection[str] = (),
    categories: Collection[str] = (),
) -> Suite:
    """The cases that meet every filter given, each by any of its values. The name says that it is a part."""
    filters: list[tuple[str, Collection[str], Callable[[Case], Iterable[str]]]] = [
        ("class", classes, lambda case: [case.case_class]),
        ("tag", tags, lambda case: case.tags),
        ("category", categories, lambda case: [case.category]),
    ]
    cases, described = suite.cases, []
    for label, wanted, values_of in filters:
        if not wanted:
            continue
        present = {value for case in suite.cases for value in values_of(case) if value}
        for value in wanted:
            if value not in present:
                raise InputError(f"No case of {suite.name} has the {label} {value!r}. {suggestion(value, present)}")
        chosen = set(wanted)
        cases = tuple(case for case in cases if not chosen.isdisjoint(values_of(case)))
        described.append(f"{label} {', '.join(sorted(chosen))}" if len(chosen) <= 5 else f"{len(chosen)} by {label}")
    if not cases:
        raise InputError(f"No case of {suite.name} has {' and '.join(described)}. Leave out one of the filters.")
    if len(cases) == len(suite.cases):
        return suite
    emptied = set(classes or (case.case_class for case in suite.cases)) - {case.case_class for case in cases}
    name = f"{suite.name} (only {'; '.join(described)})"
    return suite.model_copy(update={"cases": cases, "name": name, "emptied": tuple(sorted(emptied))})
