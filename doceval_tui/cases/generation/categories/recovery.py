"""Asks what cannot be answered: about an invented subject, or with the subject left out."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from doceval_tui.cases.answer import Answer
from doceval_tui.cases.generation import phrasings, table_words
from doceval_tui.cases.generation.attributes import attribute_phrase, entity_of, has_plain_attribute, role_of
from doceval_tui.cases.generation.cells import nearest
from doceval_tui.cases.generation.evidence import wrong_answer
from doceval_tui.cases.generation.index import FactIndex
from doceval_tui.cases.generation.naming import is_amount, is_named_by_row, sort_of
from doceval_tui.cases.generation.predicates import leading_to_value
from doceval_tui.cases.generation.protocol import Candidate, Generator, Question, Withheld
from doceval_tui.cases.generation.scoping import needed_for_sense
from doceval_tui.cases.generation.wording import filled, has_phrase, pick, worded
from doceval_tui.graph.document_graph import grouped
from doceval_tui.graph.facts import Fact

NUMBERED_NAME = re.compile(r"(\D*[A-Za-z][ -]?)(\d)")
MOST_SECTIONS = 3


def candidates(index: FactIndex) -> Iterator[Candidate]:
    values = ((fact, index.value(fact)) for fact in index.of_kind("table"))
    cells = [fact for fact, value in values if value and value.kind in ("number", "date", "entity")]
    columns = grouped(cells, lambda fact: (fact.group, fact.head if role_of(fact).transposed else fact.relation))
    for column in columns.values():
        is_plain = has_plain_attribute(index, column[0]) and not leading_to_value(index, column[0])
        if len({fact.tail for fact in column}) > 1 and is_plain and not is_named_by_row(column[0]):
            yield Candidate((column[0],), partial(_about_invented_row, index, column[0]), "invented")
            if len(column) > 2:
                yield Candidate((column[0],), partial(_without_subject, index, column[0]), "dangling")
    sections = grouped(index.of_kind("prose", "policy", "rule", "member"), lambda fact: fact.source.section)
    firsts = sorted((facts[0] for facts in sections.values()), key=lambda fact: fact.id)
    for fact in firsts[:MOST_SECTIONS]:
        yield Candidate((fact,), partial(_about_invented_topic, index, fact), "topic")


def _mentions(index: FactIndex, name: str) -> list[str]:
    """Each document of the corpus that has the name, however it is spaced."""
    pattern = re.compile(r"[\s-]?".join(map(re.escape, re.findall(r"\d+|[^\W\d]+", name))), re.IGNORECASE)
    return [document.id for document in index.graph.documents.values() if pattern.search(document.text)]


def _unanswerable(index: FactIndex, fact: Fact, place: str, phrase: str, invented: str) -> Question:
    return Question(
        wording=worded(place, *filled(phrasings.ASK_FOR_VALUE, topic=phrase, be="is")),
        answer=Answer(kind="refusal", subject=(invented,) if invented else (), decimal_comma=index.decimal_comma),
        reference=phrasings.NOT_MENTIONED.format(subject=invented) if invented else phrasings.ASK_BACK,
        derive=lambda: _mentions(index, invented) if invented else [],
        facts=(fact,),
        fixed=(invented,),
    )


def _next_in_series(index: FactIndex, fact: Fact) -> str:
    """`Tier 5` beside `Tier 1` to `Tier 3`."""
    matches = [NUMBERED_NAME.fullmatch(entity_of(peer)) for peer in index.peers(fact)]
    numbered = [match for match in matches if match]
    if len(numbered) < len(matches) or len({match[1] for match in numbered}) != 1:
        return ""
    return f"{numbered[0][1]}{max(int(match[2]) for match in numbered) + 2}"


def _about_invented_row(index: FactIndex, fact: Fact) -> Question | Withheld:
    sort = sort_of(index, fact)
    if is_amount(entity_of(fact)) or sort in table_words.PERIODS:
        return Withheld("the rows are amounts or dates, so an invented one could fall among them")
    subject = invented = _next_in_series(index, fact)
    if not invented:
        invented = pick(phrasings.INVENTED_NAMES, fact.id)
        subject = f"the {invented} {sort}" if sort.rpartition(" ")[2] in table_words.CLASSIFIERS else invented
    if any(has_phrase(entity_of(peer), word) for peer in index.peers(fact) for word in phrasings.CATCH_ALLS):
        return Withheld("the table has a row for everything else")
    attribute = attribute_phrase(index, fact)
    place = index.place(*needed_for_sense(index, fact))
    question = _unanswerable(index, fact, place, f"the {attribute} for {subject}", invented)
    real = [fact, *nearest(fact, index.peers(fact), MOST_SECTIONS)]
    wrong = tuple(
        wrong_answer(value.text, cell, "row", entity_of(cell)) for cell in real if (value := index.value(cell))
    )
    return replace(question, answer=question.answer.model_copy(update={"wrong": wrong}), names=(attribute,))


def _without_subject(index: FactIndex, fact: Fact) -> Question:
    attribute, subject = attribute_phrase(index, fact), pick(phrasings.DANGLING_SUBJECTS, fact.id)
    question = _unanswerable(
        index, fact, index.place(*needed_for_sense(index, fact)), f"the {attribute} for {subject}", ""
    )
    return replace(question, names=(attribute,), fixed=(subject,))


def _about_invented_topic(index: FactIndex, fact: Fact) -> Question:
    invented = pick(phrasings.INVENTED_NAMES, fact.id)
    fitting = [
        topic for words, topic in phrasings.INVENTED_TOPICS.items() if all(map(index.is_common_word, words.split()))
    ]
    phrase = pick(fitting or phrasings.ANY_INVENTED_TOPICS, fact.id, "topic").format(name=invented)
    return _unanswerable(index, fact, index.place(), phrase, invented)


GENERATOR = Generator("recovery", "fact to set an invented subject beside", candidates)
