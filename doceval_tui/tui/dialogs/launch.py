"""Start a run, with its calls, cost, time and detectable effect in view."""

from dataclasses import replace
from typing import TYPE_CHECKING, ClassVar, cast, get_args

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import Button, Input

from doceval_tui.agents.protocol import Context
from doceval_tui.cases.case import CaseClass
from doceval_tui.cases.selection import select
from doceval_tui.experiment.calls import PlanOptions
from doceval_tui.experiment.factors import GROUPS
from doceval_tui.store.models import RunSetup
from doceval_tui.tui.dialogs.agent import AgentForm
from doceval_tui.tui.dialogs.form import Field, Form, Values
from doceval_tui.tui.widgets.switcher import Switcher
from doceval_tui.workspace.agents import list_agents, resolve_agent
from doceval_tui.workspace.collecting import export_plan
from doceval_tui.workspace.estimates import estimate_run
from doceval_tui.workspace.exams import LoadedExam, load_exam
from doceval_tui.workspace.runs import plan_run, prepare_run

if TYPE_CHECKING:
    from doceval_tui.tui.app import DocevalApp

STAGES = ("one", "two: skip settled questions")


def _part_of(exam: LoadedExam, names: list[str]) -> LoadedExam:
    """Each name is a category of this exam, else a class, else a tag."""
    categories = {case.category for case in exam.suite.cases}.intersection(names)
    classes = set(get_args(CaseClass)).intersection(names) - categories
    return replace(exam, suite=select(exam.suite, classes, set(names) - classes - categories, categories))


class LaunchForm(Form[str]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+n", "add_agent", "Add an agent"),
        Binding("ctrl+s", "export", "Export the prompts instead"),
    ]

    def __init__(self, shell: "DocevalApp", exam: LoadedExam | None = None) -> None:
        self._state, self._project = shell.state, shell.state.project
        self._exam = exam or shell.state.exam
        self._open_name = exam.suite.name if exam else ", ".join(source.name for source in shell.state.sources)
        agents = [agent.label for agent in list_agents(self._project)]
        last = next((run.setup for run in shell.state.runs if run.setup.agent.label in agents), RunSetup())
        fields = [
            Field("Suite", self._open_name, "a document, a folder or a suite file"),
            Field("Agent", last.agent.label, choices=agents),
            Field("Context", last.context, choices=("none", "retrieved", "full")),
            Field("Factors", choices=("default", *GROUPS)),
            Field("Calls", hint="enough for each case, unless given"),
            Field("Cost limit", hint="in US dollars"),
            Field("Stages", choices=STAGES),
            Field("Repeats", "1"),
            Field("In flight", str(last.concurrency)),
            Field("Only", hint="classes, tags or categories"),
            Field("Gate", choices=("the suite's, if any", "always")),
            Field("Label"),
        ]
        super().__init__("Start a run", fields, self._prepare, self._start, button="Start")

    def compose_buttons(self) -> ComposeResult:
        yield Button("Add an agent", compact=True, action="screen.add_agent")

    def on_mount(self) -> None:
        self.entry("Agent" if self._exam else "Suite").focus()
        self._estimate()

    def action_add_agent(self) -> None:
        self.app.push_screen(AgentForm(self._project, cast(Switcher, self.entry("Agent")).choose))

    def action_export(self) -> None:
        values, project = self.values, self._project

        def work(where: Values) -> str:
            run = export_plan(
                project, self._chosen_exam(values), self._setup(values).plan, where.path("File", project.root)
            )
            return f"Wrote {where['File']}. Once it has the replies, import it into run {run.id} from the palette."

        about = "For an agent that doceval cannot reach. End the name in .csv or .jsonl."
        fields = [Field("File", "replies.csv")]
        self.app.push_screen(Form("Export the prompts", fields, work, self.shell.tell, button="Export", about=about))

    @on(Input.Changed)
    @on(Switcher.Switched)
    def _estimate(self) -> None:
        values = self.values

        def work() -> str:
            exam, setup = self._chosen_exam(values), self._setup(values)
            return estimate_run(self._project, exam, setup, plan_run(self._project, exam, setup)).describe()

        self.shell.jobs.start("", work, self.say, group="estimate", otherwise=self.refuse, after=0.2)

    def _chosen_exam(self, values: Values) -> LoadedExam:
        exam = self._exam
        if exam is None or values["Suite"] != self._open_name:
            path = values.path("Suite", self._project.root)
            exam = load_exam(self._project, [path], seed=self._state.seed, cap=self._state.cap)
        return _part_of(exam, values["Only"].replace(",", " ").split())

    def _setup(self, values: Values) -> RunSetup:
        return RunSetup(
            agent=resolve_agent(self._project, values["Agent"]),
            plan=PlanOptions(
                calls=values.whole("Calls"),
                factors=None if values["Factors"] == "default" else values["Factors"],
                seed=self._state.seed,
                repeat=values.whole("Repeats") or 1,
                two_stage=values["Stages"] != STAGES[0],
            ),
            context=cast(Context, values["Context"]),
            concurrency=values.whole("In flight") or 1,
            max_cost=values.amount("Cost limit"),
            gated=values["Gate"] == "always",
        )

    def _prepare(self, values: Values) -> str:
        return prepare_run(self._project, self._chosen_exam(values), self._setup(values), values["Label"]).id

    def _start(self, run_id: str) -> None:
        self.shell.jobs.drop("estimate")
        self._state.start(run_id)
        self.shell.show_pane("Runs")
