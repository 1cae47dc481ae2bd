"""Kinds of table, pair and list that would give a wooden question or an unfair key."""

import pytest
from support.questions import asked


def guide(text):
    return f"# Harbour Guide\n\n{text}\n"


def table(header, *rows):
    return "\n".join(f"| {line} |" for line in (header, " | ".join("---" for _ in header.split("|")), *rows))


def keys(text, category="completion"):
    return {question: case.answer.accept for question, case in asked(guide(text), category).items()}


def test_a_row_that_names_its_own_limit_is_asked_by_that_name():
    assert keys(table("Feature | Limit", "Maximum hull length | 14 m", "Max guests per cabin | 4")) == {
        "what is the maximum hull length?": ("14 m",),
        "what is the maximum number of guests per cabin?": ("4",),
    }


def test_a_column_of_counts_is_asked_as_a_number_even_where_it_has_no_limit():
    assert keys(table("Vessel | Crossings per month", "Petrel | 40", "Gannet | Unlimited")) == {
        "what is the number of crossings per month for Petrel?": ("40",),
        "what is the number of crossings per month for Gannet?": ("Unlimited",),
    }


@pytest.mark.parametrize(
    "cell", ["7 years for logbooks; varies for charts", "Small craft such as dinghies", "OK or *", "Kept ashore (see"]
)
def test_a_cell_with_no_one_whole_value_is_not_asked_for(cell):
    found = keys(table("Vessel | Retention period", f"Petrel | {cell}", "Gannet | 3 years"))
    assert "what is the retention period for Gannet?" in found
    assert not any("Petrel" in question for question in found)


def test_an_example_is_not_asked_about():
    assert not keys("## A worked example\n\n" + table("Vessel | Fee", "Petrel | $4", "Gannet | $9"))


def test_a_glossary_of_commands_is_asked_what_each_does():
    text = "## Console\n\n- **PURGE**: removes all waiting bookings\n- **HOLD**: prevents any new bookings"
    assert keys(text)['"Console" section: what does "PURGE" do?'] == ("removes all waiting bookings",)


@pytest.mark.parametrize(
    "pairs",
    [
        "- Night lights: YES (tick the box)\n- Gate alarm: NO (leave the box empty)",
        "- Tide tables: Choose yes\n- Wind charts: Choose no",
        "- Compact installation: 4 m\n- Quay cabin: 9 m",
    ],
)
def test_a_setting_in_a_form_or_an_amount_of_nothing_named_is_not_asked_for(pairs):
    assert not keys(f"## Setting up\n\n{pairs}")


def test_the_end_of_an_item_is_no_part_of_its_value():
    found = keys("## Gate\n\n- Night fee: $9; and\n- Gate colour: dark green; or")
    assert {("$9",), ("dark green",)} <= set(found.values())


def test_a_heading_does_not_double_its_article():
    case, *_ = asked(guide("## The slipway\n\nDogs must not swim near boats.\n"), "governance").values()
    assert 'the "slipway" section' in case.turns[0]


def test_rows_are_not_called_descriptions():
    rows = ("Fuel Delivery | Ann Pike | $44", "Waste Removal | Bo Lund | $55", "Crane Hire | Cy Moor | $66")
    found = keys(table("Service description | Owner | Fee", *rows), "multi_hop")
    assert found
    assert not any("description" in question for question in found)


def test_a_plural_column_with_one_entry_for_a_row_is_asked_in_the_singular():
    found = keys(table("Event | Dates", "Regatta | Last Sunday in May", "Fair | May 2 and May 3"))
    assert found["what is the date for Regatta?"] == ("Last Sunday in May",)


def test_a_bound_on_a_count_comes_before_its_number():
    found = keys(table("Vessel | Minimum stewards", "Petrel | 4", "Gannet | 9") + "\n\nAll stewards wear blue.")
    assert "what is the minimum number of stewards for Petrel?" in found


def test_a_term_that_explains_itself_is_not_asked():
    found = keys("## Seats\n\n- **UpperDeck**: the upper deck seats\n- **Snug**: a heated room by the bar")
    assert list(found) == ['"Seats" section: what does "Snug" refer to?']


def test_an_instruction_is_the_value_only_of_a_key_that_names_one():
    found = keys("## Flooding\n\n- Finish: return to the quay\n- Action: start the pump\n- Owner: Ann Pike")
    assert ("start the pump",) in found.values()
    assert ("return to the quay",) not in found.values()


def test_default_limits_of_different_things_are_named_by_their_rows_and_not_compared():
    text = table("Resource | Default quota", "Maximum number of berths | 14", "Maximum number of keys | 4")
    assert "what is the default maximum number of berths?" in keys(text)
    assert not keys(text, "comparison")


def test_the_first_of_one_row_of_numbers_does_not_name_the_row():
    assert not keys("## Guest passes\n\n" + table("Bronze | Silver | Gold", "10 | 25 | 50"))


def test_a_table_anywhere_under_examples_is_not_asked_about():
    assert not keys("## Billing examples\n\n### A long stay\n\n" + table("Item | Price", "Berth | $4", "Power | $9"))


def test_a_price_is_not_asked_for_as_a_size():
    assert not any(
        "what is the cold storage for" in question
        for question in keys(table("Cargo | Cold storage", "Fish | $4", "Fruit | $9"))
    )


def test_a_row_is_not_classified_with_its_own_last_word():
    found = keys(table("Storage class | Fee", "Cold storage | $4", "Dry storage | $9"))
    assert "what is the fee for Cold storage?" in found


def test_a_range_is_named_once_and_is_no_rival_to_its_default():
    text = "## Dimmer\n\n- Valid Range: 1-9\n- Default Value: 14\n\n## Horn\n\n- Valid Range: 2-6\n- Default Value: 3"
    assert keys(text, "boundary")
    assert not any("range range" in question.casefold() for question in keys(text, "boundary"))
    assert not any("default value is 1-9" in question for question in keys(text, "plausibility"))


def test_numbers_run_together_are_not_one_number():
    found = keys(table("Vessel | Tank capacity", "Petrel | 16,32,64,128", "Gannet | 40"))
    assert list(found) == ["what is the tank capacity for Gannet?"]
