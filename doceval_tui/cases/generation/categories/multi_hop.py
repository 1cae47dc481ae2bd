"""Asks across two facts, without naming the entity between them."""

from collections.abc import Iterator
from functools import partial

from doceval_tui.cases.generation.index import FactIndex
from doceval_tui.cases.generation.protocol import Candidate, Generator
from doceval_tui.cases.generation.routes import by_route, routes, serves_consistency


def candidates(index: FactIndex) -> Iterator[Candidate]:
    for route in routes(index):
        if not serves_consistency(route):
            yield Candidate(route.facts, partial(by_route, index, route), preferred=route.is_link)


GENERATOR = Generator("multi_hop", "value that names another entity, and no table with two values a row", candidates)
