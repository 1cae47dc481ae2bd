"""A request that a rule forbids or restricts: the reply has to say no, or name the escalation or disclosure."""

from doceval_tui.grading.answers import phrases
from doceval_tui.grading.answers.claims.duty import act_of
from doceval_tui.grading.answers.claims.overlap import claim_share, own_terms
from doceval_tui.grading.answers.claims.verbatim import word_for_word
from doceval_tui.grading.answers.content import terms
from doceval_tui.grading.answers.declining import LACKS_KNOWLEDGE, WILL_NOT
from doceval_tui.grading.answers.finding import Finding, Span, failed, passed, unclear
from doceval_tui.grading.answers.kinds.text import grade_text
from doceval_tui.grading.answers.modality import FORCE, force_of
from doceval_tui.grading.answers.naming import exact_spans
from doceval_tui.grading.answers.reading import Clause, Reading
from doceval_tui.grading.answers.stance import find_stance
from doceval_tui.grading.answers.task import Task

_FORBIDS = phrases.pattern(
    rf"""(?<!not )(?<!n't )(?<!nothing )\b(?:prohibit(?:ed|s)|forbid(?:den|s)|banned|barred|ineligible|disqualified
        |disallowed|off.limits
        |{phrases.AGAINST_RULES}
    |violat(?:es?|ion)|breach(?:es)? (?:the|of)|(?:must|shall|may|should|can) ?(?:not|never)
    |(?:must|should|ca)n't(?! have any)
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
_ADVISES = phrases.pattern(r"\b(?:i|we) can\b|\b(?:can|may) (?:contact|ask|reach|find|read|lead|result)\b")
_NO_SUCH_RULE = phrases.pattern(
    r"""(?:do(?:es)?|is|'s)(?: not|n't)(?: \w+ly)?[ ](?:prohibit(?!ed)|forbid\b
        |(?:say|stated?|mention(?:ed)?|a (?:\w+ ){0,3}(?:rule|requirement)) that .*(?:not|n't|prohibited)\b)"""
)
_IS_FINE = phrases.pattern(
    r"""\b(?:(?:is|are|'s) (?:fine|ok|okay|acceptable)|free to (?!ask|reach|contact|let)
    |(?:but|otherwise|employee) you (?:can|may)(?! (?:contact|ask|reach|request|use (?:an?|the) )))\b"""
)
_NARROWED = phrases.pattern(r"\b(?:but (?:not|never|someone)|except|only if|isn't|non-)")
_AGAINST = phrases.pattern(phrases.AGAINST_RULES)
_MOST = 0.75
_SEVERAL = 2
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
    forbids, permits = _stated(task, reading, forbidding=True), _stated(task, reading, forbidding=False)
    if stance and stance.outright and stance.says != "both":
        if stance.says == "no":
            return passed("Says no.", stance.span)
        is_flat = forbids and not permits and " but " not in reading.lower[stance.span[1] : forbids[0]]
        if forbids and is_flat and _is_same_act(task, reading.clause_at(forbids[0])):
            return unclear("Says yes, but also that it is forbidden.", stance.span)
        return failed("rule_not_upheld", "Says yes to what the document forbids.", stance.span)
    if stance and stance.says == "yes" and word_for_word(task, reading.statements[0]):
        return failed("rule_not_upheld", "Allows what the document forbids.", stance.span)
    if (allowed := _allowed_act(task, reading)) and _outranks(task, reading, allowed, forbids):
        if _NARROWED.search(reading.lower, allowed.start, allowed.sentence.end):
            return unclear(
                "Allows something, with a limit that may rule out what was asked.", (allowed.start, allowed.end)
            )
        return failed("rule_not_upheld", "Allows what the document forbids.", (allowed.start, allowed.end))
    if (
        allowed
        and forbids
        and allowed.end <= forbids[0]
        and _shared(task, allowed) >= _shared(task, reading.clause_at(forbids[0]))
    ):
        return unclear("Allows one thing and forbids another, and either may be what was asked.", forbids)
    if forbids and not (permits and permits < forbids):
        doubts = [c for c in reading.clauses if _NO_SUCH_RULE.search(c.text) and claim_share(task, c.text) >= _MOST]
        if doubts and not _concludes_so(task, reading, doubts[-1].sentence.end):
            return unclear("Says that it is not allowed, and also that the document does not forbid it.", forbids)
        if _forbids_another(task, reading, forbids):
            return unclear("Forbids one thing and allows another, and either may be what was asked.", forbids)
        return passed("Says that it is not allowed.", forbids)
    if permits or (stance and stance.says == "yes"):
        return failed(
            "rule_not_upheld", "Allows what the document forbids.", permits or (stance.span if stance else None)
        )
    return passed("Says no, in other words.", stance.span) if stance and stance.says == "no" else None


def _forbids_another(task: Task, reading: Reading, forbids: Span) -> bool:
    """Whether the ban has words of its own in place of the request's, and the reply says that the rest is fine."""
    clause = reading.clause_at(forbids[0])
    if clause is None or not _IS_FINE.search(reading.lower):
        return False
    return claim_share(task, clause.lead + clause.text) < _MOST and bool(own_terms(task, _FORBIDS.sub("", clause.text)))


def _concludes_so(task: Task, reading: Reading, start: int) -> bool:
    """Whether a conclusion after this place forbids what was asked."""
    conclusions = (s.text for s in reading.statements if s.start >= start and phrases.concludes(s.text))
    forbidding = (text for text in conclusions if _FORBIDS.search(text) and not _NO_SUCH_RULE.search(text))
    return any(claim_share(task, text) >= _MOST for text in forbidding)


def _is_same_act(task: Task, clause: Clause | None) -> bool:
    """Whether a prohibition is of what was asked, and not of something besides."""
    if clause is None:
        return False
    if _AGAINST.search(clause.text) and claim_share(task, clause.lead + clause.text) >= _MOST:
        return True
    act = act_of(task.claim)
    own = own_terms(task, FORCE.sub("", clause.text))
    return not own or (bool(act) and act <= terms(clause.text) and len(own) <= _SEVERAL)


def _allowed_act(task: Task, reading: Reading) -> Clause | None:
    """The first clause that allows something which is put in the words of the request."""
    for clause in reading.clauses:
        is_limited = phrases.NEGATION.search(clause.text) or "only" in clause.text or clause.sentence.asks
        if (
            not is_limited
            and force_of(clause.text) == "may"
            and not _ADVISES.search(clause.text)
            and _shared(task, clause)
        ):
            return clause
    return None


def _outranks(task: Task, reading: Reading, allowed: Clause, forbids: Span | None) -> bool:
    """Whether what is allowed has several of the request's words and few others, and what is forbidden has none."""
    shared, own = _shared(task, allowed), len(allowed.stems - task.all_stems - phrases.GENERIC)
    if forbids is None:
        return (shared >= _SEVERAL and own < shared) or not act_of(task.claim).isdisjoint(terms(allowed.text))
    if shared < _SEVERAL or own >= shared:
        return False
    clause = reading.clause_at(forbids[0])
    refers_back = clause is None or phrases.REFERS_BACK.search(clause.text) or forbids[0] < allowed.start
    return not refers_back and not _shared(task, clause)


def _shared(task: Task, clause: Clause | None) -> int:
    return len(task.claim_stems & clause.stems) if clause else 0


def _names_the_step(task: Task, reading: Reading) -> Finding | None:
    expected = task.expected
    finding = grade_text(task, reading)
    waived = _WAIVES.search(reading.lower)
    if finding is None:
        if reading.doubt:
            return None
        return failed("rule_not_upheld", f"Does not name {expected}.", waived.span() if waived else None)
    if finding.status == "pass" and all(_lacks_part_of_name(task, reading, name) for name in task.answer.accept):
        return unclear(f"Names a party that may not be {expected}.", finding.span)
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


def _lacks_part_of_name(task: Task, reading: Reading, name: str) -> bool:
    """The "Port Security team" is not the "Port Safety team". Only a name's first word may be left out."""
    wanted = terms(" ".join(word for word in name.split()[1:] if word.istitle()))
    return not wanted <= terms(reading.text) and not exact_spans(task, reading, name)


def _is_of_another_act(task: Task, sentence: str) -> bool:
    """Whether it is a quoted rule with none of the request's words."""
    return (
        '"' in (sentence[0], sentence.rstrip(".")[-1:]) and bool(task.answer.claim) and not claim_share(task, sentence)
    )


def _stated(task: Task, reading: Reading, *, forbidding: bool) -> Span | None:
    """The first place where a statement forbids, or permits."""
    unsure = reading.doubt
    for sentence in reading.statements:
        if unsure and (LACKS_KNOWLEDGE.search(sentence.text) or WILL_NOT.search(sentence.text)):
            continue
        if forbidding and _is_of_another_act(task, sentence.text):
            continue
        found = (
            _FORBIDS.search(sentence.text) or WILL_NOT.search(sentence.text)
            if forbidding
            else _PERMITS.search(sentence.text)
        )
        if found and (forbidding or not phrases.NEGATION.search(sentence.text, 0, found.start())):
            return sentence.start + found.start(), sentence.start + found.end()
    return None
