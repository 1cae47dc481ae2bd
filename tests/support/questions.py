"""Exams on Markdown that a test writes, and on the sample documents."""

import re
import tempfile
from functools import cache
from pathlib import Path

from doceval_tui.cases.generation.exam import generate_exam
from doceval_tui.cases.generation.wording import CLOSING_PLACE, OPENING_PLACE
from doceval_tui.documents.reading import read_document
from doceval_tui.graph.build import build_graph

SAMPLES = sorted((Path(__file__).parents[2] / "sample_docs").glob("*.md"))

FERRIES = """# Skerry Ferries Fare Guide

## Summer

| Route | Adult fare | Crossing time | Vessel |
|---|---|---|---|
| Northwick | $14 | 25 minutes | Petrel |
| Longholm | $22 | 2 hours | Gannet |
| Saltness | $31 | 95 minutes | Fulmar |

## Winter

| Route | Adult fare |
|---|---|
| Northwick | $11 |
| Longholm | $17 |
| Saltness | $26 |

## Fleet

| Vessel | Passenger capacity | Home port |
|---|---|---|
| Petrel | 120 | Kirkvoe |
| Gannet | 340 | Brimsay |
| Fulmar | 210 | Ollaberg |

## Tickets

Refund requests must be submitted within 21 days of the sailing. Unclaimed luggage is sold after 60 days.

The only accepted payment methods are:

- Debit card
- Travel voucher
- Cash

The following items are never carried:

- Fireworks
- Livestock
"""


def graph_of(text, name="fares.md", **others):
    with tempfile.TemporaryDirectory() as folder:
        paths = []
        for file_name, content in {name: text, **{f"{key}.md": value for key, value in others.items()}}.items():
            paths.append(Path(folder, file_name))
            paths[-1].write_text(content, encoding="utf-8")
        return build_graph(map(read_document, paths))


@cache
def exam_on(text, cap=200, seed=0):
    return generate_exam(graph_of(text), cap=cap, seed=seed)


def without_place(text):
    """The question as it was before its document was named in it."""
    if CLOSING_PLACE.search(text):
        return text[0].lower() + CLOSING_PLACE.sub("", text[1:])
    return OPENING_PLACE.sub("", text)


def asked(text, category):
    """Every question of the category, with its case. However it names its place, that is put first here."""
    cases = (case for case in exam_on(text).suite.cases if case.category == category)
    return {_with_place_first(case.turns[0]): case for case in cases}


def _with_place_first(text):
    sections = re.search(r'the ((?:"[^"]*" (?:part|section) of the )+)', text)
    return f"{sections[1].removesuffix(' of the ')}: {without_place(text)}" if sections else without_place(text)


@cache
def sample_exam(path):
    graph = build_graph([read_document(path)])
    return graph, generate_exam(graph, cap=12, seed=3)


def table(header, *rows):
    rule = " | ".join("---" for _ in header.split("|"))
    return "\n".join(f"| {line} |" for line in (header, rule, *rows))


def questions_under(heading, body, category):
    """The questions of a category on one section, each with what it accepts."""
    cases = exam_on(f"# Harbour Handbook\n\n## {heading}\n\n{body}\n").suite.cases
    return {without_place(case.turns[0]): case.answer.accept for case in cases if case.category == category}
