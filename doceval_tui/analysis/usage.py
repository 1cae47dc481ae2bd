"""What a run spent: tokens, money and time. Unknown is kept apart from zero."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from doceval_tui.printable import counted
from doceval_tui.store.models import TrialRow


@dataclass(frozen=True, slots=True)
class Total:
    amount: float | None
    """Over the calls that reported it. None where none did."""
    known: int
    unknown: int
    """Replies that did not report it. With any, `amount` is a lower bound."""

    @property
    def per_call(self) -> float | None:
        return None if self.amount is None else self.amount / self.known

    def describe(self, template: str = "{:,.0f}") -> str:
        if self.amount is None:
            return "unknown"
        amount = template.format(self.amount)
        return f"at least {amount} ({self.unknown:,} unknown)" if self.unknown else amount


@dataclass(frozen=True, slots=True)
class Latency:
    """Seconds."""

    p50: float
    p90: float
    p95: float
    p99: float
    longest: float


@dataclass(frozen=True, slots=True)
class Usage:
    calls: int
    cached: int
    """Replies from the cache, which spent nothing and are left out of the figures."""
    input_tokens: Total
    output_tokens: Total
    cost: Total
    """US dollars."""
    latency: Latency | None
    models: dict[str, int]
    """The replies of each model, the commonest first."""

    @property
    def sentences(self) -> list[str]:
        tokens = f"{self.input_tokens.describe()} in, {self.output_tokens.describe()} out"
        if not self.input_tokens.known and not self.output_tokens.known:
            tokens = "unknown"
        sentences = [f"Tokens: {tokens}. Cost: {self.cost.describe('${:,.4f}')}."]
        if latency := self.latency:
            times = {"median": latency.p50, "95th percentile": latency.p95, "longest": latency.longest}
            sentences.append(f"Latency: {', '.join(f'{name} {seconds(time)}' for name, time in times.items())}.")
        if self.models:
            sentences.append(f"Models: {', '.join(f'{name} ({count:,})' for name, count in self.models.items())}.")
        if self.cached:
            sentences.append(f"{counted(self.cached, 'reply', 'replies')} came from the cache, and spent nothing.")
        return sentences


def seconds(latency: float) -> str:
    return f"{latency:.2f} s" if latency >= 0.1 else f"{1000 * latency:.1f} ms"


def usage_of(rows: Sequence[TrialRow]) -> Usage:
    sent = [row for row in rows if not row.cached]

    def total(values: Iterable[float | None]) -> Total:
        reported = list(zip(values, sent, strict=True))
        known = [value for value, _ in reported if value is not None]
        unknown = sum(value is None and row.status != "error" for value, row in reported)
        return Total(sum(known) if known else None, len(known), unknown)

    return Usage(
        calls=len(rows),
        cached=len(rows) - len(sent),
        input_tokens=total(row.input_tokens for row in sent),
        output_tokens=total(row.output_tokens for row in sent),
        cost=total(row.cost for row in sent),
        latency=_latency(sorted(row.latency for row in sent if row.latency is not None and row.status != "error")),
        models=dict(Counter(row.model for row in rows if row.model).most_common()),
    )


def _latency(ordered: list[float]) -> Latency | None:
    if not ordered:
        return None
    return Latency(*(ordered[math.ceil(len(ordered) * rank / 100) - 1] for rank in (50, 90, 95, 99, 100)))
