"""One thing that a document states, and where."""

from typing import Literal

from doceval_tui.documents.memory import immutable
from doceval_tui.graph.statement import Statement
from doceval_tui.records import stable_hash
from doceval_tui.values.quantity import Quantity

FactKind = Literal["table", "keyvalue", "prose", "rule", "member", "order", "policy"]


@immutable
class Source:
    document: str
    section: str
    """The nearest heading."""
    start: int
    end: int
    quote: str
    place: str = ""
    """The line, page or cell that a person would look for."""


@immutable
class CellRole:
    """How a table or key-value fact sits among its neighbours."""

    row: int
    column: int
    key_label: str = ""
    """What the heads are: the header of the key column."""
    further_keys: tuple[tuple[str, str], ...] = ()
    """The header and cell of each further key that tells this row from others with the same head."""
    caption: str = ""
    transposed: bool = False
    """The relation names the entity, and the head names the attribute."""
    unit: str = ""
    """As written in a header, a unit column or the row's name."""
    qualifier: str = ""
    """What tells this value from others in its cell."""
    partial: bool = False
    """The cell holds other values too."""
    mark: bool | None = None
    """The yes or no that a check mark, a cross or a blank among check marks stands for."""
    numbered: bool = False
    """The head is only a row number, since nothing else names the row."""


@immutable
class Fact:
    kind: FactKind
    head: str
    relation: str
    tail: str
    scope: tuple[str, ...]
    source: Source
    group: str = ""
    """The table, list or procedure that it belongs to. Unique in the corpus."""
    quantity: Quantity | None = None
    """Set where the tail is one number or range, and no identifier. It has its unit, wherever that was written."""
    cell: CellRole | None = None
    statement: Statement | None = None
    doubt: str = ""
    """Why no question may rest on this fact."""
    id: str = ""
    """Given when the graph is built, from the document, scope, head and relation."""
    corrected: bool = False
    """A person set or added it, so its source need not state it."""

    def with_id(self, id: str) -> "Fact":
        """Every fact passes through here, and `dataclasses.replace` takes several times as long."""
        stated = self.kind, self.head, self.relation, self.tail, self.scope, self.source, self.group
        return Fact(*stated, self.quantity, self.cell, self.statement, self.doubt, id, self.corrected)

    @property
    def value_hash(self) -> str:
        """Changes with the value, while the id stays."""
        return stable_hash(" ".join(self.tail.split()), self.cell.unit if self.cell else "")
