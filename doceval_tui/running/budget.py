"""Keeps a run within `--max-cost`."""


class Budget:
    def __init__(self, limit: float | None, spent: float, replies: int) -> None:
        self.limit = limit
        self.spent = spent
        self._replies = replies
        self._unpriced = False

    def record(self, cost: float | None) -> None:
        self._replies += 1
        self._unpriced |= cost is None
        self.spent += cost or 0.0

    def allows(self, in_flight: int) -> bool:
        """Whether one more call fits beside those in flight, each at the mean cost so far."""
        if self.limit is None:
            return True
        if not self._replies:
            return in_flight == 0
        return not self._unpriced and self.spent + (in_flight + 1) * self.spent / self._replies <= self.limit

    @property
    def refusal(self) -> str:
        if self._unpriced:
            return "The agent's price is unknown, so --max-cost cannot be kept. Give its prices in doceval.toml."
        return f"The next call would pass the limit of ${self.limit:g} (${self.spent:.4f} spent). Raise --max-cost."
