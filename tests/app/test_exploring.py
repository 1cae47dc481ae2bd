"""A validator explores a new document."""

import os

from support.app import driving
from support.exams import POLICY, write_policy

from doceval_tui.cases.case import CATEGORIES
from doceval_tui.cases.loading import load_suite

OFFICES = """
## Offices

| Office | City |
|---|---|
| North desk | Oslo |
| South desk | Porto |

## History

Nothing here is a fact worth having.
"""


async def test_a_validator_explores_a_document_by_keyboard(project):
    path = write_policy(project, text=POLICY + OFFICES)
    async with driving(project) as user:
        assert "expense-policy.md" in user.screen
        await user.press("tab", "j", "enter")
        graph = user.pane
        assert user.app.state.sources == (path,)

        await user.press("slash")
        await user.write("north desk")
        assert "1 match" in user.screen
        await user.press("enter")
        assert graph.source.marked == ["Oslo"]

        await user.press("enter")
        assert [fact.tail for fact in graph.facts.rows] == ["$310", "$95"]
        await user.press("escape")
        assert graph.facts.current.head == "North desk"

        await user.press("enter", "c")
        await user.fill(Value="$320")
        await user.press("enter")
        assert "needs a reason" in user.screen
        await user.fill(Why="The cap was raised.")
        await user.press("enter")
        assert "$320" in project.corrections_path.read_text()
        assert any(fact.corrected for fact in graph.facts.rows)

        await user.press("v", "v", "l")
        assert "SHA-256" in user.screen
        assert "intact" in user.screen
        await user.press("v")
        assert "exact recall" in user.screen
        await user.press("G", "l", "u")
        assert not user.app.state.exam.corpus.applied

        path.write_text(POLICY.replace("$140", "$145"))
        os.utime(path, (0, 0))
        await user.until(lambda: any(fact.tail == "$145" for fact in user.app.state.exam.corpus.graph.facts))


async def test_a_validator_tries_excludes_and_freezes_questions(project):
    async with driving(project, write_policy(project)) as user:
        await user.press("2", "h")
        questions = user.pane
        assert [shelf.category for shelf in questions.categories.rows] == ["all", *CATEGORIES]
        await user.click_on("ordering")
        assert "Empty:" in user.screen

        await user.click_on("completion")
        await user.press("l")
        case = questions.cases.current
        await user.press("enter", "space", "space")
        prompt = user.app.screen.query_one("#prompt").plain
        assert not prompt.startswith(case.turns[-1] + "\n")
        await user.press("r")
        await user.write(case.reference)
        assert "✓ pass" in user.screen
        await user.write("It is $987,654.")
        assert "✗ fail" in user.screen
        await user.press("escape")
        assert "clarity=low" in questions.details.plain

        await user.press("x", "enter")
        assert case.id not in user.app.state.exam.suite.by_id

        await user.press("s")
        await user.fill(Cap="2", Seed="7")
        await user.press("enter", "f", "enter")
        assert len(questions.cases.rows) == 2
        assert load_suite(project.root / "policy.yaml").hash == user.app.state.exam.suite.hash


async def test_a_validator_explores_by_mouse(project):
    async with driving(project, size=(80, 24)) as user:
        await user.click_on("expense-policy.md", times=2)
        await user.click_on("Entities")
        await user.click_on("Diagnostics")
        assert "exact recall" in user.screen
        await user.click_on("2 Questions")
        await user.click_on("comparison")
        assert {case.category for case in user.pane.cases.rows} == {"comparison"}


async def test_a_diagnostic_leads_to_its_facts_which_can_be_rejected(project):
    path = write_policy(project, text="# Limits\n\n- Daily limit: $40\n- Weekly limit: $90\n- Daily limit: $55\n")
    async with driving(project, path) as user:
        await user.click_on("Diagnostics")
        await user.click_on("tension", times=2)
        assert {fact.tail for fact in user.pane.facts.rows} == {"$40", "$55"}

        await user.press("x")
        await user.fill(Why="Out of date.")
        await user.press("enter")

        assert user.pane.groups.current.status == "pass"


async def test_an_older_version_shows_its_changes(project):
    write_policy(project, "old.md", POLICY.replace("$140", "$130"))
    async with driving(project, write_policy(project)) as user:
        await user.command("Compare this document with an older version")
        await user.fill(Older_file="old.md")
        await user.press("enter")
        assert "$130 → $140" in user.screen

        await user.press("n")
        assert "policy changes" in user.screen
