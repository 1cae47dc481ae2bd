import re

import pytest

from doceval_tui.errors import InputError
from doceval_tui.settings import AgentSettings, Prices, Settings, load_settings
from doceval_tui.workspace.agents import resolve_agent, save_agent

BOT = '# Ours\n[agents.bot]\nspec = "openai:m"  # cheap\nrefusal_phrases = "Désolé, ça dépasse mes compétences"\n'


def test_a_missing_file_gives_the_defaults(tmp_path):
    assert load_settings(tmp_path / "doceval.toml") == Settings()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_reads_the_same_however_it_was_saved(project, encoding):
    project.settings_path.write_text(BOT, encoding=encoding, newline="\r\n")
    phrases = ("Désolé, ça dépasse mes compétences",)
    assert project.settings.agents["bot"] == AgentSettings(name="bot", spec="openai:m", refusal_phrases=phrases)


@pytest.mark.parametrize(
    ("added", "message"),
    [
        ("timout = 5", "line 5: agents.bot.timout: unknown key. Did you mean timeout?"),
        ("timeout = -1", "line 5: agents.bot.timeout: input should be greater than 0."),
        ("prices = {input = 1}", "line 5: agents.bot.prices.output: field required."),
        ('base_url = "localhost:8000"', "line 5: agents.bot.base_url: give a whole address"),
        ('judge = "bot"', "line 5: agents.bot.judge: this key does not belong in this table"),
        ("\n[agents.other]\ntimeout = 1", "line 6: agents.other: it has no spec"),
        ("system = be brief", "(at line 5"),
        ('api_key = "sk-hush"', "name the variable in api_key_env"),
        ('api_key_env = "sk-hush"', "not the key itself"),
        ('headers = {Authorization = "Bearer sk-hush"}', "keys come only from the environment"),
        ('base_url = "http://me:sk-hush@localhost"', "keys come only from the environment"),
        ('base_url = "http://localhost/v1?api_key=sk-hush"', "keys come only from the environment"),
        ('request = {q = "{{message}}", api_key = "sk-hush"}', "keys come only from the environment"),
    ],
)
def test_a_mistake_names_its_line_and_never_a_key(project, added, message):
    project.settings_path.write_text(BOT + added, encoding="utf-8")
    with pytest.raises(InputError, match=re.escape(message)) as raised:
        load_settings(project.settings_path)
    assert "hush" not in str(raised.value)


def test_init_writes_examples_that_all_work_and_never_overwrites(cli, project):
    cli("init")
    assert project.settings == Settings()
    uncommented = re.sub(r"(?m)^# (\[|\w+ = )", r"\1", project.settings_path.read_text())
    project.settings_path.write_text(uncommented)
    assert list(project.settings.agents) == ["gpt", "local", "bot", "mine"]
    assert project.settings.judge and project.settings.embeddings and project.settings.factors
    assert "exists already" in cli("init", status=2).output
    assert project.settings_path.read_text() == uncommented


def test_saving_keeps_comments_and_other_agents(project):
    project.settings_path.write_text(BOT, encoding="utf-8")
    other = AgentSettings(name="v1.2", spec="http:http://localhost/a", request={"q": "{{message}}", "user": None})
    priced = AgentSettings(name="bot", spec="openai:m", prices=Prices(input=1, output=2))
    save_agent(project, other)
    save_agent(project, priced)
    assert project.settings.agents["bot"] == priced
    assert project.settings.agents["v1.2"].request == '{"q": "{{message}}", "user": null}'
    assert all(comment in project.settings_path.read_text() for comment in ("# Ours", "# cheap"))


def test_a_named_agents_key_does_not_follow_it_to_another_server(project):
    save_agent(project, AgentSettings(name="bot", spec="openai:m", base_url="http://localhost:1/v1", api_key_env="K"))
    assert resolve_agent(project, "bot", "http://localhost:1/v2").api_key_env == "K"
    assert resolve_agent(project, "bot", "http://localhost:2/v1").api_key_env is None
    assert resolve_agent(project, "bot", "http://localhost:2/v1", api_key_env="K").api_key_env == "K"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("test", "bott"), "no agent named 'bott'. It has bot."),
        (("test", "builtin:reader", "--base-url", "http://localhost:1"), "A base URL is for a model"),
        (("add", "bot", "openai:other"), "already"),
        (("add", "a:b", "openai:m"), "cannot name an agent"),
        (("add", "new", "opneai:m"), "not a kind of agent"),
        (("add", "new", "openai:m", "--header", "nonsense"), "NAME: VALUE"),
    ],
)
def test_a_mistake_on_the_command_line_changes_nothing(cli, project, arguments, message):
    project.settings_path.write_text(BOT, encoding="utf-8")
    assert message in cli("agents", *arguments, status=2).output
    assert project.settings_path.read_text(encoding="utf-8") == BOT


def test_an_agent_is_added_listed_and_tested(cli, server):
    server.script = lambda _: "<think>Hm.</think>[bold]Hello\x1b[2J"
    cli("init")
    cli("agents", "add", "local", "openai:m", "--base-url", server.url)
    assert [row["name"] for row in cli.rows("agents", "list")] == ["local", "builtin:reader"]
    (row,) = cli.rows("agents", "test", "local", "-m", "Anyone there?")
    assert "Anyone there?" in row["sent"][0]
    assert "<think>" in row["received"][0]
    assert row["understood"]["turns"][0]["reply"] == "[bold]Hello\x1b[2J"
    shown = cli("agents", "test", "local").output
    assert "Understood" in shown and "[bold]Hello" in shown and "\x1b" not in shown
