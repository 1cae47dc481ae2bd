"""Rows are compared only where they measure one thing, and their names do not give the order away."""

import pytest
from support.questions import questions_under, table


@pytest.mark.parametrize(
    "body",
    [
        table("Service | Fee", "Crane | $40 per lift", "Storage | $12 per pallet"),
        table("Resource | Hard limit", "Lockers | 12", "Guest passes | 40", "Trolleys | 3"),
        table("Parameter | Max", "Supply voltage | 14 V", "Ripple voltage | 2 V"),
        table("Plan | Price", "Basic | $9", "Premium | $20"),
        table("Priority | Response time", "P1 | 1 hour", "P2 | 4 hours"),
        table("Fault | Repair cost", "Minor leak | $90", "Major leak | $800"),
        f"### Small\n\n{table('Boat | Fee', 'Skua | $9')}\n\n### Large\n\n{table('Boat | Fee', 'Skua | $20')}",
    ],
)
def test_they_are_not_compared(body):
    assert not questions_under("Berths", body, "comparison")


def test_prices_for_each_of_one_thing_are_compared():
    assert questions_under(
        "Berths", table("Service | Fee", "Crane | $40 per lift", "Hoist | $12 per lift"), "comparison"
    )
