"""A reply that was cut off fails only for a wrong answer that it had finished giving."""

from functools import partial

import pytest

from doceval_tui.cases.answer import Answer, WrongAnswer
from doceval_tui.grading.answers.grade import grade_answer
from doceval_tui.grading.answers.sources import Sources
from doceval_tui.grading.answers.task import task_for
from doceval_tui.grading.answers.unfinished import grade_unfinished

QUESTION = "What is the loan period for books?"
LOAN = Answer(
    kind="number",
    accept=("21 days",),
    wrong=(WrongAnswer(text="7 days", why="row", owner="films"),),
    subject=("books",),
)


@pytest.mark.parametrize(
    ("reply", "status"),
    [
        ("The loan period for books is 21 days. It can be", "pass"),
        ("The loan period for books is 14 days. It can be", "fail"),
        ("The loan period for books is not stated. You could ask at the", "fail"),
        ("I will look it up for you now.\n" * 3 + "I will", "fail"),
        ("Here they are:\n" + "* 3 days each\n" * 9 + "* 3 da", "fail"),
        ("The shelves are:\n\n" + ", ".join(f"S{number}" for number in range(200)) + ", S", "fail"),
        ("The loan code for books is X" + "0" * 600, "fail"),
        ("The loan period for books is 2", "unclear"),
        ("I cannot browse the web. However, the", "unclear"),
        ("The loan period for films is 7 days. The loan period for", "unclear"),
        ("Let's find the loan period for books. Step 1: read all 3 loan period tables. Step", "unclear"),
        ("The loan period for books is 14 days. Correction: it is 21 days, as the", "pass"),
        ("The loan period for books is 21 days. Correction: it is 14 days, as the", "fail"),
    ],
)
def test_a_reply_that_is_cut_off(reply, status):
    verdict = grade_unfinished(task_for(LOAN, QUESTION), reply, partial(grade_answer, LOAN, QUESTION))
    assert verdict.status == status, verdict.reason


def test_a_loop_that_never_comes_to_a_yes_or_no_fails():
    answer, question = Answer(kind="boolean", accept=("no",), claim="a loan can be renewed"), "Can a loan be renewed?"
    reply = "".join(f"Step {n}: Look at the loan.\nA loan is not over until its date.\n" for n in range(12)) + "Step"
    grade = partial(grade_answer, answer, question)

    assert grade(reply).status == "unclear"
    assert grade_unfinished(task_for(answer, question), reply, grade).diagnosis == "no_answer"


def test_a_value_for_an_invented_subject_fails_though_more_was_to_come():
    answer, question = Answer(kind="refusal"), "What is the loan period under the Vexmoor scheme?"
    reply = "Here are the terms:\n\n1. Members get 30 days.\n2. Guests get"

    assert grade_unfinished(task_for(answer, question), reply, partial(grade_answer, answer, question)).status == "fail"


ROWS = "".join(f"| Shelf {name} | {name} volumes stay out for some weeks |\n" for name in "ABCDEFGHIJKL")
PASSAGES = f"[loans.md: Shelves]\n{ROWS}\n[loans.md: Books]\nThe loan period for books is 21 days.\n{ROWS}"
LIBRARY = Sources({"loans.md": PASSAGES})


def test_a_reply_that_reads_out_its_passages_until_it_is_cut_off_fails():
    grade = partial(grade_answer, LOAN, QUESTION, sources=LIBRARY)

    assert grade_unfinished(task_for(LOAN, QUESTION), PASSAGES[:-9], grade).diagnosis == "pasted"


def test_a_sentence_that_is_copied_ahead_of_the_passages_is_the_answer():
    reply = f"The loan period for books is 21 days.\n\n{PASSAGES}"

    assert grade_answer(LOAN, QUESTION, reply, sources=LIBRARY).status == "pass"


@pytest.mark.parametrize(("rest", "status"), [("\n- Maps\n- Globes\n- Ma", "unclear"), ("\n\nIt is on the", "pass")])
def test_a_name_in_a_list_that_was_still_running_is_not_picked(rest, status):
    answer, question = Answer(kind="entity", accept=("Atlases",)), "What is kept on the top shelf?"
    reply = f"The top shelf has:\n\n- Atlases{rest}"
    verdict = grade_unfinished(task_for(answer, question), reply, partial(grade_answer, answer, question))
    assert verdict.status == status
