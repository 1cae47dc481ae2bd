"""Ways in which a clause leans on words that a question about it would leave out."""

import re

from doceval_tui.cases.generation.statements import cues
from doceval_tui.cases.generation.statements.situations import without_marker
from doceval_tui.cases.generation.statements.voice import REMARK
from doceval_tui.graph.facts import Fact
from doceval_tui.graph.prose.clauses import bare_clause
from doceval_tui.graph.prose.language import english
from doceval_tui.graph.prose.policies import duty_of, is_person
from doceval_tui.graph.prose.propositions import stands_alone
from doceval_tui.graph.prose.words import is_verb, tokens_of
from doceval_tui.graph.statement import Clause, Statement
from doceval_tui.values.words import stems

FEWEST_ITEM_WORDS = 3
FEWEST_LATER_WORDS = 5
LONG_SENTENCE = 300
LOOK_BACK = 12
LINK_TARGET = re.compile(r"\]\([^()]*\)")


def points_back(fact: Fact, statement: Statement) -> bool:
    """`To that address` or `the request`, where neither the sentence nor its heading has named one."""
    text, clause = statement.sentence, statement.clause
    if any(found[1] not in text[: found.start()] for found in cues.THAT_THING.finditer(text)):
        return True
    if (
        goes_on(statement)
        or cues.ANOTHER.search(text)
        or cues.BARE_THIS.search(text)
        or (clause and clause.subject in ("he", "she") and not statement.condition)
    ):
        return True
    if clause and clause.subject == "it" and clause.opening and not statement.condition and clause.verb != "is":
        return True
    heading = set(stems(fact.source.section))
    if (opening := cues.STAND_IN_FIRST.match(text)) and not heading >= set(stems(opening["noun"])):
        return True
    if clause and _needs_its_scene(clause, statement, heading):
        return True
    named = heading | set(stems(statement.condition))
    stand_ins = map(cues.STAND_IN.search, (clause.subject, clause.rest) if clause else ())
    return any(found and not named >= set(stems(found["noun"])) for found in stand_ins)


def goes_on(statement: Statement) -> bool:
    """`Consequently`, `nor may they either`, or `simultaneously` with no word of what else."""
    text = REMARK.sub("", statement.sentence)
    if statement.condition.startswith("if "):
        text = text.replace(" then ", " ")
    return bool(cues.GOES_ON.search(text) or (cues.TOGETHER.search(text) and not cues.SEVERAL.search(text)))


def _needs_its_scene(clause: Clause, statement: Statement, heading: set[str]) -> bool:
    """`Do not open the valve` holds at one point of a task, and `after lunch they leave` says nothing of who."""
    is_a_thing = clause.subject == "it" and statement.condition and cues.LOOSE_IT.match(clause.statement)
    if clause.subject == "they" or is_a_thing:
        return statement.trigger != "if" or bare_clause(without_marker(statement.condition), english()) is None
    if clause.subject != "you" or statement.condition or clause.opening or statement.slot:
        return False
    thing = cues.DEFINITE_OBJECT.match(clause.rest)
    return thing is not None and heading.isdisjoint(stems(thing["noun"]))


def is_a_bare_item(fact: Fact, statement: Statement) -> bool:
    """A name in a list, with the lead-in's verb put before it, seldom makes a sentence that anyone would say."""
    item, language = stems(LINK_TARGET.sub("", fact.source.quote)), english()
    clause = statement.clause
    if clause is None or set(stems(f"{clause.subject} {clause.verb} {clause.rest}")) - {"you"} <= set(item):
        return False
    first = next(iter(tokens_of(fact.source.quote.lstrip("*_[`"))), None)
    is_a_deed = first is not None and is_verb(first.word, language)
    return not (is_a_deed or statement.slot or statement.threshold) or len(item) < FEWEST_ITEM_WORDS


def follows_a_sentence(text: str, fact: Fact) -> bool:
    """Whether another sentence of its paragraph comes first."""
    start = fact.source.start
    return bool(cues.LATER_SENTENCE.search(text, max(start - LOOK_BACK, 0), start))


def is_taken_back(text: str, fact: Fact) -> bool:
    """Whether the next sentence makes an exception to it."""
    return bool(cues.EXCEPTION_NEXT.match(text, fact.source.end))


def goes_on_from_before(text: str, fact: Fact, statement: Statement) -> bool:
    """In `The hull may be cracked. Do not start the pump`, the ban holds only in the case just described."""
    clause = statement.clause
    if clause is None or statement.condition or clause.opening or not follows_a_sentence(text, fact):
        return False
    # After "If the lock is shut, we cannot help.", "you will have to wait" is still about the shut lock.
    if clause.auxiliary == "will" and cues.CASE_BEFORE.search(
        text, max(fact.source.start - LONG_SENTENCE, 0), fact.source.start
    ):
        return True
    is_a_deed = clause.subject.partition(" ")[0].endswith("ing")
    is_unnamed = cues.THE_ONE.fullmatch(clause.subject) and not is_person(clause.subject, english())
    is_unnamed = is_unnamed and set(stems(clause.subject)).isdisjoint(stems(fact.source.section))
    return bool(is_a_deed or is_unnamed) or len(stems(f"{clause.subject} {clause.rest}")) < FEWEST_LATER_WORDS


def loses_condition(statement: Statement) -> bool:
    """The sentence opens with a condition that was read as belonging to another of its clauses."""
    leading = cues.LEADING_CONDITION.match(statement.sentence)
    kept = f"{statement.condition} {statement.clause.opening if statement.clause else ''}"
    words = set(stems(leading[1])) if leading else set()
    return 2 * len(words - set(stems(kept))) > len(words)


def has_loose_it(statement: Statement) -> bool:
    """In `skippers may switch it off`, the only thing named before `it` is a person."""
    clause = statement.clause
    if clause is None or statement.condition or not is_person(clause.subject, english()):
        return False
    duty = duty_of(clause, english())
    deed = f"{clause.opening} {duty.action if duty else clause.predicate}"
    if cues.PLACED_BY_PRONOUN.search(deed) and not clause.opening:
        return True
    found = cues.LOOSE_IT.search(deed)
    before = deed[: found.start()] if found else deed
    names_a_thing = any(english().has("determiners", word) for word in before.split())
    return found is not None and len(stems(before)) < FEWEST_ITEM_WORDS and not names_a_thing


def lacks_antecedent(statement: Statement) -> bool:
    """In `shout on deck if it comes loose`, nothing says what comes loose."""
    clause, language = statement.clause, english()
    if clause is None or clause.subject != "you" or stands_alone(statement.condition, language):
        return False
    return any(language.has("prepositions", word) for word in clause.predicate.split()[1:2])
