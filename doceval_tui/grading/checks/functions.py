"""A user's own function as a check."""

from doceval_tui.agents.printing import prints_to_stderr
from doceval_tui.agents.secrets import Secrets
from doceval_tui.cases.kinds.output import PythonFunction
from doceval_tui.grading.checks.scene import Scene, failed, passed, unclear
from doceval_tui.grading.verdict import Verdict
from doceval_tui.printable import one_line


def python_function(check: PythonFunction, scene: Scene) -> Verdict:
    """It returns True, False or None (unclear), alone or followed by a reason and a step. A failed assert fails."""
    name = check.subject
    try:
        with prints_to_stderr():
            outcome = scene.run.functions[check.function](scene.transcript, **check.arguments)
    except AssertionError as error:
        return failed(_told(error) or f"An assertion of {name} failed.", "custom")
    except (Exception, SystemExit) as error:  # noqa: BLE001 - a fault in the user's check is no verdict on the agent
        return unclear(_told(f"{name} raised {type(error).__name__}: {error}"))
    holds, reason, step = (*outcome, None, None, None)[:3] if isinstance(outcome, tuple) else (outcome, None, None)
    if not isinstance(step, int) or not 0 <= step < len(scene.steps):
        step = None
    reason = _told(reason) if reason else f"{name} returned {holds}."
    if holds is None:
        return unclear(reason, step)
    if not isinstance(holds, bool):
        return unclear(f"{name} returned a {type(holds).__name__}, not True, False or None.")
    return passed(reason) if holds else failed(reason, "custom", step)


def _told(words: object) -> str:
    """The function may use a key, and quote it in an error."""
    return one_line(Secrets().scrub(str(words)))
