"""Keeps a run within `--max-cost`."""


class Budget:
    def __init__(self, limit: float | None, spent: float, replies: int, *, beside: float, spender: str) -> None:
        """`beside` is what the run has spent on other things, and says nothing of this spender's mean."""
        self._beside, self._spender = beside, spender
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
            return in_flight == 0 and self._beside < self.limit
        spent = self._beside + self.spent
        return not self._unpriced and spent + (in_flight + 1) * self.spent / self._replies <= self.limit

    @property
    def refusal(self) -> str:
        if self._unpriced:
            advice = "Give its prices in doceval.toml."
            return f"The {self._spender}'s price is unknown, so --max-cost cannot be kept. {advice}"
        spent = self._beside + self.spent
        return f"The next call would pass the limit of ${self.limit:g} (${spent:.4f} spent). Raise --max-cost."
