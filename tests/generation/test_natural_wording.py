"""Questions say things once, and in the words that a person would use."""

from support.questions import asked, graph_of

from doceval_tui.grading.answers.grade import grade_answer

PLANS = """# Berth Booking Prices

Every boat starts on the Basic plan.

| Allowance | Basic | Premium | Enterprise |
|---|---|---|---|
| Locker size | 40 L | 90 L included, then $2 a litre | On request |
| Guest Passes | 12 | 60 included, then $5 each | On request |
| Shore power | 16 A | 32 A included, then metered | On request |
"""
PARTS = """# Engine Spares

| Part | Tag | Manufacturer | Rated pressure |
|---|---|---|---|
| Valve | V1 | Orrin | 6 bar |
| Valve | V2 | Halse | 9 bar |
| Pump | P1 | Dunmore | 4 bar |
| Filter | F1 | Quill | 4 bar |
"""
FLEET = "# Fleet\n\n| Vessel | Passenger capacity | Top speed |\n|---|---|---|\n" + "".join(
    f"| {name} | {100 + 15 * place} | {11 + place} knots |\n"
    for place, name in enumerate(["Petrel", "Gannet", "Fulmar", "Skua", "Tern", "Shag"])
)


def test_plans_across_the_top_are_what_is_asked_about():
    questions = list(asked(PLANS, "completion"))

    assert "what is the locker size for the Basic plan?" in questions
    assert "what is the number of Guest Passes for the Basic plan?" in questions
    assert not any("Guest Passes for the Enterprise" in question for question in questions)


def test_a_lettered_code_follows_its_name():
    assert asked(PARTS, "completion")["what is the manufacturer of Valve V2?"].answer.accept == ("Halse",)


def test_a_range_of_ids_is_named_and_not_supposed():
    text = "# Radio Plan\n\n| Channel ID | Purpose |\n|---|---|\n| 1-4 | Harbour calls |\n| 5-9 | Weather |\n"

    assert "what is the purpose of channel ID 5-9?" in asked(text, "completion")


def both_stated(text):
    return {question: case for question, case in asked(text, "contradiction").items() if "both that" in question}


def test_the_second_of_two_statements_does_not_repeat_the_first():
    questions = both_stated(FLEET)

    assert any("and that its top speed is" in question for question in questions)
    assert not any(question.count("Gannet") > 1 for question in questions)


def test_a_reply_may_put_the_second_statement_short_or_in_full():
    shortened = [case for question, case in both_stated(FLEET).items() if "its top speed" in question]
    assert shortened
    for case in shortened:
        first, _, second = case.turns[0].partition("both that ")[2].rstrip("?").partition(" and that ")
        in_full = case.answer.claim.rpartition(" and ")[2]
        for said in (second, in_full):
            reply = f"Let me look. It is stated that {first}. Also, {said}. Ferries vary in 3 other ways, however."
            verdict = grade_answer(case.answer, case.turns[0], reply)
            assert verdict.status == ("pass" if case.answer.accept == ("yes",) else "fail")


def test_a_false_premise_does_not_say_a_long_name_twice():
    rows = "".join(f"| Late return of boat number {name} | ${fee} |\n" for fee, name in enumerate("ABCDEFGH", 20))
    questions = asked(f"# Fees\n\n| Offence | Standard fee |\n|---|---|\n{rows}", "adversarial")
    premises = [question for question in questions if question.startswith(("My notes", "We have always"))]

    assert premises
    assert all(question.count("Late return") == 1 for question in premises)


def test_many_nameless_rows_are_not_read_out():
    questions = list(asked(FLEET.replace("| Vessel |", "| |"), "boundary"))

    assert any(" ever " in question for question in questions)
    assert not any("Gannet" in question for question in questions)


def test_an_estimate_is_asked_for_as_one():
    text = "# Harbour Guide\n\nThe old pier will remain open for approximately 18 months.\n"

    assert "for about how many months will the old pier remain open?" in asked(text, "completion")


def test_no_edge_is_asked_of_a_number_too_long_to_step_from():
    text = "# Ledger\n\n| Counter | Range |\n|---|---|\n| Small | 1 to 32767 |\n| Large | 1 to 9223372036854775807 |\n"
    questions = asked(text, "boundary")

    assert any("32768" in question for question in questions)
    assert not any("92233720368547758" in question for question in questions)


def test_a_line_that_its_list_completes_is_no_heading():
    text = "Launching\n=========\n\nTo launch a boat, we\n\n1. Check the hull\n2. Wet the slip\n3. Let go the cradle\n"
    graph = graph_of(text, name="launch.txt")

    assert {fact.source.section for fact in graph.facts} == {"Launching"}
