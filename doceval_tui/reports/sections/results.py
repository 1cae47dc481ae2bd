"""The decision, the counts and the effects of wording."""

from collections.abc import Mapping

from doceval_tui.analysis.consistency import flakiness_of, self_agreement
from doceval_tui.analysis.effects import Effect, Tally
from doceval_tui.analysis.findings import findings
from doceval_tui.analysis.rates import Rate, percent
from doceval_tui.analysis.trajectories import counts_by_layer
from doceval_tui.cases.gate import DEFAULT_THRESHOLDS
from doceval_tui.printable import counted
from doceval_tui.reports.blocks import Banner, Bars, Block, Cell, Forest, Interval, Mark, Paragraph, Section, Table
from doceval_tui.reports.model import Report

COUNTS = ("Pass", "Fail", "Unclear", "Error")


def decision(report: Report) -> Section:
    decided = report.decision
    headline = Mark("pass", "Release") if decided.released else Mark("fail", "Blocked")
    conditions = sorted(decided.conditions, key=lambda condition: condition.met)
    lines = [Mark("pass" if condition.met else "fail", condition.detail) for condition in conditions]
    if report.all_green:
        shown = report.proof is not None and not report.proof.never_red
        lines.append(Mark("pass" if shown else "warn", f"Every trial passed. {report.proof_summary}"))
    if cached := report.usage.cached:
        lines.append(Mark("warn", f"{counted(cached, 'reply', 'replies')} came from the cache, not from the agent."))
    if disputed := report.agreement.disputed:
        lines.append(Mark("warn", f"A reviewer disputed {counted(len(disputed), 'verdict')}: see the sign-off."))
    return Section("Release decision", [Banner(headline, lines), Paragraph(report.gate_source)])


def counts(report: Report) -> Section:
    by_class = {name: report.by_class[name] for name in DEFAULT_THRESHOLDS if name in report.by_class}
    blocks: list[Block] = [Bars("Trials by class", [(name, rate.counts) for name, rate in by_class.items()])]
    blocks.append(_rates("Class", by_class | ({"all": report.breakdown.overall} if len(by_class) > 1 else {})))
    if any(case.category for case in report.data.suite.cases):
        by_category = report.breakdown.by_category
        blocks.append(Bars("Trials by category", [(name, rate.counts) for name, rate in by_category.items()]))
        blocks.append(_rates("Category", by_category))
    if len(report.breakdown.by_document) > 1:
        blocks.append(_rates("Document", report.breakdown.by_document))
    layers = [(layer, *tally[:3]) for layer, tally in counts_by_layer(report.data).items()]
    blocks.append(Table(("Checks by layer", *COUNTS[:3]), layers))
    note = "A rate here is out of the trials that got a reply. The gate also counts those that got none against it."
    if any(row.stage > 1 for row in report.data.rows):
        note += " The second stage of this run is left out of the rates, since it chose its questions."
    return Section("Counts", [*blocks, Paragraph(note)])


def _rates(title: str, rates: Mapping[str, Rate]) -> Table:
    rows = [(name, *rate.counts, _share(rate.share), _interval(rate)) for name, rate in rates.items()]
    return Table((title, *COUNTS, "Rate", "95% interval"), rows)


def _share(share: float | None) -> str:
    return "–" if share is None else percent(share)


def _interval(rate: Rate) -> str:
    return "–" if rate.share is None else f"{_share(rate.low)} to {_share(rate.high)}"


def effects(report: Report) -> Section:
    found, blocks = report.effects, list[Block]()
    if found is None:
        blocks.append(Paragraph("The run varied no factor of wording."))
    else:
        blocks += map(Paragraph, findings(found))
        intervals = [
            Interval(effect.name, effect.odds_ratio, effect.low, effect.high, effect.significant)
            for effect in found.effects
            if effect.odds_ratio and effect.low and effect.high
        ]
        blocks.append(Forest("Odds of a pass against the baseline wording, with 95% intervals", intervals))
        columns = ("Level", "Odds ratio", "95% interval", "Passed with it", "Passed without", "Significant")
        blocks.append(Table(columns, [_effect_row(effect) for effect in found.effects]))
    flakiness, linked = flakiness_of(report.data.rows), self_agreement(report.data.rows, report.data.suite)
    if flakiness.repeated:
        repeated = counted(flakiness.repeated, "repeated prompt")
        blocks.append(Paragraph(f"{len(flakiness.flaky):,} of {repeated} passed only some of the time."))
    if linked.links:
        asked = counted(linked.links, "conclusion")
        blocks.append(Paragraph(f"The agent agreed with itself on {linked.agreeing} of {asked} asked by two routes."))
    return Section("Factor effects", blocks)


def _effect_row(effect: Effect) -> list[Cell]:
    known = effect.odds_ratio is not None
    ratio, interval = (f"{effect.odds_ratio:.2f}", f"{effect.low:.2f} to {effect.high:.2f}") if known else ("–", "–")
    verdict = Mark("fail", "harms") if effect.harmful else Mark("pass", "helps")
    tallies = _tally(effect.with_level), _tally(effect.without)
    return [effect.name, ratio, interval, *tallies, verdict if effect.significant else "no"]


def _tally(tally: Tally) -> str:
    return f"{tally.passed:,} of {tally.graded:,}"
