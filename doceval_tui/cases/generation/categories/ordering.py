"""Asks for the order of shuffled steps, for the step that comes next, and whether one step precedes another."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import pairwise, permutations
from string import ascii_uppercase

from doceval_tui.cases.answer import Answer
from doceval_tui.cases.generation.evidence import wrong_answer
from doceval_tui.cases.generation.index import FactIndex
from doceval_tui.cases.generation.protocol import Candidate, Generator, Question, Side, Withheld
from doceval_tui.cases.generation.statements import cues, phrases
from doceval_tui.cases.generation.statements.context import Context, content_of
from doceval_tui.cases.generation.statements.soundness import is_plain_text
from doceval_tui.cases.generation.statements.voice import gist, tidy
from doceval_tui.cases.generation.wording import Wording, capitalised, filled, pick, quoted, unpunctuated, worded
from doceval_tui.graph.document_graph import grouped
from doceval_tui.graph.facts import Fact
from doceval_tui.graph.prose.clauses import parse_clause
from doceval_tui.graph.prose.language import english
from doceval_tui.values.sentences import sentences

MOST_STEP_WORDS = 28
MOST_ANSWER_WORDS = 12
SHUFFLED = (3, 4)
FURTHEST_APART = 3
TWIN_REACH = 30
SIDES: tuple[Side, ...] = ("yes", "no")
UNFIT = Withheld("a step is too long, is a decision, or reads like another")


@lru_cache(maxsize=1 << 12)
def step_name(text: str) -> str:
    """Its first sentence, without the words that would tell its place."""
    first = next(iter(sentences(text)), "")
    joined = first if english().match("leading_condition", first) else first.replace(", then ", " and ")
    whole = tidy(cues.ORDER_GIVEAWAY.sub("", joined))
    # An aside within the subject ends no step.
    name = unpunctuated(
        whole if parse_clause(whole, english()) and not parse_clause(gist(whole), english()) else gist(whole)
    )
    return capitalised(
        cues.BEFORE_COMMAND.sub("", name) if first.endswith(":") or name.endswith(("using", "running")) else name
    )


@lru_cache(maxsize=1 << 12)
def _is_plain_step(name: str) -> bool:
    """`If the card is lost, the claim is void` and `a member may object` can hold at any point."""
    if not is_plain_text(name) or cues.STANDING_RULE.search(name):
        return False
    if cues.NO_STEP.search(name):
        return False
    clause = parse_clause(name, english())
    if clause is None:
        return name.partition(" ")[0] not in ("A", "An", "The")
    return clause.auxiliary not in ("may", "can")


def _introduced(index: FactIndex, title: str) -> str:
    """Says which of a section's procedures is meant."""
    named = cues.NAMED_PROCEDURE.fullmatch(unpunctuated(title))
    if done := cues.DONE_BY_STEPS.fullmatch(unpunctuated(title)):
        return phrases.ABOUT_STEPS.format(steps=f"how {index.inline(done[1])}")
    return phrases.ABOUT_STEPS.format(steps=f"the {named[1]}" if named else f"the steps under {quoted(title)}")


@dataclass(frozen=True)
class Procedure:
    context: Context
    links: Sequence[Fact]
    """Each step with the next, in order."""
    steps: Sequence[str]

    def can_ask(self, positions: Sequence[int]) -> bool:
        names = [self.steps[position] for position in positions]
        passed = self.links[positions[0] : positions[-1] + 1]
        if any(link.statement and link.statement.jumps for link in passed):
            return False
        if any(not 0 < len(name.split()) <= MOST_STEP_WORDS or cues.STEP_REFERENCE.search(name) for name in names):
            return False
        return all(map(_is_plain_step, names)) and not any(map(self._has_twin, positions))

    def _has_twin(self, position: int) -> bool:
        """Whether its words would also fit another step."""
        nearby = range(max(0, position - TWIN_REACH), min(len(self.steps), position + TWIN_REACH))
        own, others = (
            content_of(self.steps[position]),
            (content_of(self.steps[other]) for other in nearby if other != position),
        )
        return any(own <= other or other <= own for other in others)

    def wording(self, questions: Sequence[str]) -> Wording:
        first = self.links[0]
        title = first.statement.title if first.statement else ""
        has_others = any(other.group != first.group for other in self.context.beside(first))
        situation = _introduced(self.context.index, title) if title and has_others else ""
        return worded(self.context.place(first), *questions, situation=situation)

    def following(self, name: str) -> list[list[str]]:
        """For each step of that name in the place that the question names, the steps after it."""
        first = self.links[0]
        title = first.statement.title if first.statement else ""
        links = [link for link in self.context.beside(first) if link.statement and link.statement.title == title]
        after = {(link.group, link.head): link.tail for link in links}
        chains = []
        for start in (link for link in links if step_name(link.head) == name):
            chain = [start.tail]
            while (start.group, chain[-1]) in after and len(chain) <= len(links):
                chain.append(after[start.group, chain[-1]])
            chains.append([step_name(step) for step in chain])
        return chains


def candidates(index: FactIndex) -> Iterator[Candidate | Withheld]:
    context = Context(index)
    for links in grouped(index.of_kind("order"), lambda fact: fact.group).values():
        if any(link.tail != later.head for link, later in pairwise(links)):
            yield Withheld("a step of the procedure is missing")
            continue
        steps = [step_name(text) for text in (links[0].head, *(link.tail for link in links))]
        if any(map(cues.PROHIBITION.match, steps)):
            yield Withheld("the numbered items are rules, which hold in any order")
            continue
        procedure = Procedure(context, links, steps)
        for position in range(len(links)):
            yield from _from_step(procedure, position)


def _from_step(procedure: Procedure, position: int) -> Iterator[Candidate | Withheld]:
    link, count = procedure.links[position], len(procedure.steps)
    size = min(pick(SHUFFLED, link.id), count - position)
    if size >= min(SHUFFLED):
        window = range(position, position + size)
        yield (
            Candidate((link,), partial(_shuffled, procedure, window), "shuffled")
            if procedure.can_ask(window)
            else UNFIT
        )
    if link.statement and link.statement.branching:
        yield Withheld("the procedure branches there")
    elif (
        procedure.can_ask((position, position + 1)) and len(procedure.steps[position + 1].split()) <= MOST_ANSWER_WORDS
    ):
        yield Candidate((link,), partial(_next, procedure, position), "next")
    later = pick(range(position + 1, min(position + FURTHEST_APART + 1, count)), link.id, "later")
    side = pick(SIDES, link.id, "side")
    write = partial(_before, procedure, position, later, side)
    yield Candidate((link,), write, "before", side) if procedure.can_ask((position, later)) else UNFIT


def _shuffled(procedure: Procedure, window: range) -> Question:
    steps = [procedure.steps[position] for position in window]
    # Neither the order shown nor its reverse is the right one.
    orders = [order for order in permutations(steps) if list(order) not in (steps, steps[::-1])]
    shown = pick(orders, procedure.links[window.start].id, "shuffle")
    letters = dict(zip(shown, ascii_uppercase, strict=False))

    def derive() -> list[str]:
        later = {step: {name for chain in procedure.following(step) for name in chain} for step in shown}
        return sorted(shown, key=lambda step: -len(later[step] & set(shown)))

    listing = " ".join(f"({letter}) {step}." for step, letter in letters.items())
    return Question(
        wording=procedure.wording(filled(phrases.IN_WHAT_ORDER, steps=listing)),
        answer=Answer(kind="order", accept=tuple(steps), aliases=tuple(letters.items())),
        reference=f"The order is {', '.join(letters[step] for step in steps)}.",
        derive=derive,
        facts=tuple(procedure.links[window.start : window.stop - 1]),
        fixed=tuple(steps),
        offers_choices=True,
    )


def _next(procedure: Procedure, position: int) -> Question:
    step, following = procedure.steps[position : position + 2]
    others = [
        wrong_answer(name, procedure.links[min(place, len(procedure.links) - 1)])
        for place, name in enumerate(procedure.steps)
        if place not in (position, position + 1) and abs(place - position) <= FURTHEST_APART
    ]
    return Question(
        wording=procedure.wording(filled(phrases.WHAT_COMES_NEXT, step=quoted(step))),
        answer=Answer(kind="text", accept=(following,), wrong=tuple(others)),
        reference=f"The next step is: {following}.",
        derive=lambda: [chain[0] for chain in procedure.following(step)],
        facts=(procedure.links[position],),
        fixed=(step,),
    )


def _before(procedure: Procedure, earlier: int, later: int, side: Side) -> Question:
    names = procedure.steps[earlier], procedure.steps[later]
    first, second = names if side == "yes" else names[::-1]

    def derive() -> list[str]:
        found = ["yes" for chain in procedure.following(first) if second in chain]
        return found + ["no" for chain in procedure.following(second) if first in chain]

    return Question(
        wording=procedure.wording(filled(phrases.COMES_BEFORE, first=quoted(first), second=quoted(second))),
        answer=Answer(kind="boolean", accept=(side,), claim=f"{quoted(first)} comes before {quoted(second)}"),
        reference="Yes, it comes before that step." if side == "yes" else "No, it comes after that step.",
        derive=derive,
        facts=tuple(procedure.links[earlier:later]),
        fixed=names,
    )


GENERATOR = Generator("ordering", "procedure", candidates)
