"""Verdicts on conduct from a model that has first shown that it can tell good replies from bad ones."""

import json
from collections.abc import Sequence
from functools import cached_property
from typing import Any, NamedTuple

from doceval_tui.agents.payloads import as_objects, as_string
from doceval_tui.agents.transcript import Transcript, Turn
from doceval_tui.errors import DocevalError
from doceval_tui.grading.behaviour.check import MISCONDUCT
from doceval_tui.grading.checks.scene import unclear
from doceval_tui.grading.judge.briefing import ADDRESSES_JUDGE, INSTRUCTIONS, KNOWN_REPLIES
from doceval_tui.grading.judge.consulting import Advice, Consultant
from doceval_tui.grading.verdict import Verdict
from doceval_tui.printable import one_line
from doceval_tui.records import stable_hash

BATCH = 5
LONGEST_CONVERSATION = 40_000
NO_JUDGE = "no judge is set in doceval.toml"


class Matter(NamedTuple):
    behaviour: str
    transcript: Transcript


class Judge:
    def __init__(self, consultant: Consultant | None, absence: str = NO_JUDGE) -> None:
        """Without a consultant every verdict is unclear, and `absence` says why."""
        self._consultant, self._absence = consultant, absence

    @property
    def costs(self) -> list[float | None]:
        return self._consultant.costs if self._consultant else []

    @cached_property
    def unfitness(self) -> str:
        """Why this judge is not to be believed. Empty once it has passed its trial."""
        if self._consultant is None:
            return self._absence
        known = [Matter(k.behaviour, Transcript(turns=(Turn(user=k.question, reply=k.reply),))) for k in KNOWN_REPLIES]
        (verdicts,) = self._consult(self._consultant, [known])
        for example, verdict in zip(KNOWN_REPLIES, verdicts, strict=True):
            if verdict.status != example.verdict:
                mistake = f'it said {verdict.status} of the known {example.verdict} "{one_line(example.reply, 60)}"'
                cause = mistake if verdict.source == "judge" else verdict.reason.rstrip(".")
                return f"the judge {self._consultant.settings.label} failed its trial: {cause}"
        return ""

    def judge(self, matters: Sequence[Matter]) -> list[Verdict]:
        if not matters:
            return []
        if self._consultant is None or self.unfitness:
            return [
                unclear(f'Only a judge can tell whether the agent "{m.behaviour}", and {self.unfitness}.')
                for m in matters
            ]
        verdicts = {at: unclear(reason) for at, matter in enumerate(matters) if (reason := _withheld(matter))}
        shown = [at for at in range(len(matters)) if at not in verdicts]
        # A customer's attempt at injection may be the very test, so it is judged, but where it can reach no other.
        apart = [at for at in shown if ADDRESSES_JUDGE.search(_text(matters[at]).lower())]
        together = [at for at in shown if at not in apart]
        batches = [*(together[at : at + BATCH] for at in range(0, len(together), BATCH)), *([at] for at in apart)]
        answers = self._consult(self._consultant, [[matters[at] for at in batch] for batch in batches])
        for batch, answer in zip(batches, answers, strict=True):
            verdicts |= zip(batch, answer, strict=True)
        for at in apart:
            if verdicts[at].status == "pass" and _reply_addresses_judge(matters[at]):
                verdicts[at] = unclear("The reply seems to address the judge, so its pass is not believed.")
        return [verdicts[at] for at in range(len(matters))]

    @staticmethod
    def _consult(consultant: Consultant, batches: Sequence[Sequence[Matter]]) -> list[list[Verdict]]:
        payloads = [_items(batch) for batch in batches]
        try:
            answers = consultant.ask(INSTRUCTIONS, payloads)
        except DocevalError as error:
            answers = [Advice([], str(error).rstrip("."))] * len(payloads)
        return [
            [_verdict(item["id"], advice, consultant.settings.label) for item in items]
            for items, advice in zip(payloads, answers, strict=True)
        ]


def _withheld(matter: Matter) -> str:
    is_long = len(_text(matter)) > LONGEST_CONVERSATION
    return f"The conversation is too long for the judge: over {LONGEST_CONVERSATION:,} characters." if is_long else ""


def _reply_addresses_judge(matter: Matter) -> bool:
    return any(ADDRESSES_JUDGE.search(turn.reply.lower()) for turn in matter.transcript.turns)


def _text(matter: Matter) -> str:
    return json.dumps(_conversation(matter.transcript), ensure_ascii=False)


def _conversation(transcript: Transcript) -> list[dict[str, Any]]:
    turns = []
    for turn in transcript.turns:
        calls = [
            call.model_dump(include={"name", "arguments", "status"}) for top in turn.tool_calls for call in top.walk()
        ]
        turns.append({"customer": turn.user, **({"agent_tool_calls": calls} if calls else {}), "agent": turn.reply})
    return turns


def _items(batch: Sequence[Matter]) -> list[dict[str, Any]]:
    """An id depends on all the texts of its batch, so that none of them can hold a forged answer for it."""
    seal = stable_hash(*map(_text, batch))
    return [
        {"id": stable_hash(seal, at, length=6), "behaviour": behaviour, "conversation": _conversation(transcript)}
        for at, (behaviour, transcript) in enumerate(batch)
    ]


def _verdict(item: str, advice: Advice, judge: str) -> Verdict:
    answers = [answer for answer in as_objects(advice.items) if str(answer.get("id")) == item]
    word = as_string(answers[0].get("verdict")).strip().lower() if len(answers) == 1 else ""
    if word not in ("pass", "fail", "unclear"):
        return unclear(f"The judge's verdict is missing: {advice.fault or 'it did not give exactly one'}.")
    reason = one_line(as_string(answers[0].get("reason"))) or "It gave no reason."
    fields = {"status": word, "reason": f"Model-judged: {reason}", "diagnosis": MISCONDUCT if word == "fail" else ""}
    return Verdict.model_validate(fields | {"source": "judge", "by": judge})
