"""A graph as plain data, as JSON and as GraphML."""

import json
import re
from collections.abc import Callable
from dataclasses import asdict

from doceval_tui.graph.document_graph import DocumentGraph
from doceval_tui.graph.facts import Fact
from doceval_tui.graph.register import Number

_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def fact_row(fact: Fact) -> dict[str, object]:
    source, quantity = fact.source, fact.quantity
    return {
        "id": fact.id,
        "kind": fact.kind,
        "head": fact.head,
        "relation": fact.relation,
        "tail": fact.tail,
        "scope": list(fact.scope),
        "source": {name: getattr(source, name) for name in ("document", "section", "start", "end", "quote", "place")},
        "quantity": quantity and {name: getattr(quantity, name) for name in ("value", "high", "unit", "bound")},
        "group": fact.group,
        "value_hash": fact.value_hash,
        "doubt": fact.doubt,
        "corrected": fact.corrected,
    }


def number_row(number: Number, graph: DocumentGraph) -> dict[str, object]:
    return {**number._asdict(), "place": graph.documents[number.document].place(number.start)}


def as_json(graph: DocumentGraph) -> str:
    content = {
        "documents": [{"id": each.id, "title": each.title, "format": each.format} for each in graph.documents.values()],
        "facts": [fact_row(fact) for fact in graph.facts],
        "links": [{"fact": fact.id, "entity": graph.follow(fact)[0].head} for fact in graph.links],
        "aliases": [asdict(alias) for alias in graph.aliases],
        "numbers": [number_row(number, graph) for number in graph.register],
        "skipped": [asdict(skipped) for skipped in graph.skipped],
    }
    return json.dumps(content) + "\n"


def as_graphml(graph: DocumentGraph) -> str:
    import networkx

    markup = "\n".join(networkx.generate_graphml(graph.network, named_key_ids=True))
    return f'<?xml version="1.0" encoding="utf-8"?>\n{_NOT_XML.sub("�", markup)}\n'


FORMATS: dict[str, Callable[[DocumentGraph], str]] = {"json": as_json, "graphml": as_graphml}
