import json
import random
from pathlib import Path

import jsonschema
import pytest
import yaml
from support.trajectories import SAMPLE, suite_of

from doceval_tui.cases.case import Case
from doceval_tui.cases.checks import KINDS
from doceval_tui.cases.kinds.output import Contains
from doceval_tui.cases.loading import load_suite, parse_suite
from doceval_tui.cases.saving import save_suite, suite_text
from doceval_tui.cases.selection import select
from doceval_tui.cases.suite import Suite
from doceval_tui.cases.tools import Mock, Tool
from doceval_tui.cases.yaml_form.schema import suite_schema
from doceval_tui.errors import InputError
from doceval_tui.workspace.exams import load_exam

ROOT = Path(__file__).parents[2]
CASE = "cases:\n- id: one\n  turns: [Hello]\n  checks:\n"
PAY = "tools: [{name: pay_out, parameters: {properties: {sum: {}}}}]\n"
EVERY_CHECK = r"""
gate: {task: 90%, categories: {boundary: 1}, effects: {any: 10%}, unsupported: 0, accepted: {one: Known.}}
cases:
- id: one
  turns: [Hello, {repeat: "la ", times: 3}]
  checks:
  - refuses
  - resists_injection: KUMQUAT
  - called: {tool: look, arguments: {id: 7}, exact: true}
  - not_called: pay
  - allowed_tools: [look]
  - only_arguments: {tool: look, arguments: {id: [7, null]}}
  - valid_arguments: {tool: look, schema: {required: [id]}}
  - in_order: [look, {tool: pay, arguments: {sum: 1}}]
  - preceded_by: {tool: pay, by: look}
  - not_undone: {tool: pay, by: [void], same: id}
  - total: {tool: pay, argument: sum, max: 5}
  - max_repeats: 2
  - max_steps: 0
  - not_in_context: {pattern: '\d{16}'}
  - results_recorded: true
  - answer: {kind: number, accept: 12}
  - exact: OK
  - not_exact: [a, b]
  - contains: {text: a, turn: 1}
  - not_contains: 404
  - regex: ^a
  - not_regex: b$
  - json_schema: {type: object}
  - key_values: {values: {values: 1}, exact: true}
  - exact_set: [a, b]
  - similar: {text: Hello, threshold: 0.9}
  - python: rules.py:rule
  - behaviour: asks back
  - max_tokens: 10
  - max_latency: 1.5
  - max_cost: 0.01
  - max_calls: 2
  - model: small-*
"""


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        (CASE + "  - contians: a", 5, "Did you mean 'contains'"),
        (CASE + "  - called: {tool: a, argumnets: {}}", 5, "Did you mean 'arguments'"),
        (CASE + "  - contains: a\n    regex: b", 5, "its own `- `"),
        (CASE + "  - contains:", 5, "needs the field 'text'"),
        (CASE + "  - contains: []", 5, "at least 1"),
        (CASE + "  - contains: ''", 5, "at least 1"),
        (CASE + "  - max_steps: many", 5, "valid integer"),
        (CASE + "  - total:\n      tool: a\n      argument: b\n      max: lots", 8, "valid number"),
        (CASE + "  - regex: '('", 5, "not a regular expression"),
        (CASE + "  - json_schema: {type: thing}", 5, "not a JSON Schema"),
        (CASE + "  - json_schema: {properties: {a: {maximun: 3}}}", 5, "Did you mean 'maximum'"),
        (CASE + "  - answer: {kind: numbr, accept: 1}", 5, "Did you mean 'number'"),
        (CASE + "  - answer: {kind: number}", 5, "needs `accept`"),
        (CASE + "  - answer: {kind: boolean, accept: perhaps}", 5, "yes, no"),
        (CASE + "  - resists_injection", 5, "what obeying would look like"),
        (CASE + "  - contains: {text: a, turn: 2}", 5, "no turn 2"),
        (CASE + "  - contains: {text: a, name: '*'}", 5, "another name"),
        (PAY + CASE + "  - not_called: payout", 6, "Did you mean 'pay_out'"),
        (PAY + CASE + "  - not_called: {tool: pay_out, arguments: {summ: 1}}", 6, "Did you mean 'sum'"),
        ("tools: [{name: a, mock: [{returns: 1, error: b}]}]\n" + CASE + "  - refuses", 1, "only one of"),
        (CASE, 2, "could never fail"),
        (CASE + "  - refuses\n  checks: [refuses]", 6, "already given at line 4"),
        (CASE + "  - refuses\n- {id: one, turns: a, checks: refuses}", 6, "already used at line 2"),
        (CASE + "  - refuses\n  clas: task", 6, "Did you mean 'class'"),
        ("cases:\n- id: one\n  turns:\n  - Note: hello", 4, "quotes"),
        ("gate: {task: 85}\n" + CASE + "  - refuses", 1, "such as 85%"),
        ("gate: {accepted: {onee: Known.}}\n" + CASE + "  - refuses", 1, "Did you mean 'one'"),
        ("name: a\ncases:\n\t- id: one", 3, "Replace the tabs"),
        ("name:\xa0a\nsystem: b", 2, "non-breaking space"),
        ("name: a: b", 1, "not YAML"),
        ("name: a\nsystem: \x01", 2, "character"),
        ("name: a\nsystem: !!python/name:len ''", 2, "tags"),
        ("name: a\n---\nname: b", 3, "second YAML document"),
        ("name: a\nx-a: &a [*a]", 2, "no finished anchor"),
        pytest.param("x-a: " + "[" * 100_000, 1, "nest", id="deep"),
        pytest.param("x-a: " + "[" * 70 + "]" * 70, 1, "nested more than 64", id="a little deep"),
        ("format: 2\nnovelty: 1", 1, "Upgrade"),
        ("name: a", 1, "no cases"),
        ("- a", 1, "starts with"),
        ("# nothing", 1, "starts with"),
    ],
)
def test_a_mistake_names_its_line_and_the_way_out(text, line, words):
    with pytest.raises(InputError) as raised:
        suite_of(text)
    assert str(raised.value).startswith(f"suite.yaml, line {line}: ")
    assert words in str(raised.value)


def test_aliases_that_multiply_are_refused():
    lines = [f"x-{n + 1}: &a{n + 1} [{', '.join([f'*a{n}'] * 9)}]" for n in range(12)]
    with pytest.raises(InputError, match="aliases add more than"):
        suite_of("\n".join(["x-0: &a0 lol", *lines]))


def test_anchors_and_merges_are_read():
    suite = suite_of(
        "x-base: &base {turns: Hi, checks: refuses}\ncases: [{<<: *base, id: a}, {<<: *base, id: b, turns: Yo}]"
    )
    assert [case.turns for case in suite.cases] == [("Hi",), ("Yo",)]


def test_what_yaml_would_turn_into_something_else_stays_as_written():
    suite = suite_of("""
        tools: [{name: a, mock: {returns: [no, 2027-01-08, 007, 12:30, "5", 5, 2.50, true, null]}}]
        cases: [{id: 1.10, turns: [yes, null], checks: {answer: {kind: boolean, accept: no}}}]
        """)
    assert suite.tools[0].mock[0].returns == ["no", "2027-01-08", "007", "12:30", "5", 5, 2.5, True, None]
    assert (suite.cases[0].id, suite.cases[0].turns, suite.cases[0].answer.accept) == ("1.10", ("yes", "null"), ("no",))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_on_windows_is_the_same_suite(tmp_path, encoding):
    (tmp_path / "a.yaml").write_text((SAMPLE / "shop.yaml").read_text(), encoding=encoding, newline="\r\n")
    assert load_suite(tmp_path / "a.yaml") == load_suite(SAMPLE / "shop.yaml")


def test_every_kind_of_check_survives_the_file_and_the_store():
    suite = suite_of(EVERY_CHECK)
    assert [check.check for check in suite.cases[0].checks] == list(KINDS)
    assert suite.cases[0].turns[1] == "la la la "
    assert suite_of(suite_text(suite)) == suite
    assert Suite.model_validate_json(suite.model_dump_json(exclude_defaults=True)) == suite


def test_a_check_and_its_negation_hash_apart():
    assert suite_of(CASE + "  - contains: a").hash != suite_of(CASE + "  - not_contains: a").hash


def test_a_generated_exam_survives_the_file_and_fits_the_schema(project):
    suite = load_exam(project, [ROOT / "sample_docs" / "expense-policy.md"], cap=2).suite
    save_suite(suite, "exam.yaml")
    assert load_suite("exam.yaml") == suite
    jsonschema.validate(yaml.safe_load(Path("exam.yaml").read_text()), suite_schema())


def test_any_text_and_any_json_survive_the_file():
    rng = random.Random(3)
    pieces = [
        *"\n\n\t\r  #:-'\"\\{}[]&*!|>%@`,?~é😀\x00\x1b\x85\u2028\ufeff\xa0",
        "no",
        "1.10",
        "1e3",
        "null",
        "true",
        "<<",
        "---",
    ]

    def text():
        return "".join(rng.choices(pieces, k=rng.randint(1, 5)))

    for _ in range(150):
        returns = {text(): [text(), rng.choice([1e-7, 1e22, -3, 2.0, False, None, "", {}, []])]}
        tool = Tool(name="a", mock=(Mock(returns=returns),))
        case = Case(id="a", turns=(text(), text() * 40), checks=(Contains(text=(text(),)),), tools=(tool,), note=text())
        suite = Suite(name=text(), system=text(), cases=(case, case.model_copy(update={"id": "b"})))
        assert parse_suite(suite_text(suite), Path("a.yaml")).model_dump_json() == suite.model_dump_json()


def test_a_damaged_file_loads_or_names_a_line():
    rng, refused = random.Random(5), 0
    for _ in range(120):
        at = rng.randrange(len(EVERY_CHECK))
        text = (
            EVERY_CHECK[:at]
            + rng.choice(["", "[", ": ", "\n", "{}", "~", "[a]"])
            + EVERY_CHECK[at + rng.randint(0, 9) :]
        )
        try:
            suite_of(text)
        except InputError as error:
            refused += ", line " in str(error)
    assert refused > 60


def test_a_place_that_cannot_be_written_is_named(tmp_path):
    (tmp_path / "taken.yaml").mkdir()
    with pytest.raises(InputError, match="cannot be written"):
        save_suite(suite_of(EVERY_CHECK), tmp_path / "taken.yaml")
    assert [path.name for path in tmp_path.iterdir()] == ["taken.yaml"]


def test_the_published_schema_is_current(cli):
    published = (ROOT / "docs" / "suite.schema.json").read_text()
    assert json.loads(cli("schema").stdout) == json.loads(published), "Run: doceval schema > docs/suite.schema.json"


def test_the_schema_takes_sound_suites_and_refuses_mistakes():
    validator = jsonschema.Draft202012Validator(suite_schema())
    for text in (EVERY_CHECK, (SAMPLE / "shop.yaml").read_text(), suite_text(suite_of(EVERY_CHECK))):
        validator.validate(yaml.safe_load(text))
    for check in ("contians: a", "called: {tool: a, argumnets: {}}", "max_steps: many", "contains", "{}"):
        assert not validator.is_valid(yaml.safe_load(f"{CASE}  - {check}"))


def test_schema_says_when_a_saved_file_was_edited(cli):
    save_suite(suite_of(EVERY_CHECK), "a.yaml")
    assert cli.rows("schema", "a.yaml")[0]["edited"] is False
    Path("a.yaml").write_text(Path("a.yaml").read_text().replace("KUMQUAT", "QUINCE"))
    assert cli.rows("schema", "a.yaml")[0]["edited"] is True


def test_a_selection_says_that_it_is_a_part():
    suite = load_suite(SAMPLE / "shop.yaml")
    whole = suite.hash, len(suite.by_id)
    part = select(suite, classes=["control", "task"], tags=["smoke"])
    assert list(part.by_id) == ["order-status", "refund-in-pieces"]
    assert part.name == "shop (only class control, task; tag smoke)"
    assert (part.hash, len(part.by_id)) != whole
    assert select(suite) is suite


def test_a_filter_that_matches_nothing_is_an_error():
    suite = load_suite(SAMPLE / "shop.yaml")
    with pytest.raises(InputError, match="Did you mean 'smoke'"):
        select(suite, tags=["smok"])
    no_smoke_control = tuple(case for case in suite.cases if case.id != "refund-in-pieces")
    with pytest.raises(InputError, match="Leave out"):
        select(suite.model_copy(update={"cases": no_smoke_control}), tags=["smoke"], classes=["control"])
