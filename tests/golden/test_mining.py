import json
import random
from pathlib import Path

import pytest
from support.golden import HISTORY, LATE, REFUND, SPANISH, write_history
from support.server import ScriptedServer

from doceval_tui.golden.history import read_history
from doceval_tui.golden.masking import masked

FIRST, SECOND = "Hello, where is my bell?", "I want a new chain"


def mined(cli, rule, top=3):
    return [row["text"] for row in cli.rows("golden", "mine", "--rule", rule, "--history", "history.txt", "--top", top)]


def conversation(question):
    return json.dumps({"messages": [{"role": "user", "content": question}, {"role": "assistant", "content": "Yes."}]})


def test_questions_are_found_in_other_words_and_an_unrelated_rule_finds_none(cli):
    write_history([*HISTORY, "Hola, ¿dónde está mi pedido?"])
    assert set(mined(cli, LATE)) == set(HISTORY[5:8])
    assert HISTORY[1] in mined(cli, REFUND, top=5)
    assert mined(cli, SPANISH) == ["Hola, ¿dónde está mi pedido?"]
    assert mined(cli, "Never give medical advice.") == []


def test_embeddings_find_what_shares_no_word(cli):
    def vectors(request):
        alike = [[3, 1] if "tandems" in text or "two riders" in text else [3, 0] for text in request.json["input"]]
        return {"data": [{"index": at, "embedding": vector} for at, vector in enumerate(alike)]}

    write_history()
    assert mined(cli, "Machines for two riders are rented out.") == []
    with ScriptedServer(vectors) as server:
        Path("doceval.toml").write_text(f'[embeddings]\nmodel = "small"\nbase_url = "{server.url}"\n')
        assert mined(cli, "Machines for two riders are rented out.") == ["Do you sell tandems?"]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.csv", f'id,Question,answer\n1,"{FIRST}",A very long answer that is longer by far\n2,{SECOND},No\n'),
        ("a.csv", f"Export of May\n\nid;customer message\n1;{FIRST}\n\n2;{SECOND}\n"),
        ("a.csv", f"text\n{FIRST}\n{SECOND}\n"),
        ("a.tsv", f"1\t{FIRST}\n2\t{SECOND}\n"),
        ("a.csv", f"role;text\nuser;{FIRST}\nagent;On its way\nuser;{SECOND}\n"),
        ("a.txt", f"{FIRST}\r\n\r\n{SECOND}\r\n{SECOND.upper()}"),
        ("a.txt", f"Customer: {FIRST}\nAgent: On its way.\nCustomer: {SECOND}"),
        ("a.jsonl", f'{{"id": 1, "text": "{FIRST}"}}\n{{"id": 2, "text": "{SECOND}"}}'),
        ("a.json", json.dumps([FIRST, SECOND])),
        ("a.jsonl", f"{conversation(FIRST)}\n{conversation(SECOND)}"),
    ],
)
def test_a_history_reads_alike_in_every_form(tmp_path, name, text):
    (tmp_path / name).write_text(text, encoding="utf-16")
    assert read_history(tmp_path / name) == [FIRST, SECOND]


def test_addresses_and_numbers_are_masked_but_amounts_and_dates_stay():
    text = "Mail a.b+c@mail.example.org or ring +44 (0)20 7946 0958 on 2024-05-01 about $1250000 and order 55123."
    assert masked(text) == "Mail [email] or ring [phone] on 2024-05-01 about $1250000 and order 55123."


def test_no_grouping_of_a_card_or_phone_number_shows_its_digits():
    chance = random.Random(5)
    for _ in range(200):
        groups = ["".join(chance.choices("0123456789", k=chance.randint(3, 4))) for _ in range(chance.randint(3, 5))]
        number = chance.choice(["", " ", "-", ".", " - "]).join(groups)
        assert masked(f"It is {number}, thanks") in ("It is [phone], thanks", "It is [card], thanks")
