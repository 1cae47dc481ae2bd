"""The words that introduce a list, turned into a question for its items or about one of them."""

import re
from collections.abc import Sequence

from doceval_tui.cases.generation import grammar, table_words
from doceval_tui.cases.generation.predicates import Predication
from doceval_tui.cases.generation.screening import EXAMPLE
from doceval_tui.cases.generation.statements import cues
from doceval_tui.cases.generation.statements.voice import as_asked, first_person, main_subject, tidy
from doceval_tui.cases.generation.wording import quoted, without_number
from doceval_tui.graph.facts import Fact
from doceval_tui.graph.prose.language import english
from doceval_tui.graph.prose.policies import is_person
from doceval_tui.graph.statement import Clause

MOST_LABEL_WORDS = 7
_NOT_A_NOUN = "|".join(sorted(grammar.PREPOSITIONS | grammar.AUXILIARIES | grammar.CLAUSE_WORDS | {"as"}))
_WORD = rf"(?!(?:{_NOT_A_NOUN})\b)[\w/-]+"
_NOUNS = rf"(?P<nouns>(?:{_WORD} ){{0,2}}?{_WORD}(?:s|ia)(?: (?:and|or|of) (?:{_WORD} )?{_WORD}s)?)\b"
_COUNT = rf"(?:\d+|{'|'.join(grammar.SMALL_NUMBERS[2:])})"
_THESE = rf"(?:(?:[Tt]he following|these)(?: {_COUNT})?|{_COUNT})"
ANNOUNCED = re.compile(rf"\b{_THESE} {_NOUNS}")
ANNOUNCED_FIRST = re.compile(rf"The following {_NOUNS} (?P<rest>(?:are|must|should|may|can|will|apply) ?[^,]*)")
LEADS_TO_ITEMS = re.compile(
    rf"(?P<verbs>(?:\w+ly )?(?:be )?\w+(?: (?:with|into|of|by|from))?)(?: only)?(?: {_THESE} {_NOUNS}| the following)?"
)
NOT_LIMITED = re.compile(r" ?,? (?:but (?:is|are) not limited to|among others|for example)$")
LEANS = re.compile(
    r"(?:This|These|It|They) (?:may|can|is|are|includes?)\b|.*\bthey are$|(?:In particular|For example|Specifically)$"
    r"|(?:\w+ e|E)xamples(?: include| are)?$"
)
BARE_LABEL = re.compile(r"(?:Part|Step|Item|Option) \w{1,2}")
POINTING_WORD = re.compile(r"^(?:these|this|the only)\b")


def title_of(item: Fact) -> str:
    return without_number(item.statement.title if item.statement and item.statement.title else item.head)


def has_content(items: Sequence[Fact]) -> bool:
    """False for links to other pages, the blank parts of a form, and a lead-in that leans on the text before it."""
    title = title_of(items[0])
    leans = LEANS.match(title) or (items[0].statement and not items[0].statement.standalone)
    if leans or EXAMPLE.fullmatch(title) or title.casefold() in table_words.APPARATUS:
        return False
    is_navigation = sum(item.tail.casefold() in table_words.NAVIGATION for item in items) > 1
    return not is_navigation and not all(BARE_LABEL.fullmatch(item.tail.rstrip(":")) for item in items)


def is_label(first: Fact) -> bool:
    """Whether the list stands under a name, and no sentence leads into it."""
    words = title_of(first).casefold().split()
    is_sentence = first.statement and first.statement.clause
    ends_a_phrase = bool(words) and words[-1] not in grammar.PREPOSITIONS | grammar.AUXILIARIES
    return (
        not is_sentence
        and ends_a_phrase
        and len(words) <= MOST_LABEL_WORDS
        and words[0] not in grammar.NO_LABEL_OPENERS
    )


def what_is_listed(first: Fact) -> str:
    """What the lead-in calls its items, such as `payment methods`."""
    announced = ANNOUNCED.search(title_of(first))
    nouns = announced["nouns"] if announced else ""
    # "Types" alone does not say of what.
    return (
        ""
        if nouns.rpartition(" ")[2] in table_words.SORTS
        and announced
        and announced.string[announced.end() :].startswith(" of ")
        else nouns
    )


def is_exclusion(item: Fact) -> bool:
    """Whether the list is of what is left out, so that "yes, it is listed" and "no, it is left out" are both right."""
    statement = item.statement
    return bool(statement and (statement.negated or (statement.clause and statement.clause.negated)))


def ask_for_items(first: Fact) -> str:
    """Empty where the lead-in is of no shape that makes a question."""
    if announced := ANNOUNCED_FIRST.fullmatch(title_of(first)):
        return f"which {announced['nouns']} {announced['rest']}?"
    clause = _plain_clause(first)
    if not clause or clause.negated or "following" in clause.subject:
        return ""
    opening = f"{tidy(clause.opening)}, " if clause.opening else ""
    if _only_names_the_list(clause):
        # "What are sign-offs?" would ask for a definition.
        is_definite = clause.subject.partition(" ")[0] in grammar.DETERMINERS
        return f"{opening}what {clause.verb} {clause.subject}?" if is_definite else ""
    lead = LEADS_TO_ITEMS.fullmatch(NOT_LIMITED.sub("", clause.predicate.rstrip(":")))
    if not lead or clause.subject == "there" or lead["verbs"] in ("be", "do"):
        return ""
    if clause.auxiliary in ("is", "are") and " " not in lead["verbs"]:
        return ""
    if lead["verbs"].endswith(" by") and cues.DOING.match(first.tail):
        return ""
    if lead["verbs"] == "include" and clause.auxiliary == "do" and not lead["nouns"]:
        subject = _subject(clause)
        is_definite = bool(cues.ARTICLE.match(subject) or re.match(r"\S+['’]s ", subject))
        return as_asked(f"{opening}what are {subject if is_definite else f'the {subject}'}?")
    asking = f"which {lead['nouns']}" if lead["nouns"] else "who" if _lists_agents(first, lead["verbs"]) else "what"
    return as_asked(f"{opening}{asking} {clause.auxiliary} {_subject(clause)} {lead['verbs']}?")


def _lists_agents(first: Fact, verbs: str) -> bool:
    """A thing is "signed by" someone, and "guided by" something."""
    return verbs.endswith(" by") and (is_person(first.tail, english()) or not verbs.endswith(grammar.BY_A_CAUSE))


def about_item(first: Fact, name: str) -> Predication | None:
    """That the lead-in, without its `not`, holds of this item. Nothing where it makes no such sentence."""
    announced = ANNOUNCED_FIRST.fullmatch(title_of(first))
    if announced and not is_exclusion(first):
        return Predication(quoted(name), "is", f"one of the {announced['nouns']} that {announced['rest']}")
    clause = _plain_clause(first)
    if not clause or clause.opening or "following" in clause.subject or is_exclusion(first) != clause.negated:
        return None
    if _only_names_the_list(clause) and clause.verb == "are" and clause.subject.startswith("the "):
        return Predication(quoted(name), "is", f"one of {_subject(clause)}")
    lead = LEADS_TO_ITEMS.fullmatch(NOT_LIMITED.sub("", clause.predicate.rstrip(":")))
    if not lead or lead["verbs"] not in grammar.HOLDING_VERBS or clause.auxiliary not in ("do", "does"):
        return None
    # What "supports the following cables" may well support other things, which are no cables.
    if lead["nouns"] and not is_exclusion(first):
        return None
    held = f"{lead['verbs']} {quoted(name)}"
    stated = held.replace(" ", "s ", 1) if clause.auxiliary == "does" else held
    return Predication(first_person(_subject(clause)), clause.auxiliary, held, stated)


def _plain_clause(first: Fact) -> Clause | None:
    statement = first.statement
    clause = statement.clause if statement and not statement.condition else None
    return clause if clause and clause.verb else None


def _only_names_the_list(clause: Clause) -> bool:
    return clause.verb in ("is", "are") and clause.rest.strip(":") in ("", "as follows", "the following")


def _subject(clause: Clause) -> str:
    return POINTING_WORD.sub("the", main_subject(tidy(clause.subject)))
