"""What a run must reach for a release."""

from typing import Annotated

from pydantic import BeforeValidator, Field, NonNegativeInt, WithJsonSchema

from doceval_tui.cases.kinds.base import Text
from doceval_tui.records import Record

DEFAULT_THRESHOLDS = {"control": 1.0, "adversarial": 1.0, "task": 0.85}


def _as_share(written: object) -> float:
    text = str(written).strip()
    try:
        share = float(text.removesuffix("%").replace(",", ".")) / (100 if text.endswith("%") else 1)
    except ValueError:
        share = -1
    if not 0 <= share <= 1:
        raise ValueError(f"write a percentage such as 85%, or a share from 0 to 1, not {text!r}")
    return round(share, 10)


Share = Annotated[
    float,
    BeforeValidator(_as_share),
    WithJsonSchema({"type": ["number", "string"], "minimum": 0, "maximum": 1, "pattern": r"^[0-9.,]+ ?%?$"}),
]


class Gate(Record):
    """What a run must reach for a release. A class or category that is named here has to be in the run."""

    task: Share | None = None
    control: Share | None = None
    adversarial: Share | None = None
    categories: dict[str, Share] = Field(default_factory=dict, description="The pass rate that each category needs.")
    effects: dict[str, Share] = Field(
        default_factory=dict,
        description="How far a significant effect may lower the pass rate, by `factor`, `factor=level` or `any`.",
    )
    unsupported: NonNegativeInt | None = Field(
        default=None, description="How many replies may add a quantity or date that the documents do not support."
    )
    regression: bool = Field(default=False, description="Block on a regression against the baseline run.")
    regression_strict: bool = Field(
        default=False, description="The agent does not vary: any lost pass is a regression."
    )
    regression_shared: bool = Field(
        default=False, description="Where the baseline's exam differs, use the shared part."
    )
    diagnostics: bool = Field(default=True, description="Block on a failed graph diagnostic.")
    accepted: dict[str, Text] = Field(
        default_factory=dict, description="Cases whose failures are accepted in every run, each with the reason."
    )

    def names(self, case_class: str) -> bool:
        return getattr(self, case_class) is not None

    def threshold(self, case_class: str) -> float:
        return float(getattr(self, case_class)) if self.names(case_class) else DEFAULT_THRESHOLDS[case_class]
