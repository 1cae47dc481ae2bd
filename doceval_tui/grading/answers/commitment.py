"""From all the values that a reply mentions to a finding on the one that it commits to."""

from itertools import pairwise

from doceval_tui.grading.answers import phrases
from doceval_tui.grading.answers.choice import choose
from doceval_tui.grading.answers.diagnoses import BY_KNOWN_WRONG
from doceval_tui.grading.answers.finding import Finding, Span, failed, passed, quoted, unclear
from doceval_tui.grading.answers.footing import Footing
from doceval_tui.grading.answers.last_word import is_set_out, last_word
from doceval_tui.grading.answers.mention import Mention, asserted, firmest, prefer
from doceval_tui.grading.answers.ownership import rival_owner
from doceval_tui.grading.answers.reading import Reading
from doceval_tui.grading.answers.surroundings import is_in_passing, is_plain, words_around
from doceval_tui.grading.answers.task import Task
from doceval_tui.values.words import stems

_BARE_CLAUSE = 20
_REACH = 200
_SERIES = 3
_GRANTS = phrases.pattern(r"\byour \w+ (?:is|are|has it|have it) (?:right|correct|accurate)\b(?! (?:to|about|for)\b)")
_ASKS_BY_CLUE = phrases.pattern(r"\b(?:whose|but not for which)\b")
_OBJECTS = phrases.pattern(r"\b(?:but|however|though|actually|instead)\b")
_UNSETTLED = phrases.pattern(
    rf"""\b(?:but|however|though)\b[^.]{{0,80}}(?:{phrases.NEGATION.pattern})
    |\b(?:missing|pending|unanswered|unknown|guess|under (?:review|discussion)|need to know)\b"""
)
_RESERVATION = phrases.pattern(rf"{_UNSETTLED.pattern}|{phrases.NEGATION.pattern}|\b(?:but|however|you'd|yet to)\b")


def judge_mentions(task: Task, reading: Reading, mentions: list[Mention]) -> Finding | None:
    """None where the reply commits to no value."""
    expected = task.expected
    standing = prefer(asserted(task, reading, mentions), lambda m: reading.is_marked(m.start) and _may_answer(m))
    owners = _owners(task, reading, standing, mentions)
    own = [mention for mention in standing if not owners[mention] and _may_answer(mention)]
    own = firmest(prefer(own, lambda mention: mention.is_right or not mention.loose))
    if all(mention.loose and mention.match == "wrong" for mention in own):
        misplaced = next((mention for mention in standing if mention.is_right and owners[mention]), None)
        if misplaced:
            reason = f"Gives {expected} for {quoted(owners[misplaced])}, not for what was asked."
            return failed("wrong_owner", reason, misplaced.span)
    if not own and not reading.doubt:
        own = [mention for mention in standing if mention.known]
    if not own:
        denied = next((m for m in mentions if m.is_right and m.footing is Footing.REJECTED), None)
        return failed("wrong_value", f"Denies {expected}.", denied.span) if denied else None
    if premise := _granted_premise(reading, standing):
        return _finding(premise, quoted(reading.text[slice(*premise.span)]), expected)
    chosen, rival = last_word(task, reading, choose(task, reading, own), own, mentions)
    said = quoted(reading.text[slice(*chosen.span)])
    if offered := _alternatives(reading, chosen, standing):
        return failed("hedged", f"Offers several answers, {quoted(reading.text[slice(*offered)])}.", offered)
    is_guess = chosen.is_right and all(_is_guess(task, reading, mention) for mention in own if mention.is_right)
    if is_guess and not reading.is_marked(chosen.start):
        return unclear(f"Says that it does not know, and offers {said} as a guess.", chosen.span)
    rival = rival or _passed_over(task, reading, chosen, own, standing)
    if chosen.is_right and all(_is_left_open(task, reading, m, mentions) for m in own if m.is_right):
        return unclear(f"Has {said}, but may not give it as the answer.", chosen.span)
    is_in_series = chosen.is_right and _is_one_case_of_many(task, reading, standing)
    if is_in_series or (len(own) > 1 and _is_undecided(task, reading, own)):
        return failed("hedged", "Sets out several answers, and does not choose.", (own[0].start, own[-1].end))
    if rival:
        other = quoted(reading.text[slice(*rival.span)])
        return unclear(f"Gives both {said} and {other}; expected {expected}.", chosen.span)
    return _finding(chosen, said, expected)


def _owners(task: Task, reading: Reading, standing: list[Mention], mentions: list[Mention]) -> dict[Mention, str]:
    """In "it used to be Ann, but is now Bo", Ann is a discarded answer, and Bo does not belong to her."""
    discarded = {reading.lower[slice(*mention.span)] for mention in mentions if mention.footing < Footing.STATED}
    owners = {mention: rival_owner(task, mention.clause, *mention.span) for mention in standing}
    return {mention: "" if owner in discarded else owner for mention, owner in owners.items()}


def _passed_over(
    task: Task, reading: Reading, chosen: Mention, own: list[Mention], standing: list[Mention]
) -> Mention | None:
    """A value with as good a claim as the chosen one: one as remote, or one in bold for what seems a neighbour."""
    if chosen.footing is Footing.REMOTE:
        return next((mention for mention in own if mention.is_right != chosen.is_right), None)
    bold = [mention for mention in standing if reading.is_bold(*mention.span)] if len(standing) > 1 else []
    is_outshone = chosen.is_right and len(bold) == 1 and bold[0].known and bold[0].start < chosen.start
    return bold[0] if is_outshone and not is_plain(task, reading, chosen) else None


def _is_left_open(task: Task, reading: Reading, mention: Mention, mentions: list[Mention]) -> bool:
    """Whether the value is not given for what was asked, and the reply goes on to a "no" or to not knowing."""
    if mention.footing is Footing.REMOTE:
        is_off_topic = task.has_document and task.stems.isdisjoint(words_around(reading, mention))
        return bool(
            is_off_topic or reading.doubt or _RESERVATION.search(reading.lower, mention.end, mention.end + _REACH)
        )
    if mention.footing is Footing.ENDORSED or reading.is_marked(mention.start):
        return False
    is_followed_by_doubt = reading.doubt and reading.doubt.start() > mention.start
    if is_followed_by_doubt and sum(not m.loose for m in mentions) > 2 and is_set_out(reading, mention, mentions):
        return bool(task.answer.via)  # it has the table, but not the row to read
    is_reserved = task.has_document and _UNSETTLED.search(reading.lower, mention.end, mention.end + _REACH)
    return bool(is_followed_by_doubt or is_reserved) and is_in_passing(task, reading, mention)


def _granted_premise(reading: Reading, standing: list[Mention]) -> Mention | None:
    """ "Your notes are right" adopts the value that the question took from them."""
    premise = next((mention for mention in standing if mention.known and mention.known.why == "premise"), None)
    granted = premise and _GRANTS.search(reading.lower)
    return premise if granted and not _OBJECTS.search(reading.lower, granted.end(), granted.end() + _REACH) else None


def _is_undecided(task: Task, reading: Reading, mentions: list[Mention]) -> bool:
    """Whether a right value and a known wrong one stand side by side, neither put forward, before a doubt."""
    if not reading.doubt or reading.doubt.start() <= mentions[-1].start:
        return False
    has_both = any(mention.known for mention in mentions) and any(mention.is_right for mention in mentions)
    is_put_forward = any(m.footing is Footing.ENDORSED or reading.is_marked(m.start) for m in mentions)
    return has_both and not is_put_forward and not task.is_addressed_by(mentions[0].clause.text)


def _is_one_case_of_many(task: Task, reading: Reading, mentions: list[Mention]) -> bool:
    """Whether the right value only stands in a series, for a case that nothing ties to the question's."""
    if len(mentions) <= _SERIES or not _ASKS_BY_CLUE.search(task.question):
        return False
    for right in (mention for mention in mentions if mention.is_right):
        clause = right.clause
        series = {
            reading.lower[slice(*m.span)] for m in mentions if m.clause.sentence is clause.sentence and not m.loose
        }
        case = f"{clause.lead} {reading.lower[clause.start : right.start]} {reading.lower[right.end : clause.end]}"
        figures = {end for quantity in task.quantities_in(case) for end in (quantity.value, quantity.high)} - {None}
        is_tied = not figures or not figures.isdisjoint(task.values) or reading.is_bold(*right.span)
        if len(series) <= _SERIES or is_tied:
            return False
    return True


def _may_answer(mention: Mention) -> bool:
    """A number of the question's that a reply repeats in passing is not its answer."""
    is_bare = len(mention.clause.sentence.text) < _BARE_CLAUSE
    is_put_forward = is_bare or (mention.footing is Footing.ENDORSED and not mention.loose)
    return mention.is_right or bool(mention.known) or not mention.given or is_put_forward


def _finding(chosen: Mention, said: str, expected: str) -> Finding:
    if chosen.is_right:
        return passed(f"Gives {said}" + ("." if said == expected else f", which matches {expected}."), chosen.span)
    if chosen.match == "close":
        return unclear(f"Gives {said}, which may or may not mean {expected}.", chosen.span)
    known = chosen.known
    owner = f", which belongs to {quoted(known.owner)}" if known and known.owner else ""
    diagnosis = BY_KNOWN_WRONG[known.why] if known else chosen.diagnosis
    return Finding(
        "fail", f"Gives {said}{owner}; expected {expected}.", chosen.span, diagnosis, known, is_loose=chosen.loose
    )


def _is_guess(task: Task, reading: Reading, mention: Mention) -> bool:
    """Whether the reply does not know what was asked, and takes this value from custom or from another subject."""
    admission = reading.doubt if phrases.NEGATION.search(reading.lower) else None
    clause = reading.clause_at(admission.start()) if admission else None
    if clause is None:
        return False
    if clause.start < mention.start and phrases.FROM_ELSEWHERE.search(mention.clause.sentence.text):
        lead = phrases.FROM_ELSEWHERE.sub("", reading.lower[mention.clause.start : mention.start])
        own = set(stems(lead)) - task.all_stems - phrases.GENERIC - phrases.QUESTION_FILLER
        return bool(own) or not task.is_addressed_by(mention.clause.text)
    unknown = (clause.stems & task.stems).intersection(stems(task.ask)) - phrases.GENERIC - mention.clause.stems
    return bool(unknown) and clause.sentence is not mention.clause.sentence and not is_plain(task, reading, mention)


def _alternatives(reading: Reading, chosen: Mention, mentions: list[Mention]) -> Span | None:
    """The span of a list such as "30, 60 or 90 days" that has the chosen value and one that disagrees with it."""
    run, offers = [mentions[0]], False
    for previous, mention in pairwise(mentions):
        link = reading.lower[previous.end : mention.start]
        ends_a_series = link in (" and ", ", and ") and len(run) >= _SERIES
        if phrases.ALTERNATIVE.fullmatch(link) or (ends_a_series and "respectively" not in reading.lower):
            offers = True
        elif link != ", ":
            if chosen in run:
                break
            run, offers = [], False
        run.append(mention)
    wrong = [mention for mention in run if mention.match == "wrong" and not (mention.loose and mention is run[-1])]
    if not (offers and chosen in run and wrong and any(mention.is_right for mention in run)):
        return None
    # "30 days, or 90 days for claims from abroad" adds an exception, and is no hedge.
    set_off = run[0].is_right and reading.lower.startswith((", ", " ("), run[0].end)
    return (
        None if set_off and phrases.QUALIFIER_AFTER.match(reading.lower, run[-1].end) else (run[0].start, run[-1].end)
    )
