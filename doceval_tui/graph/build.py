"""Documents to a graph: read each by itself, then join them."""

from collections.abc import Iterable, Sequence
from itertools import chain

from doceval_tui.documents.memory import collector_paused
from doceval_tui.documents.model import Document
from doceval_tui.graph.document_graph import DocumentGraph
from doceval_tui.graph.doubts import with_doubts
from doceval_tui.graph.extraction import read_facts
from doceval_tui.graph.reading import Reading
from doceval_tui.graph.register import Register


def build_graph(documents: Iterable[Document]) -> DocumentGraph:
    return join_readings([read_facts(document) for document in documents])


@collector_paused()
def join_readings(readings: Sequence[Reading]) -> DocumentGraph:
    graph = DocumentGraph(
        {reading.document.id: reading.document for reading in readings},
        tuple(chain.from_iterable(reading.facts for reading in readings)),
        Register(chain.from_iterable(reading.numbers for reading in readings)),
        tuple(dict.fromkeys(alias for reading in readings for alias in reading.aliases)),
        tuple(skipped for reading in readings for skipped in reading.skipped),
    )
    return with_doubts(graph)
