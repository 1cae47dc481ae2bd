"""An exam from a graph, in four stages: enumerate, cap, validate, adapt."""

from collections import Counter
from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import chain
from pathlib import PurePosixPath

from doceval_tui.cases.case import Case, Category
from doceval_tui.cases.generation.adapting import as_case
from doceval_tui.cases.generation.attributes import column_of
from doceval_tui.cases.generation.capping import Balance, Shortlist, in_turn
from doceval_tui.cases.generation.index import FactIndex, indexes
from doceval_tui.cases.generation.protocol import Candidate, Generator, Question, Side, Withheld
from doceval_tui.cases.generation.registry import GENERATORS
from doceval_tui.cases.generation.validation import fault_in
from doceval_tui.cases.generation.wording import without_number
from doceval_tui.cases.suite import Suite
from doceval_tui.graph.document_graph import DocumentGraph
from doceval_tui.records import stable_hash

# How many candidates of a section wait for each place under the cap, since some will be withheld.
RESERVE = 12


@dataclass
class Tally:
    """What became of a category's candidates. Those that the cap never reached are neither asked nor withheld."""

    needs: str
    candidates: int = 0
    asked: int = 0
    withheld: Counter[str] = field(default_factory=Counter)

    @property
    def why_empty(self) -> str:
        if self.asked:
            return ""
        if not self.withheld:
            return f"the documents have no {self.needs}"
        return f"every candidate was withheld, most because {self.withheld.most_common(1)[0][0]}"


@dataclass(frozen=True)
class Exam:
    suite: Suite
    categories: Mapping[Category, Tally]


@dataclass(frozen=True, slots=True)
class _Valid:
    """A candidate's questions by case id, once they have passed validation."""

    index: FactIndex
    side: Side
    questions: dict[str, Question]


@dataclass(frozen=True, slots=True)
class _Rules:
    seed: int
    cap: int
    exclude: frozenset[str]
    """Ids, and the plain wordings of those questions."""
    is_wanted: Callable[[str, Candidate], bool]
    balanced: bool


def generate_exam(
    graph: DocumentGraph,
    *,
    seed: int = 0,
    cap: int = 10,
    exclude: Collection[str] = (),
    about: Collection[str] | None = None,
) -> Exam:
    """At most `cap` questions a category, none with an id in `exclude`, and with `about` only on those fact ids."""

    def is_wanted(_: str, candidate: Candidate) -> bool:
        return about is None or any(fact.id in about for fact in candidate.facts)

    # Two candidates may have the same words, and a person who excludes one means both.
    excluded = cases_by_id(graph, exclude).values() if exclude else ()
    names = frozenset((*exclude, *(case.turns[-1] for case in excluded if case.id in exclude)))
    return _exam(graph, _Rules(seed, cap, names, is_wanted, balanced=True))


def cases_by_id(graph: DocumentGraph, ids: Collection[str]) -> dict[str, Case]:
    """Those of these questions that the graph gives, whether or not a cap would reach them."""
    wanted = {*ids, *(case_id.rpartition("-")[0] for case_id in ids)}
    rules = _Rules(0, 2 * len(ids) + 1, frozenset(), lambda case_id, _: case_id in wanted, balanced=False)
    return _exam(graph, rules).suite.by_id


def _exam(graph: DocumentGraph, rules: _Rules) -> Exam:
    documents = sorted(indexes(graph), key=lambda index: stable_hash(rules.seed, index.document.id))
    texts: set[str] = set()
    cases: list[Case] = []
    tallies: dict[Category, Tally] = {}
    for generator in GENERATORS:
        stages = _Stages(generator, rules, texts)
        cases += stages.cases(documents)
        tallies[generator.category] = stages.tally
    return Exam(Suite(name=_name(graph), cases=tuple(cases)), tallies)


def _name(graph: DocumentGraph) -> str:
    first, *others = sorted(graph.documents) or ["exam"]
    return PurePosixPath(first).stem + (f" and {len(others)} more" if others else "")


@dataclass
class _Stages:
    generator: Generator
    rules: _Rules
    texts: set[str]
    """Every wording in the exam so far."""

    def __post_init__(self) -> None:
        self.tally = Tally(self.generator.needs)
        self.ids: set[str] = set()

    def cases(self, documents: list[FactIndex]) -> list[Case]:
        streams = [self._stream(index) for index in documents]
        balance: Balance[_Valid] = Balance()
        cases: list[Case] = []
        for valid in in_turn(streams):
            for admitted in balance.admit(valid.side if self.rules.balanced else "", valid):
                if len(cases) + len(admitted.questions) > self.rules.cap:
                    return self._finished(cases, "the cap has no room for a linked pair", int(not cases))
                cases += self._adapted(admitted)
                if len(cases) == self.rules.cap:
                    return self._finished(cases, "", 0)
        return self._finished(cases, "one answer would be right too often", balance.held)

    def _finished(self, cases: list[Case], reason: str, withheld: int) -> list[Case]:
        self.tally.asked = len(cases)
        self.tally.withheld += Counter({reason: withheld})
        return cases

    def _stream(self, index: FactIndex) -> Iterator[_Valid]:
        tiers = [shortlist.sections(self.generator.category) for shortlist in self._shortlists(index)]
        return chain(*(in_turn([self._valid(index, section) for section in sections]) for sections in tiers))

    def _shortlists(self, index: FactIndex) -> list[Shortlist[tuple[str, Candidate]]]:
        """Of the preferred candidates, and of the rest."""
        category, size = self.generator.category, RESERVE * self.rules.cap
        shortlists: list[Shortlist[tuple[str, Candidate]]] = [Shortlist(self.rules.seed, size) for _ in range(2)]
        for candidate in self.generator.candidates(index):
            self.tally.candidates += 1
            if isinstance(candidate, Withheld):
                self.tally.withheld[candidate.reason] += 1
                continue
            subjects = [candidate.key] if candidate.key else [fact.id for fact in candidate.facts]
            case_id = f"{category}-{stable_hash(candidate.form, *subjects, length=10)}"
            if self.rules.is_wanted(case_id, candidate):
                shortlist = shortlists[not candidate.preferred]
                columns = frozenset(column_of(fact) for fact in candidate.facts if fact.kind == "table")
                shortlist.offer(
                    without_number(candidate.facts[0].source.section), columns, case_id, (case_id, candidate)
                )
        return shortlists

    def _valid(self, index: FactIndex, section: list[tuple[str, Candidate]]) -> Iterator[_Valid]:
        for case_id, candidate in section:
            written = candidate.write()
            if isinstance(written, Withheld):
                self.tally.withheld[written.reason] += 1
                continue
            if isinstance(written, Question):
                questions = {case_id: written}
            else:
                questions = {f"{case_id}-{route}": question for route, question in enumerate(written, 1)}
            if fault := self._fault(index, questions):
                self.tally.withheld[fault] += 1
                continue
            self.texts.update(text for question in questions.values() for text in question.wording.all)
            self.ids.update(questions)
            yield _Valid(index, candidate.side, questions)

    def _fault(self, index: FactIndex, questions: dict[str, Question]) -> str:
        if not self.ids.isdisjoint(questions):
            return "another question has the same id"
        if not self.rules.exclude.isdisjoint((*questions, *(each.wording.plain for each in questions.values()))):
            return "a person excluded it"
        if any(not self.texts.isdisjoint(question.wording.all) for question in questions.values()):
            return "another question has the same words"
        return next(filter(None, (fault_in(index, question) for question in questions.values())), "")

    def _adapted(self, valid: _Valid) -> list[Case]:
        link = next(iter(valid.questions)).rpartition("-")[0] if len(valid.questions) > 1 else ""
        category = self.generator.category
        return [as_case(valid.index, question, category, name, link) for name, question in valid.questions.items()]
