"""Every labelled reply gets its verdict, bare and wrapped in courtesies."""

import random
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


def test_any_key_and_any_reply_give_a_verdict_whose_span_is_inside_the_reply():
    rng = random.Random(5)
    for _ in range(2000):
        (answer, question, *_), (*_, reply, _) = rng.choice(LABELLED).values, rng.choice(LABELLED).values
        start, end = grade_answer(answer, question, reply).reply_span or (0, 0)
        assert 0 <= start <= end <= len(reply)


def test_a_time_of_day_passes_on_either_clock_and_no_other_time_does():
    def spelt(hour, minute):
        half = rng.choice(["{}m", " {}M", " {}.m."]).format("ap"[hour >= 12])
        minutes = f":{minute:02}" if minute or rng.random() < 0.5 else ""
        return rng.choice([f"{hour:02}:{minute:02}", f"{hour % 12 or 12}{minutes}{half}"])

    rng = random.Random(7)
    times = [(hour, minute) for hour in range(24) for minute in (0, 30)]
    for _ in range(300):
        time, other = rng.sample(times, 2)
        if other == (time[0] + 12, time[1]) or other == (0, time[1]):
            continue  # a key such as 05:30 does not say which half of the day it means
        answer = Answer(kind="entity", accept=(spelt(*time),))
        right, wrong = (f"The gate opens at {spelt(*each)} sharp." for each in (time, other))
        assert grade_answer(answer, "When does the gate open?", right).status == "pass", (answer.accept, right)
        assert grade_answer(answer, "When does the gate open?", wrong).status != "pass", (answer.accept, wrong)
