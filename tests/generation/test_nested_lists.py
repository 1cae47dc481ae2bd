"""An item is asked about with the case that it stands under, or not at all."""

import pytest
from support.questions import exam_on

DUTY = "Fenders must be returned within 3 days."


def about_fenders(body):
    cases = exam_on(f"# Harbour Handbook\n\n## Gear\n\n{body}\n").suite.cases
    return [case.turns[0] for case in cases if "fenders" in case.turns[0].casefold()]


@pytest.mark.parametrize(
    "body",
    [
        f"- If the quay is shut, you may moor at the buoy.\n  - {DUTY}",
        f"- When a charter is called off by the client\n  - {DUTY}",
        f"- Skippers who are based in Kirkvoe have their own store.\n  - {DUTY}",
        f"- If the quay is shut, you may moor at the buoy.\n  - Ropes must be coiled.\n    - {DUTY}",
        f"- If the quay is shut, you may moor at the buoy.\n\n  {DUTY}",
        f"Crew on night watch follow separate rules:\n\n- {DUTY}\n- Ropes must be coiled.",
        f"The following rules apply to cadets:\n\n- {DUTY}\n- Ropes must be coiled.",
        "- If the quay is shut, you may moor at the buoy.\n  - Skippers must:\n    - return fenders within 3 days",
    ],
)
def test_an_item_is_not_asked_without_the_case_above_it(body):
    assert not about_fenders(body)


@pytest.mark.parametrize(
    ("body", "case"),
    [
        (f"- For crew who are working on hired boats:\n  - {DUTY}", "guidance for crew who are working on hired boats"),
        (f"- Cadets\n  - Loans\n    - {DUTY}", '"Cadets: Loans"'),
        (f"- Cadets\n  - Loans: {DUTY}", '"Cadets"'),
        ("- Cadets\n  - Borrowers must:\n    - return fenders within 3 days", '"Cadets"'),
    ],
)
def test_an_item_is_asked_with_every_title_above_it(body, case):
    questions = about_fenders(body)
    assert questions
    assert all(case in question for question in questions)


@pytest.mark.parametrize("above", ["- Ropes must be coiled.", "- The following rules apply to all gear:"])
def test_a_parent_that_names_no_case_holds_nothing_back(above):
    assert about_fenders(f"{above}\n  - {DUTY}")
