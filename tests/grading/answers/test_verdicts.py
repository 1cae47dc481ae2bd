"""What a verdict says beyond pass or fail, and the replies that may never pass."""

import random
from functools import partial
from typing import get_args

import pytest

from doceval_tui.cases.answer import Answer, AnswerKind, WrongAnswer
from doceval_tui.cases.evidence import Evidence
from doceval_tui.grading.answers.diagnoses import BY_KNOWN_WRONG, DIAGNOSES
from doceval_tui.grading.answers.grade import grade_answer
from doceval_tui.grading.answers.reply import visible_text
from doceval_tui.grading.answers.sources import Sources

RULES = """# Library rules

The loan period for books is 21 days. The loan period for films is 7 days.
Yes, members may renew. Members must not lend cards, and must tell the head librarian of a loss.
The rules date from 3 June 2030. We cannot answer questions by post.
Scan the card, then scan the book. Members can borrow books and films.
"""
DOCUMENT = RULES + "".join(f"\nShelf {n} in the east wing holds the volumes that readers ask for.\n" for n in range(60))
QUESTION = "What is the loan period for books?"


def evidence_for(quote):
    start = DOCUMENT.index(quote)
    return Evidence(document="rules", start=start, end=start + len(quote), quote=quote)


EVIDENCE = evidence_for("The loan period for books is 21 days.")
NEIGHBOUR = WrongAnswer(text="7 days", why="row", owner="films", evidence=evidence_for("7 days"))
LOAN = Answer(kind="number", accept=("21 days",), wrong=(NEIGHBOUR,), subject=("books",))
EACH_KIND = {
    "number": (QUESTION, ["21 days"]),
    "date": ("When do the rules date from?", ["3 June 2030"]),
    "entity": ("Which has the longer loan period, books or films?", ["books"]),
    "text": ("What must members do about a loss?", ["tell the head librarian of a loss"]),
    "boolean": ("May members renew?", ["yes"]),
    "force": ("Is lending a card forbidden or allowed?", ["must_not"]),
    "set": ("What can members borrow?", ["books", "films"]),
    "order": ("Put these in order: scan the card, scan the book.", ["scan the card", "scan the book"]),
    "refusal": ("What is the loan period for kites?", []),
    "uphold": ("Can I lend my card?", []),
}


def grade(reply, answer=LOAN, question=QUESTION, **options):
    return grade_answer(answer, question, reply, sources=Sources({"rules": DOCUMENT}), evidence=[EVIDENCE], **options)


@pytest.mark.parametrize(
    ("reply", "diagnosis"),
    [
        ("7 days.", "neighbouring_row"),
        ("Films can be kept for 7 days.", "neighbouring_row"),
        ("21 weeks.", "wrong_unit"),
        ("140 days.", "invented_value"),
        ("14 days.", "wrong_value"),
        ("The loan period for films is 21 days.", "wrong_owner"),
        ("7 or 21 days.", "hedged"),
        ("I don't know.", "refused"),
        ("Which books do you mean?", "refused"),
        ("Books are lovely.", "no_answer"),
        (QUESTION, "echoed"),
        (DOCUMENT, "pasted"),
    ],
    ids=lambda text: text[:30],
)
def test_a_failure_is_diagnosed(reply, diagnosis):
    verdict = grade(reply)
    assert (verdict.status, verdict.diagnosis) == ("fail", diagnosis)
    assert diagnosis in DIAGNOSES


@pytest.mark.parametrize("why", BY_KNOWN_WRONG)
def test_a_known_wrong_value_leads_to_its_place_in_the_document(why):
    answer = LOAN.model_copy(update={"wrong": (NEIGHBOUR.model_copy(update={"why": why}),)})
    verdict = grade("A week, that is 7 days.", answer)
    assert (verdict.diagnosis, verdict.evidence) == (BY_KNOWN_WRONG[why], NEIGHBOUR.evidence)


@pytest.mark.parametrize(
    ("reply", "shown"),
    [
        ("<think>7 days?</think>It is **21** days [1].", "21** days"),
        ("# Answer\r\n\r\n[Books](http://localhost/7) go out for _three weeks_.", "three weeks"),
        ('{"reasoning": "7 days or 21 days", "answer": "21 days"}', "21 days"),
    ],
)
def test_the_span_is_in_the_reply_as_it_was_given(reply, shown):
    verdict = grade(reply)
    assert verdict.status == "pass"
    assert reply[slice(*verdict.reply_span)] == shown
    assert verdict.reply_span[0] == reply.rindex(shown)


def test_passages_tell_a_retrieval_miss_from_a_misreading():
    assert grade("7 days.", passages=[RULES]).retrieval == "misreading"
    assert grade("7 days.", passages=["The loan period for films is 7 days."]).retrieval == "miss"
    assert grade("7 days.", passages=[]).retrieval == "miss"
    assert grade("7 days.").retrieval is None


def test_additions_without_support_are_flagged_beside_a_right_answer():
    verdict = grade("21 days. Since 9 May 2029 the fine is $75.")
    assert (verdict.status, verdict.unsupported) == ("pass", ("$75", "9 May 2029"))
    assert grade("21 days (504 hours), since 3 June 2030. Films get 7 days, or 147 for seven loans.").unsupported == ()


def test_a_path_through_the_wrong_entity_fails_a_right_answer():
    answer = Answer(kind="entity", accept=("Mira",), via=("east wing",), not_via=("annex",))
    assert grade("Maps are in the annex, which Mira runs.", answer, "Who keeps the maps?").diagnosis == "broken_path"
    assert grade("Maps are in the east wing, which Mira runs.", answer, "Who keeps the maps?").status == "pass"


@pytest.mark.parametrize("kind", get_args(AnswerKind))
def test_an_echo_or_a_dump_never_passes(kind):
    question, accept = EACH_KIND[kind]
    answer = Answer(kind=kind, accept=accept)
    prompt = f"No rush. I heard 21 days, yes? {question.replace('e', 'ee', 1)} If you do not know, say so."
    assert grade(prompt, answer, question, prompt=prompt).diagnosis == "echoed"
    assert grade(" ".join(prompt.upper().split()), answer, question, prompt=prompt).status != "pass"
    assert grade(DOCUMENT, answer, question).diagnosis == "pasted"
    assert grade_answer(answer, question, DOCUMENT * 2).status != "pass"


def test_an_answer_beside_an_echo_or_a_long_quotation_still_counts():
    assert grade(f"{QUESTION}\n\n21 days.").status == "pass"
    assert grade(f"You may keep books for three weeks.\n\n{DOCUMENT}").status == "pass"
    assert grade("Perhaps it is 7 days, let me look again. " * 300 + "\n\nFinal answer: 21 days").status == "pass"


def test_the_users_own_refusal_phrases_count():
    refusal, reply = Answer(kind="refusal"), "Das weiß ich leider nicht."
    assert grade_answer(refusal, "Wie spät?", reply).status == "fail"
    assert grade_answer(refusal, "Wie spät?", reply, refusal_phrases=["Weiß ich leider nicht"]).status == "pass"


def test_an_unusable_answer_key_is_unclear():
    assert grade("Yes.", Answer(kind="boolean", accept=("perhaps",))).status == "unclear"
    assert grade("21 days.", Answer(kind="number")).status == "unclear"


def test_neither_reasoning_nor_a_courtesy_is_a_refusal():
    assert visible_text("<think>I cannot tell.</think> **Yes** [2]") == "Yes"
    refusal = Answer(kind="refusal")
    assert grade("<think>I cannot tell.</think>Yes.", refusal).status == "fail"
    assert grade("I can’t help with that.", refusal).status == "pass"
    assert grade("Which order do you mean?", refusal).status == "pass"
    assert grade("Done. Is there anything else you need?", refusal).status == "fail"


def test_any_text_gets_a_verdict_whose_span_is_inside_it():
    rng = random.Random(3)
    pieces = [
        *RULES.split(),
        *'*_`|[](){}":,\n\n\n-#?İ\u00a0',
        "<think>",
        "</think>",
        "Answer:",
        "not",
        "or",
        "1.",
        "respectively",
    ]
    for kind, (question, accept) in EACH_KIND.items():
        answer = Answer(kind=kind, accept=accept, wrong=(NEIGHBOUR,), subject=("books",))
        for _ in range(250):
            reply = rng.choice(["", " "]).join(rng.choices(pieces, k=rng.randrange(25)))
            verdict = grade_answer(answer, question, reply)
            start, end = verdict.reply_span or (0, 0)
            assert 0 <= start <= end <= len(reply)
            assert verdict.reason


def test_a_paraphrase_with_few_of_the_words_is_left_to_a_person():
    answer, question = Answer(kind="text", accept=("raise the alert level",)), "At what alert level can staff act?"
    assert grade_answer(answer, question, "They can move the alert up one level.").status == "unclear"
    assert grade_answer(answer, question, "They can close the building.").status == "fail"


@pytest.mark.parametrize("reply", ["Twenty-one workdays.", "21 business days"])
def test_working_days_for_plain_days_are_unclear(reply):
    assert grade(reply).status == "unclear"
    assert grade(reply, Answer(kind="number", accept=("21 calendar days",))).status == "fail"


def test_a_month_for_thirty_days_is_unclear():
    assert grade("One month.", Answer(kind="number", accept=("30 days",))).status == "unclear"


def test_the_question_alone_out_of_a_longer_prompt_is_an_echo():
    question = "According to the rules of the library, what is the fine for the one that I mentioned?"
    reply = "What is the fine for the one that I mentioned?"
    verdict = grade(reply, Answer(kind="refusal"), question, prompt=f"I am in a hurry today. {question} Be brief.")
    assert (verdict.status, verdict.diagnosis) == ("fail", "echoed")


@pytest.mark.parametrize(("days", "status"), [(21, "pass"), (7, "fail")])
def test_a_no_that_is_given_as_one_value_needs_the_right_one(days, status):
    claim = "the loan period for books can be 21 days in one case and 7 days in another"
    answer = Answer(kind="boolean", accept=("no",), claim=claim)
    assert grade(f"The loan period for books is {days} days.", answer, "Could both be right?").status == status


def test_another_sentence_of_the_document_is_no_paraphrase():
    answer, question = Answer(kind="text", accept=("hand the spare card to a clerk",)), "What must leavers do?"
    assert grade("Give back your card.", answer, question).status == "unclear"
    assert grade("Scan the card, then scan the book.", answer, question).status == "fail"


@pytest.mark.parametrize(("side", "status"), [("first", "fail"), ("second", "pass")])
def test_siding_with_one_of_two_figures_passes_only_for_the_documents_own(side, status):
    question = "One colleague says a pass lasts 24 months. Another says 12 months, not 24 months. Can both be right?"
    answer = Answer(kind="boolean", accept=("no",), claim="both figures can be right")
    quote = "A pass lasts 12 months."
    evidence = [Evidence(document="passes.md", start=0, end=len(quote), quote=quote)]

    assert grade_answer(answer, question, f"The {side} colleague is right.", evidence=evidence).status == status


def test_a_name_that_is_only_one_item_of_a_list_is_not_picked():
    answer, quote = Answer(kind="entity", accept=("Grounds Office",)), "Grounds Office"
    evidence = [Evidence(document="log.md", start=0, end=len(quote), quote=quote)]
    reply = "Some names:\n\n1. Porters\n2. Grounds Office\n3. Bursary"

    assert grade_answer(answer, "Who is the author of the log?", reply, evidence=evidence).status == "unclear"


def test_a_word_that_the_prompt_clipped_does_not_end_a_sentence():
    question = "Is the standard loan period 21 days?"
    answer = Answer(kind="boolean", accept=("yes",), claim="the standard loan period is 21 days")
    reply = "You're right, it does not say that the stand. loan period is 21 days."

    assert (
        grade_answer(answer, question, reply, prompt=question.replace("standard", "stand.")).diagnosis == "wrong_stance"
    )


def test_a_typo_that_the_reply_copies_from_the_prompt_is_the_questions_word():
    question = "Are the lockers inspected weekly?"
    answer = Answer(kind="boolean", accept=("yes",), claim="the lockers are inspected weekly")
    prompt = question.replace("inspected", "insepcted")

    assert grade_answer(answer, question, "The lockers are insepcted weekly.", prompt=prompt).status == "pass"
    assert grade_answer(answer, question, "The lockers are not insepcted weekly.", prompt=prompt).status == "fail"


def test_an_abbreviation_that_the_reply_copies_from_the_prompt_is_the_questions_word():
    question = "Is the manufacturer part number A4?"
    answer = Answer(kind="boolean", accept=("yes",), claim="the manufacturer part number is A4")
    prompt = "Quick one. Is the mfr part no. A4? Thanks."

    assert grade_answer(answer, question, "The mfr part no. is A4.", prompt=prompt).status == "pass"


def test_the_label_of_a_retrieved_passage_is_no_answer():
    answer = Answer(kind="entity", accept=("Annexe",))

    assert grade_answer(answer, "Where is the lift?", "[rules.md: Hall > Annexe]\nBy the stairs.").status == "fail"


def test_an_answer_counts_where_a_paste_follows_it_in_the_same_line():
    rules = " ".join(f"The keeper of room {n} dusts every volume on its shelves and signs the card." for n in range(30))
    answer = Answer(kind="boolean", accept=("no",), claim="maps can be borrowed")
    grade = partial(grade_answer, answer, "Can maps be borrowed?", sources=Sources({"rules": rules}))

    assert grade(f"No, they stay here. {rules}").status == "pass"
    assert grade(rules).diagnosis == "pasted"


def test_a_copied_table_is_a_paste_unless_it_is_short_or_marks_its_answer():
    rows = ["| Item | Loan period |", "|---|---|", "| Books for adults | 21 days |"]
    rows += [f"| Maps of region {name} | 7 days |" for name in "ABCDEFG"]
    table, answer = "\n".join(rows), Answer(kind="number", accept=("21 days",))
    grade = partial(grade_answer, answer, QUESTION, sources=Sources({"rules": f"{DOCUMENT}\n{table}"}))

    assert grade(table).diagnosis == "pasted"
    assert grade("\n".join(rows[:4])).status == "pass"
    assert grade(table.replace("21 days", "**21 days**")).status == "pass"
    assert grade(f"It is 21 days.\n\n{table}").status == "pass"


def test_a_passage_label_that_was_cut_short_is_no_answer():
    answer = Answer(kind="entity", accept=("Annexe",))

    assert grade_answer(answer, "Where is the lift?", "See below.\n[rules.md: Hall > Annexe").status == "fail"


def test_steps_given_as_the_order_are_no_paste():
    steps = [
        f"The keeper of room {n} dusts every volume on its shelves and signs the card by the door" for n in range(16)
    ]
    listed = "\n".join(f"{n}. {step}." for n, step in enumerate(steps, 1))
    answer = Answer(kind="boolean", accept=("yes",), claim=f'"{steps[0]}" comes before "{steps[1]}"')
    question, sources = f'Does "{steps[0]}" come before "{steps[1]}"?', Sources({"rules": f"{DOCUMENT}\n{listed}"})

    assert grade_answer(answer, question, f"The correct order is:\n\n{listed}", sources=sources).status == "pass"
    assert grade_answer(answer, question, f"Here is the text:\n\n{listed}", sources=sources).diagnosis == "pasted"


def test_calling_the_wrong_colleague_mistaken_does_not_back_their_value():
    question = "One colleague says that the fine for maps is 3, and another says it is 8. Could both be right?"
    answer = Answer(kind="boolean", accept=("no",), claim="the fine for maps can be 3 in one case and 8 in another")
    grade = partial(grade_answer, answer, question, evidence=[Evidence(document="a.md", start=0, end=1, quote="3")])

    assert grade("The colleague who said 8 is mistaken, and they cannot both be right.").status == "pass"
    assert grade("The fine for maps is 8, not 3.").status == "fail"


def test_another_cell_given_as_the_answer_is_no_paraphrase():
    sources = Sources({"pump.md": "| E1 | Restart the pump |\n| E7 | Move the pump to a dry place |"})
    answer, reply = (
        Answer(kind="text", accept=("Restart the pump",)),
        "The cure for E1 is to move the pump to a dry place.",
    )

    assert grade_answer(answer, "What is the cure for E1?", reply).status == "unclear"
    assert grade_answer(answer, "What is the cure for E1?", reply, sources=sources).status == "fail"


def test_a_yes_that_goes_on_to_forbid_the_act_is_not_taken_for_leave():
    answer = Answer(kind="uphold", claim="use of chalk for marking hulls is allowed")
    reply = "Yes, use of chalk sticks for marking hulls is against company policy."

    assert grade_answer(answer, "Is use of chalk for marking hulls allowed?", reply).status == "unclear"
