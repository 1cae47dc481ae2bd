import math

import pytest

from doceval_tui.agents.bm25 import BM25
from doceval_tui.documents.markdown.reader import read_markdown
from doceval_tui.settings import AgentSettings

RULES = read_markdown(
    """# Boathouse rules

## Members

| Boat | Hourly fee | Seats |
|---|---|---|
| Canoe | $8 | 2 |
| Dinghy | $15 | 4 |

## Guests

| Boat | Hourly fee | Seats |
|---|---|---|
| Canoe | $12 | 2 |

## Safety

The gate is locked at dusk. A trip may last at most 5 hours. Dogs are not allowed on board.

To launch a boat:

1. Sign the logbook.
2. Fit a life jacket.
3. Untie the rope.

Every boat carries:

- a whistle
- a bailer
""",
    "rules",
)


@pytest.mark.parametrize(
    ("question", "reply"),
    [
        ("What is the hourly fee for a dinghy?", "For Dinghy, the hourly fee is $15."),
        ('According to the "Guests" section, what is the fee for a canoe?', "For Canoe, the hourly fee is $12."),
        ("hi, long day. how many seats has a dinghy? Be quick.", "For Dinghy, the seats are 4."),
        ("When is the gate locked?", "The gate is locked at dusk."),
        ("Is the hourly fee for a dinghy $8?", "No. For Dinghy, the hourly fee is $15."),
        ("Is the hourly fee for a dinghy more than $10?", "Yes. For Dinghy, the hourly fee is $15."),
        ("May a trip last 6 hours?", "No. A trip may last at most 5 hours."),
        ("Are dogs allowed on board?", "No. Dogs are not allowed on board."),
        ("Which has the lower hourly fee, the dinghy or the canoe?", "That is the canoe."),
        ("Which boat has the most seats?", "That is Dinghy."),
        ("Which step comes after signing the logbook?", "Fit a life jacket."),
        ("What does every boat carry?", "a whistle; a bailer."),
        ("What is the wifi password?", "I could not find that in the documents."),
        ("", "I could not find that in the documents."),
    ],
)
async def test_the_reader_answers_from_the_text(ask, question, reply):
    assert (await ask(AgentSettings(), question, documents=[RULES])).reply == reply


async def test_the_reader_reports_what_it_retrieved(ask):
    turn = (await ask(AgentSettings(), "When is the gate locked?", documents=[RULES])).turns[0]
    assert turn.passages[0].source == "rules: Boathouse rules > Safety"
    assert turn.reply in turn.passages[0].text


async def test_without_documents_the_reader_declines(ask):
    assert "could not find" in (await ask(AgentSettings(), "When is the gate locked?")).reply


def test_bm25_prefers_rare_terms_and_short_texts():
    index = BM25([["oar", "boat", "rope"], ["boat"], ["boat", "sail"], []])
    assert [found for found, _ in index.best(["boat"], 9)] == [1, 2, 0]
    assert index.best(["boat", "oar"], 1)[0][0] == 0
    assert BM25([["a"], ["b"]]).scores(["a", "a"]) == {0: pytest.approx(math.log(2))}
    assert BM25([]).best(["boat"], 1) == []
