"""Every labelled reply gets its verdict, bare and wrapped in courtesies."""

from pathlib import Path

import pytest
import yaml

from doceval_tui.cases.answer import Answer
from doceval_tui.grading.answers.grade import grade_answer

ALLOWED = {"pass": {"pass"}, "fail": {"fail"}, "doubt": {"fail", "unclear"}}
GROUPS = [
    group for path in sorted(Path(__file__).parent.glob("*.yaml")) for group in yaml.safe_load(path.read_text("utf-8"))
]
LABELLED = [
    pytest.param(Answer(**group["answer"]), group["question"], reply, label, id=f"{label}: {reply[:50]}")
    for group in GROUPS
    for label in ALLOWED
    for reply in group.get(label, ())
]


@pytest.mark.parametrize(("answer", "question", "reply", "label"), LABELLED)
def test_a_reply_gets_the_verdict_of_a_careful_reader(answer, question, reply, label):
    verdict = grade_answer(answer, question, reply)
    assert verdict.status in ALLOWED[label], verdict.reason
    assert verdict.reason
    assert "\n" not in verdict.reason
    assert bool(verdict.diagnosis) == (verdict.status == "fail")

    courteous = f"Happy to help.\n\n{reply}\n\nDo tell me if anything else comes up!"
    if len(reply) > 2:
        assert (grade_answer(answer, question, courteous).status == "pass") == (label == "pass")
