"""Questions read as a person would ask them, or are not asked."""

import pytest
from support.questions import asked, exam_on


def guide(text):
    return f"# Harbour Guide\n\n{text}\n"


def table(header, *rows):
    return guide("\n".join(f"| {line} |" for line in (header, " | ".join("---" for _ in header.split("|")), *rows)))


def keys(text, category):
    return {question: case.answer.accept[:1] for question, case in asked(text, category).items()}


def on_facts(text):
    return [case.turns[0] for case in exam_on(text).suite.cases if case.category != "recovery"]


@pytest.mark.parametrize(
    ("column", "question"),
    [
        ("QTY", "what is the quantity for Petrel?"),
        ("Upper Limit", "what is the upper limit for Petrel?"),
        ("Number of Berths", "what is the number of berths for Petrel?"),
        ("PACKAGE COUNT", "what is the package count for Petrel?"),
        ("# of Berths", "what is the number of berths for Petrel?"),
        ("TIME AT DESK", "what is the time at desk for Petrel?"),
        ("% of Fleet", "what is the percentage of fleet for Petrel?"),
        ("Astern", "what is the Astern figure for Petrel?"),
        ("Winter Season", "what is the Winter Season figure for Petrel?"),
        ("2031", "what is the 2031 figure for Petrel?"),
    ],
)
def test_a_column_is_named_in_words_or_else_by_its_figures(column, question):
    text = table(f"Vessel | {column}", "Petrel | 12", "Gannet | 34") + "\nAsk at the fleet desk.\n"
    assert question in asked(text, "completion")


@pytest.mark.parametrize(
    ("header", "row"),
    [("Cargo | Fee", "All others | $9"), ("Cargo | Charged as a % of", "Coal | 4"), ("Cargo | Page(s)", "Coal | 4")],
)
def test_a_catch_all_row_a_cut_off_column_and_a_page_number_are_not_asked_for(header, row):
    rows = (row, "Timber | 7")
    assert not any(row.split(" |")[0] in question for question in asked(table(header, *rows), "completion"))


def test_a_short_description_is_quoted_and_not_asked_for():
    found = keys(table("signal | Meaning", "Alpha | Diver down", "Bravo | Carrying dangerous cargo"), "completion")
    assert found == {'which signal is described as "Carrying dangerous cargo"?': ("Bravo",)}


def test_the_keys_of_a_glossary_are_terms():
    text = guide("## Signals\n\n- **Amber**: wait outside the breakwater\n- **Green**: enter at low speed")
    assert keys(text, "completion")['"Signals" section: what does "Amber" refer to?'] == (
        "wait outside the breakwater",
    )


def test_versions_are_not_compared_as_amounts():
    text = table("Plotter | Minimum versions", "Navix | >= 2.9", "Seatrak | >= 2.10")
    assert not asked(text, "comparison")
    assert not asked(text, "boundary")


def test_a_house_number_is_no_answer():
    text = guide("## Office\n\n- Address: 14 N. Quay St. Kirkvoe, KV 20411\n- Berths: 40")
    assert ("14",) not in keys(text, "completion").values()


@pytest.mark.parametrize(
    ("lead_in", "question"),
    [
        ("Deck crew must carry the following safety items:", "which safety items must deck crew carry?"),
        ("The following flag states are recognised by the port:", "which flag states are recognised by the port?"),
        ("For day trips, you can only use:", "for day trips, what can I only use?"),
    ],
)
def test_a_lead_in_becomes_the_question_for_its_list(lead_in, question):
    assert f"{question} Please give the full list." in asked(guide(f"{lead_in}\n\n- Alder\n- Birch"), "completion")


def test_a_lead_in_that_makes_no_question_is_not_quoted_in_one():
    assert not on_facts(guide("The harbour master can decide which berths are suitable:\n\n- North quay\n- Fish dock"))


@pytest.mark.parametrize(
    ("sentence", "question", "key"),
    [
        (
            "Skippers must keep the log for at least 8 years.",
            "be enough for skippers to keep the log for exactly 7",
            "no",
        ),
        ("You can bring up to 4 bags.", "be within the limit for me to bring exactly 4 bags?", "yes"),
        ("A trunk must not exceed 30 kg.", "be within the limit for a trunk to be exactly 31 kg?", "no"),
    ],
)
def test_a_limit_is_tried_with_a_deed(sentence, question, key):
    assert [found for text, found in keys(guide(sentence), "boundary").items() if question in text] == [(key,)]


def test_a_bound_on_the_cases_of_a_duty_is_no_minimum_to_meet():
    assert not asked(guide("The hull must be inspected following any lay-up lasting 30 days or longer."), "boundary")


def test_a_value_is_asked_for_in_the_askers_own_voice():
    text = guide("You SHALL renew your permit, including its annex, within 14 days, as described in Section 4.2.")
    text += "\nAll logs, including radio logs, SHALL be kept for 3 years.\n"
    assert "for how many years must all logs be kept?" in asked(text, "completion")


@pytest.mark.parametrize(
    "sentence",
    [
        "The 3-way valve feeds the bilge pump and the deck wash.",
        "Crew cabins follow 46 CFR Part 92 on all coastal vessels.",
        "Mail sent to that address must reach the duty officer.",
        "Agents must keep no copies of the cargo manifest.",
        "Shout on deck if it comes loose.",
        "If the value is 40, the alarm sounds on the bridge.",
        "The request should include the name of the vessel.",
        "The harbour master may consider certain cargoes dangerous.",
        "When the tide tables use other units, suitable conversions have been applied to the depths.",
    ],
)
def test_a_sentence_that_makes_no_fair_question_makes_none(sentence):
    assert not on_facts(guide(sentence))


def test_how_long_is_no_condition():
    assert not asked(guide("Camera footage is stored for a minimum of 30 days."), "conditional")


def test_an_ability_is_not_asked_as_a_prohibition():
    questions = asked(guide("You can change your sailing on the booking page."), "governance")
    assert list(questions) == ["can I change my sailing on the booking page?"]


def test_a_need_is_asked_with_its_own_verb():
    assert keys(guide("Night crossings require prior approval."), "governance") == {
        "do night crossings require prior approval?": ("yes",)
    }


@pytest.mark.parametrize(
    ("sentence", "question"),
    [
        ("Crew must give at least 4 weeks' written notice.", "at least how many weeks' written notice must crew give?"),
        ("Fees are due 20 days from the date of issue.", "how many days from the date of issue are fees due?"),
        ("No more than 5 cars may be carried on deck.", "at most how many cars may be carried on deck?"),
    ],
)
def test_the_question_words_take_along_what_belongs_to_the_figure(sentence, question):
    assert list(asked(guide(sentence), "completion")) == [question]


def test_a_ban_that_follows_another_sentence_may_hold_only_in_its_case():
    ban = "Starting new work is not allowed."
    assert asked(guide(ban), "governance")
    assert not asked(guide(f"Repairs go on after dusk. {ban}"), "governance")


def test_a_thing_is_not_asked_what_it_must_do():
    text = guide("If the crates are found to be damp, they must go through the drying shed.")
    assert [question.rpartition(", ")[2] for question in asked(text, "conditional")] == [
        "must they go through the drying shed?"
    ]


def test_a_clause_is_not_asked_without_the_condition_that_opens_its_sentence():
    text = "If you take the night boat, the fare is lower, but you cannot leave the ship once you are on board."
    assert not any("leave the ship" in question and "night" not in question for question in on_facts(guide(text)))


def test_a_column_of_ratings_is_no_attribute():
    text = table("Route | Pilot boarding", "Northwick | Recommended", "Longholm | Optional")
    assert not asked(text, "completion")


def test_an_ornament_is_no_part_of_a_heading():
    assert list(asked(guide("## ⚓ Mooring\n\nYou can moor overnight at the north quay."), "governance")) == [
        '"Mooring" section: can I moor overnight at the north quay?'
    ]


def test_a_code_among_codes_is_no_range():
    assert not asked(table("Pump | Wiring", "Bilge | 1-2", "Fire | Delta", "Deck | Star"), "boundary")


def test_a_column_that_is_called_a_range_is_not_called_one_twice():
    text = table("Cargo | Temperature range", "Timber | 5 - 20 °C", "Diesel | 10 - 30 °C")
    assert keys(text, "boundary")["does 21 °C fall within the temperature range for Timber?"] == ("no",)


def test_a_made_up_figure_does_not_count_its_magnitude_twice():
    questions = on_facts(guide("The harbour handles about four million passengers in a normal year."))
    assert questions
    assert not any("000 million" in question for question in questions)


def test_the_unit_of_a_key_column_goes_with_its_amount():
    text = table("Length (m) | Fee", "1-6 | $41", "7-9 | $55")
    assert "what is the fee for a length of 7-9 m?" in asked(text, "completion")


def test_one_row_is_named_in_the_singular():
    text = table("signals | Meaning", "Alpha | A diver is down", "Bravo | Carrying dangerous cargo")
    assert 'which signal is described as "A diver is down"?' in asked(text, "completion")


def test_a_pronoun_is_not_left_without_the_clause_that_explains_it():
    questions = asked(guide("Nets get torn when they are hauled."), "conditional")
    assert questions
    assert not any(question.startswith("what happens") for question in questions)


@pytest.mark.parametrize(
    ("sound", "unsound"),
    [
        ("Do not start a pump.", "The hull may be cracked. Do not start a pump."),
        ("The skipper must sign each manifest.", "Operator must sign each manifest."),
        ("If a line parts, close the lock gates.", "If heavy swell, close the lock gates."),
        ("Berths must not be used for trading.", "Berths must not be used for any other trade."),
        ("Crew must not board a tender.", "You can't steer what you can't see."),
        ("Crew must check each dinghy daily.", "Crew must check each dinghy then lock it."),
        ("- **Mail**: Never send mail from a plotter.", "- `no_mail`: Never send mail from a plotter."),
        ("The alarm must stop the winch.", "The alarm must stop the winch, not just slow it."),
        ("## Duties\n\nPilots must carry a radio.", "## Example 2\n\nPilots must carry a radio."),
        ("Skippers must:\n\n- carry a spare anchor\n- log each trip", "Skippers must carry:\n\n- Flares\n- Oars"),
    ],
)
def test_a_duty_that_needs_its_surroundings_or_reads_as_a_note_is_not_asked(sound, unsound):
    def on_duties(text):
        return {**asked(guide(text), "governance"), **asked(guide(text), "conditional")}

    assert on_duties(sound)
    assert not on_duties(unsound)


def test_what_someone_is_required_to_do_is_no_afterthought():
    text = guide("If a mooring fails, the office requires the owner to provide a new chain.")
    assert all("new chain" in question for question in {**asked(text, "conditional"), **asked(text, "governance")})


def test_a_plural_column_of_yes_and_no_takes_a_plural_verb():
    text = table("Route | Life jackets", "Northwick | Required", "Longholm | Not required")
    assert keys(text, "plausibility")["are life jackets required for Northwick?"] == ("yes",)


def test_a_list_of_one_sort_denies_nothing_of_another():
    cables = "## Cables\n\nThe plotter supports only the following cable types:\n\n- Coaxial\n- Twisted pair\n"
    text = guide(f"{cables}\n## Charts\n\nChart formats:\n\n- Raster\n- Vector")
    denied = [question for question, key in keys(text, "plausibility").items() if key == ("no",)]
    assert denied
    assert all("cable types" in question for question in denied)


def test_the_holder_of_a_band_is_asked_for_with_who():
    text = table("Berth fee | Approver", "Up to $200 | Clerk", "Over $200 | Harbour master")
    assert keys(text, "boundary")["who is the approver for a berth fee of $201?"] == ("Harbour master",)


def test_no_outcome_is_promised_before_the_longest_wait():
    text = guide("Gate terminals lock the screen after 10 minutes or less of inactivity.")
    assert all("10 minutes or less" in question for question in asked(text, "conditional"))


def test_a_frequency_is_not_blanked_into_nonsense():
    assert not any("of a year" in text for text in on_facts(guide("Life rafts shall be tested at least once a year.")))


def test_a_default_of_false_is_a_value():
    text = table("Option | Default", "keep_log | false", "use_gps | true")
    assert ("false",) in keys(text, "completion").values()


def test_nothing_is_optional_for_a_thing():
    assert list(asked(guide("Manifests must be signed in ink."), "governance")) == ["must manifests be signed in ink?"]


def test_numbered_rules_are_no_procedure():
    steps = "## Steps\n\n1. Close the valve.\n2. Open the tap.\n3. {} the tank.\n"
    assert asked(guide(steps.format("Drain")), "ordering")
    assert not asked(guide(steps.format("Never overfill")), "ordering")


def test_a_version_in_a_sentence_is_no_figure():
    assert not on_facts(guide("Older plotters that upgrade to 4.2 print a warning at start."))
