"""Marks the facts that no question may rest on."""

from dataclasses import replace

from doceval_tui.graph.checks.holonomy import broken_paths
from doceval_tui.graph.checks.sphere_embedding import coinciding_names
from doceval_tui.graph.checks.tension import conflicts
from doceval_tui.graph.document_graph import DocumentGraph

SOURCES_OF_DOUBT = {"tension": conflicts, "holonomy": broken_paths, "sphere embedding": coinciding_names}


def with_doubts(graph: DocumentGraph) -> DocumentGraph:
    doubts = {
        fact.id: f"{check}: {finding.reason}"
        for check, find in SOURCES_OF_DOUBT.items()
        for finding in find(graph)
        for fact in finding.facts
        if not fact.doubt
    }
    if not doubts:
        return graph
    facts = (replace(fact, doubt=doubts[fact.id]) if fact.id in doubts else fact for fact in graph.facts)
    return replace(graph, facts=tuple(facts))
