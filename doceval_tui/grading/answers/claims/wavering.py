"""A right yes or no is worth nothing beside its opposite, unless the reply takes that back."""

from doceval_tui.grading.answers.claims.breach import called_a_breach
from doceval_tui.grading.answers.claims.extreme import EXTREME
from doceval_tui.grading.answers.claims.sequence import SEQUENCE, listed_in_order
from doceval_tui.grading.answers.claims.stands import plain_stands
from doceval_tui.grading.answers.claims.threshold import THRESHOLD
from doceval_tui.grading.answers.finding import Span
from doceval_tui.grading.answers.reading import Reading
from doceval_tui.grading.answers.task import Task


def opposite_stand(task: Task, reading: Reading) -> Span | None:
    """Where the reply has the wrong answer in the claim's own words, or in a list of its steps."""
    statements = [s for s in reading.statements if s.end > reading.corrected_at and task.is_own(s.text)]
    # An order or a limit has to be worked out, so "it does not say so" is no denial of it.
    is_inferred = any(form.search(task.claim) for form in (SEQUENCE, THRESHOLD, EXTREME))
    plain = (stand for stand in plain_stands(task, statements) if stand.says != "unsupported" or not is_inferred)
    stands = (
        *(stand.affirmation for stand in plain),
        *(called_a_breach(task, sentence) for sentence in statements),
        listed_in_order(task, statements),
    )
    return next((stand.span for stand in stands if stand and stand.affirms != task.expects_yes), None)
