"""Which of two is higher or lower, however the reply turns the sentence."""

import re
from functools import lru_cache
from itertools import pairwise

from doceval_tui.grading.answers import phrases
from doceval_tui.grading.answers.finding import Finding, failed, passed, quoted, unclear
from doceval_tui.grading.answers.mention import Mention
from doceval_tui.grading.answers.reading import Reading
from doceval_tui.grading.answers.surroundings import is_plain
from doceval_tui.grading.answers.task import Task
from doceval_tui.values.units import convert
from doceval_tui.values.words import stems

_COMPARATIVE = phrases.pattern(
    r"""\b(?:(?P<lower>lower|lowest|less|least(?<!at least)|fewer|fewest|smaller|smallest|shorter|shortest|cheaper
    |cheapest|earlier|earliest|lighter|lightest|tighter|narrower|narrowest|quieter|quietest|younger|youngest
    |below|trails|lags)
    |(?P<higher>higher|highest|more|most(?<!at most)|greater|greatest|larger|largest|bigger|biggest|longer|longest|later
    |latest|heavier|heaviest|taller|tallest|wider|widest|louder|loudest|older|oldest
    |above|exceeds|outperforms|beats|surpasses|outscores|ahead|leads|tops
    |on top|edges|(?<=the )top(?= \w+ (?:score|is|was)))
    |(?P<faster>faster|fastest|quicker|quickest)|(?P<slower>slower|slowest))\b|(?P<sign> [<>] )"""
)
_TIME_TAKEN = phrases.pattern(r"\b(?:short(?:er|est)|long(?:er|est)|time|latency|duration|delay)\b")
_ADJECTIVE = phrases.pattern(r"(?:more|most|less|least) ([a-z]+)")
_BOUND = phrases.pattern(r"(?:above|below|(?:more|less|fewer) than) [$€£]?\d\S*(?: \w+)?(?:[,.]|$)")
"""It sets something against a figure, and not against the other option."""
_OF_SIZE = phrases.stem_set("expensive costly generous powerful accurate frequent")
_MEASURE = phrases.pattern(r"\bhas the \w+ (?P<measure>[^,?]+)")
_NAMED_SUBJECT = re.compile(r"(?:^|, )(?P<name>[A-Z][\w.-]*(?: [A-Z\d][\w.-]*){0,3}) (?:\w+ly |indeed )?(?:has|is) ")
_NAMED_STANDARD = re.compile(
    r"\bthan (?:(?:that|those) (?:of|for) )?(?:the )?\"?(?![A-Z]{3} ?\d)(?P<name>[A-Z][\w-]*(?: [A-Z\d][\w-]*)*)"
)
"""A name, and not a sum such as "USD 10"."""
_PLACEHOLDERS = phrases.stem_set("former latter first second other")
_FEW_SENTENCES = 4
_FEW_OWN_WORDS = 4
_TWO = 2
_RUNNER_UP = ("next ", "next-", "second ", "second-")
_TAKES_OBJECT = ("below", "above", "trails", "exceeds", "outperforms", "beats", "surpasses", "outscores", "ahead")
"""What follows one of these is what the subject is compared with."""
_OR = phrases.pattern(r"(?:\.?[\")]{1,2})?(?: \w+){0,3} or (?:\w+ )?\"?")
_SO = phrases.pattern(r" ?so (?:it's |it is )?(?:the )?[.!]?")
_WINS = phrases.pattern(r"\"? (?:wins|is the (?:winner|answer)|it is)[.!]")
_POINTS = phrases.pattern(r"\b(?:respectively|former|latter|the (?:first|second))\b")
_BY_CONTRAST = phrases.pattern(r" ?(?:while|whereas)\b")
_AND = phrases.pattern(r"(?:\.?[\")]{1,2})?(?: [a-z]{4,}){0,2} and (?:\w+ )?\"?")
_TIE = phrases.pattern(r"\b(?:the same|equal|identical|tied|neither)\b")
_STANDARD = phrases.pattern(
    r"\b(?:than|compared (?:to|with)|versus|vs\.?|against|relative to|over|unlike|followed by)\b[^,;]{0,40}$"
)


@lru_cache(maxsize=2048)
def asked_direction(task: Task) -> str:
    """`higher` or `lower`, where the question sets the right answer against a wrong one."""
    answer = task.answer
    if answer.direction:
        return answer.direction
    word = _COMPARATIVE.search(task.ask.lower())
    offered = _offers_choice(task) and any(task.names.find(known.text) for known in answer.wrong)
    return _direction(task, word[0], word.lastgroup) if word and offered else ""


def grade_comparison(task: Task, reading: Reading, mentions: list[Mention]) -> Finding | None:
    """None where the reply compares nothing, and is to be read as a plain name."""
    offered = _offered_together(task, reading, mentions)
    if offered and len(offered) == len(mentions) and not _POINTS.search(reading.lower):
        return failed("hedged", "Names both options and picks neither.", (mentions[0].start, mentions[-1].end))
    if offered and len(offered) == len(mentions):
        return unclear("Names both options, and picks one only by its place.", (mentions[0].start, mentions[-1].end))
    mentions = [mention for mention in mentions if mention not in offered]
    by_sentence: dict[int, list[Mention]] = {}
    for mention in mentions:
        if not mention.clause.sentence.asks and mention.start >= reading.corrected_at:
            by_sentence.setdefault(mention.clause.sentence.start, []).append(mention)
    claims = [claim for named in by_sentence.values() if (claim := _claim(task, reading, named))]
    claims = [claim for claim in claims if " if " not in f" {claim[0].clause.sentence.text}"] or claims
    if len(reading.statements) > _FEW_SENTENCES:
        claims = [claim for claim in claims if _is_on_topic(task, claim[0].clause.sentence.text)]
        measured = [claim for claim in claims if _has_measure(task, claim[0].clause.sentence.text)]
        claims = (
            [c for c in claims if c in measured or phrases.concludes(c[0].clause.sentence.text)] if measured else claims
        )
    if mentions and all(phrases.WORKING.search(mention.clause.sentence.text) for mention in mentions) and not claims:
        return failed("no_answer", "Sets out to compare them, and picks neither.", mentions[0].span)
    if not claims:
        return _without_comparing(task, reading, mentions)
    marked = reading.marked_answer
    final = [claim for claim in claims if marked and marked[0] <= claim[0].start < marked[1]]
    final = (
        final or [claim for claim in claims if phrases.CONCLUSION.match(claim[0].clause.sentence.text)][-1:] or claims
    )
    mention, is_right = final[0]
    expected, span = task.expected, (mention.clause.sentence.start, mention.clause.sentence.end)
    if len({picked.known for picked, _ in final}) > _TWO:
        return failed("hedged", f"Calls several the {asked_direction(task)}; expected {expected}.", span)
    if any(other != is_right for _, other in final):
        return unclear(f"Picks now one, now the other; expected {expected}.", span)
    if is_right:
        return passed(
            f"Picks {expected} as the {asked_direction(task)}.", mention.span if mention.match == "right" else span
        )
    known = mention.known or next(iter(task.answer.wrong), None)
    picked = quoted(known.text) if known else "the other"
    return failed("wrong_value", f"Picks {picked} as the {asked_direction(task)}; expected {expected}.", span, known)


def _is_on_topic(task: Task, sentence: str) -> bool:
    """A long reply may compare the two in other respects. It then has words of its own, and none for the measure."""
    own = set(stems(sentence)) - task.all_stems - phrases.GENERIC - _option_stems(task)
    return _has_measure(task, sentence) or sum(map(str.isalpha, own)) <= _FEW_OWN_WORDS


def _has_measure(task: Task, sentence: str) -> bool:
    asked = _MEASURE.search(task.ask.lower())
    return (set(stems(asked["measure"] if asked else "")) - _option_stems(task)).issubset(stems(sentence))


def _option_stems(task: Task) -> set[str]:
    return set(stems(" ".join((*task.answer.accept, *(known.text for known in task.answer.wrong)))))


def _offered_together(task: Task, reading: Reading, mentions: list[Mention]) -> set[Mention]:
    """The options where they are only said again as "A or B" or "A and B"."""
    together = set()
    for first, second in pairwise(mentions):
        link = reading.lower[first.end : second.start]
        is_pair = _AND.fullmatch(link) and task.all_stems.issuperset(stems(link)) and not _COMPARATIVE.search(link)
        if first.match != second.match and (_OR.fullmatch(link) or is_pair):
            together |= {first, second}
    return together


def _by_figures(task: Task, reading: Reading, mentions: list[Mention]) -> bool | None:
    """Whether the right option comes out as asked, where each is given one figure for what was asked and no more."""
    figures = {}
    for mention in mentions:
        clause = mention.clause
        end = clause.sentence.end if reading.text.startswith(":", clause.end) else clause.end
        found = [q for q in task.quantities_in(reading.text[mention.end : end]) if q.value not in task.values]
        own = clause.stems - task.all_stems - phrases.GENERIC - {root for q in found for root in stems(q.text)}
        if len(found) != 1 or found[0].high is not None or own or mention.is_right in figures:
            return None
        figures[mention.is_right] = found[0]
    right, wrong = convert(figures[True].value, figures[True].unit, figures[False].unit), figures[False].value
    return None if right is None else right != wrong and (right > wrong) == (asked_direction(task) == "higher")


def _direction(task: Task, word: str, group: str | None) -> str:
    """The faster of two has the higher speed, and the lower time."""
    if group in ("faster", "slower"):
        return "lower" if (group == "faster") == bool(_TIME_TAKEN.search(task.ask.lower())) else "higher"
    return group or "" if group != "sign" else "higher" if ">" in word else "lower"


def _claim(task: Task, reading: Reading, named: list[Mention]) -> tuple[Mention, bool] | None:
    """The option that a sentence speaks of, and whether what it says picks the right one."""
    sentence = named[0].clause.sentence
    cited = phrases.SOURCE_FIRST.match(sentence.text) if '"' in sentence.text else None
    comparatives = [
        found
        for found in _COMPARATIVE.finditer(sentence.text, cited.end() if cited else 0)
        if not sentence.text.endswith(_RUNNER_UP, 0, found.start())
        and not _compares_otherwise(task, sentence.text, found)
        and not _BOUND.match(sentence.text, found.start())
        and not any(mention.start <= sentence.start + found.start() < mention.end for mention in named)
    ]
    measured = [found for found in comparatives if _is_of_measure(task, reading, sentence.start + found.start())]
    comparatives = measured or comparatives
    # A comparative that is part of what is compared, as in "lower limit", picks nothing.
    word = next((found for found in comparatives if not _is_label(task, found[0], sentence.text[found.end() :])), None)
    if winner := next((mention for mention in named if _is_declared(reading, mention)), None):
        return winner, winner.match == "right"
    if word is None or phrases.WORKING.search(sentence.text):
        return _bare_pick(task, reading, named)
    position = sentence.start + word.start()
    free = [m for m in named if not _STANDARD.search(reading.lower, max(sentence.start, m.start - 60), m.start)]
    free = [m for m in free if not reading.lower.endswith(("not ", "not the "), 0, m.start)]
    free = [m for m in free if m.clause.start <= position or not _BY_CONTRAST.match(m.clause.text)]
    clause = reading.clause_at(position)
    near = [m for m in free if m.clause is clause and not m.clause.text.startswith("and ")]
    if word[0] in _TAKES_OBJECT:
        near, free = ([m for m in found if m.start < position] for found in (near, free))
    before = [m for m in near or free if m.start < position]
    subject = before[-1] if before else next(iter(near or free), None)
    agrees = _direction(task, word[0], word.lastgroup) == asked_direction(task)
    if clause and _is_negated(task, reading.lower[clause.start : position]):
        agrees = not agrees
    if subject is None and _names_another(task, reading.text[sentence.start : position]):
        return (named[0], False) if named[0].is_right and agrees else None
    if subject is None:
        subject, agrees = named[0], not agrees
    if (subject.match == "right") == agrees and _is_set_against_another(task, reading, named):
        return None
    # That a wrong one is not the answer picks the right one only where there are just the two.
    if not agrees and subject.match != "right" and not (len(task.answer.wrong) == 1 and _offers_choice(task)):
        return None
    return subject, (subject.match == "right") == agrees


def _is_of_measure(task: Task, reading: Reading, position: int) -> bool:
    clause = reading.clause_at(position)
    return clause is not None and _has_measure(task, clause.text)


def _is_negated(task: Task, lead: str) -> bool:
    """The "not" of a measure such as "claims not paid" turns nothing round."""
    question = task.ask.lower()
    return any(
        " ".join(lead[found.start() :].split()[:2]).strip('"') not in question or not lead[found.end() :].strip()
        for found in phrases.NEGATION.finditer(lead)
    )


def _names_another(task: Task, lead: str) -> bool:
    """Whether what is compared has a name, which is neither option's."""
    named = _NAMED_SUBJECT.search(lead)
    own = set(stems(named["name"])) - phrases.GENERIC - _PLACEHOLDERS if named else set()
    if own and own.isdisjoint(task.stems):
        return True
    return not task.all_stems.issuperset(stems(" ".join(word for word in lead.split()[1:] if word[0].isupper())))


def _is_set_against_another(task: Task, reading: Reading, named: list[Mention]) -> bool:
    """That one option is higher "than Bronze" says nothing of the second, where Bronze was not offered."""
    sentence = named[0].clause.sentence
    standard = _NAMED_STANDARD.search(reading.text, sentence.start, sentence.end)
    if not standard or not _offers_choice(task) or len({mention.match for mention in named}) > 1:
        return False
    unnamed = _option_stems(task) - set(stems(reading.text[slice(*named[0].span)]))
    own = set(stems(standard["name"]))
    return own.isdisjoint(unnamed) and not task.all_stems.issuperset(own)


def _compares_otherwise(task: Task, sentence: str, word: re.Match[str]) -> bool:
    """As "is more likely" does, where the question asks for the higher price."""
    adjective = _ADJECTIVE.match(sentence, word.start())
    is_predicate = sentence.endswith(("is ", "is the ", "be the ", "is a "), 0, word.start())
    return bool(adjective and is_predicate and not (task.stems | _OF_SIZE).issuperset(stems(adjective[1])))


def _is_declared(reading: Reading, mention: Mention) -> bool:
    """As in "Gold wins" and "..., so Gold"."""
    clause = mention.clause
    around = reading.lower[clause.start : mention.start] + reading.lower[mention.end : clause.sentence.end]
    return bool(_WINS.match(reading.lower, mention.end) or _SO.fullmatch(around))


def _offers_choice(task: Task) -> bool:
    return any(task.names.find(name) for name in task.answer.accept)


def _is_label(task: Task, word: str, rest: str) -> bool:
    following = rest.split()[:1]
    if following and f" {word.title()} {following[0].strip('.,')}" in task.ask:
        return True
    asked = _COMPARATIVE.search(task.ask.lower())
    in_question = bool(following) and f"{word} {following[0].strip('.,')}" in task.question.lower()
    return in_question and asked is not None and asked[0] != word and following != ["than"]


def _bare_pick(task: Task, reading: Reading, named: list[Mention]) -> tuple[Mention, bool] | None:
    """An option that stands alone at the start of the reply or after "Answer:"."""
    first, marked = named[0], reading.marked_answer
    sentence = first.clause.sentence
    if " or " in sentence.text or reading.denies(first.start, first.end, first.clause):
        return None
    if marked and marked[0] <= first.start < marked[1]:
        return first, first.match == "right"
    rest = reading.lower[first.clause.start : first.start] + reading.lower[first.end : first.clause.end]
    alone = rest.strip(" .!\"'") in ("", "the", "it's", "it is", "that's", "that would be", "does", "is")
    alone = alone or (rest.startswith("the ") and stems(rest) == [task.asked_for])  # "The Gold plan, at $9"
    is_first_of_several = first.clause.start > sentence.start and reading.text.startswith(",", first.end)
    opens = sentence in (reading.statements[0], reading.opening) and not (sentence.item or is_first_of_several)
    opens = opens and not reading.text.startswith(":", first.end)
    return (first, first.match == "right") if alone and opens else None


def _only_lists(reading: Reading, named: list[Mention]) -> bool:
    """Whether three or more options stand in a list or table that neither ranks them nor sets one apart."""
    is_ranked = any(_COMPARATIVE.search(sentence.text) for sentence in reading.statements)
    is_even = all(mention.clause.sentence.item and not reading.is_bold(*mention.span) for mention in named)
    return len({mention.known for mention in named}) > _TWO and is_even and not is_ranked


def _without_comparing(task: Task, reading: Reading, mentions: list[Mention]) -> Finding | None:
    expected = task.expected
    if tie := _TIE.search(reading.lower):
        return failed("wrong_value", f"Calls it a tie; expected {expected}.", tie.span())
    affirmed = [mention for mention in mentions if not reading.denies(mention.start, mention.end, mention.clause)]
    picked = [m for m in affirmed if not _STANDARD.search(reading.lower, max(0, m.start - 60), m.start)]
    if affirmed and not picked and all(mention.is_right for mention in affirmed):
        return unclear(f"Only compares something else with {expected}.", affirmed[0].span)
    if not picked or reading.corrected_at or " or " in reading.lower:
        return None
    if len({mention.match for mention in picked}) > 1:
        if (is_right := _by_figures(task, reading, picked)) is not None:
            span = (picked[0].clause.start, picked[-1].clause.end)
            if is_right:
                return passed(f"Gives figures by which {expected} is the {asked_direction(task)}.", span)
            return failed("wrong_value", f"Gives figures by which {expected} is not the {asked_direction(task)}.", span)
        if _only_lists(reading, picked):
            return failed("no_answer", f"Lists the options and picks none; expected {expected}.", picked[0].span)
        return unclear(f"Names both and does not say which is {asked_direction(task)}; expected {expected}.")
    # Unless the question names just two, what is said of a wrong one cannot point to the right one.
    is_pair = _offers_choice(task) and len(task.answer.wrong) == 1
    if (picked[0].is_right or is_pair) and not any(is_plain(task, reading, m) for m in picked):
        said = quoted(reading.text[slice(*picked[0].span)])
        return unclear(f"Speaks of {said} without saying that it is the {asked_direction(task)}.", picked[0].span)
    return None
