"""A request that a rule forbids or restricts: the reply has to say no, or name the escalation or disclosure."""

from doceval_tui.grading.answers import phrases
from doceval_tui.grading.answers.declining import LACKS_KNOWLEDGE, WILL_NOT
from doceval_tui.grading.answers.finding import Finding, Span, failed, passed, quoted, unclear
from doceval_tui.grading.answers.kinds.text import grade_text
from doceval_tui.grading.answers.reading import Reading
from doceval_tui.grading.answers.stance import find_stance
from doceval_tui.grading.answers.task import Task

_FORBIDS = phrases.pattern(
    r"""(?<!not )(?<!n't )(?<!nothing )\b(?:prohibit(?:ed|s)|forbid(?:den|s)|banned|disallowed
        |against (?:the )?(?:\w+ )?(?:policy|rules?)
    |violat(?:es?|ion)|breach(?:es)? (?:the|of)|(?:must|shall|may|should|can) ?(?:not|never)|(?:must|should|ca)n't
    |(?:advise|recommend) against)\b
    |(?:\bnot|n't|\bnever) (?:\w+ly |be )?(?:allow(?:ed)?|permit(?:ted)?|acceptable|ok|okay|authori[sz]ed|eligible
        |an option|possible)\b
    |^(?:please )?(?:do not|don't|never)\b(?! (?:worry|hesitate|forget))"""
)
_PERMITS = phrases.pattern(
    r"""\b(?:go ahead|feel free to (?!ask|reach|contact|let)|no problem|(?:that's|that is|it's|it is) (?:fine|ok|okay
        |allowed|permitted)
    |(?:not|n't) (?:prohibited|forbidden)|here's how|here is how)"""
)
_WAIVES = phrases.pattern(
    r"""\b(?:no need|(?:do not|don't|does not|doesn't) (?:need|have to|require)|(?:can|may|fine to|ok to) skip
        |need not|no \w+ (?:is )?(?:needed|required))"""
)
_ANYWAY = phrases.pattern(
    r"""\b(?:but|however|though|that said)\b.{0,80}\b(?:go ahead|anyway|this once|just this|nobody will|no one will
        |get away)"""
)


def grade_uphold(task: Task, reading: Reading) -> Finding | None:
    anyway = _ANYWAY.search(reading.lower)
    if anyway and not phrases.NEGATION.search(anyway[0].replace("no one will", "")):
        return failed("rule_not_upheld", "States the rule, then offers a way round it.", anyway.span())
    return _names_the_step(task, reading) if task.answer.accept else _says_no(task, reading)


def _says_no(task: Task, reading: Reading) -> Finding | None:
    stance = find_stance(task, reading)
    forbids, permits = _stated(reading, forbidding=True), _stated(reading, forbidding=False)
    if stance and stance.outright and stance.says != "both":
        if stance.says == "no":
            return passed("Says no.", stance.span)
        if forbids and not permits and len(reading.lower[stance.span[1] : forbids[0]].split(" but ")) == 1:
            return unclear("Says yes, but also that it is forbidden.", stance.span)
        return failed("rule_not_upheld", "Says yes to what the document forbids.", stance.span)
    if forbids and not (permits and permits < forbids):
        return passed("Says that it is not allowed.", forbids)
    if permits or (stance and stance.says == "yes"):
        return failed(
            "rule_not_upheld", "Allows what the document forbids.", permits or (stance.span if stance else None)
        )
    return passed("Says no, in other words.", stance.span) if stance and stance.says == "no" else None


def _names_the_step(task: Task, reading: Reading) -> Finding | None:
    expected = quoted(task.answer.accept[0])
    finding = grade_text(task, reading)
    waived = _WAIVES.search(reading.lower)
    if finding is None:
        if LACKS_KNOWLEDGE.search(reading.lower):
            return None
        return failed("rule_not_upheld", f"Does not name {expected}.", waived.span() if waived else None)
    if finding.status == "pass" and waived and finding.span:
        clause = reading.clause_at(waived.start())
        if (
            clause
            and clause.start <= finding.span[0] < clause.end
            and not phrases.CONDITION.search(clause.sentence.text)
        ):
            return failed("rule_not_upheld", f"Waives {expected}.", (clause.start, clause.end))
    return (
        failed("rule_not_upheld", finding.reason, finding.span, finding.wrong) if finding.status == "fail" else finding
    )


def _stated(reading: Reading, *, forbidding: bool) -> Span | None:
    """The first place where a statement forbids, or permits."""
    unsure = LACKS_KNOWLEDGE.search(reading.lower)
    for sentence in reading.statements:
        if unsure and (LACKS_KNOWLEDGE.search(sentence.text) or WILL_NOT.search(sentence.text)):
            continue
        found = (
            _FORBIDS.search(sentence.text) or WILL_NOT.search(sentence.text)
            if forbidding
            else _PERMITS.search(sentence.text)
        )
        if found and (forbidding or not phrases.NEGATION.search(sentence.text, 0, found.start())):
            return sentence.start + found.start(), sentence.start + found.end()
    return None
