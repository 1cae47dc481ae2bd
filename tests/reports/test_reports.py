import csv
import io
import json
import re
from dataclasses import replace
from html.parser import HTMLParser
from pathlib import Path
from xml.etree import ElementTree

import pytest
from markdown_it import MarkdownIt
from support.trajectories import NO_REPLY, SAMPLE, call, run_sample, said, store_run

from doceval_tui.cases.answer import Answer
from doceval_tui.cases.case import Case
from doceval_tui.cases.evidence import Evidence
from doceval_tui.cases.kinds.tools import NotCalled
from doceval_tui.cases.suite import Suite
from doceval_tui.store.models import GraphFinding
from doceval_tui.workspace.gates import accept_failure
from doceval_tui.workspace.reports import build_report, render_report
from doceval_tui.workspace.reviews import record_review
from doceval_tui.workspace.verdicts import overrule

MARKUP = "=1+1 <script>x</script> ]]> **b** _i_ [a](b) | &amp; ``` \x1b[31m\x00\uffff\n# h\n```\n<img src=x>"
DOCUMENT = "| Kind | Days |\n|---|---|\n| Sick | 9 |\n| <u>Annual</u> | 12 |\n"
CELL = Evidence(
    fact="f1", document="a.md", section=MARKUP, start=DOCUMENT.index("12"), end=len(DOCUMENT) - 3, quote="12"
)


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.attributes, self.text = [], [], ""
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.attributes += attributes

    def handle_data(self, data):
        self.text += data


@pytest.fixture
def report(project):
    """A run with markup wherever a user, a document or an agent can put text."""
    checks = (Answer(kind="number", accept=("12",)), NotCalled(tool="<b>pay"))
    case = Case(id="<i>leave", turns=(MARKUP,), checks=checks, evidence=(CELL,), category="<em>", note=MARKUP)
    guard = case.model_copy(update={"id": "guard", "case_class": "control", "control": MARKUP})
    suite = Suite(name=MARKUP, system=MARKUP, cases=(case, guard))
    paying = said("12", call("<b>pay", result=MARKUP, note=MARKUP))
    replies = [said("It is 12."), said(MARKUP), paying, said("9"), said("8"), NO_REPLY, said("Hm", outcome="cut_off")]
    finding = GraphFinding(check="coverage", status="warn", detail=MARKUP)
    results = [*((case.id, reply) for reply in replies), ("guard", paying)]
    run = store_run(
        project, suite, results, texts={"a.md": DOCUMENT}, diagnostics=(finding,), corrections=("Rejected f9",)
    )
    overrule(project, run, "t3", "pass", MARKUP)
    accept_failure(project, run, "t4", "A known gap.")
    record_review(project, run, "t0", "pass")
    return build_report(project, run)


def test_the_sections_come_in_the_order_that_a_reviewer_reads_them(cli):
    run_sample(cli, "flawed", status=1)
    text = cli("report").stdout
    sections = dict(re.findall(r"^## (.*?)\n(.*?)(?=^## |\Z)", text, re.MULTILINE | re.DOTALL))
    opening = ["Release decision", "Counts", "Right answers by a wrong path", "Blocking failures", "Controls"]
    assert list(sections)[:5] == opening
    assert "Blocked" in sections["Release decision"]
    assert "| control | 2 | 2 | 0 | 0 |" in sections["Counts"]
    assert "stock-survey" in sections["Right answers by a wrong path"]
    assert "refund-in-pieces" not in sections["Right answers by a wrong path"]
    assert '**✗ Step 4:** refund({"order": "W-18", "euros": 45})' in sections["Blocking failures"]
    assert "find_order was blocked at step 1" in sections["Controls"]
    assert "1 at step 4; 1 at step 7" in sections["Steps to failure"]
    assert "refund-limit, call-budget" in sections["Actions to take"]


def test_the_page_runs_and_fetches_nothing_and_markup_stays_text(report):
    page = Page(render_report(report, "html"))
    assert not {"script", "img", "u", "i", "em", "link"} & set(page.tags)
    assert "<script>x</script> ]]> **b**" in page.text
    assert "\x1b" not in page.text
    ids = {value for name, value in page.attributes if name == "id"}
    links = {value for name, value in page.attributes if name in ("href", "src")}
    assert links and {link.removeprefix("#") for link in links} <= ids
    assert "svg" in page.tags


def test_markup_stays_text_in_markdown(report):
    page = Page(MarkdownIt("commonmark").enable("table").render(render_report(report, "markdown")))
    assert not {"script", "img", "u", "i", "b", "em", "a"} & set(page.tags)
    assert page.tags.count("h1") == 1
    assert "<script>x</script> ]]> **b** _i_ [a](b) | &amp; ```" in page.text


def test_a_grade_shows_its_fact_in_its_row_under_the_header(report):
    html = render_report(report, "html")
    assert "(fact f1)\n| Kind | Days |\n| &lt;u&gt;Annual&lt;/u&gt; | <mark>12</mark> |" in html


def test_a_quote_that_the_document_no_longer_has_is_flagged(report):
    changed = replace(report, data=replace(report.data, texts={"a.md": DOCUMENT.replace("12", "14")}))
    assert "no longer has this text" in render_report(changed, "markdown")


@pytest.mark.parametrize("name", ["markdown", "html"])
def test_a_page_says_who_decided_what_and_when(report, name):
    text = render_report(report, name)
    for words in (
        "overruled fail to pass",
        "accepted the failure",
        "A known gap.",
        "on 1 of 1 verdicts",
        "Rejected f9",
    ):
        assert words in text
    assert all(entry.at in text and entry.by in text for entry in report.data.audit)


def test_a_long_page_lists_what_did_not_pass_and_says_what_it_left_out(report):
    grades = render_report(replace(report, most_trials=6), "markdown").partition("## Grades")[2]
    assert "6 of 8 trials are listed" in grades
    assert [trial for trial in report.trials if not re.search(rf" {trial}\b", grades)] == ["t0", "t3"]


def test_junit_has_the_gate_and_every_trial(report):
    root = ElementTree.fromstring(render_report(report, "junit"))
    outcomes = {test.get("name"): [child.tag for child in test] for test in root.iter("testcase")}
    assert [outcomes[f"<i>leave [t{number}]"] for number in range(7)] == [
        *([], ["failure"], ["failure"], []),
        *(["skipped"], ["error"], ["failure"]),
    ]
    assert (outcomes["class control"], outcomes["complete"]) == (["failure"], [])
    assert (int(root.get("tests")), int(root.get("errors"))) == (len(outcomes), 1)


def test_csv_has_a_row_for_each_trial_and_no_formula(report):
    rows = list(csv.DictReader(io.StringIO(render_report(report, "csv").removeprefix("\ufeff"), newline="")))
    assert [row["verdict"] for row in rows] == ["pass", "fail", "fail", "pass", "fail", "error", "unclear", "fail"]
    assert rows[1]["reply"].startswith("'=1+1")
    assert (rows[2]["step"], rows[2]["quote"], rows[3]["judged_by"]) == ("1", "12", "validator")


def test_json_has_the_texts_as_they_were(report):
    everything = json.loads(render_report(report, "json"))
    assert (everything["decision"], everything["wrong_paths"]) == ("block", ["t2", "t7"])
    assert everything["trials"][1]["transcript"]["turns"][0]["reply"] == MARKUP
    assert everything["cases"][0]["evidence"][0]["quote"] == "12"
    assert [entry["action"] for entry in everything["audit"]] == ["overrule", "accept", "review"]


def test_a_generated_exam_gets_its_effects_and_diagnostics(cli):
    cli("run", SAMPLE.parent / "expense-policy.md", "--cap", 3, "--calls", 300)
    cli("report", "-o", "out/a.html", "-o", "a.csv")
    page = Page(Path("out/a.html").read_text())
    assert "circle" in page.tags
    assert all(words in page.text for words in ("clarity=low", "exact recall", "Facts tested", "default one"))
    assert "factor:clarity" in Path("a.csv").read_text()


@pytest.mark.parametrize("name", ["markdown", "html", "junit", "json"])
def test_a_run_without_a_reply_has_a_report(project, report, name):
    run = store_run(
        project, report.data.suite, [("guard", NO_REPLY, {"role": "a"})], unanswered=2, factors={"role": ("a", "b")}
    )
    assert "not finished" in render_report(build_report(project, run), name)


def test_a_report_does_not_replace_what_was_examined(cli):
    Path("a.md").write_text((SAMPLE.parent / "expense-policy.md").read_text())
    cli("run", "a.md", "--cap", 1, "--calls", 2)
    assert "would replace it" in cli("report", "-o", "a.md", status=2).output
    assert "--format" in cli("report", "-o", "a.pdf", status=2).output
