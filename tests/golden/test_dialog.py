from support.app import driving
from support.golden import REFUND, obedient, write_history, write_rules
from support.server import ScriptedServer

from doceval_tui.tui.dialogs.golden import GoldenDialog
from doceval_tui.workspace.golden import GoldenSet


async def test_cases_are_synced_edited_added_and_rejected_in_the_app(project):
    write_rules(REFUND)
    write_history()
    with ScriptedServer(obedient) as model:
        async with driving(project, size=(80, 24)) as driver:
            await driver.app.push_screen(GoldenDialog())
            await driver.settle()
            assert "No golden cases yet. Press s" in driver.screen

            await driver.press("s")
            await driver.fill(Rules="absent.md", History="history.txt", Agent="openai:scripted", Base_URL=model.url)
            await driver.press("enter")
            assert "✗" in driver.screen
            await driver.fill(Rules="rules.md")
            await driver.press("enter")
            assert "3 golden cases (3 new): 3 pass." in driver.screen
            assert "mined" in driver.screen and "When a customer asks" in driver.screen

            await driver.press("e")
            await driver.fill(Behaviour="hands over to a person")
            await driver.press("enter")
            assert "edited" in driver.screen and "not run" in driver.screen

            await driver.press("down", "x", "y", "a")
            await driver.fill(Question="[b]Hello[/b]", Behaviour="apologises")
            await driver.press("enter", "r")
            assert "3 golden cases: 1 pass, 2 fail." in driver.screen and "[b]Hello[/b]" in driver.screen
    assert [case.source for case in GoldenSet(project).cases()] == ["edited", "mined", "written"]
