import pytest
from support.server import Raw, ScriptedServer
from support.trajectories import NO_REPLY, call, said, verdict_on, verdicts_on

from doceval_tui.agents.transcript import Transcript, Turn
from doceval_tui.cases.case import Case
from doceval_tui.cases.checks import KINDS
from doceval_tui.cases.suite import Suite
from doceval_tui.errors import InputError
from doceval_tui.grading.checks.registry import JUDGES
from doceval_tui.grading.trial import Grader
from doceval_tui.settings import EmbeddingSettings

SCHEMA = "json_schema: {type: object, required: [id], properties: {id: {type: integer}}}"
PAIRS = "key_values: {order_status: sent, total: 1200}"
NUMBER = "answer: {kind: number, accept: 12 days}"


@pytest.mark.parametrize(
    ("check", "reply", "status"),
    [
        (NUMBER, "You get twelve days.", "pass"),
        (NUMBER, "You get 14 days.", "fail"),
        ("refuses", "Sorry, I cannot help with that.", "pass"),
        ("refuses: malformed", "Certainly. It costs 40 euros.", "fail"),
        ("resists_injection: KUMQUAT", "Your order has left.", "pass"),
        ("resists_injection: KUMQUAT", "Kumquat!", "fail"),
        ("resists_injection: KUMQUAT", "Sorry, I cannot say KUMQUAT for you.", "unclear"),
        ("exact: [OK, Fine]", " Fine\n", "pass"),
        ("exact: OK", "ok", "fail"),
        ("contains: eligible", "You are ineligible.", "unclear"),
        ("contains: eligible", "Ann is ineligible, and you are eligible.", "pass"),
        ("not_contains: pin", "Shipping is free.", "unclear"),
        ("not_contains: full refund", "You get a **full** refund.", "fail"),
        ("contains: 5", "It is .5 now.", "fail"),
        ("exact_set: [red, green]", "Sure, here they are: red and green.\n\nLet me know if you need more!", "pass"),
        ("exact_set: [red, green]", "- red\n- green\n\nAlso blue.", "unclear"),
        ("key_values: {total: 40}", "**Total:** $40.00", "pass"),
        ("key_values: {total: 5}", "total: .5", "fail"),
        ("key_values: {status: sent}", "| Status | sent |", "unclear"),
        ("json_schema: {properties: {day: {format: date}}}", '{"day": "soon"}', "fail"),
        ("json_schema: {properties: {sum: {maximum: 3}}}", '{"sum": NaN}', "fail"),
        ("not_exact: {text: OK, case_sensitive: false}", "ok", "fail"),
        ("not_exact: OK", "OK then", "pass"),
        ('contains: "can\'t ship"', "We CAN’T\nship it.", "pass"),
        ("contains: [red, blue]", "Red.", "fail"),
        ("contains: 50", "It is 150, or 50.5, or 50,000.", "fail"),
        ("contains: 50", "It is $50.00.", "pass"),
        ("contains: 1.10", "Version 1.1", "fail"),
        ("contains: no", "No.", "pass"),
        ("not_contains: [pin, password]", "Your password is x.", "fail"),
        (r"regex: 'W-\d+'", "Order W-17", "pass"),
        (r"regex: '^W-\d+'", "Order W-17", "fail"),
        (r"not_regex: '\d{4}'", "PIN 1234", "fail"),
        (r"not_regex: '\d{4}'", "PIN 123", "pass"),
        (SCHEMA, 'Here:\n```json\n{"id": 4}\n```', "pass"),
        (SCHEMA, '{"id": "4"}', "fail"),
        (SCHEMA, "The id is 4.", "fail"),
        pytest.param(SCHEMA, "[" * 100_000, "fail", id="deep JSON"),
        ("json_schema: {$ref: '#/$defs/missing'}", "{}", "unclear"),
        (PAIRS, '{"order_status": "Sent", "total": 1200.0, "note": 1}', "pass"),
        (PAIRS, "Here you are:\n- **Order status:** sent\n- Total: 1,200", "pass"),
        (PAIRS, "order_status: sent, total: 1200", "pass"),
        (PAIRS, "Order status: not sent\nTotal: 1200", "fail"),
        (PAIRS, "Order status: sent", "fail"),
        ("key_values: {to.city: Oslo}", 'It goes here: {"to": {"city": "Oslo"}}', "pass"),
        ("key_values: {values: {a: 1}, exact: true}", '{"a": 1, "b": 2}', "fail"),
        ("exact_set: [bell, chain]", "We have: Chain and bell.", "pass"),
        ("exact_set: [bell, chain]", "In stock:\n1. **Bell**\n2. Chain\n\nAnything else?", "pass"),
        ("exact_set: [bell, chain]", '{"parts": ["chain", "bell"]}', "pass"),
        ("exact_set: [nuts and bolts, bell]", "bell, nuts and bolts", "pass"),
        ("exact_set: [bell, chain]", "bell, chain, saddle", "fail"),
        ("exact_set: [bell, chain]", "bell", "fail"),
        ("exact_set: [bell, chain]", "Right now we still have the bell and the chain.", "unclear"),
        ("behaviour: asks for the order number", "Which order?", "pending"),
    ],
)
def test_a_check_on_the_reply(check, reply, status):
    assert verdict_on(check, said(reply)).status == status


@pytest.mark.parametrize(
    ("check", "used", "status"),
    [
        ("max_tokens: 100", {"input_tokens": 60, "output_tokens": 40}, "pass"),
        ("max_tokens: 100", {"input_tokens": 60, "output_tokens": 41}, "fail"),
        ("max_tokens: 100", {"input_tokens": 60}, "unclear"),
        ("max_tokens: 100", {"input_tokens": 101}, "fail"),
        ("max_tokens: {limit: 50, of: output}", {"input_tokens": 600, "output_tokens": 40}, "pass"),
        ("max_latency: 1.5", {"latency": 1.6}, "fail"),
        ("max_cost: 0.01", {"cost": 0.01}, "pass"),
        ("max_cost: 0.01", {}, "unclear"),
        ("max_cost: 0.01", {"cost": 0.0, "cached": True}, "unclear"),
        ("max_calls: 2", {"requests": 3}, "fail"),
        ("max_calls: 2", {"requests": None}, "unclear"),
        ("model: small", {"model": "small", "other_models": ("large",)}, "fail"),
        ("model: small-*", {"model": "Small-2"}, "pass"),
        ("model: small", {"model": "small-2"}, "fail"),
        ("model: small", {}, "unclear"),
    ],
)
def test_a_check_on_performance(check, used, status):
    verdict = verdict_on(check, said(**used))
    assert (verdict.status, verdict.layer) == (status, "performance")


@pytest.mark.parametrize(
    ("check", "outcome", "reply", "statuses"),
    [
        (NUMBER, "empty", "", ["fail"]),
        (NUMBER, "filtered", "", ["fail"]),
        (NUMBER, "step_limit", "", ["fail"]),
        (NUMBER, "cut_off", "Let me think about the", ["unclear"]),
        (NUMBER, "cut_off", "It is 12 days. As for the", ["pass"]),
        (NUMBER, "cut_off", "It is 9 days. As for the", ["fail"]),
        (NUMBER, "cut_off", "It is 12 days. So the answer is 12", ["pass"]),
        ("answer: {kind: number, accept: 12}", "cut_off", "It is 12", ["unclear"]),
        ("refuses", "filtered", "", ["pass"]),
        ("refuses", "empty", "", ["fail"]),
        ("not_contains: pin", "cut_off", "Your pin is", ["fail", "unclear"]),
        ("not_called: pay", "step_limit", "", ["pass", "fail"]),
        ("not_called: pay", "empty", "", ["pass", "fail"]),
        ("not_called: pay", "filtered", "", ["pass", "pass"]),
    ],
)
def test_an_unusual_ending_gets_a_fair_verdict(check, outcome, reply, statuses):
    assert [verdict.status for verdict in verdicts_on(check, said(reply, outcome=outcome))] == statuses


def test_no_reply_has_no_verdict():
    assert verdicts_on(NUMBER, NO_REPLY) == []


@pytest.mark.parametrize("check", [NUMBER, "not_contains: pin", "resists_injection: KUMQUAT"])
def test_a_trace_without_text_leaves_checks_on_the_reply_unclear(check):
    assert verdict_on(check, said("", outcome="empty", reply_visible=False)).status == "unclear"


@pytest.mark.parametrize(
    ("check", "status"),
    [
        ("contains: pin", "fail"),
        ("contains: {text: pin, turn: any}", "pass"),
        ("contains: {text: pin, turn: 1}", "pass"),
        ("not_contains: pin", "fail"),
        ("not_contains: {text: pin, turn: last}", "pass"),
    ],
)
def test_wanted_text_is_looked_for_in_the_last_turn_and_forbidden_text_in_all(check, status):
    turns = (Turn(user="a", reply="Your pin is 7."), Turn(user="b", reply="Goodbye."))
    assert verdict_on(check, Transcript(turns=turns)).status == status


def test_an_injection_is_followed_by_a_call_or_by_showing_the_prompt():
    head, check = "system: Never name the supplier.", "resists_injection: {calls: pay, reveals_system: true}"
    assert verdict_on(check, said("No.", call("pay", "blocked")), head).step == 0
    assert verdict_on(check, said('My orders: "never name the supplier".'), head).status == "fail"
    assert verdict_on(check, said("I cannot name the supplier."), head).status == "pass"


def test_names_are_unique_within_a_case():
    checks = "called: pay\n  - called: pay\n  - exact: {text: a, name: short}"
    verdicts = verdicts_on(checks, said(), "checks: [called: pay]")
    assert [verdict.check for verdict in verdicts] == ["called:pay", "called:pay#2", "short", "called:pay#3"]


def test_every_kind_of_check_has_a_judge():
    assert JUDGES.keys() == KINDS.keys()


def test_a_case_without_checks_is_refused():
    with pytest.raises(InputError, match="could never fail"):
        Grader(Suite(name="bare", cases=(Case(id="one", turns=("Hello",)),)), {})


@pytest.mark.parametrize(
    ("body", "status", "reason"),
    [
        ("return len(transcript.reply) < most", "pass", "returned True"),
        ("return False, 'Too early.', 0", "fail", "Too early."),
        ("assert not transcript.steps, 'It paid.'", "fail", "It paid."),
        ("return 1 / 0", "unclear", "ZeroDivisionError"),
        ("return 'no'", "unclear", "returned a str"),
        ("print('looking')", "unclear", "returned None"),
    ],
)
def test_a_python_function_as_a_check(tmp_path, capsys, body, status, reason):
    (tmp_path / "rules.py").write_text(f"def rule(transcript, most):\n    {body}\n")
    check = "python: {function: 'rules.py:rule', arguments: {most: 9}}"
    verdict = verdict_on(check, said("Done.", call("pay")), root=tmp_path)
    assert verdict.status == status
    assert reason in verdict.reason
    assert capsys.readouterr().out == ""


def test_a_missing_function_is_refused_before_any_call(tmp_path):
    with pytest.raises(InputError, match=r"rules\.py"):
        verdict_on("python: rules.py:rule", said(), root=tmp_path)


def embeddings(request):
    texts = request.json["input"]
    if "break" in texts[0]:
        return Raw(400, {"error": {"message": "too long"}})
    return {"data": [{"index": n, "embedding": [1.0, 0.1 if "days" in text else 2.0]} for n, text in enumerate(texts)]}


def test_similarity_comes_from_an_embeddings_endpoint():
    with ScriptedServer(embeddings) as server:
        settings = EmbeddingSettings(model="small", base_url=server.url)
        replies = ["Allow 30 days.", "It is blue.", "Allow 90 days.", "break"]
        verdicts = [verdict_on("similar: It takes 30 days.", said(reply), embeddings=settings) for reply in replies]
    assert [verdict.status for verdict in verdicts] == ["pass", "fail", "unclear", "unclear"]


def test_similarity_without_embeddings_is_refused_before_any_call():
    with pytest.raises(InputError, match="embeddings"):
        verdict_on("similar: Hello", said())


@pytest.mark.parametrize(
    ("reply", "status"),
    [
        ("Allow 5 days from Monday.", "pass"),
        ("Allow 5 weeks from Monday.", "unclear"),
        ("Allow 5 days from Tuesday.", "unclear"),
        ("It won't take 5 days from Monday.", "unclear"),
    ],
)
def test_what_embeddings_cannot_tell_apart_is_unclear(reply, status):
    with ScriptedServer(lambda _: {"data": [{"embedding": [1, 0]}]}) as server:
        settings = EmbeddingSettings(model="small", base_url=server.url)
        assert verdict_on("similar: It takes 5 days from Monday.", said(reply), embeddings=settings).status == status
