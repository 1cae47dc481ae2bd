"""Turns any connector into an `Agent`: the turns, the outcome, the limits, the cost and the scrubbing."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import TypeVar

from doceval_tui.agents.connector import Connector, Reply, Session
from doceval_tui.agents.context import Briefing
from doceval_tui.agents.failures import Fatal, Filtered, GaveUp, NoReply, StepLimit, TimedOut, Transient
from doceval_tui.agents.mocks import Toolbox
from doceval_tui.agents.payloads import MAX_REPLY_BYTES, TOO_LARGE, storable
from doceval_tui.agents.prices import cost_of
from doceval_tui.agents.protocol import Conversation
from doceval_tui.agents.replies import has_phrase, split_thinking
from doceval_tui.agents.transcript import Passage, ToolCall, Transcript, Turn
from doceval_tui.errors import AgentError

Number = TypeVar("Number", int, float)


class Harness:
    def __init__(self, connector: Connector, briefing: Briefing) -> None:
        self._connector = connector
        self._briefing = briefing
        self._setup = connector.setup
        self._settings = connector.setup.settings
        self._secrets = connector.setup.secrets
        self._stopped = ""

    async def converse(self, conversation: Conversation) -> Transcript:
        if not self._stopped:
            try:
                return self._secrets.without(await self._converse(conversation))
            except Fatal as fatal:
                self._stopped = self._stopped or f"{self._settings.label}: {self._secrets.shown(fatal)}"
        raise AgentError(self._stopped)

    async def aclose(self) -> None:
        await self._connector.aclose()

    async def _converse(self, conversation: Conversation) -> Transcript:
        documents, passages = self._briefing.for_turns(conversation.turns)
        system = "\n\n".join(filter(None, (self._settings.system, conversation.system, documents))) or None
        attempts: list[Session] = []

        # An agent that keeps its own history may have acted on a failed turn, so each attempt starts afresh.
        async def attempt() -> Reply:
            session = Session(system, Toolbox(conversation.tools, self._settings.max_tool_calls))
            attempts.append(session)
            try:
                return await self._take_turns(session, conversation.turns, passages)
            finally:
                await self._connector.end(session)

        retrier = self._setup.retrier
        successes_before = retrier.successes
        try:
            last = await retrier.run(attempt)
        except NoReply as failure:
            retrier.failed(failure, successes_before)
            session = attempts[-1]
            unanswered = conversation.turns[len(session.turns)]
            session.turns.append(Turn(user=storable(unanswered), tool_calls=tuple(session.toolbox.calls)))
            return self._transcript(attempts, Reply("", "unreachable", tool_calls=()), self._secrets.shown(failure))
        retrier.succeeded()
        return self._transcript(attempts, last)

    async def _take_turns(self, session: Session, turns: Sequence[str], passages: tuple[Passage, ...] | None) -> Reply:
        reply = Reply("", "empty")
        reports_tools = False
        for message in map(storable, turns):
            reply = self._understood(await self._answer(session, message))
            reports_tools = reports_tools or reply.tool_calls is not None
            session.turns.append(
                Turn(
                    user=message,
                    reply=reply.text,
                    reasoning=reply.reasoning,
                    tool_calls=_merged(session.toolbox.calls, reply.tool_calls or ()),
                    passages=passages if reply.passages is None else reply.passages,
                    citations=reply.citations,
                )
            )
            session.toolbox.calls = []
            if reply.outcome in ("filtered", "step_limit"):
                break
        return replace(reply, tool_calls=()) if reports_tools and reply.tool_calls is None else reply

    async def _answer(self, session: Session, message: str) -> Reply:
        try:
            with suppress(StepLimit):
                reply = await self._connector.answer(session, message)
        except Filtered as blocked:
            session.notes.append(self._secrets.shown(blocked))
            return Reply("", "filtered", "content_filter", tool_calls=())
        except NoReply as failure:
            if not session.toolbox.over_limit:  # the agent's own code may have caught the limit, and failed later
                if isinstance(failure, TimedOut) and not self._connector.repeats_after_timeout:
                    raise GaveUp(str(failure)) from None
                raise
        if session.toolbox.over_limit:
            session.notes.append(f"Stopped after {self._settings.max_tool_calls} tool calls in one turn.")
            return Reply("", "step_limit", tool_calls=())
        session.usage.append(reply.usage)
        return reply

    def _understood(self, reply: Reply) -> Reply:
        thoughts, text = split_thinking(reply.text)
        if len(text.encode()) > MAX_REPLY_BYTES:
            raise NoReply(TOO_LARGE)
        if has_phrase(text, self._settings.outage_phrases):
            raise Transient(f"The agent replied with an outage phrase: {text}")
        outcome = reply.outcome
        if outcome == "answered" and not text:
            outcome = "empty"
        elif outcome == "answered" and has_phrase(text, self._settings.refusal_phrases):
            outcome = "refused"
        reasoning = (reply.reasoning or thoughts)[:MAX_REPLY_BYTES]
        return replace(reply, text=text, outcome=outcome, reasoning=reasoning)

    def _transcript(self, attempts: list[Session], last: Reply, error: str = "") -> Transcript:
        """Of the last attempt, with the cost of them all."""
        session = attempts[-1]
        usage = session.usage
        costs = [
            cost_of(self._settings, part.model, part.input_tokens, part.output_tokens, part.cached_tokens)
            if part.cost is None
            else part.cost
            for attempt in attempts
            for part in attempt.usage
        ]
        model = usage[-1].model if usage else ""
        if session.system and not self._connector.takes_system:
            session.notes.append("The system message was not sent: this agent has no place for one.")
        return Transcript(
            turns=tuple(session.turns),
            outcome=last.outcome,
            error=error,
            stop_reason=last.stop_reason,
            model=model,
            other_models=tuple(sorted({part.model for part in usage} - {model, ""})),
            input_tokens=_total([part.input_tokens for part in usage]),
            output_tokens=_total([part.output_tokens for part in usage]),
            cost=_total(costs),
            latency=None if error else session.latency,
            requests=_total([part.model_calls for part in usage]),
            tools_visible=last.tool_calls is not None,
            notes=tuple(dict.fromkeys(session.notes)),
        )


def _total(parts: Sequence[Number | None]) -> Number | None:
    """Unknown if any part is."""
    known = [part for part in parts if part is not None]
    return sum(known) if parts and len(known) == len(parts) else None


def _merged(mocked: list[ToolCall], reported: tuple[ToolCall, ...]) -> tuple[ToolCall, ...]:
    """A call that the mocks answered and the agent also reports counts once: as they saw it, where it puts it."""
    unreported = list(mocked)

    def completed(step: ToolCall) -> ToolCall:
        same = (call for call in unreported if call.name == step.name and step.arguments in (None, call.arguments))
        if twin := next(same, None):
            unreported.remove(twin)
        return (twin or step).model_copy(update={"children": tuple(map(completed, step.children))})

    calls = tuple(map(completed, reported))
    return (*unreported, *calls)
