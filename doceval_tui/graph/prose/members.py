"""`member` facts: the items of a list, or of an enumeration in a sentence, as members of a set."""

from collections.abc import Iterator
from dataclasses import replace

from doceval_tui.graph.facts import Fact
from doceval_tui.graph.prose.clauses import parse_clause, without_connective
from doceval_tui.graph.prose.language import Language
from doceval_tui.graph.prose.lead_ins import Entry, Listing, is_opening_phrase, is_unfinished, without_ending
from doceval_tui.graph.prose.propositions import stands_alone
from doceval_tui.graph.prose.sentence import Sentence
from doceval_tui.graph.prose.words import capitalised, is_participle, spell_out
from doceval_tui.graph.statement import Clause, Statement
from doceval_tui.values.numbers import find_quantities

LISTS = "lists"
LONGEST_MEMBER = 300
MOST_WORDS_INLINE = 4


def member_facts(listing: Listing) -> Iterator[Fact]:
    setting, language = listing.setting, listing.setting.language
    introduced = listing.introduced
    if not _is_set(listing, introduced):
        return
    lead = without_connective(spell_out(listing.lead, language), language).rstrip(":. ") if introduced else ""
    clause = parse_clause(lead, language)
    if clause is None and language.match("leading_condition", lead) and is_unfinished(lead, language):
        return  # the items finish a condition whose outcome comes after them
    head, relation = _head_and_relation(lead, clause, setting.section or setting.document.title, language)
    only_links = clause is None and all(entry.item.content.links for entry in listing.entries)
    if only_links and not introduced:
        return  # a menu
    stands = (clause is not None or not listing.nested) and stands_alone(
        language.pattern("points_to_list").sub("", lead), language
    )
    statement = Statement(
        "",
        clause=clause,
        title=capitalised(lead),
        closed=introduced and _is_closed(listing),
        negated=bool(clause and clause.negated) or bool(language.find("excluding", lead)),
        standalone=stands and not only_links,
    )
    scope = (*setting.headings, clause.opening) if clause and clause.opening else setting.headings
    for position, entry in enumerate(listing.entries):
        member = _member(entry, language)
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
        members = _enumerated(found["items"], language) if found and not proposition.condition else []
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
    """Sentences under a heading are statements, and `key: value` lines are facts of their own."""
    if listing.lead_in and listing.lead_in.example:
        return False
    firsts = [entry.sentences[0] for entry in listing.entries if entry.sentences]
    if len(firsts) < len(listing.entries) or any(
        listing.setting.language.match("branch", e.text) for e in listing.entries
    ):
        return False
    if 2 * sum(bool(first.label) and len(first.text.split()) < 8 for first in firsts) > len(firsts):
        return False
    if introduced:
        language = listing.setting.language
        are_conditions = language.match("list_condition", language.pattern("aside").sub("", listing.lead))
        are_sentences = all(
            any(found.clause.verb or found.condition for found in first.propositions) and not first.label
            for first in firsts
        )
        announced = language.find("points_to_list", listing.lead) or _is_counted(listing)
        are_reasons = language.find("gives_reasons", listing.lead)
        if is_opening_phrase(listing.lead.rstrip(": "), language) and all(first.propositions for first in firsts):
            return False
        return not (are_conditions or are_reasons) and (bool(announced) or not are_sentences)
    statements = sum(bool(first.label or first.propositions or first.text.endswith(".")) for first in firsts)
    return len(firsts) > 1 and not listing.nested and 2 * statements < len(firsts)


def _head_and_relation(lead: str, clause: Clause | None, section: str, language: Language) -> tuple[str, str]:
    if clause is None or not clause.verb or language.find("the_following", clause.subject):
        return lead or section, LISTS
    return clause.subject, clause.statement.removeprefix(f"{clause.subject} ")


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
