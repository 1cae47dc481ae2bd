"""`policy` facts: who must, should or may do what, also where only the sentence's place says so."""

from collections.abc import Iterator

from doceval_tui.graph.facts import Fact
from doceval_tui.graph.prose.clauses import bare_clause
from doceval_tui.graph.prose.frames import gives_no_orders
from doceval_tui.graph.prose.language import Language
from doceval_tui.graph.prose.lead_ins import ends_in_verb, is_unfinished
from doceval_tui.graph.prose.policies import BINDING, Duty, duty_of, is_person
from doceval_tui.graph.prose.sentence import Sentence
from doceval_tui.graph.prose.words import is_adverb, opens_with_sure_verb, tokens_of
from doceval_tui.graph.statement import Clause


def policy_facts(sentence: Sentence) -> Iterator[Fact]:
    language = sentence.language
    for proposition in sentence.propositions:
        clause = proposition.clause
        if sentence.text.endswith(":") and _leaves_duty_to_list(clause, sentence):
            continue
        duty = duty_of(clause, language)
        if duty is None or (not duty.force and clause.negated and clause.auxiliary == "can"):
            duty = _implied_duty(clause, sentence)
        if duty is None or not duty.force or not duty.action or (sentence.alternative and duty.force in BINDING):
            continue
        statement = sentence.statement(proposition, implied=duty.implied)
        limits = (proposition.condition, proposition.exception)
        action = " ".join(filter(None, (duty.action, *limits)))
        yield sentence.fact(
            "policy",
            _named(duty.who, proposition.condition, language),
            duty.force,
            action,
            statement,
            clause.opening,
            *limits,
        )


def _leaves_duty_to_list(clause: Clause, lead_in: Sentence) -> bool:
    language = lead_in.language
    is_short = len(clause.rest.split()) < 4
    is_verdict = language.find("the_following", clause.subject) and not language.has("modals", clause.auxiliary)
    breaks_off = is_unfinished(lead_in.text, language) or ends_in_verb(lead_in.text.rstrip(": "), language)
    return is_short or breaks_off or bool(is_verdict)


def _named(who: str, condition: str, language: Language) -> str:
    """In `if a guest cancels, they must pay`, it is the guest who is bound."""
    marker = language.match("leading_condition", condition)
    if marker and language.match("pronoun", who) and " " not in who and is_person(who, language):
        clause = bare_clause(condition[marker.end() :], language)
        if clause and clause.verb and is_person(clause.subject, language):
            return clause.subject
    return who


def _implied_duty(clause: Clause, sentence: Sentence) -> Duty | None:
    language = sentence.language
    if not clause.verb:
        insists = language.match("insistent", clause.rest) and not clause.rest.partition(" ")[2].istitle()
        if clause.negated or language.match("usually", clause.opening):
            return None
        if not (insists or _is_instruction(clause, sentence)) or gives_no_orders(sentence.frame, language):
            return None
        force = "should" if language.find("polite", sentence.text) else "must"
        return Duty(clause.subject, force, clause.rest, implied=not language.match("always", clause.rest))
    in_policy = _is_in_policy(sentence)
    passive = language.match("practice", f"{clause.verb} {clause.rest}")
    if in_policy and passive and language.has("practices", passive["verb"]):
        return Duty(clause.subject, "must_not" if clause.negated else "must", f"be {passive['action']}", implied=True)
    if in_policy and clause.auxiliary == "can" and clause.negated and language.match("passive", f"will {clause.rest}"):
        return Duty(clause.subject, "must_not", clause.rest, implied=True)
    if in_policy and _is_undertaking(clause, language):
        return Duty(clause.subject, "must_not" if clause.negated else "must", clause.rest, implied=True)
    return None


def _is_undertaking(clause: Clause, language: Language) -> bool:
    """`The tenant will repair any damage`"""
    if clause.auxiliary != "will" or language.has("plural_pronouns", clause.subject):
        return False
    return bool(language.match("undertaken", clause.rest)) and is_person(clause.subject, language)


def _is_instruction(clause: Clause, sentence: Sentence) -> bool:
    language = sentence.language
    verb = next((token.word for token in tokens_of(clause.rest) if not is_adverb(token.word, language)), "")
    optional = language.match("purpose", clause.opening) or language.find("pointer", sentence.text) or sentence.label
    if language.match("passive", f"will {clause.rest}"):
        return False  # the tail of a sentence that was cut
    return not optional and not language.has("pointing_verbs", verb) and _is_whole(clause, sentence)


def _is_whole(clause: Clause, sentence: Sentence) -> bool:
    """Without a full stop, `record keeping` may be a noun, so the list must be a policy's and the verb sure."""
    language = sentence.language
    if sentence.text.endswith(".") or not sentence.setting.in_list:
        return sentence.text.endswith(".")
    if language.find("clause_ending", sentence.text):
        return not clause.opening
    return _is_in_policy(sentence) and opens_with_sure_verb(clause.rest, language)


def _is_in_policy(sentence: Sentence) -> bool:
    setting = sentence.setting
    return bool(sentence.language.find("binding_heading", " ".join((setting.document.title, *setting.headings[:1]))))
