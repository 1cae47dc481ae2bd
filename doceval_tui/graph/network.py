"""The graph as networkx sees it: entities and values joined by facts, under their sections and documents."""

from collections.abc import Iterator
from urllib.parse import unquote

import networkx

from doceval_tui.documents.model import Block, Document, Heading, ItemList, Paragraph, Table, Text
from doceval_tui.graph.document_graph import DocumentGraph
from doceval_tui.graph.walk import walk

Network = networkx.MultiDiGraph


def entity_node(graph: DocumentGraph, document: str, name: str) -> str:
    return "entity:{}:{}".format(*graph.entity(document, name))


def build_network(graph: DocumentGraph) -> "Network[str]":
    """A fact is an edge keyed by its id. It ends at an entity where its value names one, else at a node of its own."""
    network: Network[str] = Network()
    for document in graph.documents.values():
        _add_sections(network, document)
    for fact in graph.facts:
        name = fact.source.document
        head = entity_node(graph, name, fact.head)
        if head not in network:
            network.add_node(head, type="entity", label=fact.head, document=name)
        if fact.kind == "order" or graph.follow(fact):
            tail, node_type = entity_node(graph, name, fact.tail), "entity"
        else:
            tail, node_type = f"value:{fact.id}", "value"
        if tail not in network:
            network.add_node(tail, type=node_type, label=fact.tail, document=name)
        network.add_edge(head, tail, key=fact.id, type=fact.kind, relation=fact.relation, scope=" > ".join(fact.scope))
        _relate(network, _section_node(network, name, fact.scope), head, "mentions")
    return network


def _relate(network: "Network[str]", start: str, end: str, relation: str) -> None:
    network.add_edge(start, end, key=f"{relation}:{start}>{end}", type="structure", relation=relation)


def _node(document: str, headings: tuple[str, ...]) -> str:
    return f"section:{document}:{' > '.join(headings)}" if headings else f"document:{document}"


def _section_node(network: "Network[str]", document: str, scope: tuple[str, ...]) -> str:
    """A scope starts with headings, and may go on with captions and keys."""
    while scope and _node(document, scope) not in network:
        scope = scope[:-1]
    return _node(document, scope)


def _add_sections(network: "Network[str]", document: Document) -> None:
    network.add_node(_node(document.id, ()), type="document", label=document.title or document.id, document=document.id)
    anchors: dict[str, str] = {}
    references: list[tuple[str, str]] = []
    for placed in walk(document):
        node = _node(document.id, placed.headings)
        if isinstance(placed.block, Heading) and placed.headings:
            network.add_node(node, type="section", label=placed.section, document=document.id)
            _relate(network, _node(document.id, placed.headings[:-1]), node, "contains")
            anchors.setdefault(_slug(placed.section), node)
            anchors.setdefault(_slug(placed.block.anchor), node)
        references += [(node, link) for text in _texts(placed.block) for link in text.links if link.startswith("#")]
    for node, link in references:
        slug = _slug(unquote(link))
        if slug and anchors.get(slug, node) != node:
            _relate(network, node, anchors[slug], "links to")


def _slug(text: str) -> str:
    return "".join(filter(str.isalnum, text.casefold()))


def _texts(block: Block) -> Iterator[Text]:
    if isinstance(block, Paragraph) and block.role != "contents":
        yield block.content
    elif isinstance(block, ItemList):
        yield from (item.content for item in block.items)
    elif isinstance(block, Table):
        yield from (part for row in block.rows for cell in row for part in cell.parts)
