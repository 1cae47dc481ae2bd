"""New cases for a changed rule: mined if at all possible, and else synthesized."""

from dataclasses import dataclass, field
from itertools import islice

from doceval_tui.cases.case import Case, Origin
from doceval_tui.cases.kinds.output import Behaviour
from doceval_tui.errors import AgentError
from doceval_tui.golden import phrases
from doceval_tui.golden.book import Book
from doceval_tui.golden.expecting import behaviours, is_checked_by_rule
from doceval_tui.golden.log import Proposal
from doceval_tui.golden.meaning import Meanings
from doceval_tui.golden.mining import Miner
from doceval_tui.golden.modelling import objections, write_probes
from doceval_tui.golden.probes import probes
from doceval_tui.golden.reading import Reading
from doceval_tui.golden.repeats import repeat_of
from doceval_tui.golden.situations import thresholds
from doceval_tui.grading.judge.consulting import Consultant
from doceval_tui.records import stable_hash

PER_RULE = 3
CANDIDATES = 30
VOICE_SAMPLES = 8
PROBE_LENGTHS = range(8, 401)


def case_for(proposal: Proposal) -> Case:
    return Case.model_validate(
        {
            "id": proposal.id,
            "origin": proposal.origin,
            "note": f'From the rule "{proposal.rule}" ({proposal.change}).',
            "turns": [proposal.question],
            "checks": [Behaviour(description=description) for description in proposal.behaviours],
        }
    )


@dataclass
class Proposer:
    book: Book
    miner: Miner
    meanings: Meanings | None = None
    writer: Consultant | None = None
    judge: Consultant | None = None
    warnings: list[str] = field(default_factory=list)

    def propose(self, reading: Reading, change: str) -> list[str]:
        """Log what is proposed, keep what is good until the rule has its share, and give the ids of those."""
        held = [
            p.question for p in self.book.log.proposals.values() if p.fate == "kept" and p.rule_id == reading.rule.id
        ]
        wanted = PER_RULE - len(held)
        if wanted <= 0 or reading.reach == "none":
            return []
        mined = self._mined(reading)
        questions = mined or self._synthesized(reading)
        faults = {} if mined else self._faults(reading, held, questions)
        kept: list[str] = []
        for question in questions:
            proposal = self._proposal(reading, change, question, "mined" if mined else "synthesized")
            if fault := faults.get(question) or repeat_of(question, proposal.behaviours, self.book, self.meanings):
                filtered = proposal.model_copy(update={"fate": "filtered", "reason": fault})
                self.book.log.proposals.setdefault(proposal.id, filtered)
            elif proposal.id not in self.book.cases:
                self.book.keep(case_for(proposal), proposal)
                kept.append(proposal.id)
            if len(kept) == wanted:
                break
        return kept

    def _mined(self, reading: Reading) -> list[str]:
        """Those to which the rule surely applies come first, since they need no judge."""
        found = {mined.text: behaviours(reading, mined.text) for mined in islice(self.miner.mine(reading), CANDIDATES)}
        if reading.acts and thresholds(reading.situation):  # a question that names no amount cannot test a threshold
            return [question for question, expected in found.items() if is_checked_by_rule(expected)]
        return sorted(filter(found.get, found), key=lambda question: not is_checked_by_rule(found[question]))

    def _synthesized(self, reading: Reading) -> list[str]:
        if self.writer:
            questions = self.miner.questions
            voice = questions[:: max(len(questions) // VOICE_SAMPLES, 1)][:VOICE_SAMPLES]
            try:
                return write_probes(self.writer, reading.rule.text, voice, PER_RULE)
            except AgentError as error:
                self.warnings.append(f"{error} The probes were made from the rule instead.")
        return probes(reading)

    def _faults(self, reading: Reading, held: list[str], questions: list[str]) -> dict[str, str]:
        faults = {}
        for question in questions:
            if len(question) not in PROBE_LENGTHS or phrases.UNREALISTIC.search(question):
                faults[question] = "no customer would write this"
            elif not behaviours(reading, question):
                faults[question] = "the rule does not apply to it"
        if self.judge and (sound := [question for question in questions if question not in faults]):
            try:
                faults |= objections(self.judge, reading.rule.text, held, sound)
            except AgentError as error:
                self.warnings.append(f"{error} They were filtered by rule alone.")
        return faults

    @staticmethod
    def _proposal(reading: Reading, change: str, question: str, origin: Origin) -> Proposal:
        return Proposal(
            id=f"g-{stable_hash(reading.rule.id, question, length=6)}",
            fate="kept",
            question=question,
            behaviours=tuple(behaviours(reading, question)),
            origin=origin,
            rule=reading.rule.text,
            rule_id=reading.rule.id,
            change=change,
        )
