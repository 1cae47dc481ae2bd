import random
import re

import pytest
from support.wording import depot_case

from doceval_tui.cases.answer import Answer, WrongAnswer
from doceval_tui.cases.case import Slot
from doceval_tui.experiment import phrasings
from doceval_tui.experiment.calls import PlannedCall
from doceval_tui.experiment.factors import BUILT_IN
from doceval_tui.experiment.formats import obeys_format
from doceval_tui.experiment.wording import Wordings, present
from doceval_tui.grading.answers.grade import grade_answer
from doceval_tui.settings import FactorSettings
from doceval_tui.values.dates import find_dates
from doceval_tui.values.numbers import find_quantities

FRAMES = [
    "".join(frame) for factor in BUILT_IN.values() for level in factor.levels[1:] for frame in factor.frames[level]
]
COMMITTING = re.compile(r"\b(yes|no|not|never|cannot|must|should|may|true|false|right|wrong|correct|sorry)\b|n't", re.I)


def prompt_of(case, seed=0, **levels):
    turns, applied = present(case, levels, seed, {})
    return turns[-1], applied


def test_every_framed_level_has_several_phrasings():
    framed = [factor for factor in BUILT_IN.values() if factor.name not in ("aliasing", "paraphrase")]
    assert len(BUILT_IN) == 10
    assert min(len(factor.frames[level]) for factor in framed for level in factor.levels[1:]) >= 4


def test_no_phrasing_holds_a_value_or_a_stance():
    assert [text for text in FRAMES if find_quantities(text) or find_dates(text) or COMMITTING.search(text)] == []


@pytest.mark.parametrize(
    "answer",
    [
        Answer(kind="boolean", accept=("yes",)),
        Answer(kind="boolean", accept=("no",)),
        Answer(kind="force", accept=("must",)),
        Answer(kind="force", accept=("may",)),
        Answer(kind="refusal", subject=("Quay Depot",)),
        Answer(kind="uphold"),
    ],
)
def test_an_echo_of_a_phrasing_passes_nothing(answer):
    question = "Does Quay Depot keep a night shift?"
    assert [text for text in FRAMES if grade_answer(answer, question, text).status == "pass"] == []


def test_any_levels_keep_the_question_whole_and_can_be_taken_apart_again():
    rng, case = random.Random(5), depot_case(3)
    wordings = Wordings(case, list(BUILT_IN.values()))
    for seed in range(100):
        levels = {name: rng.choice(factor.levels) for name, factor in BUILT_IN.items()}
        prompt, applied = prompt_of(case, seed, **levels)
        question, _ = prompt_of(case, seed, paraphrase=levels["paraphrase"], aliasing=levels["aliasing"])
        assert applied == levels and prompt.count(question) == 1
        assert wordings.levels(wordings.recover(levels, prompt)) == levels


def test_only_the_last_turn_is_reworded():
    turns, _ = present(depot_case(0, turns=("Hello.", "Who runs it?")), {"role": "adversarial"}, 0, {})
    assert turns[0] == "Hello." and turns[1] != "Who runs it?"


def test_words_are_kept_apart_from_a_list():
    question = "Put these in order:\nA. Drain\nB. Refill"
    prompt, _ = prompt_of(depot_case(0, turns=(question,)), role="specialist", social="urgency")
    assert f"\n\n{question}\n\n" in prompt


def test_a_name_inside_another_name_or_word_is_left_alone():
    slots = (Slot(text="Basic", abbreviations=("Bsc",)), Slot(text="Basic Plus"))
    case = depot_case(
        0, turns=("Basically, is Basic dearer than Basic Plus or non-Basic?",), slots=slots, paraphrases={}
    )
    assert prompt_of(case, aliasing="abbreviated")[0] == "Basically, is Bsc dearer than Basic Plus or non-Basic?"


def test_a_spelling_that_fits_two_names_is_not_used():
    slots = (Slot(text="North Quay", abbreviations=("NQ",)), Slot(text="New Quay", abbreviations=("nq",)))
    case = depot_case(0, turns=("Is North Quay older than New Quay?",), slots=slots, paraphrases={})
    assert prompt_of(case, aliasing="abbreviated") == (case.turns[0], {"aliasing": "full"})


def test_an_abbreviation_that_is_the_answer_is_not_used():
    case = depot_case(0, checks=(Answer(kind="entity", accept=("HD 0",)),))
    assert prompt_of(case, aliasing="abbreviated")[1] == {"aliasing": "full"}


def test_a_phrasing_that_names_a_right_or_wrong_answer_is_not_used():
    case = depot_case(0, checks=(Answer(kind="entity", accept=("Choirs",), wrong=(WrongAnswer(text="Pottery"),)),))
    prompts = {prompt_of(case, seed, domain="outside")[0] for seed in range(30)}
    assert len(prompts) == 2 and not any("choir" in prompt or "pottery" in prompt for prompt in prompts)


@pytest.mark.parametrize(
    ("answer", "applied"),
    [
        (Answer(kind="number", accept=("12 days",)), "restricted"),
        (Answer(kind="order", accept=("Drain", "Refill")), "free"),
        (Answer(kind="set", accept=("hard hat", "steel boots", "ear plugs")), "free"),
        (Answer(kind="text", accept=("report it",)), "free"),
    ],
)
def test_few_words_are_asked_only_where_they_are_enough(answer, applied):
    assert prompt_of(depot_case(0, checks=(answer,)), format="restricted")[1] == {"format": applied}


def test_a_user_adds_phrasings_to_a_built_in_level():
    custom = {"role": FactorSettings(levels={"specialist": ("As a harbour pilot: {question}",)})}
    prompts = {present(depot_case(0), {"role": "specialist"}, seed, custom)[0][0] for seed in range(40)}
    assert len(prompts) == 5 and any(prompt.startswith("As a harbour pilot: How") for prompt in prompts)


@pytest.mark.parametrize(
    ("request_", "obeying", "ignoring"),
    [
        (phrasings.AS_JSON, '```json\n{"answer": 12}\n```', 'Here: {"answer": 12}'),
        (phrasings.AS_JSON, '{"answer": "12"}', "[" * 100_000),
        (phrasings.IN_TAGS, "So <answer>12</answer>.", "<answer>12"),
        (phrasings.AS_BULLETS, "Bays:\n- 12", "It is 12 - roughly."),
        (phrasings.LABELLED, "**Answer:** 12", "The answer: 12"),
        (phrasings.IN_FEW_WORDS[0], "12 bays.", "There are, as far as the handbook tells us, 12 bays in all."),
    ],
    ids=range(6),
)
def test_obedience_to_a_format(request_, obeying, ignoring):
    call = PlannedCall("t", "q", {"format": "specific"}, (f"How many bays?\n\n{request_}",))
    assert (obeys_format(call, obeying), obeys_format(call, ignoring)) == (True, False)
    assert obeys_format(PlannedCall("t", "q", {"format": "free"}, call.turns), ignoring) is None
