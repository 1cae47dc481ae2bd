"""A question on a table names what it asks for in words, and compares only what is comparable."""

from dataclasses import replace

import pytest
from support.questions import asked, exam_on, graph_of

from doceval_tui.cases.generation.exam import generate_exam
from doceval_tui.grading.answers.grade import grade_answer


def table(header, *rows, heading="Fleet"):
    lines = (header, " | ".join("---" for _ in header.split("|")), *rows)
    return f"\n## {heading}\n\n" + "".join(f"| {line} |\n" for line in lines)


def guide(*parts):
    return "# Harbour Guide\n" + "".join(parts)


def on_facts(text):
    return [case.turns[0] for case in exam_on(text).suite.cases if case.category != "recovery"]


@pytest.mark.parametrize(
    "part",
    [
        table("Vessel | Displ. (t)", "Petrel | 12", "Gannet | 34"),
        table("Vessel | By", "Petrel | Ann Moar", "Gannet | Tom Isbister"),
        table(
            "Date | Version | Author", "2031-01-04 | 1.0 | Ann", "2031-03-09 | 1.1 | Tom", heading="Revision history"
        ),
        table("HULL-1041 | KRK", "HULL-1042 | BRM", "HULL-1043 | OLB"),
        table("Vessel | Certification", "Petrel | [link](p.pdf)", "Gannet | [link](g.pdf)"),
        "\n## <HARBOUR_NAME>\n\n- Berth fee: $12\n- Daily limit: 4 boats\n",
        "\n- Status: Active\n- Revision: 4\n",
    ],
)
def test_names_that_make_no_words_give_no_question(part):
    assert not on_facts(guide(part))


def test_a_column_that_names_no_measure_needs_its_heading():
    text = guide(
        table("Route | Winter | Summer", "Northwick | 410 | 930", "Longholm | 120 | 560", heading="Cars carried")
    )
    assert '"Cars carried" section: what is the Winter figure for Longholm?' in asked(text, "completion")


def test_a_row_that_names_the_measure_is_asked_for_by_itself():
    text = guide(table("Metric | Value", "Average fare | $14", "Fuel cost | $900"))
    assert asked(text, "completion")["what is the average fare?"].answer.accept == ("$14",)


def test_a_total_is_asked_for_overall():
    text = guide(table("Route | Revenue", "Northwick | $40", "Longholm | $25", "Total | $65"))
    assert asked(text, "completion")["what is the revenue overall?"].answer.accept == ("$65",)
    assert not any("Total" in question for question in asked(text, "comparison"))


@pytest.mark.parametrize(
    ("header", "rows", "is_compared"),
    [
        ("Tank | Safe range", ("Fore | 2-4 kg", "Aft | 6-9 kg", "Keel | 11-14 kg"), True),
        ("Test | Safe range", ("Salt | 2-4 kg", "Silt | 6-9 kg", "Tide | 11-14 m"), False),
        ("Route | Rank", ("Northwick | 1", "Longholm | 2", "Saltness | 3"), False),
        ("Metric | 2031", ("Sailings | 410", "Complaints | 12", "Berths | 6"), False),
        ("Route | 2031", ("Northwick | 410", "Longholm | 12", "Saltness | 6"), True),
    ],
)
def test_only_rows_that_measure_one_thing_are_compared(header, rows, is_compared):
    assert bool(asked(guide(table(header, *rows)), "comparison")) == is_compared


@pytest.mark.parametrize(
    ("reply", "status"), [("$4.2 million", "pass"), ("It is $4.2.", "pass"), ("$7.5 million", "fail")]
)
def test_millions_from_a_header_pass_either_way(reply, status):
    text = guide(table("Route | Revenue ($M)", "Northwick | $4.2", "Longholm | $7.5"))
    case = asked(text, "completion")["what is the revenue for Northwick?"]
    assert case.answer.accept[0] == "$4.2M"
    assert grade_answer(case.answer, case.turns[0], reply).status == status


def test_a_description_that_holds_the_name_of_its_row_is_not_quoted():
    rows = ("Deck Mate (DM) | The mate who is in charge of the deck", "Purser | Keeps the accounts of each sailing")
    answers = [
        case.answer.accept[0] for case in asked(guide(table("Role | Description", *rows)), "completion").values()
    ]
    assert answers == ["Purser"]


def test_a_cell_that_is_carried_over_a_page_break_is_not_asked_about():
    graph = graph_of(guide(table("Vessel | Class | Crew size", "Petrel | Ferry | 4", "Gannet | Tug | 9")))

    def on_page(fact):
        page = 2 if (fact.head, fact.relation) == ("Gannet", "Crew size") else 1
        return replace(fact, source=replace(fact.source, place=f"page {page}"))

    paged = replace(graph, facts=tuple(map(on_page, graph.facts)))
    answers = {case.answer.accept for case in generate_exam(paged).suite.cases if case.category == "completion"}
    assert ("Ferry",) in answers
    assert ("Tug",) not in answers


def test_a_currency_is_named_once():
    text = guide(table("Route | Revenue (USD)", "Northwick | $4,200", "Longholm | $7,500"))
    assert asked(text, "completion")["what is the revenue for Northwick?"].answer.accept == ("$4,200",)


def test_a_column_that_ends_in_its_state_is_asked_with_it():
    text = guide(table("Route | Pilot required", "Northwick | Yes", "Longholm | No"))
    assert asked(text, "plausibility")["is pilot required for Longholm?"].answer.accept == ("no",)


def test_a_picture_is_no_part_of_a_value():
    text = guide(table("Vessel | Status", "Petrel | ⚠️ Laid up", "Gannet | ✅ Sailing"))
    assert asked(text, "completion")["what is the status for Petrel?"].answer.accept == ("Laid up",)


def test_no_path_runs_through_a_row_of_no_named_sort():
    text = guide(table(" | Speed | Range", "Petrel | 12 | 80", "Gannet | 17 | 140", "Fulmar | 9 | 60"))
    assert asked(text, "completion")
    assert not asked(text, "multi_hop")


@pytest.mark.parametrize(("label", "is_linked"), [("Vessel", True), ("Seabird", False)])
def test_a_link_needs_the_same_sort_of_thing_at_both_ends(label, is_linked):
    routes = table("Route | Vessel", "Northwick | Petrel", "Longholm | Gannet", "Saltness | Fulmar", heading="Routes")
    text = guide(routes, table(f"{label} | Speed", "Petrel | 12", "Gannet | 17", "Fulmar | 9"))
    assert any("goes with" in question for question in on_facts(text)) == is_linked


def test_the_fields_of_a_form_are_no_glossary():
    form = "\n## {}\n\n- **Done by**: the mate on watch\n- **Needs**: a copy of the {} log\n"
    text = guide(form.format("Refuelling", "fuel"), form.format("Loading", "cargo"))
    assert not any("refer" in question for question in on_facts(text))
