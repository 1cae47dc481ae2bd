"""`rule` facts: a condition and what follows from it."""

from collections.abc import Iterator
from dataclasses import replace

from doceval_tui.graph.facts import Fact
from doceval_tui.graph.prose.clauses import parse_clause
from doceval_tui.graph.prose.language import Language
from doceval_tui.graph.prose.lead_ins import Listing, without_ending
from doceval_tui.graph.prose.policies import is_person
from doceval_tui.graph.prose.propositions import Proposition, cut_at, stands_alone
from doceval_tui.graph.prose.quantities import values_of
from doceval_tui.graph.prose.sentence import Sentence
from doceval_tui.graph.prose.words import base_of, capitalised, in_brackets, is_auxiliary, is_participle, tokens_of
from doceval_tui.graph.statement import Clause, Statement, Trigger
from doceval_tui.values.quantity import Quantity

THEN = "then"
LONGEST_FRAGMENT = 240


def rule_facts(sentence: Sentence) -> Iterator[Fact]:
    language = sentence.language
    if sentence.text.endswith(":"):
        return
    if not sentence.propositions and not sentence.example and not sentence.text.endswith("?"):
        yield from _verbless_rule(sentence)
    for proposition in sentence.propositions:
        if found := _rule_of(proposition, language) or _labelled_rule(sentence.label, proposition, language):
            condition, trigger, clause, outcome = found
            if trigger == "subject" and sentence.setting.in_cell and f"{condition}," in sentence.text:
                continue  # a description that runs on, with no main verb
            statement = replace(sentence.statement(proposition), condition=condition, trigger=trigger, clause=clause)
            yield _fact(sentence, statement, outcome)


def listed_rule_facts(listing: Listing) -> Iterator[Fact]:
    """Rules whose lead-in has the outcome and whose items are the conditions."""
    language, lead_in = listing.setting.language, listing.lead_in
    found = language.match("list_condition", language.pattern("aside").sub("", listing.lead))
    clause = parse_clause(found["outcome"], language) if found else None
    entries = [entry for entry in listing.entries if entry.sentences]
    if lead_in is None or lead_in.example or found is None or clause is None or not entries:
        return
    if language.find("procedure_lead_in", found["rest"]):
        return  # under `if these steps are taken:`, no step is a condition by itself
    subject = "" if language.find("points_to_list", found["rest"]) else found["rest"]
    conditions = [without_ending(entry.sentences[0].text, language) for entry in entries]
    sentences = [entry.sentences[0] for entry in entries]
    joiner = language.forms["wording"]["and"]
    if language.find("all_needed", listing.lead) or listing.joiner == joiner:
        conditions, sentences = [f" {joiner} ".join(conditions)], [lead_in]
    # Where the list does not say whether one item is enough, no question may assume so.
    settled = len(conditions) == 1 or bool(listing.joiner or language.find("any_suffices", listing.lead))
    trigger: Trigger = "unless" if language.has("exceptions", found["word"]) else "only_if" if found["only"] else "if"
    for sentence, words in zip(sentences, conditions, strict=True):
        condition = f"{found['only'] or ''}{found['word']}{subject} {words}"
        text = f"{found['outcome']} {condition}."
        standalone = settled and stands_alone(text, language)
        statement = Statement(capitalised(text), clause=clause, condition=condition, trigger=trigger)
        yield _fact(sentence, replace(statement, standalone=standalone), clause.statement)


def threshold_of(condition: str, language: Language) -> Quantity | None:
    """The one bounded number in a condition. Its place is counted in the condition."""
    values = (value.quantity for value in values_of(condition, language) if not in_brackets(condition, value.start))
    bounded = [quantity for quantity in values if quantity and quantity.bound not in ("exact", "about")]
    return bounded[0] if len(bounded) == 1 else None


def _rule_of(proposition: Proposition, language: Language) -> tuple[str, Trigger, Clause, str] | None:
    """The condition, how it is put, and the outcome as a clause and as text."""
    clause = proposition.clause
    if language.match("past_tense", clause.auxiliary):
        return None  # it tells what once happened
    if language.match("elliptical_condition", proposition.condition) or language.match("mere_praise", clause.statement):
        return None
    if proposition.condition:
        return proposition.condition, proposition.trigger, clause, clause.statement
    if trigger := _opening_trigger(clause, language):
        return clause.opening, trigger, replace(clause, opening=""), clause.statement
    if clause.verb and _subject_is_condition(clause, language):
        return clause.subject, "subject", clause, clause.statement.removeprefix(f"{clause.subject} ")
    if language.match("excepted_case", proposition.exception):
        return proposition.exception, "unless", clause, clause.statement
    return _closing_case(clause, language)


def _closing_case(clause: Clause, language: Language) -> tuple[str, Trigger, Clause, str] | None:
    """`A receipt is needed for claims over $50`, `staff are eligible after 6 months`."""
    for name, has_amount in (("closing_case", threshold_of), ("closing_wait", values_of)):
        found = language.find(name, f" {clause.rest}")
        cut = cut_at(clause, found) if found else None
        is_whole = cut and (cut[0].rest or not is_auxiliary(clause.verb.lower(), language))
        if found and cut and is_whole and has_amount(cut[1], language):
            shorter, case = cut
            if name == "closing_wait" and language.find("infinitive", shorter.rest):
                return None
            return case, "only_if" if found["only"] else "phrase", shorter, shorter.statement
    return None


def _verbless_rule(sentence: Sentence) -> Iterator[Fact]:
    """`Second class for journeys under 3 hours`, `half price if the guest is a member`"""
    language, text = sentence.language, sentence.text.rstrip(".")
    if len(text) > LONGEST_FRAGMENT:
        return
    found = None if sentence.setting.in_cell else language.find("closing_case", text)
    if found and threshold_of(case := text[found.start() + 1 :], language):
        yield _fact(
            sentence, replace(sentence.statement(None), condition=case, trigger="phrase"), text[: found.start()]
        )
    elif found := language.match("case_then_note", text) or language.match("note_then_case", text):
        note, case = found["note"], found["case"]
        if (found.start("note") > 0 or _is_note(note, language)) and _states_a_case(case, language):
            trigger: Trigger = "only_if" if case.startswith("only") else "if"
            yield _fact(sentence, replace(sentence.statement(None), condition=case, trigger=trigger), note)


def _is_note(words: str, language: Language) -> bool:
    """With an auxiliary in them, the words are a clause that was not understood. `Sets the limit` describes a thing."""
    first, second, *_ = (*words.lower().split(), "", "")
    if base_of(first, "s", language) and language.has("determiners", second):
        return False
    is_asking = language.has("asking_verbs", words.rpartition(" ")[2])
    return not is_asking and not any(is_auxiliary(token.word, language) for token in tokens_of(words))


def _states_a_case(case: str, language: Language) -> bool:
    marker = language.match("leading_condition", case)
    words = case[marker.end() :] if marker else ""
    clause = parse_clause(words, language)
    return bool((clause and clause.verb) or threshold_of(words, language))


def _labelled_rule(label: str, proposition: Proposition, language: Language) -> tuple[str, Trigger, Clause, str] | None:
    """`Children under 12: ask a doctor.`"""
    if label and threshold_of(label, language):
        return label, "phrase", proposition.clause, proposition.clause.statement
    return None


def _opening_trigger(clause: Clause, language: Language) -> Trigger:
    opening = clause.opening
    if language.match("purpose", opening):
        needed = language.find("necessity", clause.statement) or threshold_of(opening, language)
        return "purpose" if needed and not language.match("empty_purpose", opening) else ""
    if language.match("circumstance", opening) and threshold_of(opening, language):
        return "phrase"
    instructs = not clause.verb and not language.has("pointing_verbs", clause.rest.partition(" ")[0])
    if language.match("kind_of_case", opening) and (instructs or language.find("necessity", clause.statement)):
        return "phrase"
    return "phrase" if language.match("event", opening) else ""


def _subject_is_condition(clause: Clause, language: Language) -> bool:
    subject = language.pattern("aside").sub("", clause.subject)
    if language.match("failure", subject):
        return bool(language.find("consequence", clause.statement))
    threshold = threshold_of(subject, language)
    if language.find("named_limit", subject) or (threshold and _follows_noun(subject, threshold, language)):
        return True
    if language.find("compared_with_name", subject) or language.find("picked_out", subject):
        return True
    if language.match("qualified_party", subject) and language.match("open_subject", subject):
        binds = any(language.find(name, clause.statement) for name in ("necessity", "entitlement"))
        if binds and is_person(subject, language):
            return True
    if language.find("done_after", subject) and values_of(subject, language):
        return True
    relative = language.find("restrictive", subject)
    if relative is None or (
        subject.partition(" ")[0].endswith("ing") and not language.has("singular_pronouns", subject.partition(" ")[0])
    ):
        return False
    if "," in subject[: relative.start()] or not language.match("open_subject", subject):
        return False
    first_words = [token.word for token in tokens_of(clause.rest)[:3]]
    is_definition = language.has("forms_of_be", clause.verb) and not any(
        is_participle(w, language) for w in first_words
    )
    return not is_definition


def _follows_noun(subject: str, threshold: Quantity, language: Language) -> bool:
    """`claims over $50` picks some claims out, while `at least two people` does not."""
    return threshold.start > 0 and not language.match("limit", subject)


def _fact(sentence: Sentence, statement: Statement, outcome: str) -> Fact:
    language, condition = sentence.language, statement.condition
    marker = language.match("leading_condition", condition) if statement.trigger == "if" else None
    # "In case of fire" would leave a bare noun.
    head = condition[marker.end() :] if marker and not marker["word"].endswith(" of") else condition
    if statement.trigger == "unless":
        statement = replace(statement, exception="")
    statement = replace(statement, threshold=threshold_of(condition, language))
    opening = statement.clause.opening if statement.clause else ""
    return sentence.fact("rule", head, THEN, f"{outcome} {statement.exception}".strip(), statement, opening)
