"""The ways to browse a graph: by section, entity, number or diagnostic."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from rich.text import Text

from doceval_tui.documents.model import Heading
from doceval_tui.graph.corrections import Applied
from doceval_tui.graph.document_graph import DocumentGraph, grouped
from doceval_tui.graph.facts import Fact
from doceval_tui.graph.reading import Skipped
from doceval_tui.graph.register import Number
from doceval_tui.printable import counted
from doceval_tui.tui.ink import status_text
from doceval_tui.tui.views.text import line, lines, paragraphs, part, shown
from doceval_tui.workspace.graphs import Corpus, diagnose_corpus

Entry = Fact | Number | Skipped | Applied


@dataclass(frozen=True)
class Group:
    name: str
    entries: Sequence[Entry]
    key: object = None
    status: str = ""
    depth: int = 0
    place: tuple[str, int, int] | None = None
    """A section's heading: its document and span."""
    about: Text | None = None


def sections(corpus: Corpus) -> list[Group]:
    graph = corpus.graph
    groups = []
    facts_of = grouped(graph.facts, lambda fact: fact.source.document)
    for document in graph.documents.values():
        facts = sorted(facts_of.get(document.id, []), key=lambda fact: fact.source.start)
        groups.append(Group(document.id, facts, document.id, place=(document.id, 0, 0)))
        headings = [block for block in document.blocks if isinstance(block, Heading)]
        top = min((heading.level for heading in headings), default=1)
        for number, (heading, within) in enumerate(zip(headings, _under(headings, facts), strict=True)):
            title = heading.content
            place = (document.id, title.start, title.end)
            groups.append(Group(title.text, within, (document.id, number), depth=heading.level - top + 1, place=place))
    return groups


def _under(headings: list[Heading], facts: list[Fact]) -> list[list[Fact]]:
    """Each heading's facts, those of its subsections included."""
    within: list[list[Fact]] = [[] for _ in headings]
    above: list[int] = []
    passed = 0
    for fact in facts:
        while passed < len(headings) and headings[passed].content.start <= fact.source.start:
            above = [index for index in above if headings[index].level < headings[passed].level] + [passed]
            passed += 1
        for index in above:
            within[index].append(fact)
    return within


def entities(corpus: Corpus) -> list[Group]:
    graph = corpus.graph
    named = graph.of_kind("table", "keyvalue", "member", "prose", "policy")
    by_entity = grouped(named, lambda fact: graph.entity(fact.source.document, fact.head))
    groups = [Group(facts[0].head, facts, key) for key, facts in by_entity.items()]
    return sorted(groups, key=lambda group: (not group.name[:1].isalpha(), group.name.casefold()))


def numbers(corpus: Corpus) -> list[Group]:
    register = corpus.graph.register.unchecked
    by_unit: defaultdict[str, list[Number]] = defaultdict(list)
    for number in register:
        by_unit[number.unit or "no unit"].append(number)
    units = sorted(by_unit, key=lambda unit: -len(by_unit[unit]))
    return [Group("All numbers", register), *(Group(unit, by_unit[unit], unit, depth=1) for unit in units)]


def diagnostics(corpus: Corpus) -> list[Group]:
    graph, groups = corpus.graph, []
    for found in diagnose_corpus(corpus):
        verdict = Text.assemble(status_text(found.status), "  ", shown(found.summary))
        about = paragraphs(verdict, lines(*(f"• {finding}" for finding in found.findings[:200])), lines(*found.notes))
        facts = [graph.by_id[fact] for fact in found.facts if fact in graph.by_id]
        groups.append(Group(found.check.replace("_", " "), facts, found.check, found.status, about=about))
    leftovers: dict[str, tuple[Sequence[Entry], str]] = {
        "in doubt": ([fact for fact in graph.facts if fact.doubt], "A fact in doubt generates no question."),
        "not understood": (graph.skipped, "What was met and gave no fact."),
        "corrections": (corpus.applied, "What people rejected, corrected or added. Press u to take one back."),
    }
    return groups + [Group(name, found, name, about=shown(why)) for name, (found, why) in leftovers.items()]


VIEWS: dict[str, Callable[[Corpus], list[Group]]] = {
    "Sections": sections,
    "Entities": entities,
    "Numbers": numbers,
    "Diagnostics": diagnostics,
}


def neighbours(graph: DocumentGraph, fact: Fact) -> tuple[str, list[Fact]]:
    """Where a fact's edge leads: the entity that its value names, else its own row, column or list."""
    if onward := graph.follow(fact):
        return fact.tail, list(onward)
    document = fact.source.document
    entity = graph.entity(document, fact.head)
    inward = [link for link in graph.links if graph.entity(link.source.document, link.tail) == entity]
    around = [*graph.row(fact), *graph.about(document, fact.head), *inward, *graph.column(fact)]
    return f"around {fact.head}", list({near.id: near for near in [fact, *around]}.values())


def covered(graph: DocumentGraph) -> dict[str, list[tuple[int, int]]]:
    """The parts of each document that became facts."""
    by_document = grouped(graph.facts, lambda fact: fact.source.document)
    return {name: _merged((f.source.start, f.source.end) for f in facts) for name, facts in by_document.items()}


def _merged(spans: Iterable[tuple[int, int]]) -> list[tuple[int, int]]:
    merged: list[tuple[int, int]] = []
    for start, end in sorted(spans):
        if merged and start <= merged[-1][1]:
            merged[-1] = (merged[-1][0], max(end, merged[-1][1]))
        else:
            merged.append((start, end))
    return merged


def cells_of(entry: Entry) -> tuple[str, str, str]:
    match entry:
        case Fact():
            keys = [key for _, key in entry.cell.further_keys] if entry.cell else []
            return " · ".join([entry.head, *keys]), entry.relation, entry.tail
        case Number():
            return entry.text, entry.unit, repr(entry.value) + ("" if entry.high is None else f" to {entry.high!r}")
        case Skipped():
            return entry.reason, entry.kind, entry.place
        case Applied():
            return entry.correction.head, entry.correction.action, entry.correction.value or entry.correction.was


def describe(graph: DocumentGraph, entry: Entry) -> Text:
    match entry:
        case Fact():
            return _describe_fact(graph, entry)
        case Number():
            seal = status_text("pass", "intact") if entry.intact else status_text("fail", "does not match")
            fields = {"Written": entry.text, "float64": cells_of(entry)[2], "Unit": entry.unit, "SHA-256": entry.sha256}
            return lines(*(line(label, value, 8) for label, value in fields.items()), line("Hash", seal, 8))
        case Skipped():
            return paragraphs(part("Not understood", entry.reason, f"{entry.document} › {entry.place}"))
        case Applied():
            return shown(entry.description)


def _describe_fact(graph: DocumentGraph, fact: Fact) -> Text:
    source, onward = fact.source, graph.follow(fact)
    fields = {
        "Subject": fact.head,
        "Relation": fact.relation,
        "Value": fact.tail + (" (corrected)" if fact.corrected else ""),
        "Scope": " › ".join(fact.scope),
        "Also": ", ".join(graph.aliases_of(source.document, fact.head)),
        "Leads to": f"{counted(len(onward), 'fact')}; press Enter" if onward else "",
        "Source": f"{source.document}, {source.place} · {fact.kind} fact {fact.id}",
    }
    doubt = line("In doubt", shown(fact.doubt, "warn"), 8)
    return lines(doubt, *(line(label, value, 8) for label, value in fields.items()))
