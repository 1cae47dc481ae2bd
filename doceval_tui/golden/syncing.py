"""Brings the golden cases up to date with the rules."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from doceval_tui.golden.book import Book
from doceval_tui.golden.changes import Change, contradicts, find_changes
from doceval_tui.golden.expecting import behaviours, is_checked_by_rule
from doceval_tui.golden.log import Proposal
from doceval_tui.golden.proposing import Proposer, case_for
from doceval_tui.golden.reading import read_rule
from doceval_tui.golden.rules import Rule


@dataclass
class Update:
    changes: list[Change] = field(default_factory=list)
    added: list[str] = field(default_factory=list)
    retired: list[Proposal] = field(default_factory=list)
    evicted: list[Proposal] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)


def update_cases(proposer: Proposer, rules: Sequence[Rule], day: str) -> Update:
    book = proposer.book
    update = Update(find_changes(book.log.rules, rules), warnings=proposer.warnings)
    book.log.rules = list(rules)
    for change in update.changes:
        if change.before:
            update.retired += _follow(book, change.before, change.after, day)
    for change in update.changes:
        if change.after:
            was = f' from "{change.before.text}"' if change.before else ""
            update.added += proposer.propose(read_rule(change.after), f"{change.kind} on {day}{was}")
    update.evicted = evict(book)
    update.added = [case for case in update.added if case in book.cases]
    covered = {proposal.rule_id for proposal in book.log.proposals.values() if proposal.fate == "kept"}
    touched = {change.after.id for change in update.changes if change.after} | {p.rule_id for p in update.evicted}
    for rule in rules:
        if rule.id in touched - covered and read_rule(rule).reach != "none":
            update.warnings.append(f'No case covers "{rule.text}". Add one, or see `doceval golden log` for why.')
    return update


def evict(book: Book) -> list[Proposal]:
    """Automatic cases go until the set fits its cap, from the rule that has the most cases."""
    evicted = []
    while len(book.cases) > book.log.header.cap:
        logged = [book.log.proposals[case] for case in book.cases if case in book.log.proposals]
        cover = Counter(proposal.rule_id for proposal in logged)
        automatic = [proposal for proposal in reversed(logged) if book.is_automatic(book.cases[proposal.id])]
        if not automatic:
            break
        least_missed = max(automatic, key=lambda p: (cover[p.rule_id], not is_checked_by_rule(p.behaviours)))
        evicted.append(book.drop(least_missed.id, "evicted", f"the set is capped at {book.log.header.cap}"))
    return evicted


def _follow(book: Book, old: Rule, new: Rule | None, day: str) -> list[Proposal]:
    """The old rule's cases pass to its new text. Gives those that cannot."""
    retired = []
    for proposal in [p for p in book.log.proposals.values() if p.fate == "kept" and p.rule_id == old.id]:
        expected = tuple(behaviours(read_rule(new), proposal.question)) if new else ()
        if not book.is_automatic(book.cases[proposal.id]):
            book.log.proposals[proposal.id] = proposal.model_copy(update={"rule_id": (new or old).id})
        elif new is None:
            retired.append(book.drop(proposal.id, "retired", f"its rule was removed on {day}"))
        elif not expected or contradicts(old, new):
            retired.append(book.drop(proposal.id, "retired", f'since {day} its rule reads "{new.text}"'))
        else:
            change = f"{proposal.change.partition(', last edited on')[0]}, last edited on {day}"
            fields = {"rule_id": new.id, "rule": new.text, "behaviours": expected, "change": change}
            followed = proposal.model_copy(update=fields)
            book.keep(case_for(followed), followed)
    return retired
