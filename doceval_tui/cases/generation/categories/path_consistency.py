"""Asks for one value by two routes, in two linked cases: by the entity's name, and without it."""

from collections.abc import Iterator
from functools import partial

from doceval_tui.cases.generation import phrasings
from doceval_tui.cases.generation.index import FactIndex
from doceval_tui.cases.generation.protocol import Candidate, Generator, Withheld, Written
from doceval_tui.cases.generation.routes import Route, by_route, routes, serves_consistency
from doceval_tui.cases.generation.topics import topic_of
from doceval_tui.cases.generation.wording import filled


def candidates(index: FactIndex) -> Iterator[Candidate]:
    for route in filter(serves_consistency, routes(index)):
        yield Candidate(route.facts, partial(_ask_twice, index, route), preferred=route.is_link)


def _ask_twice(index: FactIndex, route: Route) -> Written:
    indirect = by_route(index, route)
    if isinstance(indirect, Withheld):
        return indirect
    topic = topic_of(index, route.target)
    if isinstance(topic, Withheld):
        return topic
    asks = filled(phrasings.ASK_DIRECT_ROUTE, topic=topic.phrase)
    return (topic.question(wording=topic.worded(*asks)), indirect)


GENERATOR = Generator("path_consistency", "value that can be reached by two routes", candidates)
