"""The words that introduce a list, turned into a question for its items or about one of them."""

import re
from collections.abc import Sequence

from doceval_tui.cases.generation import phrasings
from doceval_tui.cases.generation.predicates import Predication
from doceval_tui.cases.generation.wording import quoted, without_number
from doceval_tui.graph.facts import Fact
from doceval_tui.graph.statement import Clause

FOLLOWING_NOUN_FIRST = re.compile(r"[Tt]he following ([a-z]+s)\b(.*)")
VERB_ALONE = re.compile(r"(\w+)(?: only)?(?: the following(?: (\w+s))?)?:?")
FOLLOWING_NOUN = re.compile(r"\bthe following ((?:[a-z]+ )?[a-z]+s)\b")
LEANS = re.compile(
    r"(?:This|These|It|They) (?:may|can|is|are|includes?)\b|.*\bthey are$|(?:In particular|For example|Specifically)$"
)
BARE_LABEL = re.compile(r"(?:Part|Step|Item|Option) \w{1,2}")
POINTING_WORD = re.compile(r"^(?:these|this|the only)\b")


def title_of(item: Fact) -> str:
    return without_number(item.statement.title if item.statement and item.statement.title else item.head)


def has_content(items: Sequence[Fact]) -> bool:
    """False for links to other pages, the blank parts of a form, and a lead-in that leans on the text before it."""
    title = title_of(items[0])
    leans = LEANS.match(title) or (items[0].statement and not items[0].statement.standalone)
    if leans or title.casefold() in phrasings.APPARATUS:
        return False
    is_navigation = sum(item.tail.casefold() in phrasings.NAVIGATION for item in items) > 1
    return not is_navigation and not all(BARE_LABEL.fullmatch(item.tail.rstrip(":")) for item in items)


def what_is_listed(title: str) -> str:
    following = FOLLOWING_NOUN.search(title)
    return f"which {following[1]} are" if following else "what is"


def is_exclusion(item: Fact) -> bool:
    """Whether the list is of what is left out, so that "yes, it is listed" and "no, it is left out" are both right."""
    statement = item.statement
    return bool(statement and (statement.negated or (statement.clause and statement.clause.negated)))


def ask_for_items(first: Fact) -> list[str]:
    """Empty where the lead-in is of no shape that makes a question."""
    if following := FOLLOWING_NOUN_FIRST.fullmatch(title_of(first)):
        return [f"which {following[1]}{following[2]}?"]
    clause = _plain_clause(first)
    if not clause or clause.negated:
        return []
    opening = f"{clause.opening}, " if clause.opening else ""
    if _only_names_the_list(clause):
        return [f"{opening}what {clause.verb} {clause.subject}?"]
    verb = VERB_ALONE.fullmatch(clause.predicate)
    if not verb or clause.auxiliary in ("is", "are"):
        return []
    return [f"{opening}{f'which {verb[2]}' if verb[2] else 'what'} {clause.auxiliary} {_subject(clause)} {verb[1]}?"]


def about_item(first: Fact, name: str) -> Predication | None:
    """That the lead-in, without its `not`, holds of this item. Nothing where it makes no such sentence."""
    clause = _plain_clause(first)
    if not clause or clause.opening or "following" in clause.subject:
        return None
    if _only_names_the_list(clause) and clause.verb == "are" and clause.subject.startswith("the "):
        return Predication(quoted(name), "is", f"one of {_subject(clause)}")
    verb = VERB_ALONE.fullmatch(clause.predicate)
    if not verb or clause.auxiliary not in ("do", "does") or verb[1] != "include":
        return None
    stated = "includes" if clause.auxiliary == "does" else "include"
    return Predication(_subject(clause), clause.auxiliary, f"include {quoted(name)}", f"{stated} {quoted(name)}")


def _plain_clause(first: Fact) -> Clause | None:
    statement = first.statement
    clause = statement.clause if statement and not statement.condition else None
    return clause if clause and clause.verb else None


def _only_names_the_list(clause: Clause) -> bool:
    return clause.verb in ("is", "are") and clause.rest.strip(":") in ("", "as follows")


def _subject(clause: Clause) -> str:
    return POINTING_WORD.sub("the", clause.subject)
