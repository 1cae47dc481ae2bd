import pytest
from support.server import ScriptedServer

from doceval_tui.agents import retries
from doceval_tui.agents.protocol import Conversation
from doceval_tui.agents.registry import open_agent
from doceval_tui.cases.tools import Mock, Tool


@pytest.fixture(autouse=True)
def short_waits(monkeypatch):
    monkeypatch.setattr(retries, "FIRST_WAIT", 0.001)


@pytest.fixture
def server():
    with ScriptedServer(lambda _: "Fine.") as scripted:
        yield scripted


@pytest.fixture
async def opened(tmp_path):
    """Opens agents, and closes them after the test."""
    agents = []

    def open_one(settings, **options):
        agents.append(open_agent(settings, root=tmp_path, **options))
        return agents[-1]

    yield open_one
    for agent in agents:
        await agent.aclose()


@pytest.fixture
def ask(opened):
    async def converse(settings, *turns, system=None, tools=(), **options):
        return await opened(settings, **options).converse(Conversation(turns or ("Hello?",), system, tools))

    return converse


@pytest.fixture
def stock():
    mocks = (Mock(when={"part": "bolt"}, returns={"count": 7}), Mock(error="Unknown part."))
    return (Tool(name="stock", description="Count a part.", mock=mocks),)
