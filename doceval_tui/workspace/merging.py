"""Join the shards of one plan, each from its own store, into one run."""

from collections.abc import Sequence
from pathlib import Path

from doceval_tui.errors import InputError, StoreError
from doceval_tui.store.models import Run
from doceval_tui.store.store import Store
from doceval_tui.workspace.project import Project


def merge_shards(project: Project, paths: Sequence[Path], label: str = "") -> Run:
    """A shard that is missing or unfinished leaves the run paused, and `resume` makes its calls."""
    shards = [shard for path in paths for shard in _shards_in(path)]
    source, first = shards[0]
    calls = list(source.calls(first.id))
    seen: dict[tuple[int, int] | None, Store] = {}
    for store, run in shards:
        if difference := _difference(first, run) or ("prompts" if list(store.calls(run.id)) != calls else ""):
            raise InputError(f"The shards in {source.path} and {store.path} differ in their {difference}.")
        if run.setup.shard in seen:
            raise InputError(f"{seen[run.setup.shard].path} and {store.path} hold the same shard. Name each once.")
        seen[run.setup.shard] = store

    setup = first.setup.model_copy(update={"shard": None})
    merged = project.store.create_run(
        source.suite(first.id), source.texts(first.id), setup, calls, label or first.label
    )
    for store, run in shards:
        project.store.add_trials(merged.id, store.trials(run.id))
        for entry in store.audit(run.id):
            project.store.add_audit(merged.id, entry)
        project.store.add_judging(merged.id, store.judging(run.id))
    missing = merged.planned - project.store.counts(merged.id).total
    project.store.update_run(
        merged.id,
        state="paused" if missing else "finished",
        stop_reason=f"{missing:,} calls belong to a shard that is missing or unfinished." if missing else "",
        seconds=max(run.seconds for _, run in shards),
    )
    return project.store.run(merged.id)


def _shards_in(path: Path) -> list[tuple[Store, Run]]:
    """The newest run of each shard of the store's newest sharded plan."""
    if not path.is_file():
        raise StoreError(f"{path}: there is no such store. Name the file that a shard's job wrote.")
    store = Store(path)
    sharded = [run for run in store.runs() if run.setup.shard]
    if not sharded:
        raise InputError(f"{path} holds no shard. Shards come from `doceval run --shard I/N`.")
    newest = {run.setup.shard: run for run in reversed(sharded) if not _difference(sharded[0], run)}
    return [(store, run) for run in newest.values()]


def _difference(first: Run, second: Run) -> str:
    def traits(run: Run) -> dict[str, object]:
        setup, agent = run.setup, run.setup.agent
        return {
            "suite": run.suite_hash,
            "plan": setup.plan,
            "agent": (agent.spec, agent.name, agent.system, agent.parameters, setup.context),
            "number of shards": setup.shard and setup.shard[1],
        }

    return next((name for name, trait in traits(first).items() if trait != traits(second)[name]), "")
