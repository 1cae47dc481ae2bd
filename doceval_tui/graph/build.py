"""Documents to a graph: read each by itself, then join them."""

from collections.abc import Iterable, Sequence

from doceval_tui.documents.model import Document
from doceval_tui.graph.document_graph import DocumentGraph
from doceval_tui.graph.doubts import with_doubts
from doceval_tui.graph.extraction import read_facts
from doceval_tui.graph.reading import Reading
from doceval_tui.graph.register import Register


def build_graph(documents: Iterable[Document]) -> DocumentGraph:
    return join_readings([read_facts(document) for document in documents])


def join_readings(readings: Sequence[Reading]) -> DocumentGraph:
    graph = DocumentGraph(
        {reading.document.id: reading.document for reading in readings},
        tuple(fact for reading in readings for fact in reading.facts),
        Register(number for reading in readings for number in reading.numbers),
        tuple(dict.fromkeys(alias for reading in readings for alias in reading.aliases)),
        tuple(skipped for reading in readings for skipped in reading.skipped),
    )
    return with_doubts(graph)
