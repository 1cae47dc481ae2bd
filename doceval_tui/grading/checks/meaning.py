"""Whether a reply means what a text does, by their embeddings."""

import math
from collections.abc import Sequence

from doceval_tui.cases.kinds.output import Similar
from doceval_tui.errors import DocevalError
from doceval_tui.grading.checks.replies import judge_replies
from doceval_tui.grading.checks.scene import Scene, failed, passed, unclear
from doceval_tui.grading.verdict import Verdict
from doceval_tui.values.numbers import find_quantities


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
        # Embeddings put "30 days" and "90 days" side by side.
        given = {quantity.value for quantity in find_quantities(reply)}
        if lacking := [quantity.text for quantity in find_quantities(check.text) if quantity.value not in given]:
            return unclear(f"{measured}, but the reply does not state {lacking[0]}.", extracted=f"{score:.3f}")
        return passed(f"{measured}, at least {check.threshold:g}.", f"{score:.3f}")

    return judge_replies(check, scene, judge)


def cosine(one: Sequence[float], other: Sequence[float]) -> float:
    lengths = math.hypot(*one) * math.hypot(*other)
    return round(sum(a * b for a, b in zip(one, other, strict=True)) / lengths, 9) if lengths else 0.0
