"""What a run of the golden cases means for the person who changed a rule."""

from dataclasses import asdict, dataclass, field

from doceval_tui.golden.syncing import Update
from doceval_tui.printable import counted
from doceval_tui.store.models import Counts, Run


@dataclass(frozen=True)
class Standing:
    """A case, and how it last did."""

    id: str
    question: str
    behaviours: tuple[str, ...]
    origin: str
    rule: str
    note: str
    automatic: bool
    verdict: str = ""
    """Empty where the case as it now reads has not been run."""
    reason: str = ""
    reply: str = ""

    @property
    def source(self) -> str:
        return self.origin if self.automatic or self.origin == "written" else "edited"


@dataclass(frozen=True)
class Outcome:
    run: Run | None
    cases: list[Standing]
    passed_before: frozenset[str] = frozenset()
    update: Update = field(default_factory=Update)

    @property
    def counts(self) -> Counts:
        return Counts.of(case.verdict or "error" for case in self.cases)

    @property
    def broken(self) -> list[Standing]:
        """Those that failed or got no reply, and those that passed last time and no longer do."""
        return [
            case
            for case in self.cases
            if case.verdict != "pass" and (case.verdict != "unclear" or case.id in self.passed_before)
        ]

    def as_json(self) -> dict[str, object]:
        update = self.update
        return {
            "run": self.run.id if self.run else None,
            "counts": self.counts.as_json(),
            "changes": [change.as_json() for change in update.changes],
            "added": update.added,
            "retired": [proposal.model_dump() for proposal in update.retired],
            "evicted": [proposal.id for proposal in update.evicted],
            "broken": [asdict(case) for case in self.broken],
        }

    def is_fine(self, *, allow_unclear: bool) -> bool:
        return not self.broken and (allow_unclear or not self.counts.unclear)

    @property
    def summary(self) -> str:
        counts, update = self.counts, self.update
        verdicts = {"pass": counts.passed, "fail": counts.failed, "unclear": counts.unclear, "error": counts.errors}
        moves = {"new": len(update.added), "retired": len(update.retired), "evicted": len(update.evicted)}
        told, moved = (", ".join(f"{n} {word}" for word, n in tally.items() if n) for tally in (verdicts, moves))
        return (
            counted(len(self.cases), "golden case") + (f" ({moved})" if moved else "") + (f": {told}." if told else ".")
        )

    @property
    def details(self) -> list[str]:
        """Empty unless a case broke or was retired."""
        lines = []
        for case in self.broken:
            lines += [f"{case.verdict or 'error'} {case.id}: {case.question}"]
            lines += [f"  Reply: {case.reply}"] if case.reply else []
            lines += [f"  {case.reason.removesuffix(case.note).strip()}", *([f"  {case.note}"] if case.note else [])]
        for proposal in self.update.retired:
            lines += [
                f"retired {proposal.id}: {proposal.question}",
                f'  From "{proposal.rule}", and {proposal.reason}.',
            ]
        return lines
