import pytest
from rich.cells import cell_len
from support.app import driving
from support.exams import write_policy
from support.server import ScriptedServer
from textual import events

from doceval_tui.tui.app import PANES
from doceval_tui.tui.commands import actions_of
from doceval_tui.tui.panes.graph import GraphPane
from doceval_tui.tui.widgets.wrapping import screen_rows

AWKWARD = "[/INST] [bold]x[/] \x1b[31mred 日本語のテキスト"


async def test_awkward_text_shows_as_it_is(cli, project):
    path = write_policy(project, text=f"# Codes\n\n| Code | Limit |\n|---|---|\n| {AWKWARD} | 5 |\n| Plain | 7 |\n")
    with ScriptedServer(lambda _: AWKWARD + " " + "x" * 50_000) as server:
        cli("run", path, "--calls", 3, "--label", "[/red]", *server.flags)

    async with driving(project, run="latest", size=(200, 36)) as user:
        for key in "14":
            await user.press(key)
            assert "[/INST] [bold]x[/] ␛[31mred" in user.screen
            assert "日本語のテキスト" in user.screen
            assert "\x1b" not in user.screen
        await user.press("3")
        assert "[/red]" in user.screen


@pytest.mark.parametrize("with_run", [False, True])
async def test_no_action_is_a_fault_whatever_is_open(cli, project, monkeypatch, with_run):
    monkeypatch.setenv("VISUAL", "true")
    if with_run:
        cli("run", write_policy(project), "--calls", 2, "--factors", "none")
    async with driving(project, run="latest" if with_run else None, size=(80, 24)) as user:
        await user.press("escape")
        for name in PANES:
            for action in actions_of(user.app, user.app.panes[name]):
                user.app.show_pane(name)
                await user.app.run_action(action.action, user.pane)
                await user.settle()
                while len(user.app.screen_stack) > 1:
                    await user.app.pop_screen()
        assert user.app.is_running


async def test_a_fault_or_a_bad_file_does_not_close_the_app(project, monkeypatch):
    (project.root / "empty.md").touch()
    async with driving(project, write_policy(project), faults=1) as user:
        await user.press("o", "slash")
        await user.write("empty.md")
        await user.press("enter", "escape")
        assert "empty.md" in user.notices
        assert user.app.state.sources[0].name == "policy.md"

        with monkeypatch.context() as patch:
            patch.setattr(GraphPane, "_show_source", lambda *_: 1 / 0)
            await user.press("j")
        await user.press("j")
        assert "ZeroDivisionError" in user.notices
        assert user.pane.source.marked == [user.pane.facts.rows[2].source.quote]


async def test_help_palette_zoom_and_a_remembered_theme(project):
    path = write_policy(project)
    async with driving(project, path) as user:
        await user.press("right_square_bracket", "question_mark")
        assert "Freeze the exam as a suite file" in user.screen

        await user.press("escape", "plus")
        assert "Details" not in user.screen
        await user.press("plus", "t", "colon", *"reject the")
        await user.until(lambda: "Reject the fact" in user.screen)

    async with driving(project) as user:
        assert user.app.theme == "textual-light"
        await user.press("enter")
        assert user.app.state.sources == (path,)


@pytest.mark.parametrize("text", ["one two three four five", "x" * 33, "日本語" * 9, "a\r\n\r\nb  c", "word " * 9])
def test_wrapping_fits_and_loses_no_character(text):
    rows = [text[start:end] for start, end in screen_rows(text, 10, False)]

    assert max(map(cell_len, rows)) <= 10
    assert "".join("".join(rows).split()) == "".join(text.split())


async def test_a_filter_typed_in_one_burst_is_not_taken_for_commands(project):
    async with driving(project, write_policy(project)) as user:
        for character in "/text/3":
            user.app.post_message(events.Key("slash" if character == "/" else character, character))
        await user.settle()

        assert user.pane.filter_text == "text/3"
        assert user.app.theme == "textual-dark"
