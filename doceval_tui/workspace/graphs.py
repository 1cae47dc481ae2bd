"""Documents on disk as one graph, with the project's corrections applied."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from doceval_tui.documents.corpus import discover
from doceval_tui.errors import DocumentError, InputError
from doceval_tui.graph.build import join_readings
from doceval_tui.graph.cache import cached_reading
from doceval_tui.graph.corrections import Applied, Correction, apply_corrections
from doceval_tui.graph.corrections_file import load_corrections
from doceval_tui.graph.diagnostics import Diagnostic, diagnose
from doceval_tui.graph.document_graph import DocumentGraph
from doceval_tui.graph.export import FORMATS
from doceval_tui.graph.facts import Fact
from doceval_tui.graph.reading import Reading
from doceval_tui.printable import counted
from doceval_tui.workspace.paths import relative_path
from doceval_tui.workspace.project import Project


@dataclass(frozen=True, slots=True)
class Corpus:
    graph: DocumentGraph
    paths: dict[str, Path]
    problems: tuple[str, ...] = ()
    """The files of a folder that could not be read, and the corrections that no longer fit."""
    applied: tuple[Applied, ...] = ()

    @property
    def corrections(self) -> tuple[str, ...]:
        """One line each, for the audit trail."""
        return tuple(applied.description for applied in self.applied)


def load_graph(project: Project, paths: Iterable[Path]) -> Corpus:
    named = list(paths)
    corrections = load_corrections(project.corrections_path)
    found = discover(named)
    readings: list[Reading] = []
    problems: list[str] = []
    applied: list[Applied] = []
    for name, path in found.documents.items():
        try:
            reading = cached_reading(project.cache_folder, path, name)
        except DocumentError as error:
            if path in named or len(found.documents) == 1:
                raise
            problems.append(str(error))
            continue
        if own := [correction for correction in corrections if concerns(correction, project, name, path)]:
            reading, outcomes = apply_corrections(reading, own)
            applied += outcomes
        readings.append(reading)
    if problems and not readings:
        raise DocumentError("No document could be read.\n" + "\n".join(problems))
    problems += _unsupported(found.unsupported)
    problems += (f"Review this correction: {each.description}" for each in applied if each.state != "applied")
    read = {reading.document.id: found.documents[reading.document.id] for reading in readings}
    return Corpus(join_readings(readings), read, tuple(problems), tuple(applied))


def _unsupported(files: Sequence[Path]) -> list[str]:
    if not files:
        return []
    names = ", ".join(file.name for file in files[:5]) + (", …" if len(files) > 5 else "")
    return [f"Left out {counted(len(files), 'file')} in a format that doceval does not read: {names}"]


def project_path(project: Project, path: Path) -> str:
    """As every checkout of the project would spell it."""
    return relative_path(path.resolve(), project.root.resolve())


def concerns(correction: Correction, project: Project, name: str, path: Path) -> bool:
    """A correction belongs to its file, or, once that has moved, to the document of the same name."""
    if correction.path == project_path(project, path):
        return True
    return correction.document == name and not (project.root / correction.path).exists()


def select_facts(
    graph: DocumentGraph, kinds: Sequence[str] = (), search: str = "", doubtful: bool = False
) -> list[Fact]:
    """`search` is words that must all occur in a fact's id, key, value or document."""
    words = search.casefold().split()

    def mentions_all(fact: Fact) -> bool:
        text = " ".join((fact.id, fact.head, fact.relation, fact.tail, fact.source.document, *fact.scope)).casefold()
        return all(word in text for word in words)

    facts = graph.of_kind(*kinds) if kinds else graph.facts
    return [fact for fact in facts if (fact.doubt or not doubtful) and (not words or mentions_all(fact))]


def export_graph(corpus: Corpus, format_name: str, path: Path) -> None:
    if path.resolve() in {source.resolve() for source in corpus.paths.values()}:
        raise InputError(f"{path} is one of the documents, and would be overwritten. Choose another path.")
    try:
        path.write_text(FORMATS[format_name](corpus.graph), encoding="utf-8")
    except OSError as error:
        raise InputError(f"{path} cannot be written: {error.strerror}. Choose another path.") from error


def diagnose_corpus(corpus: Corpus) -> list[Diagnostic]:
    """The diagnostics, with coverage also saying which categories of question the documents support."""
    # Imported here, since listing facts has no need of the question generators.
    from doceval_tui.cases.generation.exam import generate_exam

    categories = generate_exam(corpus.graph, cap=2).categories
    supported = [name for name, tally in categories.items() if tally.asked]
    support = f"supports {len(supported)} of {len(categories)} categories of question"
    notes = (
        f"{support}: {', '.join(supported) or 'none'}",
        *(f"no {name} question: {tally.why_empty}" for name, tally in categories.items() if not tally.asked),
    )
    return [
        check.model_copy(update={"notes": notes, "detail": "; ".join((check.detail, *notes))})
        if check.check == "coverage"
        else check
        for check in diagnose(corpus.graph)
    ]
