"""The exam that documents give, or that a suite file holds."""

import os
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from doceval_tui.cases.suite import GraphFinding, Suite
from doceval_tui.documents.model import Document
from doceval_tui.errors import DocumentError, InputError
from doceval_tui.printable import counted
from doceval_tui.workspace.paths import relative_path
from doceval_tui.workspace.project import Project

if TYPE_CHECKING:
    from doceval_tui.cases.generation.exam import Exam
    from doceval_tui.grading.trial import Grader
    from doceval_tui.workspace.graphs import Corpus

SUITE_SUFFIXES = (".yaml", ".yml")


@dataclass(frozen=True)
class LoadedExam:
    suite: Suite
    documents: tuple[Document, ...]
    paths: Mapping[str, Path]
    """Each document's file, by its id."""
    corpus: "Corpus | None" = None
    exam: "Exam | None" = None
    suite_path: Path | None = None

    @property
    def diagnostics(self) -> tuple[GraphFinding, ...]:
        """Of the graph, or else those that the suite was frozen with."""
        if self.corpus is None:
            return (*self.suite.diagnostics, *filter(None, [self.staleness]))
        from doceval_tui.graph.diagnostics import diagnose

        return tuple(GraphFinding(check=f.check, status=f.status, detail=f.detail) for f in diagnose(self.corpus.graph))

    @property
    def staleness(self) -> GraphFinding | None:
        """A frozen key fails a right answer once the document says something else."""
        texts = {document.id: document.text for document in self.documents}
        quoted = ((case.id, place) for case in self.suite.cases for place in case.evidence if place.document in texts)
        moved = [
            (case, place) for case, place in quoted if texts[place.document][place.start : place.end] != place.quote
        ]
        if not moved:
            return None
        unwrapped = {name: " ".join(text.split()) for name, text in texts.items()}
        gone = sorted({case for case, place in moved if " ".join(place.quote.split()) not in unwrapped[place.document]})
        detail = f"{moved[0][1].document} has changed since the suite was written, so keys may be out of date."
        if gone:
            detail += f" The source of {counted(len(gone), 'case')}, such as {gone[0]}, is gone."
        return GraphFinding(check="frozen_keys", status="fail" if gone else "warn", detail=detail)


def load_exam(project: Project, sources: Iterable[Path | str], *, seed: int = 0, cap: int = 10) -> LoadedExam:
    """From documents and folders, or from one suite file."""
    paths = [Path(source) for source in sources]
    suites = [path for path in paths if path.suffix.lower() in SUITE_SUFFIXES and not path.is_dir()]
    if not suites:
        from doceval_tui.workspace.graphs import load_graph

        return exam_of(project, load_graph(project, paths), seed=seed, cap=cap)
    if len(paths) > 1:
        raise InputError(f"{suites[0]} is a suite, which is run on its own. Name one suite, or only documents.")
    return _from_suite(suites[0])


def exam_of(project: Project, corpus: "Corpus", *, seed: int = 0, cap: int = 10) -> LoadedExam:
    from doceval_tui.cases.generation.exam import generate_exam
    from doceval_tui.workspace.exclusions import read_exclusions

    exam = generate_exam(corpus.graph, seed=seed, cap=cap, exclude=read_exclusions(project))
    return LoadedExam(exam.suite, tuple(corpus.graph.documents.values()), corpus.paths, corpus, exam)


def exam_grader(project: Project, exam: LoadedExam, refusal_phrases: Sequence[str] = ()) -> "Grader":
    from doceval_tui.grading.trial import Grader

    return Grader(
        exam.suite,
        {document.id: document.text for document in exam.documents},
        refusal_phrases=refusal_phrases,
        embeddings=project.settings.embeddings,
        root=exam.suite_path.parent if exam.suite_path else project.root,
    )


def freeze_exam(exam: LoadedExam, path: Path, *, replace: bool = False) -> Suite:
    """Write it as a suite file that names its documents relative to itself."""
    from doceval_tui.cases.saving import save_suite

    if path.suffix.lower() not in SUITE_SUFFIXES:
        raise InputError(f"{path} would not be read as a suite. End its name in .yaml.")
    if path.exists() and not replace:
        raise InputError(f"{path} exists, and may hold cases that were added to it. Pass --force to replace it.")
    if not exam.suite.cases:
        raise InputError("There is no question to freeze. `doceval questions --withheld` says why.")
    folder = path.absolute().parent.resolve()
    files = tuple(relative_path(file.parent.resolve() / file.name, folder) for file in exam.paths.values())
    suite = exam.suite.model_copy(update={"documents": files, "diagnostics": exam.diagnostics})
    save_suite(suite, path)
    return suite


def _from_suite(path: Path) -> LoadedExam:
    from doceval_tui.cases.loading import load_suite

    suite = load_suite(path)
    paths = _documents_of(suite, path)
    return LoadedExam(suite, _read(paths), paths, suite_path=path)


def _documents_of(suite: Suite, path: Path) -> dict[str, Path]:
    """Under the ids that the suite's evidence knows them by, which may include folders."""
    if not suite.documents:
        return {}
    from doceval_tui.documents.corpus import find_documents

    files = [path.parent / name for name in suite.documents]
    for file in files:
        if not file.exists():
            raise DocumentError(f"{path} lists {file}, which does not exist. Correct its `documents`, or remove it.")
    cited = sorted({evidence.document for case in suite.cases for evidence in case.evidence}, key=len, reverse=True)
    paths = {}
    for name, file in find_documents(files).items():
        whole = Path(os.path.normpath(file.absolute())).as_posix()
        paths[next((known for known in cited if whole.endswith(f"/{known}")), name)] = file
    return paths


def _read(paths: Mapping[str, Path]) -> tuple[Document, ...]:
    if not paths:
        return ()
    from doceval_tui.documents.reading import read_document

    return tuple(read_document(path, id=name) for name, path in paths.items())
