"""The duty, prohibition or permission that a clause puts in so many words."""

from collections.abc import Callable
from dataclasses import replace

from doceval_tui.documents.memory import immutable
from doceval_tui.graph.prose.clauses import bare_clause
from doceval_tui.graph.prose.language import Language
from doceval_tui.graph.prose.words import base_of, is_adverb, is_participle, tokens_of
from doceval_tui.graph.statement import Clause
from doceval_tui.values.words import singular

OPPOSITES = {"must": "must_not", "should": "should_not", "may": "must_not"}
BINDING = ("must", "should")


@immutable
class Duty:
    who: str
    force: str
    """Empty where the words lift a duty: `is not required to`."""
    action: str
    implied: bool = False


def duty_of(clause: Clause, language: Language) -> Duty | None:
    """The duty that a clause puts in so many words."""
    if not clause.verb:
        return _forbidding_imperative(clause, language)
    if language.match("usually", clause.opening) and clause.auxiliary not in language.forms["modal_force"]:
        return None
    if language.match("not_all", clause.subject) or (clause.negated and language.match("not_always", clause.rest)):
        return None
    if nobody := language.match("no_subject", clause.subject):
        wording = language.forms["wording"]
        others = clause.subject[nobody.end() :].replace(f" {wording['nor']} ", f" {wording['or']} ")
        subject = language.forms["someone"][nobody[0].lower().strip()]
        clause = replace(clause, subject=f"{subject} {others}".strip(), negated=True)
    duty = next((duty for reader in READERS if (duty := reader(clause, language))), None)
    return duty and _with_adverbs(duty, clause, language)


def _with_adverbs(duty: Duty, clause: Clause, language: Language) -> Duty:
    """The patterns pass over the adverb in `is only allowed to` and `is usually required to`, which limits the duty."""
    passed_over = [word for word in f"{clause.verb} {clause.rest}".split()[:3] if word not in duty.action.split()[:3]]
    if any(language.match("usually", word) for word in passed_over):
        return replace(duty, force="")
    only = next((word for word in passed_over if language.match("only", word)), "")
    return (
        replace(duty, action=f"{only} {duty.action}")
        if only and duty.force == "may" and only not in duty.action.split()
        else duty
    )


def is_person(subject: str, language: Language) -> bool:
    """Whether the subject names someone who can be given leave to do something."""
    words: list[str] = []
    for token in tokens_of(subject):
        if words and (language.has("prepositions", token.word) or language.has("relatives", token.word)):
            break
        if words and token.word.endswith(("ing", "ed")) and language.match("plural_noun", words[-1]):
            break  # `guests staying overnight`
        words.append(token.text)
    noun = words[-1].removeprefix("non-") if words else ""
    if language.has("people", noun) or language.has("people", singular(noun.lower())):
        return True
    return bool(language.match("role_ending", noun)) and not language.has("not_people", singular(noun.lower()))


def _is_named_role(subject: str, language: Language) -> bool:
    return is_person(subject, language) and not language.has("plural_pronouns", subject)


def _is_party(subject: str, language: Language) -> bool:
    return is_person(subject, language) or bool(language.match("party", subject))


def _forbidding_imperative(clause: Clause, language: Language) -> Duty | None:
    lacks_verb = language.has("prepositions", clause.rest.partition(" ")[0])  # as in `never by hand`
    if clause.negated and not lacks_verb and not language.match("reassurance", clause.rest):
        return Duty(clause.subject, "must_not", clause.rest)
    return None


def _impersonal(clause: Clause, language: Language) -> Duty | None:
    """`It is forbidden to`, `it is the duty of each driver to`."""
    words = f"{clause.subject} {clause.verb} {clause.rest}"
    for name, forces in language.forms["impersonal_force"].items():
        if found := language.match(name, words):
            who = found["who"] or language.forms["wording"]["everyone"]
            return Duty(who, forces.split(",")[clause.negated], found["action"])
    return None


def _in_other_words(clause: Clause, language: Language) -> Duty | None:
    """`are required to`, `are not allowed to`, `are prohibited from`."""
    predicate = _affirmed(clause, language)
    for name, forces in language.forms["force"].items():
        if found := language.match(name, predicate):
            force = forces.split(",")[clause.negated]
            if found.groupdict().get("not"):
                force = OPPOSITES.get(force, "")
            action = _as_action(found["action"], language)
            if language.match("plural_noun", action) or _states_purpose(clause, name, action, language):
                return None
            if language.has("needs_person", name) and not _is_party(clause.subject, language):
                force = force if name == "is_to" and language.match("state_verb", action) else ""
            return Duty(clause.subject, force, action)
    return None


def _states_purpose(clause: Clause, pattern: str, action: str, language: Language) -> bool:
    if not language.has("may_state_purpose", pattern) or language.match("state_verb", action):
        return False
    if language.match("prerequisite", clause.subject):
        return True
    return bool(language.match("recommended", clause.rest)) and not is_person(clause.subject, language)


def _as_action(words: str, language: Language) -> str:
    """Starting with a verb in its base form, so that it can follow `must`."""
    first, _, rest = words.partition(" ")
    if base := base_of(first, "ing", language):
        return f"{base} {rest}".strip()
    if language.match("answerable", words):
        return f"be {words}"
    is_thing = language.has("determiners", first) or language.match("amount", words)
    return f"have {words}" if is_thing else words


def _on_a_thing(clause: Clause, language: Language) -> Duty | None:
    """`Smoking is prohibited`: it binds everyone, and the action is the subject."""
    if language.has("singular_pronouns", clause.subject):
        return None
    predicate = _affirmed(clause, language)
    if language.match("also_not_allowed", predicate):
        return Duty(language.forms["wording"]["everyone"], "must_not", clause.subject)
    for name, forces in language.forms["verdict_force"].items():
        if found := language.match(name, predicate):
            everyone = language.forms["wording"]["everyone"]
            force, thing = forces.split(",")[clause.negated], clause.subject + found["rest"]
            return Duty(everyone, force, f"have {thing}" if force == "must" else thing)
    return None


def _by_modal(clause: Clause, language: Language) -> Duty | None:
    force = language.forms["modal_force"].get(clause.auxiliary)
    if force is None:
        return None
    action = clause.rest.removeprefix("to ")
    if force in BINDING and not clause.negated and (absent := language.match("none_of", action)):
        return Duty(clause.subject, OPPOSITES[force], f"be any {absent['thing']}")
    if language.match("legal_effect", action) and not is_person(clause.subject, language):
        return Duty(clause.subject, "", action)
    if clause.verb == "should" and not clause.negated and language.match("expectation", action):
        return Duty(clause.subject, force if _is_named_role(clause.subject, language) else "", action)
    if language.match("possibility", action) and (force != "must" or clause.negated):
        return Duty(clause.subject, "", action)
    if language.match("not_needed", action) or (force == "may" and not _is_about_leave(clause, language)):
        return Duty(clause.subject, "", action)
    return Duty(clause.subject, OPPOSITES[force] if clause.negated else force, action)


def _is_about_leave(clause: Clause, language: Language) -> bool:
    """Whether `may` or `can` gives or refuses leave, and does not tell of chance or ability."""
    if clause.verb.isupper():
        return True
    if language.find("course_of_illness", clause.statement):
        return False
    words = [token.word for token in tokens_of(clause.rest)[:5] if not is_adverb(token.word, language)]
    if not words or _tells_how(clause, words[0], language) or language.match("now_and_then", clause.rest):
        return False
    if len(words) > 1 and words[0] == "be" and is_participle(words[1], language):
        if clause.auxiliary == "may" and clause.negated:
            return not language.has("chance_participles", words[1])
        return language.has("granted", words[1]) or (clause.negated and language.has("refused", words[1]))
    if clause.negated and (language.has("limiting_verbs", words[0]) or language.match("beyond_amount", clause.rest)):
        return True
    if clause.auxiliary == "may" and language.has("rights", words[0]) and language.match("party", clause.subject):
        return True
    is_bound = _is_party if clause.negated and clause.auxiliary == "may" else is_person
    return not language.has("chance_verbs", words[0]) and is_bound(clause.subject, language)


def _tells_how(clause: Clause, verb: str, language: Language) -> bool:
    """`You can set a timer`, `you can dim it by turning the knob`."""
    if clause.auxiliary != "can" or clause.negated or language.find("only", clause.statement):
        return False
    if language.match("product_name", clause.subject) or language.has("ability_verbs", verb):
        return True
    return not _is_named_role(clause.subject, language) and bool(language.find("means", clause.rest))


def _by_demand(clause: Clause, language: Language) -> Duty | None:
    """`We require all teams to`, `it is recommended that`, `refunds require approval`."""
    predicate = f"{clause.verb} {clause.rest}"
    if clause.negated:
        found = language.match("forbids_thing", clause.rest) if language.has("forms_of_do", clause.verb) else None
        if found and is_person(clause.subject, language):
            return Duty(language.forms["wording"]["everyone"], "must_not", found["thing"])
        if not language.match("recommended", clause.rest):
            return None
    found = language.match("requires_to", predicate)
    if found and (is_person(found["who"], language) or _demands_a_state(found["verb"], found["action"], language)):
        return Duty(found["who"].strip(), _force_of_verb(found["verb"], language), found["action"])
    if (found := language.match("requires_that", predicate)) and (inner := bare_clause(found["clause"], language)):
        if language.match("expects", found["verb"]) and not is_person(inner.subject, language):
            return None  # a forecast
        force = _force_of_verb(found["verb"], language)
        action = f"be {inner.rest}" if language.has("forms_of_be", inner.auxiliary) else inner.predicate
        return Duty(inner.subject, OPPOSITES.get(force, "") if inner.negated != clause.negated else force, action)
    if found := language.match("requires_thing", predicate):
        is_rulebook = language.match("own_name", clause.subject)
        who = language.forms["wording"]["everyone"] if is_rulebook else clause.subject
        return Duty(who, "must", f"have {found['thing']}")
    return None


def _demands_a_state(verb: str, action: str, language: Language) -> bool:
    """`requires the gate to be locked`"""
    is_passive = language.match("passive", f"will {action}") and not language.match("expects", verb)
    return bool(is_passive and language.match("strong_verb", verb))


def _by_advice(clause: Clause, language: Language) -> Duty | None:
    """`We recommend booking early`, `we advise against swimming`."""
    found = language.match("recommends_doing", _affirmed(clause, language))
    if found is None or not base_of(found["action"].partition(" ")[0], "ing", language):
        return None
    force = "should_not" if clause.negated or found["not"] else "should"
    return Duty(language.forms["wording"]["reader"], force, _as_action(found["action"], language))


def _force_of_verb(verb: str, language: Language) -> str:
    named = (("strong_verb", "must"), ("allowing_verb", "may"), ("forbidding_verb", "must_not"))
    return next((force for name, force in named if language.match(name, verb)), "should")


def _affirmed(clause: Clause, language: Language) -> str:
    """What follows the subject, without `not` and the `do` that carries it."""
    return clause.rest if language.has("forms_of_do", clause.verb) else f"{clause.verb} {clause.rest}"


READERS: tuple[Callable[[Clause, Language], Duty | None], ...] = (
    _impersonal,
    _in_other_words,
    _by_advice,
    _by_demand,
    _on_a_thing,
    _by_modal,
)
