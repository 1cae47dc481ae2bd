from pathlib import Path

import pytest
from support.questions import FERRIES

from doceval_tui.cases.loading import load_suite
from doceval_tui.grading.answers.grade import grade_answer
from doceval_tui.workspace.exams import load_exam


@pytest.fixture
def fares(project):
    Path("fares.md").write_text(FERRIES)
    return "fares.md"


@pytest.fixture
def revised(fares):
    text = FERRIES.replace("| Longholm | $17 |", "| Longholm | $19 |").replace("- Cash\n", "")
    Path("fares-new.md").write_text(text.replace("| Ollaberg |\n", "| Ollaberg |\n| Skua | 75 | Tarvik |\n"))
    return "fares-new.md"


def test_questions_lists_one_category_with_answers_and_facts(cli, fares):
    rows = cli.rows("questions", fares, "--category", "Completion", "--cap", 3)
    facts = {fact["id"] for fact in cli.rows("facts", fares)}
    assert [row["category"] for row in rows] == ["completion"] * 3
    assert all(row["expected"]["accept"] and row["reference"] and set(row["facts"]) <= facts for row in rows)


def test_people_are_told_why_a_category_is_empty(cli, fares):
    result = cli("questions", fares)
    assert "No ordering questions: the documents have no" in result.stderr
    assert "adult fare" in result.stdout


def test_withheld_counts_by_reason(cli, fares):
    rows = {row["category"]: row for row in cli.rows("questions", fares, "--withheld", "--cap", 1)}
    assert rows["path_consistency"]["withheld"]["the cap has no room for a linked pair"] == 1
    assert rows["completion"]["asked"] == 1
    assert "linked pair" in cli("questions", fares, "--withheld", "--cap", 1).stdout


def test_an_excluded_question_stays_out_until_it_is_restored(cli, fares):
    def listed():
        return [row["id"] for row in cli.rows("questions", fares, "--cap", 2)]

    before = listed()
    cli("exclude", before[0], "--note", "Under\nreview")
    assert before[0] not in listed()
    assert cli.rows("exclude") == [{"id": before[0], "note": "Under review"}]
    cli("exclude", before[0], "--restore")
    assert listed() == before


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_hand_edited_exclusions_file_keeps_its_comments(cli, encoding):
    file = Path("doceval-exclusions.txt")
    file.write_bytes("# Agreed with légal\r\n\r\n  Completion-0123456789 # dated\r\n".encode(encoding))
    assert [row["id"] for row in cli.rows("exclude", "recovery-abcdef0123")] == [
        "completion-0123456789",
        "recovery-abcdef0123",
    ]
    assert "# Agreed with légal" in file.read_text(encoding="utf-8")


def test_a_bad_exclusion_names_its_place(cli, fares):
    assert "is not a question's id" in cli("exclude", "fares.md", status=2).stderr
    assert "is not excluded" in cli("exclude", "recovery-abcdef0123", "--restore", status=2).stderr
    Path("doceval-exclusions.txt").write_text("# fine\nnonsense\n")
    assert "doceval-exclusions.txt, line 2" in cli("questions", fares, status=2).stderr


def test_a_frozen_exam_is_the_same_exam_and_finds_its_documents(cli, project):
    Path("docs/ferries").mkdir(parents=True)
    Path("docs/ferries/fares.md").write_text(FERRIES)
    (frozen,) = cli.rows("freeze", "docs", "-o", "exams/fares.yaml", "--cap", 3)
    generated, loaded = load_exam(project, ["docs"], cap=3), load_exam(project, ["exams/fares.yaml"])
    assert frozen["hash"] == generated.suite.hash == loaded.suite.hash
    assert loaded.suite.documents == ("../docs/ferries/fares.md",)
    assert [document.id for document in loaded.documents] == ["ferries/fares.md"]
    Path("docs/ferries/fares.md").unlink()
    assert "does not exist" in cli("questions", "exams/fares.yaml", status=2).stderr


def test_freeze_replaces_nothing_unasked(cli, fares):
    cli("freeze", fares, "--cap", 1)
    assert "--force" in cli("freeze", fares, status=2).stderr
    assert ".yaml" in cli("freeze", fares, "-o", fares, "--force", status=2).stderr
    assert Path(fares).read_text() == FERRIES
    cli("freeze", fares, "--cap", 2, "--force")
    assert "run on its own" in cli("questions", "fares.exam.yaml", fares, status=2).stderr


def test_diff_lists_changed_facts_and_questions_across_a_renamed_file(cli, fares, revised):
    rows = cli.rows("diff", fares, revised)
    facts = {(row["change"], (row["after"] or row["before"])["tail"]) for row in rows if row["type"] == "fact"}
    assert facts == {("changed", "$19"), ("removed", "Cash"), ("added", "75"), ("added", "Tarvik")}
    answers = [
        (row["change"], *(side and side["expected"]["accept"] for side in (row["before"], row["after"])))
        for row in rows
        if row["type"] == "question"
    ]
    assert ("changed", ["$17"], ["$19"]) in answers
    assert ("added", None, ["Tarvik"]) in answers
    assert ("changed", ["Debit card", "Travel voucher", "Cash"], ["Debit card", "Travel voucher"]) in answers
    assert ("removed", ["yes"], None) in answers
    assert not any("Refund" in str(row) for row in rows)


def test_a_copy_changes_nothing(cli, fares):
    Path("copy.md").write_text(FERRIES.replace("\n", "\r\n"))
    assert cli.rows("diff", fares, "copy.md") == []
    assert "nothing to run" in cli("diff", fares, "copy.md", "--run").stderr


def test_the_old_value_is_diagnosed_as_stale(cli, fares, revised):
    assert "$17" in cli("diff", fares, revised, "--freeze", "changes.yaml").stdout
    cases = load_suite("changes.yaml").cases
    (case,) = [case for case in cases if case.category == "completion" and case.answer.accept == ("$19",)]
    verdict = grade_answer(case.answer, case.turns[0], "It is $17.")
    assert (verdict.status, verdict.diagnosis) == ("fail", "stale")


def test_diff_runs_just_the_changed_questions(cli, fares, revised):
    changed = {
        row["after"]["id"] for row in cli.rows("diff", fares, revised) if row["type"] == "question" and row["after"]
    }
    (run,) = cli.rows("diff", fares, revised, "--run", "--factors", "none")
    assert {trial["case"] for trial in cli.rows("trials", run["run"])} == changed
