"""The opt-in reply cache. It can hide a changed agent, so whatever comes from it is marked."""

from doceval_tui.agents.protocol import Conversation
from doceval_tui.agents.transcript import Transcript
from doceval_tui.experiment.calls import PlannedCall
from doceval_tui.records import stable_hash
from doceval_tui.store.models import Run
from doceval_tui.store.store import Store


class ReplyCache:
    def __init__(self, store: Store, run: Run) -> None:
        self._store = store
        self._agent = stable_hash(
            run.setup.agent.model_dump_json(exclude_defaults=True), run.setup.context, store.texts(run.id), length=32
        )

    def get(self, call: PlannedCall, conversation: Conversation) -> Transcript | None:
        body = self._store.note(self._key(call, conversation))
        return None if body is None else Transcript.model_validate_json(body)

    def put(self, call: PlannedCall, conversation: Conversation, transcript: Transcript) -> None:
        if transcript.outcome != "unreachable":
            marked = transcript.model_copy(update={"cached": True, "cost": 0.0})
            self._store.set_note(self._key(call, conversation), marked.model_dump_json(exclude_defaults=True))

    def _key(self, call: PlannedCall, conversation: Conversation) -> str:
        # With the call's id, each repeat of a prompt keeps its own reply.
        return "reply:" + stable_hash(self._agent, call.id, conversation, length=32)
