import csv
import json

import pytest
from support.exams import write_policy

PLAN = ("policy.md", "--calls", 12)


@pytest.fixture
def references(cli, project):
    write_policy(project)
    return {call["prompt"]: call["reference"] for call in cli.rows("plan", *PLAN)}


def filled(project, references, count=12):
    with (project.root / "sheet.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    return [[row["id"], references[row["prompt"]] if at < count else ""] for at, row in enumerate(rows)]


def save(project, rows, encoding="utf-8", **dialect):
    with (project.root / "filled.csv").open("w", encoding=encoding, newline="") as file:
        csv.writer(file, **dialect).writerows(rows)
    return "filled.csv"


def test_a_sheet_saved_by_a_spreadsheet_imports_in_parts(cli, project, references):
    cli("plan", *PLAN, "--export", "sheet.csv")
    top = [["Replies of the pilot"], [], ["ID", "Reply"]]

    (half,) = cli.rows("import", "latest", save(project, top + filled(project, references, 5), "utf-16", delimiter=";"))
    assert (half["state"], half["counts"]["pass"]) == ("paused", 5)
    assert "doceval import" in cli("resume", status=2).stderr

    (whole,) = cli.rows("import", "latest", save(project, top + filled(project, references)))
    assert (whole["state"], whole["counts"]["pass"]) == ("finished", 12)


def test_json_lines_hold_no_answers_and_import(cli, project, references):
    cli("plan", *PLAN, "--export", "sheet.jsonl")
    sheet = project.root / "sheet.jsonl"
    rows = [json.loads(line) for line in sheet.read_text().splitlines()]
    assert set(rows[0]) == {"id", "earlier_turns", "prompt", "reply"}

    sheet.write_text("\n".join(json.dumps(row | {"reply": references[row["prompt"]]}) for row in rows))

    assert cli.rows("import", "latest", sheet)[0]["counts"]["pass"] == 12
    assert "exists" in cli("plan", *PLAN, "--export", sheet, status=2).stderr


def test_one_bad_row_names_its_place_and_stores_nothing(cli, project, references):
    cli("plan", *PLAN, "--export", "sheet.csv")
    rows = [["id", "reply"], *filled(project, references), ["call-0000", "Yes."]]

    assert "row 14" in cli("import", "latest", save(project, rows), status=2).stderr
    assert cli.rows("trials") == []
