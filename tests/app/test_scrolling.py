import pytest
from support.app import driving
from support.exams import write_policy
from textual import events

PARTS = "# Parts\n\n| Part | Load (kg) |\n|---|---|\n" + "".join(f"| Strut {n} | {n + 500} |\n" for n in range(200))


async def test_a_list_follows_its_cursor_and_the_source_follows_the_list(project):
    async with driving(project, write_policy(project, text=PARTS), size=(80, 24)) as user:
        await user.press("G")

        assert "200 of 200" in user.screen
        assert "| Strut 199 | 699 |" in user.screen
        assert "Strut 0 " not in user.screen


async def test_the_wheel_and_the_bar_scroll_without_moving_the_cursor(project):
    async with driving(project, write_policy(project, text=PARTS), size=(80, 24)) as user:
        facts = user.pane.facts
        facts.post_message(events.MouseScrollDown(facts, 2, 2, 0, 0, 0, False, False, False))
        await user.settle()
        assert facts.top == 3

        await user.pilot.click(facts, offset=(facts.size.width, facts.size.height))
        await user.settle()
        assert "Strut 199" in user.screen
        assert "1 of 200" in user.screen

        await user.press("k")
        assert "Strut 199" not in user.screen


async def test_a_key_in_the_footer_can_be_clicked(project):
    async with driving(project, write_policy(project)) as user:
        await user.click_on("Help")

        assert "Help: Graph" in user.screen
        assert "esc Close" in user.screen


@pytest.mark.parametrize("keys", [("j", "j", "k"), ("j", "t"), ("G", "tab", "j"), ("pagedown", "2", "1")])
async def test_kept_lines_show_what_a_fresh_drawing_would(project, keys):
    def picture():
        return [list(strip.simplify()) for strip in user.app.screen._compositor.render_strips()]

    async with driving(project, write_policy(project), size=(130, 20)) as user:
        await user.press(*keys)
        kept = picture()
        for panel in user.pane.query(".panel"):
            panel._kept, panel._drawn = {}, {}
            panel.refresh()
        await user.settle()
        assert picture() == kept
