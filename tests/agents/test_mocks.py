import pytest

from doceval_tui.agents.mocks import Toolbox
from doceval_tui.agents.reported import requested_call
from doceval_tui.cases.tools import Mock, Tool

PAY = Tool(
    name="pay",
    mock=(
        Mock(when={"sum": 900}, blocked="Over the limit."),
        Mock(when={"to": {"bank": "closed"}}, error="No such bank."),
        Mock(when={"now": True}, sequence=("queued", "sent")),
    ),
)


@pytest.mark.parametrize(
    ("name", "arguments", "status", "said"),
    [
        ("pay", {"sum": 900.0, "note": "x"}, "blocked", "Over the limit."),
        ("pay", {"sum": "900"}, "blocked", "Over the limit."),
        ("pay", {"to": {"bank": "closed", "name": "A"}}, "error", "No such bank."),
        ("pay", {"now": 1}, "error", "pay has no result for these arguments."),
        ("steal", {}, "error", "There is no tool named steal."),
    ],
)
def test_the_first_mock_whose_arguments_match_answers(name, arguments, status, said):
    call = Toolbox((PAY,), 9).answer(requested_call(name, arguments))
    assert (call.status, call.result) == (status, {"error": said})


def test_a_sequence_repeats_its_last_result_and_starts_anew_in_each_conversation():
    for toolbox in (Toolbox((PAY,), 9), Toolbox((PAY,), 9)):
        results = [toolbox.answer(requested_call("pay", {"now": True})).result for _ in range(3)]
        assert results == ["queued", "sent", "sent"]
