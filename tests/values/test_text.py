import pytest

from doceval_tui.values.dates import Day, find_dates, parse_date
from doceval_tui.values.names import find_name, name_parts
from doceval_tui.values.sentences import sentences
from doceval_tui.values.words import normalize, stems


@pytest.mark.parametrize("text", ["2031-11-15", "15 Nov 2031", "November 15th, 2031", "11/15/2031", "15.11.2031"])
def test_a_date_reads_the_same_in_every_spelling(text):
    assert parse_date(text).readings == (Day(2031, 11, 15),)


def test_an_ambiguous_date_keeps_both_readings():
    assert set(parse_date("01/02/2024").readings) == {Day(2024, 1, 2), Day(2024, 2, 1)}


def test_what_only_looks_like_a_date_is_none():
    assert find_dates("You may 3 times retry version 1.2.3 on 31 February 2031 with 2031 rows.") == []
    assert [date.text for date in find_dates("since 1999", bare_years=True)] == ["1999"]


def test_names_match_whole_and_whatever_their_spelling():
    assert name_parts("PRI-1") == name_parts("the pri 1")
    assert name_parts("Zürich offices") == name_parts("ZURICH OFFICE")
    assert name_parts("♀ height") != name_parts("♂ height")
    assert find_name("Zone 12, then zone-1.", "Zone 1") == [(14, 20)]
    assert find_name("Use LVL2.", "LVL") == []


def test_stems_drop_function_words_and_inflection():
    assert stems("The claims were approved") == stems("approving a claim")[::-1]
    assert normalize(" Café’s\u00a0“Menu” ") == 'cafe\'s "menu"'


def test_sentences_end_at_stops_and_list_items_but_not_at_abbreviations_or_wrapped_lines():
    text = "Ask Dr. Lee, e.g. by mail. It costs 3.50\nper page!\n\n1. First\n2. Second"
    assert sentences(text) == ["Ask Dr. Lee, e.g. by mail.", "It costs 3.50\nper page!", "1. First", "2. Second"]


def test_a_citation_ends_no_sentence_but_a_plain_no_does():
    cited = ["Fees follow 46 U.S.C. § 99 and 33 C.F.R. 12.", "See Case No. HB-2031-7.", "No.", "4 boats are allowed."]
    assert sentences(" ".join(cited)) == cited
    assert sentences("The answer is No. 4 boats are allowed.") == ["The answer is No.", "4 boats are allowed."]
