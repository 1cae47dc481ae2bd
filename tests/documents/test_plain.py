import pytest
from support.documents import outline, read_source

from doceval_tui.documents.model import Heading
from doceval_tui.documents.reading import read_document

TEXTS = {
    "underlined": ("Guide\n=====\n\nFees\n----\nPay *now* or\nlater.", ["# Guide", "## Fees", "Pay *now* or later."]),
    "numbered headings": (
        "1. Scope\n\nAll staff.\n\n1.1 Interns\n\nToo.\n\nSAFETY\nWear boots.",
        ["## 1. Scope", "All staff.", "### 1.1 Interns", "Too.", "## SAFETY", "Wear boots."],
    ),
    "spaced list": (
        "Do this:\n\n1. Cut\n\n2. Fold\n\n3. Glue\n\nThat is all.",
        ["Do this:", "1. Cut", "2. Fold", "3. Glue", "That is all."],
    ),
    "wrapped items": (
        "Bring:\n  * a coat that keeps\n    you dry\n  * boots",
        ["Bring:", "- a coat that keeps you dry", "- boots"],
    ),
    "a long heading left of its text": (
        "Call first.\n\nHow to find the berth that was given to your own boat\n\n   Ask at the gate.",
        ["Call first.", "## How to find the berth that was given to your own boat", "Ask at the gate."],
    ),
    "a long line level with its text": (
        "Call first.\n\nNow go and find the berth that was given to your own boat\n\nAsk at the gate.",
        ["Call first.", "Now go and find the berth that was given to your own boat", "Ask at the gate."],
    ),
    "an underlined sentence": (
        "Fees are due.\n-------------\nPay here.",
        ["## Fees are due.", "Pay here."],
    ),
    "closing hashes": ("# Guide #\n\n## Fees ##\n\nPay in C#", ["# Guide", "## Fees", "Pay in C#"]),
    "labels": ("Owner:    Ana\nReview:   yearly", ["Owner: Ana", "Review: yearly"]),
    "aligned": (
        "Plan    Fee   Note\nGold     20   Paid\n              yearly\nTin           Free",
        ["[table]", "Plan|Fee|Note", "Gold|20|Paid yearly", "Tin||Free"],
    ),
    "tabs": ("Plan\tFee\tNote\nTin\t\tFree", ["[table]", "Plan|Fee|Note", "Tin||Free"]),
    "two spaces after a full stop": (
        "It is so.  We\nsaid so.  They\nknow it.  Yes.",
        ["It is so. We said so. They know it. Yes."],
    ),
}


@pytest.mark.parametrize(("source", "expected"), TEXTS.values(), ids=TEXTS)
def test_texts(tmp_path, source, expected):
    source = source.replace("\n", "\r\n")
    document = read_source(tmp_path, "a.txt", source)
    assert outline(document.blocks) == expected
    assert document.text == source


FAQ = """1.1. Where do I moor?

At the north quay.

1.2. Is a visiting yacht allowed to stay at the north quay overnight?

Yes, for two nights.

1.3. Why does the gate stay shut when I show the card that the office
gave me?

The card has to be activated.

# gatectl activate

Gate name         State Opened
==============================

200 OK

It then opens at once.
"""


@pytest.mark.parametrize("space", [" ", "\N{NO-BREAK SPACE}"])
def test_the_sections_of_a_faq_are_its_numbered_questions(tmp_path, space):
    path = tmp_path / "faq.txt"
    path.write_text(FAQ.replace(" ", space), encoding="utf-8")

    headings = [block.content.text for block in read_document(path).blocks if isinstance(block, Heading)]

    assert [heading.split()[0] for heading in headings] == ["1.1.", "1.2.", "1.3."]
    assert headings[-1].split()[-2:] == ["gave", "me?"]


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_a_comment_leaves_later_sections_as_they_are(tmp_path, line_end):
    source = FAQ + "\n1.4. Who holds the key?\n\nThe warden.\n"
    path = tmp_path / "faq.txt"
    path.write_bytes(source.replace("\n", line_end).encode())

    headings = [block.content.text for block in read_document(path).blocks if isinstance(block, Heading)]

    assert [heading.split()[0] for heading in headings] == ["1.1.", "1.2.", "1.3.", "1.4."]
