"""The forms that change or export a graph."""

from collections.abc import Callable
from pathlib import Path

from doceval_tui.graph.facts import Fact
from doceval_tui.printable import one_line
from doceval_tui.tui.dialogs.form import Field, Form, Values
from doceval_tui.workspace import corrections
from doceval_tui.workspace.graphs import Corpus, export_graph
from doceval_tui.workspace.project import Project

Done = Callable[[object], None]
WHY = Field("Why", hint="goes into the audit trail")


def reject_form(project: Project, corpus: Corpus, fact: Fact, then: Done) -> Form[object]:
    def work(values: Values) -> object:
        return corrections.reject_fact(project, corpus, fact.id, values["Why"])

    return Form("Reject this fact", [WHY], work, then, button="Reject", about=_triple(fact))


def correct_form(project: Project, corpus: Corpus, fact: Fact, then: Done) -> Form[object]:
    def work(values: Values) -> object:
        return corrections.set_fact(project, corpus, fact.id, values["Value"], values["Why"])

    fields = [Field("Value", one_line(fact.tail, 2000)), WHY]
    return Form("Correct this fact", fields, work, then, button="Correct", about=_triple(fact))


def add_form(project: Project, corpus: Corpus, document: str, then: Done) -> Form[object]:
    def work(values: Values) -> object:
        triple = values["Subject"], values["Relation"], values["Value"]
        return corrections.add_fact(project, corpus, document, *triple, values["Why"], values["Quote"])

    quote = Field("Quote", hint="the document's words, if the value is not there just once")
    fields = [Field("Subject"), Field("Relation"), Field("Value"), quote, WHY]
    return Form(f"Add a fact to {document}", fields, work, then, button="Add")


def export_form(project: Project, corpus: Corpus, then: Callable[[Path], None]) -> Form[Path]:
    def work(values: Values) -> Path:
        path = values.path("File", project.root)
        export_graph(corpus, "graphml" if path.suffix.lower() == ".graphml" else "json", path)
        return path

    fields = [Field("File", "graph.json")]
    return Form("Export the graph", fields, work, then, button="Export", about="End the name in .json or .graphml.")


def _triple(fact: Fact) -> str:
    return one_line(f"{fact.head} › {fact.relation} › {fact.tail}", 200)
