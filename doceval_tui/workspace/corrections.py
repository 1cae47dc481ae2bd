"""Reject, correct or add a fact, and take that back. A fact has one correction, its latest."""

from pathlib import Path
from typing import Literal

from doceval_tui.errors import DocumentError, InputError
from doceval_tui.graph.cache import cached_reading
from doceval_tui.graph.corrections import Applied, Correction, added_fact_id, apply_corrections, find_quote
from doceval_tui.graph.corrections_file import load_corrections, save_corrections
from doceval_tui.graph.facts import Fact
from doceval_tui.printable import counted
from doceval_tui.store.models import now
from doceval_tui.workspace.graphs import Corpus, project_path
from doceval_tui.workspace.project import Project


def reject_fact(project: Project, corpus: Corpus, fact_id: str, why: str) -> Correction:
    return _record(project, _change(project, corpus, "reject", fact_id, "", why))


def set_fact(project: Project, corpus: Corpus, fact_id: str, value: str, why: str) -> Correction:
    return _record(project, _change(project, corpus, "set", fact_id, _required(value, "a value"), why))


def add_fact(
    project: Project, corpus: Corpus, document: str, head: str, relation: str, value: str, why: str, quote: str = ""
) -> Correction:
    """The fact rests on `quote`, or else on its value, which the document must have exactly once."""
    head, relation, value = _required(head, "a head"), _required(relation, "a relation"), _required(value, "a value")
    quote = quote.strip() or value
    spans = find_quote(corpus.graph.documents[document], quote)
    if len(spans) != 1:
        raise InputError(
            f"{document} has {quote!r} in {counted(len(spans), 'place')}. "
            "Give a quote that it has exactly once, as `doceval text` prints it."
        )
    correction = Correction(
        action="add",
        fact=added_fact_id(document, head, relation),
        document=document,
        path=project_path(project, corpus.paths[document]),
        head=head,
        relation=relation,
        value=value,
        quote=quote,
        **_signature(project, why),
    )
    return _record(project, correction)


def undo_correction(project: Project, fact_id: str) -> Correction:
    corrections = load_corrections(project.corrections_path)
    found = [correction for correction in corrections if fact_id and correction.fact.startswith(fact_id)]
    if len(found) != 1:
        raise InputError(
            f"{counted(len(found), 'correction')} in {project.corrections_path.name} "
            f"match the fact {fact_id!r}. `doceval correct list` shows their ids."
        )
    save_corrections([other for other in corrections if other is not found[0]], project.corrections_path)
    return found[0]


def list_corrections(project: Project) -> list[Applied]:
    """Every correction, held against its document as that is now."""
    by_document: dict[tuple[str, str], list[Correction]] = {}
    for correction in load_corrections(project.corrections_path):
        by_document.setdefault((correction.path, correction.document), []).append(correction)
    applied = []
    for (path, name), corrections in by_document.items():
        try:
            reading = cached_reading(project.cache_folder, project.root / path, name)
        except DocumentError:
            applied += [Applied(correction, "source_gone") for correction in corrections]
        else:
            applied += apply_corrections(reading, corrections)[1]
    return applied


def _change(
    project: Project, corpus: Corpus, action: Literal["reject", "set"], fact_id: str, value: str, why: str
) -> Correction:
    fact = _as_read(project, corpus, fact_id)
    return Correction(
        action=action,
        fact=fact.id,
        document=fact.source.document,
        path=project_path(project, corpus.paths[fact.source.document]),
        head=fact.head,
        relation=fact.relation,
        was=fact.tail,
        value=value,
        quote=fact.source.quote,
        **_signature(project, why),
    )


def _as_read(project: Project, corpus: Corpus, fact_id: str) -> Fact:
    """The fact before any correction, by its id or the start of it."""
    if any(each.correction.action == "add" and each.correction.fact == fact_id for each in corpus.applied):
        raise InputError(f"The fact {fact_id} was added by hand. Add it again with another value, or undo it.")
    known = corpus.graph.by_id.get(fact_id)
    names = [known.source.document] if known else corpus.paths
    readings = (cached_reading(project.cache_folder, corpus.paths[name], name) for name in names)
    found = [fact for reading in readings for fact in reading.facts if fact_id and fact.id.startswith(fact_id)]
    if len(found) != 1:
        raise InputError(f"{counted(len(found), 'fact')} match the id {fact_id!r}. `doceval facts` lists the ids.")
    return found[0]


def _signature(project: Project, why: str) -> dict[str, str]:
    return {"by": project.user, "at": now(), "why": _required(why, "a reason")}


def _required(text: str, name: str) -> str:
    if not text.strip():
        raise InputError(f"A correction needs {name}.")
    return text.strip()


def _record(project: Project, correction: Correction) -> Correction:
    others = [
        other for other in load_corrections(project.corrections_path) if not _same_fact(project, other, correction)
    ]
    save_corrections([*others, correction], project.corrections_path)
    return correction


def _same_fact(project: Project, earlier: Correction, later: Correction) -> bool:
    """The earlier one may have been made when the file had another id, or another place."""
    has_moved = earlier.document == later.document and not Path(project.root, earlier.path).exists()
    if earlier.path != later.path and not has_moved:
        return False
    same_words = (earlier.head, earlier.relation, earlier.quote) == (later.head, later.relation, later.quote)
    return earlier.fact == later.fact or (same_words and earlier.document != later.document)
