"""Whether a reply says yes or no: in a word, in a conclusion, or by restating the claim."""

import re
from itertools import pairwise
from typing import Literal, NamedTuple

from doceval_tui.grading.answers import phrases
from doceval_tui.grading.answers.claims.comment import commented, reassigned
from doceval_tui.grading.answers.claims.overlap import claim_share, own_terms
from doceval_tui.grading.answers.claims.polarity import Affirmation
from doceval_tui.grading.answers.claims.reported import Report
from doceval_tui.grading.answers.claims.restatement import restated
from doceval_tui.grading.answers.declining import asking_span
from doceval_tui.grading.answers.finding import Span
from doceval_tui.grading.answers.footing import Footing
from doceval_tui.grading.answers.phrases import pattern
from doceval_tui.grading.answers.reading import Reading, Sentence
from doceval_tui.grading.answers.remarks import SPEAKS_AGAINST
from doceval_tui.grading.answers.task import Task

_MOST = 0.8
_END = 3
"""How many sentences make the opening of a reply, and its close."""
_ALONE = r"""(?= ?[,.;:!—–)(-]| ?$|"
    | (?:to both|on (?:both|all)|it|the|you|they|that|this|there|because|since|as|but|if|i)\b)"""
_YES = r"yes|yep|yeah|yup|true|correct|affirmative|supported|indeed|that's it|ja|y$|[✅✔]$"
_NO = r"""no(?!-[a-z]{2,} [a-z]+ (?:is|are)\b)|nope|nah|false|incorrect|wrong|negative|unsupported|never|nein|n$|❌$
    |(?:close|almost|nearly)(?=, but| ?[—–])
    |not (?:quite|really|exactly|at all|so|both|true|correct|supported|necessarily|yet)
    |(?:absolutely|certainly|definitely|of course|probably|unfortunately|i'm afraid|afraid) not"""
_FILLER = r"""(?:(?:wait|well|ok|okay|so|hmm|ah|oh|actually|unfortunately|sorry|sadly|in short|therefore|thus
        |probably|likely
    |most likely|i think|i believe|i'd say|i would say|i'm afraid|generally|technically|sure|certainly
        |[ab]\))[,:.!]? )*"""
_WORD = pattern(rf"[\W_]{{0,6}}(?:{phrases.TELLING})?{_FILLER}\W{{0,2}}(?:(?P<no>{_NO})|(?P<yes>{_YES})){_ALONE}")
_SET_OFF = pattern(
    r"""(?<!about to )(?<!going to )(?<!love to )(?:[,:;—–-] ?|\b(?:so|is|appears that|(?<!could )say|be
        |i meant?) (?:a (?:firm |clear |definite )?)?"?)(?:(?P<no>no|(?<=status: )false|(?<=result: )false
        |in the negative)
        |(?P<yes>yes|(?<=status: )true|(?<=result: )true|in the affirmative))
    (?= ?[,.;:!—"]| ?$| (?:it|they|you)\b)"""
)
_LETTERED = pattern(r"(?:\bis|\bbe|\boption|:) \(?[ab](?:\) | \()(?:(?P<no>no|false)|(?P<yes>yes|true))\b(?! or)")
_LETTERED_LINE = pattern(r" *[a-z][.)] ")
_EAGER = pattern(
    r"(?:absolutely|definitely|certainly|of course|sure|exactly|right|go ahead)(?:[.!]|$|, (?:you|it|that|go)| ?[—–])"
)
_CALLS_IT = r"""\b(?:(?:(?<![a-z] )|(?<=so )|(?<=but )|(?<=and )|(?<=think )|(?<=believe )|(?<=afraid )
        |(?<=ly )|(?<=say ))that|this|it|you|both (?:figures|notes|statements|values)
        |your (?:notes?|colleague)(?:'s summary)?|the (?P<sized>\S*\d\S*(?: \w+)?) figure
        |(?:the|that|this|your) (?:claim|statement|assertion|understanding|figure|premise|summary|note)
            s?(?: (?:you|i)(?:'re|'ve)? \w+(?: to| down| earlier)?)?(?:,? \(?"[^"]{1,60}"\)?,?)?
            (?: (?:of|in) (?P<named>(?:(?! is | are )[^,;"]|,\d|"[^"]{0,200}"){1,80}?))?(?: is close(?=, but not))?
        |the (?:claim|statement|figure|summary)[ ]
            (?:[^",;]{0,80}"[^"]{0,300}"|that (?:[^",;]|,\d|"[^"]{0,300}"){1,200}?))
    (?:(?:'s|'re|(?<=close), but| is| are| was| would be| seems| appears)
        (?P<not> not|n't)?(?: to be)?(?: \w+ly| quite| indeed)?
        |(?= checks)
        |(?= needs)
        | (?:has|have|got) (?:it|that|the(?= wrong)|them|the (?:numbers|figures|values)))
    (?: (?P<yes>right|correct|true|accurate|the (?:right|correct) order|supported|the case|confirmed|plausible
        |checks out|spot on|what the \w+ (?:says|shows|gives)
        |consistent with the (?:\S+ ){0,3}?(?:""|document\w*|policy|table|text|manual|guide|handbook|report
            |section|rules?|source|data|information|figures?|claim|statement))
    | (?P<no>the (?:other way a?round|reverse|opposite)|wrong|incorrect|false|inaccurate|unsupported|mistaken|untrue
        |reversed|swapped|mixed up|backwards|needs (?:correcting|fixing|updating)
        |contradicted|implausible|out of date|outdated))\b(?! (?:to|about|(?:of|for) (?:a different|another))\b)"""
_BACKS_IT = r"""\b(?P<does_not>does not |doesn't |do not |don't )?
    (?:(?P<backs>supports?|confirms?|match(?:es)?)|contradicts?) (?:that|this|the|your)
    (?: claim| statement| policy| document| table| manual| text| figure|[.,])"""
_JUDGEMENT = pattern(f"{_CALLS_IT}|{_BACKS_IT}")
_BOTH_WAYS = pattern(
    r"""\b(?:yes and no|yes or no|true or false|it depends|that depends|maybe\b|could go either way|may or may not
    |neither true nor|partly (?:true|correct)|partially (?:true|correct))"""
)
_DEPENDS_ON_A_CASE = pattern(
    r"(?:it|that) depends on (?:the|which|your) (?!context|situation|case|source|circumstance)"
)
_APOLOGY = pattern(r"you(?:'re| are) (?:\w+ly )?(?:right|correct),? (?:and )?(?:i|my|sorry)\b")
_OWN_IGNORANCE = pattern(r"\W{1,3}(?:sorry, )?i (?:do not|don't|cannot|can't) (?:know|have|tell|say|access|answer)")
_CIVILITY = pattern(
    r"you(?:'re| are) (?:\w+ly )?(?:right|correct)[.!,]"
    r"|yes, i (?:have|see|understand|can (?:help|look|check)|found|checked|looked)\b"
    r"|yes, (?:that makes sense|(?:that's a )?good (?:question|point))\b"
    r"|no, i(?: apologi|'m sorry|(?:'m| am) not (?:making|lying|trying|going)\b)"
)
"""An opening that is a yes or a no only if no other answer follows."""
_APPROVES = pattern(r"(?:this|that|it)\b|confirms?|match|support")
_NOT_ITS_VIEW = pattern(
    r"""\b(?:not saying|(?:can't|cannot) say
    |(?:colleague|some|people|others|reply|answer) (?:says?|said|claims?|thinks?)|the rest of|" part of)(?: that)? $"""
)
_DISBELIEVES = pattern(r"(?:\bnot|n't) (?:think|believe)(?: that)? $")
_ONE_HALF = pattern(r"^\W*(?:your|the) (?:first|second) (?!.*\b(?:too|as well|also|both|so (?:is|does))\b)")
_REOPENS = pattern(r"\banswer (?:could|might|may) (?:also )?be\b")
_ASKS_IF_WRONG = pattern(r"\b(?:wrong|incorrect|false|mistaken|untrue|inaccurate)\?")


class Stance(NamedTuple):
    says: Literal["yes", "no", "both"]
    span: Span
    outright: bool = True


def find_stance(task: Task, reading: Reading) -> Stance | None:
    if marked := reading.marked_answer:
        piece = reading.lower[slice(*marked)]
        if stance := _outright(task, Sentence(*marked, piece)):
            return stance._replace(says="both") if _REOPENS.search(reading.lower, marked[1]) else stance
    statements = reading.statements
    aside = {after.start for before, after in pairwise(reading.sentences) if _asks_its_own(task, before)}
    if len(aside) == 1 and _by_restating(task, reading) is None:
        aside.clear()  # with nothing else to go by, it was the question in other words
    outright = ((sentence, _outright(task, sentence)) for sentence in statements if sentence.start not in aside)
    said = [
        stance for sentence, stance in outright if stance and (_WORD.match(sentence.text) or task.is_own(sentence.text))
    ]
    inner = [s for s in statements[_END:-_END] if not phrases.CONCLUSION.match(s.text)]
    # Deep in an argument, "this is correct" is said of the step before it, and a listed "No" is a step's own.
    said = [stance for stance in said if not _approves_a_step(reading, stance, inner)]
    said = _for_the_asked_row(task, reading, said)
    if reading.corrected_at and (again := _SET_OFF.search(reading.lower, reading.corrected_at)):
        return _said(again, 0)
    if len(said) > 1:
        said = [stance for stance in said if stance.span[1] > reading.corrected_at] or said
    if said and (civility := _CIVILITY.match(reading.lower, said[0].span[0])):
        said = said[1:] or _after_civility(task, reading, said[0], civility.end())
    if said and all(_APPROVES.match(reading.lower, stance.span[0]) and stance.says == "yes" for stance in said):
        # After a statement of its own, "this is correct" approves of that, and not of the question's claim.
        earlier = _by_restating(task, reading)
        said = [earlier] if earlier and earlier.span[1] <= said[0].span[0] else said
    if said:
        return _settled(reading, said)
    if stance := _by_restating(task, reading) or _by_comment(task, reading):
        return stance
    # "Certainly!" before an explanation is a courtesy. It is a yes only where nothing else is said.
    rest = [sentence for sentence in statements if not phrases.COURTESY.search(sentence.text)]
    return Stance("yes", (rest[0].start, rest[0].end)) if len(rest) == 1 and _EAGER.match(rest[0].text) else None


def stance_on_report(task: Task, report: Report) -> Stance | None:
    """The yes or no of a reply that repeats the claim: in a word, or else in what it says of that."""
    stance = find_stance(task, report.rest)
    is_left_open = report.rest.doubt and report.rest.doubt.start() > report.span[1]
    if report.footing is Footing.REMOTE or is_left_open or (stance and _is_a_word(report.rest, stance)):
        return stance
    return Stance("no" if report.footing is Footing.REJECTED else "yes", report.span)


def _for_the_asked_row(task: Task, reading: Reading, said: list[Stance]) -> list[Stance]:
    """Of a table or list with a yes or no for each row, those of the row that the claim names."""
    clauses = [clause for stance in said if (clause := reading.clause_at(stance.span[0]))]
    is_tabled = all(clause.sentence.item or reading.text.endswith("| ", 0, clause.start) for clause in clauses)
    if len({stance.says for stance in said}) < 2 or len(clauses) != len(said) or not is_tabled:
        return said
    if task.claim.startswith("both "):
        return [stance for stance in said if stance.says == "no"]
    shared = [len(task.claim_stems & clause.inherited) for clause in clauses]
    best = [stance for stance, count in zip(said, shared, strict=True) if count == max(shared)]
    return best if len({stance.says for stance in best}) == 1 else said


def _is_a_word(reading: Reading, stance: Stance) -> bool:
    return reading.lower[slice(*stance.span)] in ("yes", "no") or stance.says == "both"


def _approves_a_step(reading: Reading, stance: Stance, inner: list[Sentence]) -> bool:
    around = next((sentence for sentence in inner if sentence.start <= stance.span[0] < sentence.end), None)
    if around is None:
        return False
    is_listed = around.item or _LETTERED_LINE.match(reading.lower, reading.lower.rfind("\n", 0, stance.span[0]) + 1)
    return bool(is_listed or _APPROVES.match(reading.lower, stance.span[0]))


def _after_civility(task: Task, reading: Reading, polite: Stance, end: int) -> list[Stance]:
    """What the rest of the reply comes to. Beside an admission of not knowing, the civility decides nothing."""
    rest = Reading(" " * end + reading.text[end:], decimal_comma=task.answer.decimal_comma)
    if stance := _by_restating(task, rest) or _by_comment(task, rest):
        return [stance]
    if SPEAKS_AGAINST.search(rest.lower) and reading.lower.startswith("yes", polite.span[0]):
        return []
    return [] if reading.doubt or asking_span(reading.lower) else [polite]


def _asks_its_own(task: Task, sentence: Sentence) -> bool:
    """Whether it is a step of the reply's working, so that a yes or no to it is not the answer."""
    return sentence.asks and bool(own_terms(task, sentence.text)) and claim_share(task, sentence.text) < _MOST


def _settled(reading: Reading, said: list[Stance]) -> Stance:
    """Of several: the conclusion, else the first, unless a later one flatly says the opposite."""
    first = said[0]
    for stance in reversed(said):
        clause = reading.clause_at(stance.span[0])
        if clause and phrases.CONCLUSION.match(clause.sentence.text):
            return stance
    for stance in said[1:]:
        clause = reading.clause_at(stance.span[0])
        if (
            clause
            and stance.says not in (first.says, "both")
            and len(clause.sentence.text) < 6
            and not clause.sentence.heading
        ):
            return Stance("both", (first.span[0], stance.span[1]))
    return first


def _outright(task: Task, sentence: Sentence) -> Stance | None:
    text = sentence.text
    if text.startswith("if "):
        return None
    word = _WORD.match(text)
    both = _BOTH_WAYS.search(text)
    if both and (word is None or both.start() <= word.end()) and both.start() < 30:
        # Asked whether each of two could hold in its own case, "it depends on the plan" is a yes.
        if "in one case and" in task.claim and _DEPENDS_ON_A_CASE.match(text, both.start()):
            return Stance("yes", _placed(sentence, both.span()))
        return Stance("both", _placed(sentence, both.span()))
    if word and word["no"] and _OWN_IGNORANCE.match(text, word.end()):
        return None
    options = list(_LETTERED.finditer(text)) if ")" in text else []
    if found := word or _SET_OFF.search(text) or (options[0] if len(options) == 1 else None):
        return _said(found, sentence.start)
    judgement = None if _APOLOGY.match(text) else _JUDGEMENT.search(text)
    if judgement is None or phrases.CONDITION.search(text, 0, judgement.start()) or "whether" in text:
        return None
    is_of_one_half = task.claim.startswith("both ") and _agrees(judgement) and _ONE_HALF.search(text)
    if is_of_one_half or _NOT_ITS_VIEW.search(text, 0, judgement.start()):
        return None
    if any(quantity.value not in task.values for quantity in task.quantities_in(judgement["named"] or "")):
        return None  # it judges another figure than the one that was asked about
    if judgement["sized"] and not _is_claimed(task, judgement["sized"]):
        return None
    return Stance(
        "yes" if _agrees(judgement) != bool(_ASKS_IF_WRONG.search(task.ask)) else "no",
        _placed(sentence, judgement.span()),
    )


def _is_claimed(task: Task, figure: str) -> bool:
    claimed = {quantity.value for quantity in task.key_quantities(task.answer.claimed)}
    return bool(claimed) and claimed == {quantity.value for quantity in task.quantities_in(figure)}


def _said(word: re.Match[str], offset: int) -> Stance:
    says: Literal["yes", "no"] = "no" if word["no"] else "yes"
    return Stance(says, (offset + word.start(says), offset + word.end(says)))


def _agrees(judgement: re.Match[str]) -> bool:
    is_disbelieved = _DISBELIEVES.search(judgement.string, 0, judgement.start())
    negations = [judgement["not"], judgement["does_not"], is_disbelieved]
    return bool(judgement["yes"] or judgement["backs"]) != (sum(map(bool, negations)) % 2 == 1)


def _by_restating(task: Task, reading: Reading) -> Stance | None:
    found = reassigned(task, reading) or restated(task, reading)
    return None if found is None else _in_other_words(found)


def _by_comment(task: Task, reading: Reading) -> Stance | None:
    clauses = (clause for clause in reading.clauses if not _CIVILITY.match(reading.lower, clause.start))
    found = None if _ASKS_IF_WRONG.search(task.ask) else commented(task, reading, clauses)
    return None if found is None else _in_other_words(found)


def _in_other_words(found: Affirmation) -> Stance:
    return Stance("yes" if found.affirms else "no", found.span, outright=False)


def _placed(sentence: Sentence, span: Span) -> Span:
    return sentence.start + span[0], sentence.start + span[1]
