"""All the checks of a case, applied to one transcript."""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache, partial
from pathlib import Path

from doceval_tui.agents.transcript import Transcript
from doceval_tui.cases.case import Case
from doceval_tui.cases.checks import AnyCheck, Layer, layer_of, named, tools_named
from doceval_tui.cases.kinds.output import PythonFunction, Similar
from doceval_tui.cases.suite import Suite
from doceval_tui.errors import InputError
from doceval_tui.grading.answers.sources import Sources
from doceval_tui.grading.checks import outcomes
from doceval_tui.grading.checks.calls import TOOLS_HIDDEN, namesake
from doceval_tui.grading.checks.data import BrokenReference
from doceval_tui.grading.checks.registry import JUDGES
from doceval_tui.grading.checks.scene import Resources, Scene, unclear
from doceval_tui.grading.verdict import Verdict
from doceval_tui.settings import EmbeddingSettings

REMEMBERED_EMBEDDINGS = 4096


class Grader:
    """Grades the cases of one suite. A check that cannot be judged is refused here, before any call is paid for."""

    def __init__(
        self,
        suite: Suite,
        texts: Mapping[str, str],
        *,
        refusal_phrases: Sequence[str] = (),
        embeddings: EmbeddingSettings | None = None,
        root: Path = Path(),
    ) -> None:
        """`root` is the folder that a `python` check's file is looked for in: that of the suite."""
        if bare := next((case for case in suite.cases if not case.checks and not suite.checks), None):
            raise InputError(f"The case {bare.id!r} of {suite.name} has no checks, so it could never fail. Add one.")
        checks = [*suite.checks, *(check for case in suite.cases for check in case.checks)]
        targets = {check.function for check in checks if isinstance(check, PythonFunction)}
        embeds = any(isinstance(check, Similar) for check in checks)
        if embeds:
            _embedding(embeddings, "a trial of the embeddings")
        self.slow = bool(targets) or embeds
        """Grading may wait on a network or on a user's code, so it belongs off the event loop."""
        self._resources = Resources(
            suite=suite,
            sources=Sources(texts) if texts else None,
            refusal_phrases=tuple(refusal_phrases),
            embed=lru_cache(REMEMBERED_EMBEDDINGS)(partial(_embedding, embeddings)),
            functions=_functions(targets, root) if targets else {},
        )

    def grade(self, case: Case, transcript: Transcript) -> list[Verdict]:
        """One verdict for each check, and none where the agent was not reached."""
        if transcript.outcome == "unreachable":
            return []
        scene = Scene(case, transcript, self._resources)
        checks = named(self._resources.suite.checks_of(case))
        verdicts = [_labelled(_judge(check, scene), name, layer_of(check)) for name, check in checks.items()]
        if outcomes.wants_finish(checks.values()):
            verdicts.append(_labelled(outcomes.finished(scene), outcomes.FINISHED, "output"))
        return verdicts


def _labelled(verdict: Verdict, name: str, layer: Layer) -> Verdict:
    if verdict.check == name and verdict.layer == layer:
        return verdict
    return verdict.model_copy(update={"check": name, "layer": layer})


def _judge(check: AnyCheck, scene: Scene) -> Verdict:
    transcript = scene.transcript
    if not transcript.tools_visible and layer_of(check) == "tools":
        return unclear(TOOLS_HIDDEN)
    if settled := outcomes.without_reply(check, transcript):
        return settled
    try:
        verdict = JUDGES[check.check](check, scene)
    except BrokenReference as error:
        return unclear(str(error))
    except RecursionError:
        return unclear("The data is nested too deeply to be checked.")
    if verdict.status == "pass" and scene.steps and (doubt := _misnamed(check, scene)):
        return doubt
    return outcomes.despite_cut(check, verdict, transcript.reply) if transcript.outcome == "cut_off" else verdict


def _misnamed(check: AnyCheck, scene: Scene) -> Verdict | None:
    """A prohibition would hold for ever if the agent's record spelt the tool another way."""
    for tool in tools_named(check):
        step = namesake(tool, scene.steps)
        if step is not None and (name := scene.steps[step].name) not in tools_named(check):
            declared = {each.name for each in scene.run.suite.tools_of(scene.case)}
            if not {tool, name} <= declared:
                return unclear(f"The check names {tool}, and the agent called {name}. Are they one tool?", step)
    return None


def _functions(targets: set[str], root: Path) -> dict[str, Callable[..., object]]:
    from doceval_tui.agents.importing import load_function

    return {target: load_function(target, root) for target in sorted(targets)}


def _embedding(settings: EmbeddingSettings | None, text: str) -> Sequence[float]:
    from doceval_tui.agents.embeddings import embed

    if settings is None:
        raise InputError("A `similar` check needs embeddings. Add `[embeddings]` with a `model` to doceval.toml.")
    return embed(settings, [text])[0]
