from support.prose import answers, case_with, cases_of, status

STEPS = ["Fit the drain plug", "Lower the ramp", "Start the engine", "Cast off the lines"]
LAUNCH = """To launch:

1. First, fit the drain plug.
2. Lower the ramp.
3. Then start the engine.
4. Cast off the lines.
"""


def test_shuffled_steps_hide_their_order_and_take_letters_or_words():
    shuffled = [case for case in cases_of(LAUNCH, "ordering") if case.answer.kind == "order"]
    assert shuffled
    for case in shuffled:
        question, steps = case.turns[-1], list(case.answer.accept)
        assert steps == sorted(steps, key=STEPS.index) != sorted(steps, key=question.index)
        assert "First" not in question and "Then" not in question
        assert status(case, case.reference) == status(case, ", then ".join(steps)) == "pass"
        assert status(case, ", then ".join(reversed(steps))) == "fail"


def test_what_comes_next():
    case = case_with(cases_of(LAUNCH, "ordering"), 'right after "Lower the ramp"')
    assert (status(case, "You start the engine."), status(case, "Cast off the lines.")) == ("pass", "fail")


def test_before_follows_the_document():
    asked = {question: accept for question, accept in answers(LAUNCH, "ordering").items() if "come before" in question}
    assert asked
    for question, accept in asked.items():
        first, second = question.split('"')[1::2]
        assert accept == (("yes",) if STEPS.index(first) < STEPS.index(second) else ("no",))


def test_nothing_is_asked_across_a_jump():
    source = LAUNCH.replace("Lower the ramp.", "Lower the ramp. If it sticks, go to step 4.")
    assert not any("Lower the ramp" in question for question in answers(source, "ordering"))


def test_a_step_that_reads_like_another_is_left_out():
    source = "To refuel:\n\n1. Close the valve.\n2. Fill the tank.\n3. Close the valve tightly.\n4. Pay the bill.\n"
    assert not any("valve" in question for question in answers(source, "ordering"))
