from support.wording import depot_case, row

from doceval_tui.analysis.consistency import flakiness_of, format_obedience, self_agreement
from doceval_tui.analysis.rates import break_down, category_by_level, level_by_level, percent, rate_of
from doceval_tui.analysis.usage import usage_of
from doceval_tui.cases.evidence import Evidence
from doceval_tui.cases.suite import Suite


def cited(*sections):
    return tuple(Evidence(document="yard.md", section=section, start=0, end=1, quote="x") for section in sections)


SUITE = Suite(
    name="s", cases=(depot_case(0, evidence=cited("Bays", "Bays")), depot_case(1, evidence=cited("Bays", "Gates")))
)


def test_unclear_is_no_pass_and_errors_are_outside():
    rate = rate_of([row("q0", status) for status in ("pass", "fail", "unclear", "error", "pass")])
    assert (rate.share, rate.counts.errors) == (0.5, 1)
    assert str(rate_of([row("q0", "error")])) == "nothing graded"


def test_a_share_is_never_rounded_to_all_or_nothing():
    assert [percent(share) for share in (0, 0.0001, 0.004, 0.5, 0.996, 0.9999, 1)] == [
        "0%",
        "<0.1%",
        "0.4%",
        "50%",
        "99.6%",
        ">99.9%",
        "100%",
    ]


def test_a_breakdown_rates_the_first_stage_and_counts_any_miss_against_a_question():
    rows = [row(case, "pass", wording=wording) for case in ("q0", "q1") for wording in "ab"]
    found = break_down([*rows, row("q1", "fail", wording="c", stage=2)], SUITE)
    assert (found.overall.share, found.always_right.share) == (1, 0.5)
    assert {key[1]: rate.counts.graded for key, rate in found.by_section.items()} == {"Bays": 4, "Gates": 2}
    assert (list(found.by_category), found.by_document["yard.md"].questions) == (["comparison", "completion"], 2)


def test_grids():
    factors = {"tone": ("plain", "rude"), "length": ("short", "long")}
    rows = [
        row("q0", "fail", levels={"tone": "rude", "length": "long"}),
        row("q1", "pass", levels={"tone": "rude", "length": "short"}),
    ]
    shares = {place: rate.share for place, rate in level_by_level(rows, factors, "tone", "length").cells.items()}
    assert shares == {("rude", "long"): 0, ("rude", "short"): 1}
    grid = category_by_level(rows, SUITE, factors)
    assert (grid.cells["completion", "tone=rude"].share, grid.cells["comparison", "tone=rude"].share) == (0, 1)


def test_unknown_cost_is_not_zero():
    assert usage_of([row("q0", "pass")]).cost.describe() == "unknown"
    assert usage_of([row("q0", "pass", cost=0.0), row("q0", "error")]).cost.describe("${:.2f}") == "$0.00"
    partly = usage_of([row("q0", "pass", cost=2.0), row("q0", "pass"), row("q0", "pass", cost=5.0, cached=True)])
    assert (partly.cost.describe("${:.2f}"), partly.cost.per_call, partly.cached) == (
        "at least $2.00 (1 unknown)",
        2,
        1,
    )


def test_latency_percentiles_and_models():
    usage = usage_of([row("q0", "pass", latency=n, model="big" if n > 30 else "small") for n in range(100, 0, -1)])
    assert (usage.latency.p50, usage.latency.p95, usage.latency.longest) == (50, 95, 100)
    assert usage.sentences[0] == "Tokens: unknown. Cost: unknown."
    assert usage.models == {"big": 70, "small": 30}


def test_flakiness_needs_real_repeats_of_one_prompt():
    results = [
        ("a", "pass"),
        ("a", "fail"),
        ("b", "pass"),
        ("b", "error"),
        ("c", "fail"),
        ("c", "unclear"),
        ("d", "pass"),
    ]
    rows = [row("q0", status, wording=wording) for wording, status in results]
    found = flakiness_of([*rows, row("q0", "pass", wording="d", cached=True)])
    assert (found.repeated, found.always_passed, found.never_passed) == (2, 0, 1)
    assert [(each.passed, each.graded) for each in found.flaky] == [(1, 2)]


def test_linked_cases_agree_when_both_are_right_or_make_one_mistake():
    suite = Suite(name="s", cases=tuple(depot_case(n, link=f"link{n // 2}") for n in range(9)))
    given = ["", "", "Ada", "ada", "Ada", "Bo", "", "Bo", ""]
    found = self_agreement(
        [row(f"q{n}", "fail" if name else "pass", extracted=name) for n, name in enumerate(given)], suite
    )
    assert (found.links, found.right, found.same_mistake) == (4, 1, 1)
    assert found.disagreeing == [("q4", "q5"), ("q6", "q7")]


def test_obedience_is_apart_from_the_verdict():
    rows = [
        row("q0", "fail", levels={"format": "specific"}, format_obeyed=True),
        row("q0", "pass", levels={"format": "free"}),
    ]
    assert {level: rate.share for level, rate in format_obedience(rows).items()} == {"specific": 1}
