"""Whether a reply means what a text does, by their embeddings."""

import math
import re
from collections.abc import Sequence

from doceval_tui.cases.kinds.output import Similar
from doceval_tui.errors import DocevalError
from doceval_tui.grading.checks.replies import judge_replies
from doceval_tui.grading.checks.scene import Scene, failed, passed, unclear
from doceval_tui.grading.checks.text import find_text
from doceval_tui.grading.verdict import Verdict
from doceval_tui.values.numbers import find_quantities

NAME = re.compile(r"(?<=[a-z,] )[A-Z]\w+")
NEGATION = re.compile(r"\b(?:not|no|non|never|cannot|unable|without)\b|n['’]t\b", re.IGNORECASE)


def similar(check: Similar, scene: Scene) -> Verdict:
    def judge(reply: str) -> Verdict:
        if not reply.strip():
            return failed("The reply is empty.", "empty")
        try:
            score = cosine(scene.run.embed(check.text), scene.run.embed(reply))
        except DocevalError as error:
            return unclear(f"No embeddings: {error}")
        measured = f"The similarity is {score:.3f}"
        if score < check.threshold:
            return failed(f"{measured}, under {check.threshold:g}.", "different_meaning", extracted=f"{score:.3f}")
        if difference := _unseen_difference(check.text, reply):
            return unclear(f"{measured}, but {difference}.", extracted=f"{score:.3f}")
        return passed(f"{measured}, at least {check.threshold:g}.", f"{score:.3f}")

    return judge_replies(check, scene, judge)


def _unseen_difference(text: str, reply: str) -> str:
    """Embeddings put "5 days" beside "5 weeks", Monday beside Tuesday, and a sentence beside its negation."""
    given = {(quantity.value, unit) for quantity in find_quantities(reply) for unit in (quantity.unit, "")}
    lacking = [quantity.text for quantity in find_quantities(text) if (quantity.value, quantity.unit) not in given]
    lacking += [name for name in NAME.findall(text) if not find_text(reply, name)]
    if lacking:
        return f"the reply does not state {lacking[0]}"
    is_turned = bool(NEGATION.search(text)) != bool(NEGATION.search(reply))
    return "only one of the two is negated" if is_turned else ""


def cosine(one: Sequence[float], other: Sequence[float]) -> float:
    lengths = math.hypot(*one) * math.hypot(*other)
    return round(sum(a * b for a, b in zip(one, other, strict=True)) / lengths, 9) if lengths else 0.0
