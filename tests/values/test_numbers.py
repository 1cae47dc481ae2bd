import random

import pytest

from doceval_tui.values.numbers import find_quantities, parse_quantity, uses_decimal_comma
from doceval_tui.values.units import conversions, convert, parse_unit


@pytest.mark.parametrize(
    ("text", "value", "unit", "bound"),
    [
        ("within thirty (30) days", 30, "day", "at_most"),
        ("a 45-minute break", 45, "minute", "exact"),
        ("seven batteries", 7, "battery", "exact"),
        ("one hundred and four hours", 104, "hour", "exact"),
        ("12+ years", 12, "year", "at_least"),
        ("3 or more failed login attempts", 3, "attempt", "at_least"),
        ("80 hours or less of overtime", 80, "hour", "at_most"),
        ("no more than $1,500.50 per night", 1500.5, "USD/night", "at_most"),
        ("must not exceed 5%", 5, "%", "at_most"),
        ("more than €2.5m", 2_500_000, "EUR", "above"),
        ("<18 y", 18, "year", "below"),
        ("roughly 7B parameters", 7e9, "parameter", "about"),
        ("a gap of −0.25", -0.25, "", "exact"),
        ("-2.5e-3", -0.0025, "", "exact"),
        ("3 × 10^6", 3e6, "", "exact"),
        ("1 1/2 hours", 1.5, "hour", "exact"),
        ("half an hour", 0.5, "hour", "exact"),
        ("an hour and a half", 1.5, "hour", "exact"),
        ("20 requests per second", 20, "request/second", "exact"),
        ("1,800 kcal/day", 1800, "kcal/day", "exact"),
        ("below 45 mL/min/1.73 m²", 45, "mL/minute", "below"),
        ("5 working days", 5, "business day", "exact"),
        ("twice a year", 2, "/year", "exact"),
    ],
)
def test_a_quantity_has_its_value_unit_and_bound(text, value, unit, bound):
    [found] = find_quantities(text)
    assert (found.value, found.unit, found.bound) == (value, unit, bound)
    assert text[found.start : found.end] == found.text


@pytest.mark.parametrize(
    ("text", "low", "high", "unit"),
    [
        ("20 - 40", 20, 40, ""),
        ("5%-10%", 5, 10, "%"),
        ("between $1 and $2 million", 1e6, 2e6, "USD"),
        ("from −5 °C to +40 °C", -5, 40, "°C"),
        ("1,5 – 2,4 mmol/L", 1.5, 2.4, "mmol/L"),
    ],
)
def test_a_range_is_one_quantity(text, low, high, unit):
    [found] = find_quantities(text)
    assert (found.value, found.high, found.unit, found.bound) == (low, high, unit, "range")


def test_a_change_is_not_a_range():
    assert [q.value for q in find_quantities("It rose from 3 to 5.")] == [3, 5]


@pytest.mark.parametrize(
    "text",
    [
        *("1.4.2", "PRI-1", "X900", "section 6.2", "0805", "v2.0.1", "Table 3-1", "ISO 9001", "555-010-4477", "24/7"),
        *("at 10:30", "5 pm", "on 03/04/2031", "12 March 2031", "in 2031", "the 3rd", "no one", "one of them"),
    ],
)
def test_identifiers_dates_and_times_are_no_quantities(text):
    assert find_quantities(text) == []


def test_a_cell_parses_only_if_it_is_one_quantity():
    assert parse_quantity("2.50").resolution == 0.01
    assert parse_quantity("up to 10 000").value == 10_000
    assert parse_quantity("600 seconds (10 minutes)").value == 600
    assert parse_quantity("6 MB (request)") is None
    assert parse_quantity("3 for staff, 5 for guests") is None


def test_the_document_decides_what_a_comma_means():
    assert parse_quantity("1,250").value == 1250
    assert parse_quantity("1,250", decimal_comma=True).value == 1.25
    assert parse_quantity("1.250,5", decimal_comma=True).value == 1250.5
    assert uses_decimal_comma(["0,35", "4,1", "1,250"])
    assert not uses_decimal_comma(["0.35", "1,250"])


def test_units_convert_only_by_a_fixed_factor():
    assert parse_unit("Requests per sec") == "request/second"
    assert convert(2, "hour", "minute") == 120
    assert convert(1, "request/second", "request/minute") == 60
    assert convert(100, "°C", "°F") == 212
    assert conversions(1, "GB", "MB") == [1000, 1024]
    for first, second in [("business day", "day"), ("month", "day"), ("USD", "EUR"), ("kg", "m")]:
        assert convert(1, first, second) is None


def test_any_number_is_read_back_from_a_sentence():
    rng = random.Random(1)
    for _ in range(500):
        decimals = rng.randrange(5)
        written = format(rng.uniform(-1, 1) * 10 ** rng.randrange(9), rng.choice(["", ","]) + f".{decimals}f")
        [found] = find_quantities(f"The reading was {written} kg, as expected.")
        assert (found.value, found.unit) == (float(written.replace(",", "")), "kg")


def test_spans_are_exact_and_in_order_in_any_text():
    rng = random.Random(2)
    pieces = [*"0123456789", *" ,.-/$%½()+²", " to ", "one ", "half a ", "million", " days", "e", "x10^", "May ", "İ"]
    for _ in range(2000):
        text, end = "".join(rng.choices(pieces, k=rng.randrange(1, 14))), 0
        for found in find_quantities(text, decimal_comma=rng.random() < 0.5):
            assert end <= found.start < found.end
            assert text[found.start : found.end] == found.text
            end = found.end
