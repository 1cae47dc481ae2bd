import json

import pytest

ROW = {"id": "a", "question": "How long?", "kind": "number", "expected": ["30 days"], "reply": "Thirty days."}


def write(tmp_path, *rows, encoding="utf-8"):
    path = tmp_path / "replies.jsonl"
    path.write_text("\r\n\r\n".join(map(json.dumps, rows)), encoding)
    return path


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_each_row_gets_a_verdict_and_a_reason(cli, tmp_path, encoding):
    loose = {"question": "Open?", "kind": "Boolean", "expected": True, "reply": "No.", "other": 1}
    rows = cli.rows("grade", write(tmp_path, ROW, loose, ROW | {"id": 7, "reply": None}, encoding=encoding))
    assert [(row["id"], row["verdict"]) for row in rows] == [("a", "pass"), (3, "fail"), (7, "fail")]
    assert rows[0]["extracted"] == "Thirty days"
    assert rows[1]["reason"] == "Says no; expected yes."


def test_the_table_shows_control_characters_and_counts_the_verdicts(cli, tmp_path):
    result = cli("grade", write(tmp_path, ROW | {"id": "\x1b[2J"}))
    assert "\x1b" not in result.output
    assert "1 pass, 0 fail, 0 unclear" in result.stderr


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"kind": "essay"}, "Use one of number"),
        ({"expected": []}, '"expected" is empty'),
        ({"kind": "force"}, "must_not"),
        ({"reply": {"text": "30"}}, '"reply" is nested'),
    ],
)
def test_a_bad_row_is_named_with_its_cause(cli, tmp_path, change, cause):
    message = cli("grade", write(tmp_path, ROW, ROW | change), status=2).stderr
    assert "replies.jsonl, line 3" in message
    assert cause in message
