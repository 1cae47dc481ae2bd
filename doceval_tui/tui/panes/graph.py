"""The Graph pane: what was read from the documents, beside where it was read."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import ClassVar

from rich.text import Span, Text
from textual import on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Container
from textual.events import DescendantFocus

from doceval_tui.errors import InputError
from doceval_tui.graph.corrections import Applied
from doceval_tui.graph.facts import Fact
from doceval_tui.graph.register import Number
from doceval_tui.tui.dialogs import corrections as forms
from doceval_tui.tui.ink import cell, status_text
from doceval_tui.tui.panes.base import Pane, has_words
from doceval_tui.tui.views.graph import VIEWS, Entry, Group, cells_of, covered, describe, neighbours
from doceval_tui.tui.widgets.switcher import Switcher
from doceval_tui.tui.widgets.table import Column, Table
from doceval_tui.tui.widgets.text import SourceView, TextView
from doceval_tui.workspace.corrections import undo_correction
from doceval_tui.workspace.graphs import Corpus

NOTHING_OPEN = "No document is open. Press o to open one. A suite has questions and no graph."
HEADERS = {"Numbers": ("Written", "Unit", "float64")}


@dataclass(frozen=True)
class Stop:
    """One list on the way along the graph's edges, with the row that was left."""

    name: str
    entries: Sequence[Entry]
    cursor: int = 0


def _group_name(group: Group) -> Text:
    if group.status:
        return Text.assemble(status_text(group.status, ""), " ", cell(group.name))
    return Text.assemble(" " * group.depth, cell(group.name, "" if group.entries else "muted"))


def _flag(entry: Entry) -> Text:
    if isinstance(entry, Fact) and (entry.doubt or entry.corrected):
        return Text("!", "warn") if entry.doubt else Text("✎", "value")
    return Text("!", "warn") if isinstance(entry, Applied) and entry.state != "applied" else Text()


class GraphPane(Pane):
    HELP = (
        "The facts that were read from the documents. In the source, what became a fact is shaded and the fact under "
        "the cursor is underlined, so plain text is a gap. Enter on a fact follows its edge, and Escape comes back. "
        "A fact marked ! is in doubt and gets no question; one marked ✎ was corrected. Saving the file refreshes "
        "this view."
    )
    KEYLESS: ClassVar[dict[str, str]] = {"compare_versions": "Compare this document with an older version"}
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("v", "view", "View", tooltip="Browse by section, entity, number or diagnostic"),
        Binding("i", "details", "Details", tooltip="Show the details in place of the source, in a narrow terminal"),
        Binding("x", "reject", "Reject", tooltip="Reject the fact"),
        Binding("c", "correct", "Correct", tooltip="Correct the fact"),
        Binding("a", "add", "Add a fact", show=False),
        Binding("u", "undo", "Take back the correction", show=False),
        Binding("e", "edit", "Edit", tooltip="Open the source in $EDITOR"),
        Binding("y", "copy", "Copy the fact", show=False),
        Binding("E", "export", "Export the graph", show=False),
    ]

    def compose_panels(self) -> ComposeResult:
        self._corpus: Corpus | None = None
        self._shaded: dict[str, list[tuple[int, int]]] = {}
        self._views: dict[str, list[Group]] = {}
        self._trail = [Stop("", ())]
        self._group: Group | None = None
        self._place = ("", 0)
        self.switcher = Switcher(list(VIEWS), id="views")
        count = Column[Group]("", lambda group: cell(f"{len(group.entries):,}", "muted"), 6, right=True)
        self.groups = Table([Column[Group]("Name", _group_name), count], id="groups", title="Sections")
        self.facts = Table[Entry](id="facts").add_class("main")
        self.source, self.details = SourceView(id="source"), TextView(id="fact", title="Details")
        yield self.switcher
        yield Container(self.groups, self.facts, self.source, self.details, classes="panels")

    def sync(self) -> None:
        corpus = self.state.exam.corpus if self.state.exam else None
        if corpus is None:
            self._corpus = self._group = None
            self.groups.show([])
            self.facts.show([], empty=NOTHING_OPEN)
            self.source.show(Text())
        elif corpus is not self._corpus:
            self._corpus, self._views = corpus, {}
            self._show_view()

    def refilter(self) -> None:
        wanted, stop = self.filter_text, self._trail[-1]

        def matching() -> Sequence[Entry]:
            return [e for e in stop.entries if has_words(wanted, *cells_of(e), *getattr(e, "scope", ()))]

        def show(entries: Sequence[Entry]) -> None:
            names = " › ".join(each.name for each in self._trail)
            self.facts.set_title(f"{names} · {len(entries):,} match" if wanted else names)
            empty = "Nothing matches. Escape clears the filter." if wanted else "Nothing here."
            self.facts.show(entries, empty=empty, cursor=stop.cursor)

        if wanted:
            self.shell.jobs.start("", matching, show, group="graph-filter")
        elif self._corpus:
            self.shell.jobs.drop("graph-filter")
            show(stop.entries)

    def go_back(self) -> None:
        if len(self._trail) > 1:
            self._trail.pop()
            self.refilter()
        else:
            self.groups.focus()

    def action_view(self) -> None:
        self.switcher.action_step(1)

    def action_details(self) -> None:
        self.toggle_class("-reading")

    def action_reject(self) -> None:
        self.app.push_screen(forms.reject_form(self.project, self._open_corpus, self._fact, self._corrected))

    def action_correct(self) -> None:
        self.app.push_screen(forms.correct_form(self.project, self._open_corpus, self._fact, self._corrected))

    def action_add(self) -> None:
        self.app.push_screen(forms.add_form(self.project, self._open_corpus, self._place[0], self._corrected))

    def action_undo(self) -> None:
        entry = self.facts.current
        self._corrected(
            undo_correction(self.project, entry.correction.fact if isinstance(entry, Applied) else self._fact.id)
        )

    def action_edit(self) -> None:
        corpus, (document, offset) = self._open_corpus, self._place
        self.shell.edit(corpus.paths[document], corpus.graph.documents[document].place(offset))

    def action_copy(self) -> None:
        self.shell.copy(self.details.plain, "the details")

    def action_export(self) -> None:
        self.app.push_screen(forms.export_form(self.project, self._open_corpus, self.shell.tell_written))

    def action_compare_versions(self) -> None:
        from doceval_tui.tui.dialogs.versions import versions_form

        self.app.push_screen(versions_form(self.shell, self._open_corpus.paths[self._place[0]]))

    @property
    def _open_corpus(self) -> Corpus:
        if self._corpus is None:
            raise InputError(NOTHING_OPEN)
        return self._corpus

    @property
    def _fact(self) -> Fact:
        if not isinstance(self.facts.current, Fact):
            raise InputError("Put the cursor on a fact first.")
        return self.facts.current

    def _corrected(self, _: object) -> None:
        self.shell.tell(f"Saved in {self.project.corrections_path.name}.")
        self.state.reload()

    @on(Switcher.Switched)
    def _show_view(self) -> None:
        corpus, view, known = self._corpus, self.switcher.value, self._views
        if corpus is None:
            return

        def read() -> None:
            if not known:
                self._shaded = covered(corpus.graph)
                _ = corpus.graph.links  # built here, so that no key has to wait for it
            known[view] = known.get(view) or VIEWS[view](corpus)

        def show(_: None) -> None:
            headers = HEADERS.get(view, ("Subject", "Relation", "Value"))
            self.facts.columns = [
                Column[Entry](headers[0], lambda entry: cells_of(entry)[0], share=4),
                Column[Entry](headers[1], lambda entry: cell(cells_of(entry)[1], "muted"), share=4),
                Column[Entry](headers[2], lambda entry: cells_of(entry)[2], share=4),
                Column[Entry]("", _flag, 1),
            ]
            same_view = self.groups.border_title == view
            self.groups.set_title(view)
            self.set_class(view == "Diagnostics", "-reading")
            self.groups.show(known[view], key=(lambda group: group.key) if same_view else None)
            if not same_view and self.display:
                self.screen.set_focus(self.groups)

        self.shell.jobs.start(f"Listing {view.lower()}", read, show, group="graph-view")

    @on(Table.Moved, "#groups")
    def _group_moved(self) -> None:
        group, earlier = self.groups.current, self._group
        if group is not None and group is not earlier:
            reread = earlier is not None and earlier.key == group.key and len(self._trail) == 1
            self._group, self._trail = group, [Stop(group.name, group.entries, self.facts.cursor if reread else 0)]
            self.refilter()

    @on(Table.Chosen, "#groups")
    def _group_chosen(self) -> None:
        self.facts.focus()

    def on_descendant_focus(self, event: DescendantFocus) -> None:
        if isinstance(event.widget, Table):
            self._entry_moved()

    @on(Table.Moved, "#facts")
    def _entry_moved(self) -> None:
        entry, group = self.facts.current, self._group
        if self._corpus is None or group is None:
            return
        if entry is None or (group.about and self.groups.has_focus):
            self.details.show(group.about or Text("This section gave no fact.", "muted"))
        else:
            self.details.show(describe(self._corpus.graph, entry))
        if group.place and (entry is None or self.groups.has_focus):
            self._show_source(*group.place)
        elif isinstance(entry, Fact):
            self._show_source(entry.source.document, entry.source.start, entry.source.end)
        elif isinstance(entry, Number):
            self._show_source(entry.document, entry.start, entry.end)

    @on(Table.Chosen, "#facts")
    def _follow_edge(self) -> None:
        fact, left = self._fact, self._trail[-1]
        cursor = left.entries.index(fact) if self.filter_text else self.facts.cursor

        def show(found: tuple[str, list[Fact]]) -> None:
            if self._trail[-1] is left:
                self._trail[-1:] = [Stop(left.name, left.entries, cursor), Stop(*found)]
                self.set_filter("")
                self.refilter()

        self.shell.jobs.start("", partial(neighbours, self._open_corpus.graph, fact), show, group="graph-edge")

    def _show_source(self, name: str, start: int, end: int) -> None:
        if document := self._open_corpus.graph.documents.get(name):
            self._place = (name, start)
            title = f"{name} › {document.place(start)}"
            self.source.show_source(title, document.text, [Span(start, end, "mark")], self._shaded.get(name, ()))
