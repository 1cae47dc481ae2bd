"""A sentence turned into the question for one of its values."""

import re
from dataclasses import replace

from doceval_tui.cases.generation import grammar, nouns
from doceval_tui.cases.generation.labels import noun_of
from doceval_tui.cases.generation.statements import cues
from doceval_tui.cases.generation.statements.leaning import loses_condition
from doceval_tui.cases.generation.statements.soundness import is_sound
from doceval_tui.cases.generation.statements.voice import as_asked, main_subject
from doceval_tui.cases.generation.values import restated
from doceval_tui.cases.generation.wording import has_phrase
from doceval_tui.graph.facts import Fact
from doceval_tui.graph.statement import Clause, Statement

CURRENCY = re.compile(r"[$€£¥]|\b(?:USD|EUR|GBP|dollars?|euros?)\b")
MOST_WORDS_AFTER_ASKING = 20
MOST_WORDS_MOVED = 7
ARTICLE_LAST = re.compile(r"\b(?:an?|the|this|that|these|those|your|their|its|first|last|next) $", re.IGNORECASE)
SECOND_CLAUSE = re.compile(r"[:;]|, (?:so|but|and|which|while|although)\b")
STAYS_BEHIND = (" by ", " to ", " with ", " for ", " on ", " in ", " at ")
TANGLED = re.compile(r"[:;]|(?:\band|\bor|, no) .*\d|\) or |\bor \(| instead of |(?<!,) which is ")
RECURRING_LAST = re.compile(r" (?:at least |roughly |about |approximately )?(?:once )?(?:every|once per) $")
NOUN_OF_LAST = re.compile(r"(.+) an? ((?:[a-z-]+ ){1,3})of $")
RELATIVE_TIME = re.compile(
    r" (?:(?:before|after|from the (?:date|day|end|start) of|prior to|ahead of|in advance of) [^,;:]+"
    r"|in advance)(?=,|$)"
)
TAKE_TIME = ("wait", "allow", "have", "spend", "last", "work")
"""A length of time is their object, so what follows it stays behind the verb."""
IN_A_GERUND = re.compile(r" (?:for|by|in|of) \w+ing \S")
"""The time of "is needed for clearing the deck within an hour" is that of the clearing."""
NO_SUBJECTS = ("we", "this", "typically", "usually")
MULTIPLE = re.compile(r"how many times (?:the|as|that|its|your|their|more|\w+er)\b")
DESCRIBED = re.compile(r"(?:^|s) (?:\w+ly |\w+(?:ed|ing)(?:$| \d))")
"""A phrase that goes on to describe what is counted would be torn in two."""
SPAN_LAST = re.compile(r"((?:[a-z]+ ){0,3}[a-z]+) an? ")
PERIOD_NOUN = re.compile(
    r"(?: [a-z]+){0,2} (?:term|period|window|deadline|sabbatical|trial|warranty|guarantee|break|extension|delay)"
)
TWO_DEEDS = re.compile(r"be \w+ (?:or|and) (?:\w+ly )?\w+ within ")
LEFT_BEHIND = (" that ", " which ", " who ")
POSSESSIVE = re.compile(r"['’]s? (?:(?:prior|written|advance|paid|continuous) )*\w+")
OWN_VALUE = re.compile(r"(?: (?:per|a) \w+)?(?:, which .*)?")
BOUND_LAST = re.compile(
    r"(?:(?:no|not) (?:more|less|fewer|later|longer) than|(?:more|less|fewer) than|at (?:least|most)|up to|over|under"
    r"|a (?:maximum|minimum) of|about|approximately|around|roughly) $"
)


def ask_for_value(fact: Fact, before: str, written: str, after: str) -> str:
    """Empty where no question reads well: for a value that describes a noun ("a 2 litre tank") or is a condition."""
    statement, asking = fact.statement, _question_words(fact, written, after)
    clause = statement.clause if statement else None
    if not (statement and clause) or after.startswith(("-", "+")) or before.count("(") > before.count(")"):
        return ""
    if written.lower() not in f"{clause.subject} {clause.predicate}".lower():
        return ""
    if clause.subject.partition(" ")[0].lower() in NO_SUBJECTS or TANGLED.search(after) or loses_condition(statement):
        return ""
    if cues.TANGLED_CONDITION.search(statement.condition) or not is_sound(statement):
        return ""
    clause = replace(clause, subject=main_subject(clause.subject))
    if ARTICLE_LAST.search(before):
        return as_asked(_how_long(statement, clause, written))
    if not asking:
        return ""
    if fronted := _fronted(statement, clause, asking, written):
        return as_asked(fronted)
    # The question words may keep their place only at the start of a sentence.
    bound = grammar.FRONTED_BOUNDS.get(before.casefold())
    if bound is None or len(after.split()) > MOST_WORDS_AFTER_ASKING or SECOND_CLAUSE.search(after):
        return ""
    # A note may leave out its "is".
    if clause.verb in ("is", "are") and not has_phrase(after, clause.verb):
        return ""
    return as_asked(f"{bound}{asking}{after.rstrip(' .')}?")


def _how_long(statement: Statement, clause: Clause, written: str) -> str:
    """ "Cadets serve a two-year term" gives "how long is the term that cadets serve?"."""
    before, _, after = clause.predicate.partition(written)
    verbs, noun = SPAN_LAST.fullmatch(before), PERIOD_NOUN.fullmatch(after)
    if clause.negated or not (clause.verb and verbs and noun and written.endswith(grammar.TIME_UNITS)):
        return ""
    if not grammar.CLAUSE_WORDS.isdisjoint(verbs[1].split()):
        return ""
    stated = clause.statement.partition(written)[0].rsplit(maxsplit=1)[0]
    return _with_context(statement, clause, f"how long is the{after} that {stated}")


def _question_words(fact: Fact, written: str, after: str) -> str:
    quantity = fact.quantity
    if not quantity:
        return "what date"
    if quantity.high is not None:
        return ""
    if quantity.unit == "%":
        return "what percentage"
    if CURRENCY.search(written):
        return "how much" + "".join(re.findall(r" per .*", written))
    unit = _unit_words(written)
    if not unit:
        counts = fact.statement and fact.statement.counted and after.lstrip().startswith(fact.statement.counted)
        return "how many" if counts and quantity.value != 1 else ""
    if not re.fullmatch(r"[^\W\d]+(?: [^\W\d]+)*", unit):
        return "what temperature" if unit.startswith("°") else ""
    # The plural of "1 crossing per hour" is not known.
    if quantity.value == 1 and " per " in unit and unit.partition(" ")[0].islower():
        return ""
    if unit.endswith(grammar.TIME_UNITS):
        return f"how many {unit}s" if quantity.value == 1 else ""
    return f"how many {unit}"


def _unit_words(written: str) -> str:
    words = written.split()
    while words and (words[0][0].isdigit() or set(words[0].casefold().split("-")) <= grammar.NUMBER_WORDS):
        words.pop(0)
    return " ".join(words)


def _fronted(statement: Statement, clause: Clause, asking: str, written: str) -> str:
    """The usual order, "within how many days must claims be filed?", where the clause is simple enough to be sure."""
    if clause.negated or not clause.verb or clause.predicate.count(written) != 1:
        return ""
    before, _, after = clause.predicate.partition(written)
    if owned := POSSESSIVE.match(after):
        asking, after = asking + owned[0], after[owned.end() :]
    after = re.sub(r", (?:which|such as) .*", "", after)
    if statement.condition:  # the case already says which rule is meant
        after = re.sub(r" to (?:help|ensure|allow|provide) .*", "", after)
    if bracket := restated(after, 0, decimal_comma=False):
        after = after[bracket.end() :]
    if recurring := RECURRING_LAST.search(before):
        if "," in before or after.startswith(" or "):
            return ""
        return _with_context(
            statement, clause, f"how often {clause.auxiliary} {clause.subject} {before[: recurring.start()]}{after}"
        )
    core = _fronted_core(clause, asking, before.removeprefix("also "), after)
    return _with_context(statement, clause, core) if core else ""


def _fronted_core(clause: Clause, asking: str, before: str, after: str) -> str:
    bound, inverted = BOUND_LAST.search(before), f"{clause.auxiliary} {clause.subject}"
    verbs = (before[: bound.start()] if bound else before).split()
    is_two_deeds = bool(TWO_DEEDS.fullmatch(before))
    if not (is_two_deeds or grammar.CLAUSE_WORDS.isdisjoint(verbs)) or re.search(r"[,;:(]", before):
        return ""
    if not verbs:
        is_own_value = clause.verb in ("is", "are") and OWN_VALUE.fullmatch(after)
        is_a_price = asking.startswith("how much") and noun_of(clause.subject) not in nouns.MEASURES
        asking = "how much" if is_a_price else "what"
        return f"{asking} {inverted}" if is_own_value and clause.subject.startswith(("the ", "your ")) else ""
    # In "the plan is to wait 5 days" and "it costs 3 times the fare", the number is no object of the main verb.
    is_embedded = (verbs[0] == "to" and clause.verb in ("is", "are")) or MULTIPLE.match(asking + after)
    if is_embedded or (bound and bound[0] not in grammar.FRONTED_BOUNDS):
        return ""
    asked = f"{grammar.FRONTED_BOUNDS[bound[0] if bound else '']}{asking}"
    if verbs == ["be"] and after.startswith((" old", " of age")) and asked == "at least how many years":
        return f"at least how old {inverted} be{after.removeprefix(' old').removeprefix(' of age')}"
    is_a_day = asking == "what date" and verbs[-1] == "on"
    if (verbs[-1] in grammar.FRONTED_PREPOSITIONS or is_a_day) and len(verbs) > 1:
        most = MOST_WORDS_AFTER_ASKING if after.startswith(STAYS_BEHIND) else MOST_WORDS_MOVED
        if (
            "to" in verbs[:-3]
            or IN_A_GERUND.search(before)
            or verbs[-2] in ("starting", "beginning")
            or not grammar.CLAUSE_WORDS.isdisjoint(after.split())
            or not re.fullmatch(rf"(?: [\w'’-]+){{0,{most}}}", after)
        ):
            return ""
        moved, left = ("", after) if after.startswith(STAYS_BEHIND) else (after, "")
        return f"{verbs[-1]} {asked}{moved} {inverted} {' '.join(verbs[:-1])}{left}"
    if (relative := RELATIVE_TIME.match(after)) and verbs[-1] not in (*grammar.PREPOSITIONS, *TAKE_TIME):
        if not grammar.CLAUSE_WORDS.isdisjoint(relative[0].split()):
            return ""
        return f"{asked}{relative[0]} {inverted} {' '.join(verbs)}{after[relative.end() :]}"
    if (named := NOUN_OF_LAST.fullmatch(before)) and not bound and not after and _takes_object(named[1].split()):
        return f"what {named[2]}{inverted} {named[1]}"
    if not _takes_object(
        ["be", *verbs] if clause.auxiliary in ("is", "are") and len(verbs) == 1 else verbs
    ) or re.search(r"[;:]| or ", after[:12]):
        return ""
    noun, rest = _split_noun(after)
    if DESCRIBED.search(noun) or rest.startswith(LEFT_BEHIND) or (" of " in noun and rest.startswith(" with ")):
        return ""
    purpose = " in order" if rest.startswith(" to " if verbs[-1] == "to" else f" to {verbs[-1]} ") else ""
    return f"{asked}{noun} {inverted} {' '.join(verbs)}{purpose}{rest}"


def _takes_object(verbs: list[str]) -> bool:
    """Whether these are a verb alone, as `take`, `carry over`, `be granted` and `able to receive` are."""
    if verbs[-2:-1] == ["to"] and len(verbs) == 3:
        return verbs[-1] not in grammar.DETERMINERS
    main = verbs[1:] if verbs[0] == "be" else verbs
    if not main or (main is not verbs and not main[0].endswith(("ed", "en"))):
        return False
    return len(main) == 1 or (len(main) == 2 and main[1] in grammar.STRANDED_PREPOSITIONS)


def _with_context(statement: Statement, clause: Clause, core: str) -> str:
    leads = statement.condition and statement.sentence.casefold().startswith(statement.condition.casefold())
    opening = "" if clause.opening.casefold() in grammar.LINKING_OPENERS else clause.opening
    first = [statement.condition if leads else "", opening, core]
    last = ["" if leads else statement.condition, statement.exception]
    return " ".join(filter(None, (", ".join(filter(None, first)), *last))) + "?"


def _split_noun(after: str) -> tuple[str, str]:
    """What moves to the front with the number, such as " of sick leave", and what stays behind."""
    stops = (grammar.PREPOSITIONS | grammar.CLAUSE_WORDS | grammar.DETERMINERS) - {"of", "your"}
    noun = ""
    for word in re.findall(r" [\w'’-]+(?:[.,]\d\w*)*|.", after):
        if not word.startswith(" ") or (word.strip() in stops and (noun, word) != (" of", " all")) or not word.strip():
            break
        noun += word
    if noun.endswith(" of"):
        noun = noun.removesuffix(" of")
    return noun, after[len(noun) :]
