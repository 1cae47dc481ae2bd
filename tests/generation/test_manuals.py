"""Technical manuals and web pages give whole, answerable questions, or none."""

import pytest
from support.questions import asked, exam_on, graph_of

from doceval_tui.cases.generation.exam import generate_exam

KEYS = "# Helm Manual\n\n## Keys\n\nThe helm has the following keys:\n\n- {first}\n- Port\n- Starboard\n"


def texts_of(exam):
    return [case.turns[0] for case in exam.suite.cases]


def test_a_list_is_not_asked_for_whole_when_an_item_is_only_signs():
    def asks_for_all(first):
        return any("full list" in text for text in texts_of(exam_on(KEYS.format(first=first))))

    assert asks_for_all("Astern")
    assert not asks_for_all("`<--`")


@pytest.mark.parametrize(
    ("sentence", "unwanted"),
    [
        ("The logger keeps 7.2 million readings comprising 1.12GB of data.", "how many readings"),
        ("The spring checklists contain 200 items that are verified by the skipper.", "contain that"),
        ("The plotter exchanges routes with Garnet, Halse and Orrin 10g over the radio link.", "Orrin"),
        ("The expected size of X is less than 20 bytes for the tide table.", "size of X"),
        ("In particular, the harbour office keeps each berth record for 90 days.", "In particular"),
        ("However, you may stow spare lines below them as you wish.", "below them"),
    ],
)
def test_a_question_is_not_torn_from_its_sentence(sentence, unwanted):
    texts = texts_of(exam_on(f"# Helm Manual\n\n## Records\n\n{sentence}\n\nLogs are kept for 30 days.\n"))

    assert texts
    assert not [text for text in texts if unwanted in text]


def test_an_answer_made_of_the_questions_own_words_is_not_asked():
    text = (
        "# Tools\n\n| Program | Command to check the version |\n|---|---|\n"
        "| tidewatch | tidewatch version |\n| chartd | chartd -V |\n"
    )

    assert list(asked(text, "completion")) == ["what is the command to check the version for chartd?"]


def test_an_authors_open_query_is_no_answer():
    text = "# Fleet\n\n| Vessel | Home port |\n|---|---|\n| Petrel | Kirkvoe |\n| Gannet | check with Ann? |\n"

    assert [case.answer.accept for case in asked(text, "completion").values()] == [("Kirkvoe",)]


def test_an_invented_subject_is_of_a_sort_that_the_document_has():
    text = "# Helm Manual\n\nEach option has a default. Logs are kept for 30 days.\n"

    (question,) = asked(text, "recovery")

    assert question.endswith(" option?")


def test_a_page_goes_by_its_heading_and_not_by_its_site():
    page = (
        "<title>Berth rules — Skerry 3.2 documentation</title><h1>Skerry 3.2 documentation</h1>"
        "<h1>Berth rules</h1><p>Unclaimed luggage is sold after 60 days.</p>"
    )

    texts = texts_of(generate_exam(graph_of(page, "rules.html")))

    assert texts
    assert all('the "Berth rules"' in text and "Skerry" not in text for text in texts)


def test_a_figure_at_the_maximum_is_no_threshold():
    text = "# Helm Manual\n\nIf the number of samples is at the maximum of 64, the plotter drops the oldest sample.\n"

    assert not [question for question in texts_of(exam_on(text)) if "63" in question or "65" in question]


def test_a_number_that_its_cell_takes_back_is_not_asked_for():
    text = "# Fleet\n\n| Vessel | Capacity |\n|---|---|\n| Petrel | 120 |\n| Gannet | 340 (really 300 in winter) |\n"

    assert [case.answer.accept for case in asked(text, "completion").values()] == [("120",)]


def test_a_column_of_codes_gives_one_code_for_each_row():
    text = "# Faults\n\n| Fault | Error Codes |\n|---|---|\n| Flooding | E_WET |\n| Overheating | E_HOT |\n"

    assert "what is the error code for Flooding?" in asked(text, "completion")


def test_a_choice_of_values_is_a_set_without_its_lead():
    text = "# Options\n\n| Option | Type |\n|---|---|\n| mode | One of: drift, cruise, dock |\n| name | String |\n"

    assert ("drift", "cruise", "dock") in [case.answer.accept for case in asked(text, "completion").values()]


def test_a_signature_is_not_asked_for_its_own_arguments_or_its_returns():
    text = (
        "# Helm API\n\n## steer(heading, speed)\n\nArguments:\n\n- heading Degrees\n- speed Knots\n\nReturns: Course\n"
    )

    assert not asked(text, "completion")
