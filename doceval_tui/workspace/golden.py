"""Golden cases: sync them with the rules, run them, and let a person list, add, edit and reject them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date
from itertools import islice
from pathlib import Path
from time import sleep

from doceval_tui.agents.registry import is_model
from doceval_tui.cases.case import Case
from doceval_tui.cases.kinds.output import Behaviour
from doceval_tui.errors import AgentError, InputError
from doceval_tui.experiment.calls import PlanOptions
from doceval_tui.golden.book import SUITE_FILE, Book, behaviours_of
from doceval_tui.golden.history import read_history
from doceval_tui.golden.log import Proposal
from doceval_tui.golden.masking import masked
from doceval_tui.golden.meaning import Meanings
from doceval_tui.golden.mining import Mined, Miner
from doceval_tui.golden.proposing import Proposer
from doceval_tui.golden.reading import read_rule
from doceval_tui.golden.results import Outcome, Standing
from doceval_tui.golden.rules import find_rules, read_rule_text, rule_of
from doceval_tui.golden.syncing import evict, update_cases
from doceval_tui.printable import one_line
from doceval_tui.records import stable_hash
from doceval_tui.settings import AgentSettings
from doceval_tui.store.models import Run, RunSetup
from doceval_tui.workspace.agents import resolve_agent
from doceval_tui.workspace.judges import consultant_for
from doceval_tui.workspace.paths import relative_path
from doceval_tui.workspace.project import Project

WATCH_SECONDS = 0.3


@dataclass(frozen=True)
class GoldenSet:
    project: Project
    file: Path = Path(SUITE_FILE)

    def book(self) -> Book:
        """Read each time, since a person may edit the file at any moment."""
        return Book(self.project.root / self.file)

    def last_run(self) -> Run | None:
        path = str((self.project.root / self.file).absolute())
        runs = self.project.store.runs() if self.project.store_path.exists() else []
        return next((run for run in runs if run.setup.suite_path == path and run.counts.total), None)

    def agent(self, name: str | None, base_url: str | None = None, api_key_env: str | None = None) -> AgentSettings:
        """Without a name, the agent of the last run."""
        if name:
            return resolve_agent(self.project, name, base_url, api_key_env=api_key_env)
        if base_url or api_key_env or (run := self.last_run()) is None:
            raise InputError("Name the agent that follows these rules, such as --agent openai:MODEL.")
        return resolve_agent(self.project, run.setup.agent.name) if run.setup.agent.name else run.setup.agent

    def sync(
        self,
        rule_files: Sequence[Path],
        agent: AgentSettings,
        history: Path | None = None,
        *,
        cap: int | None = None,
        model: str | None = None,
    ) -> Outcome:
        """The history and the cap are those of the last sync unless they are given."""
        book, text = self.book(), read_rule_text(rule_files)
        header, folder = book.log.header, book.path.parent
        if history and not history.exists():
            raise InputError(f"{history} does not exist. Check the name and the folder.")
        history = history or (folder / header.history if header.history else None)
        book.log.header = header.model_copy(
            update={
                "files": tuple(relative_path(file, folder) for file in rule_files),
                "history": relative_path(history, folder) if history else "",
                "cap": cap or header.cap,
            }
        )
        rules, meanings = find_rules(text), self._meanings()
        has_news = bool({rule.id for rule in rules} - {rule.id for rule in book.log.rules})
        miner = Miner(read_history(history) if history and has_news else [], meanings)
        proposer = Proposer(book, miner, meanings, consultant_for(self.project, model), consultant_for(self.project))
        update = update_cases(proposer, rules, date.today().isoformat())
        book.system = text if is_model(agent) else None
        book.save()
        return replace(self._run(book, agent), update=update)

    def run(self, agent: AgentSettings) -> Outcome:
        """A bare model is given the rule files as they now are. Nothing is written to the set."""
        book = self.book()
        if not book.cases:
            raise InputError(f"{book.path.name} has no cases yet. `doceval golden sync RULES` makes them.")
        if files := [book.path.parent / file for file in book.log.header.files]:
            book.system = read_rule_text(files) if is_model(agent) else None
        return self._run(book, agent)

    def mine(self, rule: str, history: Path, top: int) -> list[Mined]:
        if not rule.strip():
            raise InputError("The rule is empty. Give its text.")
        miner = Miner(read_history(history), self._meanings())
        return list(islice(miner.mine(read_rule(rule_of(" ".join(rule.split())))), top))

    def cases(self) -> list[Standing]:
        return self._standings(self.book(), self.last_run())

    def add(self, question: str, behaviours: Sequence[str]) -> Case:
        book = self.book()
        case = _reworded(
            Case(id=f"w-{stable_hash(question, *behaviours, length=6)}", turns=("",)), question, behaviours
        )
        if case.id in book.cases:
            raise InputError(f"This case is there already, as {case.id}.")
        book.cases[case.id] = case
        book.log.proposals[case.id] = Proposal(
            id=case.id, fate="kept", question=case.turns[-1], behaviours=behaviours_of(case)
        )
        evict(book)
        book.save()
        return case

    def edit(self, case_id: str, question: str | None, behaviours: Sequence[str]) -> Case:
        """What is not given stays. The case is a person's from now on."""
        book = self.book()
        case = book.case(case_id)
        question = case.turns[-1] if question is None else question
        book.cases[case_id] = _reworded(case, question, behaviours or behaviours_of(case))
        if proposal := book.log.proposals.get(case_id):
            book.log.proposals[case_id] = proposal.model_copy(update={"content": ""})
        book.save()
        return book.cases[case_id]

    def reject(self, case_ids: Sequence[str], reason: str = "") -> list[Proposal]:
        book = self.book()
        cases = [book.case(case_id) for case_id in dict.fromkeys(case_ids)]
        rejected = [book.drop(case.id, "rejected", reason or "rejected by a person") for case in cases]
        book.save()
        return rejected

    def _meanings(self) -> Meanings | None:
        settings = self.project.settings.embeddings
        return Meanings(settings) if settings else None

    def _run(self, book: Book, agent: AgentSettings) -> Outcome:
        from doceval_tui.workspace.exams import LoadedExam
        from doceval_tui.workspace.runs import execute_run, prepare_run

        if not book.cases:
            return Outcome(None, [])
        passed = frozenset(case.id for case in self._standings(book, self.last_run()) if case.verdict == "pass")
        exam = LoadedExam(book.suite, (), {}, suite_path=book.path)
        planned = prepare_run(self.project, exam, RunSetup(agent=agent, plan=PlanOptions(factors="none")))
        run = execute_run(self.project, planned.id)
        if run.state == "stopped":
            raise AgentError(f"{run.stop_reason}\nThe cases are saved, and `doceval golden run` tries them again.")
        return Outcome(run, self._standings(book, run), passed)

    def _standings(self, book: Book, run: Run | None) -> list[Standing]:
        then = self.project.store.suite(run.id).by_id if run else {}
        trials = sorted(self.project.store.trials(run.id), key=lambda trial: trial.status != "pass") if run else []
        worst = {trial.call.case: trial for trial in trials}
        standings = []
        for case in book.cases.values():
            rule = book.log.proposals[case.id].rule if case.id in book.log.proposals else ""
            standing = Standing(
                case.id, case.turns[-1], behaviours_of(case), case.origin, rule, case.note, book.is_automatic(case)
            )
            trial = worst.get(case.id)
            if trial and (then[case.id].turns, then[case.id].checks) == (case.turns, case.checks):
                reply = one_line(trial.transcript.reply)
                standing = replace(standing, verdict=trial.status, reason=trial.reason, reply=reply)
            standings.append(standing)
        return standings


def saves(paths: Sequence[Path]) -> Iterator[None]:
    """Yields at once, and then whenever a file has been saved and has come to rest."""
    synced = _stamps(paths)
    yield
    seen = synced
    while True:
        sleep(WATCH_SECONDS)
        before, seen = seen, _stamps(paths)
        if seen == before != synced:
            synced = seen
            yield


def _stamps(paths: Sequence[Path]) -> list[int] | None:
    try:
        return [path.stat().st_mtime_ns for path in paths]
    except OSError:  # an editor may take a file away while it saves
        return None


def _reworded(case: Case, question: str, behaviours: Sequence[str]) -> Case:
    others = [check for check in case.checks if not isinstance(check, Behaviour)]
    checks = [Behaviour(description=text.strip()) for text in behaviours if text.strip()]
    if not question.strip() or not (checks or others):
        raise InputError("A golden case needs a question and a behaviour, such as `asks for the order number`.")
    return case.model_copy(update={"turns": (*case.turns[:-1], masked(question.strip())), "checks": (*checks, *others)})
