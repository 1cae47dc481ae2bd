"""One value that can be asked for or made a claim about, whether a cell or a sentence states it."""

import re
from collections.abc import Callable, Collection
from dataclasses import dataclass

from doceval_tui.cases.answer import Answer, AnswerKind, WrongAnswer
from doceval_tui.cases.generation.evidence import Why, wrong_answer
from doceval_tui.cases.generation.index import FactIndex
from doceval_tui.cases.generation.protocol import Question
from doceval_tui.cases.generation.values import Value
from doceval_tui.cases.generation.wording import Wording, has_phrase, quoted, sentence, worded
from doceval_tui.graph.facts import Fact

ANSWER_KINDS: dict[str, AnswerKind] = {"number": "number", "date": "date", "set": "set"}


@dataclass(frozen=True, slots=True)
class Neighbour:
    """Another value of the same sort, which a careless reader might take."""

    fact: Fact | None
    """Nothing for a value that was made up, where the document has no other of its sort."""
    value: Value
    why: Why
    owner: str

    def as_wrong(self, why: Why | None = None) -> WrongAnswer:
        if self.fact is None:
            return WrongAnswer(text=self.value.text, why=why or self.why)
        return wrong_answer(self.value.text, self.fact, why or self.why, self.owner)


@dataclass(frozen=True)
class Topic:
    index: FactIndex
    fact: Fact
    value: Value
    headings: tuple[str, ...]
    """The sections that a question has to name."""
    asks: tuple[str, ...]
    """Questions for the value, the plainest first. Empty where none reads well."""
    claim: Callable[[Value], str]
    """The statement that the value is this one."""
    neighbours: tuple[Neighbour, ...]
    """Nearest first."""
    look_up: Callable[[], Collection[str]]
    """Every value in the graph that fits what the questions say."""
    subjects: tuple[str, ...] = ()
    names: tuple[str, ...] = ()
    phrase: str = ""
    """The value as a singular noun phrase. Empty for a sentence, a description or a column named by a verb."""
    named_in_question: str = ""
    """The heading that `asks`, `claim` and `phrase` name themselves."""
    also_wrong: tuple[Neighbour, ...] = ()
    """Values that are wrong in a reply, and make no fair false claim."""

    @property
    def is_sentence(self) -> bool:
        return self.fact.kind == "prose"

    @property
    def place(self) -> str:
        return self.index.place(*self.headings)

    @property
    def sections(self) -> tuple[str, ...]:
        """The headings that are left for the place to name."""
        return tuple(name for name in self.headings if name != self.named_in_question)

    @property
    def is_told_by_its_place(self) -> bool:
        """A bare count in a heading, as in "Deck 2", is most likely another thing's."""
        text = self.value.text
        return self.value.kind != "flag" and not text.isdigit() and has_phrase(self.place, text)

    @property
    def reference(self) -> str:
        return sentence(self.claim(self.value))

    def worded(self, *questions: str, situation: str = "") -> Wording:
        """For questions that are made of its `asks`, `claim` or `phrase`."""
        return worded(self.index.place(*self.sections), *questions, situation=situation)

    def cited(self, value: Value) -> str:
        """The claim as a part of another sentence."""
        return quoted(self.claim(value)) if self.is_sentence else self.claim(value)

    def answer(self, *known_wrong: WrongAnswer) -> Answer:
        value = self.value
        accept = tuple(value.members) if value.kind == "set" else self._spellings
        # A right reply repeats the names, and with them any number that is part of one.
        named = " ; ".join((*self.subjects, *self.names))
        others = (*self.neighbours, *self.also_wrong)
        neighbours = (near.as_wrong() for near in others if not has_phrase(named, near.value.text))
        wrong = {entry.text: entry for entry in (*neighbours, *known_wrong)}
        # Where a question asks what its subject stands for, that subject is no spelling of the answer.
        groups = self.index.alias_groups(*accept, *wrong, *self.subjects)
        aliases = tuple(
            group for group in groups if set(group).isdisjoint(accept) or set(group).isdisjoint(self.subjects)
        )
        return Answer(
            kind=ANSWER_KINDS.get(value.kind, "text" if value.is_phrase else "entity"),
            accept=accept,
            wrong=tuple(wrong.values()),
            aliases=aliases,
            equivalents=self._equivalents,
            subject=self.subjects,
            decimal_comma=self.index.decimal_comma,
        )

    def question(self, *known_wrong: WrongAnswer, situation: str = "", wording: Wording | None = None) -> Question:
        """The question for the value."""
        return Question(
            wording=wording or self.worded(*self.asks, situation=situation),
            answer=self.answer(*known_wrong),
            reference=self.reference,
            derive=self.look_up,
            facts=(self.fact,),
            names=self.names,
        )

    def verdict_on(self, claimed: Value) -> Answer:
        """The answer to whether the value is the claimed one."""
        holds = claimed == self.value
        return Answer(
            kind="boolean",
            accept=("yes" if holds else "no",),
            wrong=tuple(near.as_wrong() for near in self.neighbours if near.value == claimed),
            equivalents=self._equivalents,
            subject=self.subjects,
            claim=self.claim(claimed),
            claimed=claimed.text,
            actual="" if holds else self.value.text,
            decimal_comma=self.index.decimal_comma,
        )

    def check(self, claimed: Value) -> list[str]:
        """Whether the claim holds, for each value that fits what it says."""
        return ["yes" if found == claimed.text else "no" for found in self.look_up()]

    @property
    def _spellings(self) -> tuple[str, ...]:
        """A name passes without its closing bracket, unless that is what tells it from a neighbour."""
        text = self.value.text
        # Under "Revenue ($M)", a reply may give the cell as it stands.
        if self.value.kind == "number" and self.fact.tail[-1].isdigit() and re.search(r"\d ?[kKMB]$", text):
            return (text, self.fact.tail)
        owner, _, setting = text.partition(" ")
        # A manual gives a default with its setting's name, as in `Timeout 30`. The number alone is as right.
        if self.value.kind == "entity" and setting[:1].isdigit() and has_phrase(self.fact.source.section, owner):
            return (text, setting)
        bare = Value("entity", re.sub(r"(?<=\w) \([^()]*\)$", "", text))
        if self.value.kind != "entity" or bare.text == text:
            return (text,)
        peers = [
            name for peer in self.index.peers(self.fact) if peer is not self.fact for name in (peer.head, peer.tail)
        ]
        return (text,) if any(name != text and name.startswith(bare.text) for name in peers) else (text, bare.text)

    @property
    def _equivalents(self) -> tuple[tuple[str, str], ...]:
        return ((self.value.text, self.value.equivalent),) if self.value.equivalent else ()
