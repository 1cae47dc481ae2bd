"""Questions for the party that a duty says to turn to, or the thing that it says to make known."""

import re
from dataclasses import dataclass

from doceval_tui.cases.answer import Answer
from doceval_tui.cases.generation.protocol import Question
from doceval_tui.cases.generation.statements import cues
from doceval_tui.cases.generation.statements.context import Context, content_of
from doceval_tui.cases.generation.statements.duties import Ruling, ruling_of
from doceval_tui.cases.generation.statements.voice import first_person, framed, main_subject
from doceval_tui.cases.generation.wording import sentence, worded
from doceval_tui.graph.prose.language import english
from doceval_tui.graph.prose.policies import is_person

MOST_ANSWER_WORDS = 7
JOINER = re.compile(r" (and/or|and|or) ")
OWNER = re.compile(r" of (?![A-Z]).*")


@dataclass(frozen=True, slots=True)
class Referral:
    question: str
    answers: tuple[str, ...]
    all_needed: bool = False


def referral_of(ruling: Ruling) -> Referral | None:
    if ruling.force not in ("must", "should") or ruling.is_on_a_thing:
        return None
    for shape, question in cues.ESCALATIONS:
        if (found := re.fullmatch(shape, ruling.action)) and (referral := _escalation(ruling, found, question)):
            return referral
    for shape, question in cues.DISCLOSURES:
        found = re.fullmatch(shape, ruling.action)
        if found and _is_short_thing(found["answer"]):
            return Referral(_filled(ruling, found, question, found["rest"]), (_bare(found["answer"]),))
    return None


def referral_question(context: Context, ruling: Ruling, referral: Referral) -> Question:
    def derive() -> list[str]:
        asked = _asked(ruling, referral)
        rulings = (other for fact in context.beside(ruling.fact) if isinstance(other := ruling_of(fact), Ruling))
        fitting = [found for other in rulings if (found := referral_of(other)) and _asked(other, found) == asked]
        return [answer for found in fitting for answer in found.answers[: None if found.all_needed else 1]]

    answer = Answer(
        kind="set" if referral.all_needed else "uphold",
        accept=referral.answers,
        aliases=context.index.alias_groups(*referral.answers),
    )
    (question,) = framed([referral.question], ruling.opening, ruling.condition)
    reference = sentence(ruling.claim)
    return Question(worded(context.place(ruling.fact), question), answer, reference, derive, (ruling.fact,))


def _is_short_thing(words: str) -> bool:
    first, *rest = words.split()
    is_thing = not any(
        english().has(kind, first) for kind in ("prepositions", "relatives", "object_pronouns", "subordinators")
    )
    return is_thing and len(rest) < MOST_ANSWER_WORDS and not JOINER.search(words)


def _asked(ruling: Ruling, referral: Referral) -> tuple[frozenset[str], str]:
    return content_of(referral.question), f"{ruling.opening} {ruling.condition}"


def _escalation(ruling: Ruling, found: re.Match[str], question: str) -> Referral | None:
    party = OWNER.sub("", found["answer"]).strip()
    rest = found.string[found.start("answer") + len(party) :]
    pieces = JOINER.split(party)
    names = tuple(_bare(name) for name in pieces[::2])
    if (
        rest.startswith((",", " of "))
        or cues.UNSPECIFIED.search(party)
        or party.endswith((" and", " or"))
        or any(name.partition(" ")[0] in cues.WHICHEVER for name in names)
        or party.rpartition(" ")[2].casefold() in cues.NO_PARTIES
        or re.search(r" and \w+ing ", rest)
        or not all(name[:1].isupper() or is_person(name, english()) for name in names)
    ):
        return None
    needs_topic = ruling.who == "you" or rest.startswith(" that ")
    rest = re.sub(r"^ \([^()]*\)|^ (?:who|that)\b.*", "", rest)
    is_vague = not (rest or ruling.condition or ruling.opening) and " " not in found["verb"].removesuffix(" with")
    if (is_vague and needs_topic) or JOINER.match(rest) or not set(names).isdisjoint(("you", "them")):
        return None
    return Referral(_filled(ruling, found, question, rest), names, "and" in pieces[1::2])


def _filled(ruling: Ruling, found: re.Match[str], question: str, rest: str) -> str:
    parts = found.groupdict() | {"rest": rest}
    modal = "should" if ruling.statement.implied else ruling.force
    if ruling.is_a_need:
        modal, parts["verb"] = ruling.clause.auxiliary, "need"
    return first_person(question.format(modal=modal, who=main_subject(ruling.who), **parts))


def _bare(name: str) -> str:
    return cues.ARTICLE.sub("", name.strip().removeprefix("both ").removeprefix("either "))
