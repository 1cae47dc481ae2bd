"""`member` facts: the items of a list, or of an enumeration in a sentence, as members of a set."""

from collections.abc import Container, Iterator
from dataclasses import replace

from doceval_tui.graph.facts import Fact
from doceval_tui.graph.prose.clauses import has_opening, parse_clause, without_connective
from doceval_tui.graph.prose.language import Language
from doceval_tui.graph.prose.lead_ins import Entry, Listing, ends_in_verb, is_unfinished, without_ending
from doceval_tui.graph.prose.policies import is_person
from doceval_tui.graph.prose.propositions import stands_alone
from doceval_tui.graph.prose.sentence import Sentence
from doceval_tui.graph.prose.words import capitalised, is_participle, spell_out
from doceval_tui.graph.statement import Clause, Statement
from doceval_tui.values.numbers import find_quantities

LISTS = "lists"
LONGEST_MEMBER = 300
MOST_WORDS_INLINE = 4


def member_facts(listing: Listing, duties: Container[int]) -> Iterator[Fact]:
    """`duties` has the places at which a `policy` fact starts."""
    setting, language = listing.setting, listing.setting.language
    introduced = listing.introduced
    if not _is_set(listing, introduced):
        return
    lead = without_connective(spell_out(listing.lead, language), language).rstrip(":. ") if introduced else ""
    clause = parse_clause(lead, language)
    if clause is None and language.match("leading_condition", lead) and is_unfinished(lead, language):
        return  # the items finish a condition whose outcome comes after them
    if clause is None and all(entry.item.content.links for entry in listing.entries):
        return  # a menu, or further reading
    closed = introduced and _is_closed(listing)
    binds = clause and language.has("modals", clause.auxiliary) and is_person(clause.subject, language)
    is_named = closed or language.find("announces_items", listing.lead)
    if binds and not is_named and all(entry.item.content.start in duties for entry in listing.entries):
        return  # what someone must or may do is stated once, as a policy
    head, relation = _head_and_relation(lead, clause, setting.section or setting.document.title, language)
    stands = (clause is not None or not listing.nested) and stands_alone(
        language.pattern("points_to_list").sub("", lead), language
    )
    members = [_member(entry, language) for entry in listing.entries]
    statement = Statement(
        "",
        clause=clause,
        title=capitalised(lead),
        closed=closed,
        negated=bool(clause and clause.negated) or bool(language.find("excluding", lead)),
        standalone=stands and not listing.outer.limits,
        partial=not all(any(map(str.isalnum, member)) or language.match("open_item", member) for member in members),
    )
    scope = (*setting.headings, clause.opening) if clause and clause.opening else setting.headings
    for position, (entry, member) in enumerate(zip(listing.entries, members, strict=True)):
        if head and any(map(str.isalnum, member)) and not language.match("open_item", member):
            own = replace(statement, sentence=f"{statement.title or head}: {member}", position=position)
            source = setting.source(entry.item.content)
            yield Fact("member", head, relation, member, scope, source, listing.group, statement=own)


def inline_member_facts(sentence: Sentence) -> Iterator[Fact]:
    """`The accepted formats are PDF, PNG and JPEG.`"""
    language = sentence.language
    if sentence.setting.in_cell or sentence.own or "," not in sentence.text:
        return
    for proposition in sentence.propositions:
        clause = proposition.clause
        found = language.match("inline_list", f"{clause.verb} {clause.rest}")
        is_plain = not (proposition.condition or language.match("pointing_subject", clause.subject))
        members = _enumerated(found["items"], language) if found and is_plain else []
        if (
            found is None
            or not members
            or (found["verb"] == clause.auxiliary and _describes(clause, members, language))
        ):
            continue
        verb = found["verb"].rstrip(":")
        lead = f"{clause.subject} {verb}"
        closed = not language.find("open_list", sentence.text) and bool(language.find("closed_list", lead + ":"))
        shorter = replace(
            clause, rest=verb.partition(" ")[2], predicate=clause.predicate.removesuffix(found["items"]).rstrip(": ")
        )
        statement = replace(
            sentence.statement(proposition),
            clause=shorter,
            title=capitalised(lead),
            closed=closed,
            negated=clause.negated,
        )
        for position, member in enumerate(members):
            fact = sentence.fact(
                "member", clause.subject, verb, member, replace(statement, position=position), clause.opening
            )
            yield replace(fact, group=f"{fact.source.document}#list@{fact.source.start}")


def _describes(clause: Clause, members: list[str], language: Language) -> bool:
    qualities = (language.match("description", member) for member in members if member.islower())
    return bool(language.match("unnamed_set", clause.subject)) or any(qualities)


def _enumerated(items: str, language: Language) -> list[str]:
    *members, last = language.pattern("inline_separator").split(items)
    members += language.pattern("last_separator").split(last, maxsplit=1)
    first_words = [member.partition(" ")[0] for member in members]
    if len(members) < 3 or any(member.count(" ") >= MOST_WORDS_INLINE or "(" in member for member in members):
        return []
    if any(is_participle(member, language) or language.match("continuation", member) for member in members):
        return []
    return [] if any(language.has("prepositions", word) for word in first_words) else members


def _is_set(listing: Listing, introduced: bool) -> bool:
    """Sentences are statements, and `key: value` lines are facts of their own."""
    language, lead = listing.setting.language, listing.lead
    firsts = [entry.sentences[0] for entry in listing.entries if entry.sentences]
    if len(firsts) < len(listing.entries) or (listing.lead_in and listing.lead_in.example):
        return False
    if any(language.match("branch", entry.text) for entry in listing.entries):
        return False
    if 2 * sum(bool(first.label) and len(first.text.split()) < 8 for first in firsts) > len(firsts):
        return False
    if not introduced:
        if language.match("contents_heading", listing.setting.section):
            return False
        statements = sum(bool(first.label or first.propositions or first.text.endswith(".")) for first in firsts)
        return len(firsts) > 1 and not listing.nested and 2 * statements < len(firsts)
    are_conditions = language.match("list_condition", language.pattern("aside").sub("", lead))
    if are_conditions or language.find("gives_reasons", lead):
        return False
    if language.find("announces_items", lead) or _is_counted(listing):
        return True
    words = lead.rstrip(": ")
    clause = parse_clause(words, language)
    if clause and clause.verb and not clause.guessed and " " in clause.rest and not _awaits_items(words, language):
        return False  # the items explain a statement that is whole without them
    if clause is None and all(first.label for first in firsts):
        return False
    is_case = clause is None and has_opening(lead, language)  # under `In fog:` stands what holds then
    statements = sum(_is_statement(first) or (is_case and bool(first.propositions)) for first in firsts)
    return 2 * statements <= len(firsts)


def _awaits_items(lead: str, language: Language) -> bool:
    lead = language.pattern("aside").sub("", lead).rstrip(", ")
    breaks_off = is_unfinished(lead, language) or ends_in_verb(lead, language)
    return breaks_off or any(language.find(name, lead) for name in ("open_list", "closed_list", "names_a_set"))


def _is_statement(item: Sentence) -> bool:
    if item.label:
        return bool(item.language.match("leading_condition", item.label))
    return any(found.condition or (found.clause.verb and not found.clause.guessed) for found in item.propositions)


def _head_and_relation(lead: str, clause: Clause | None, section: str, language: Language) -> tuple[str, str]:
    """No head where the lead-in only points back to it."""
    if clause is None or not clause.verb or language.find("the_following", clause.subject):
        return section if language.match("empty_lead_in", lead) else lead, LISTS
    if presented := language.match("presenting", clause.statement):
        return clause.statement[presented.end() :] or section, LISTS
    head = "" if language.match("pointing_subject", clause.subject) and not clause.opening else clause.subject
    return head, clause.statement.removeprefix(f"{clause.subject} ")


def _is_closed(listing: Listing) -> bool:
    language, lead = listing.setting.language, listing.lead
    if any(language.match("open_item", entry.text) for entry in listing.entries):
        return False
    return _is_counted(listing) or (not language.find("open_list", lead) and bool(language.find("closed_list", lead)))


def _is_counted(listing: Listing) -> bool:
    """Whether the lead-in says how many items there are."""
    count = listing.setting.language.find("list_count", listing.lead)
    return count is not None and [found.value for found in find_quantities(count["count"])] == [len(listing.entries)]


def _member(entry: Entry, language: Language) -> str:
    first = entry.sentences[0]
    if first.label:
        return first.label
    text = " ".join(entry.item.content.text[: first.last].split())
    text = language.pattern("trailing_example").sub("", text) if "(" not in text else text
    text = language.pattern("cross_reference").sub("", without_ending(text, language)).rstrip(": ")
    return text if len(text) <= LONGEST_MEMBER else ""
