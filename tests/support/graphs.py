"""Graphs from a few lines of text."""

from dataclasses import replace
from textwrap import dedent

from doceval_tui.documents.markdown.reader import read_markdown
from doceval_tui.graph.build import build_graph


def graph_of(*texts):
    return build_graph(read_markdown(dedent(text), f"doc{number}.md") for number, text in enumerate(texts, 1))


def table(*rows):
    """A Markdown table from rows such as `Plan | Price`."""
    lines = [f"| {row} |" for row in rows]
    return "\n".join(["", lines[0], "|---" * (rows[0].count("|") + 1) + "|", *lines[1:], "", ""])


def values(graph, kind="table"):
    """Each tail by its head, further keys and relation."""
    facts = graph.of_kind(kind)
    found = {(f.head, *(key for _, key in f.cell.further_keys), f.relation): f.tail for f in facts}
    assert len(found) == len(facts), "two facts have one key"
    return found


def fact_of(graph, head, relation):
    (fact,) = (fact for fact in graph.facts if (fact.head, fact.relation) == (head, relation))
    return fact


def amount(graph, head, relation):
    quantity = fact_of(graph, head, relation).quantity
    return quantity and (quantity.value, quantity.unit)


def with_changed(graph, fact, **changes):
    return replace(graph, facts=tuple(replace(each, **changes) if each is fact else each for each in graph.facts))


def table_graph(*rows):
    return graph_of(table(*rows))
