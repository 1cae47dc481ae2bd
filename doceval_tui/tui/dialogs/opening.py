"""Where work begins: recent work, the samples and a file picker."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import ClassVar

from rich.style import Style
from rich.text import Text
from textual import on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.widgets import DirectoryTree, Input
from textual.widgets.directory_tree import DirEntry
from textual.widgets.tree import TreeNode

from doceval_tui.tui.dialogs.base import Dialog
from doceval_tui.tui.ink import cell
from doceval_tui.tui.widgets.table import Column, Table
from doceval_tui.workspace.samples import sample_documents


@dataclass(frozen=True)
class Offer:
    kind: str
    name: str
    take: Callable[[], None]


class DocumentTree(DirectoryTree):
    ICON_NODE, ICON_NODE_EXPANDED, ICON_FILE = "▸ ", "▾ ", "  "
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("j", "cursor_down", show=False),
        Binding("k", "cursor_up", show=False),
    ]

    def filter_paths(self, paths: Iterable[Path]) -> Iterable[Path]:
        from doceval_tui.documents.reading import is_supported

        shown = (path for path in paths if not path.name.startswith((".", "__")))
        return [path for path in shown if path.is_dir() or is_supported(path) or path.suffix in (".yaml", ".yml")]

    def render_label(self, node: TreeNode[DirEntry], base_style: Style, style: Style) -> Text:
        label = super().render_label(node, base_style, style)
        return label if label.plain.isprintable() else cell(label.plain)


class OpenDialog(Dialog):
    DEFAULT_CLASSES = "large"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("f", "open_folder", "Open the whole folder"),
        Binding("backspace", "parent", "Folder above"),
        Binding("slash", "focus_on('path')", "Type a path"),
        Binding("q", "app.quit", "Quit"),
    ]

    def __init__(self) -> None:
        super().__init__("Open a document, a folder or a suite")

    def compose_body(self) -> ComposeResult:
        columns = [Column[Offer]("Name", lambda o: o.name), Column[Offer]("", lambda o: cell(o.kind, "muted"), 6)]
        with Horizontal():
            yield Table(columns, id="offers", title="Recent work and samples")
            tree = DocumentTree(self.shell.root, classes="panel")
            tree.border_title = "Files"
            yield tree
        yield Input(placeholder="Or type a path, and press Enter", id="path", compact=True)

    def on_mount(self) -> None:
        shell, samples = self.shell, sample_documents()
        recent = [tuple(map(Path, paths)) for paths in shell.preferences.recent]
        offers = [
            Offer("recent", ", ".join(f"{path.parent.name}/{path.name}" for path in paths), partial(self._open, *paths))
            for paths in recent
            if all(path.exists() and path not in samples for path in paths)
        ]
        if shell.store_exists:
            offers.append(Offer("runs", "The runs in this folder", self._show_runs))
        offers += [Offer("sample", path.name, partial(self._open, path)) for path in samples]
        self.query_one(Table).show(offers)

    def action_open_folder(self) -> None:
        node = self.query_one(DocumentTree).cursor_node
        path = node.data.path if node and node.data else self.shell.root
        self._open(path if path.is_dir() else path.parent)

    def action_parent(self) -> None:
        tree = self.query_one(DocumentTree)
        tree.path = Path(tree.path).parent
        tree.focus()

    @on(Table.Chosen)
    def _offer_chosen(self, event: Table.Chosen) -> None:
        event.table.rows[event.table.cursor].take()

    @on(DirectoryTree.FileSelected)
    def _file_chosen(self, event: DirectoryTree.FileSelected) -> None:
        self._open(event.path)

    @on(Input.Submitted)
    def _path_typed(self, event: Input.Submitted) -> None:
        if typed := event.value.strip().strip("'\""):
            self._open(self.shell.root / Path(typed).expanduser())

    def _open(self, *sources: Path) -> None:
        self.shell.open_sources(sources, self.action_close)

    def _show_runs(self) -> None:
        self.action_close()
        self.shell.show_pane("Runs")
