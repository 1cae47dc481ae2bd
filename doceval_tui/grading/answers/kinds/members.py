"""A set: every member, and nothing that does not belong."""

from doceval_tui.grading.answers import phrases
from doceval_tui.grading.answers.content import ENOUGH, TermIndex, telling_terms, terms
from doceval_tui.grading.answers.finding import Finding, Span, failed, passed, quoted, unclear
from doceval_tui.grading.answers.footing import Footing, footings
from doceval_tui.grading.answers.kinds.text import SOME
from doceval_tui.grading.answers.naming import exact_spans, loose_spans, without_nested
from doceval_tui.grading.answers.notation import DAY_NAMES
from doceval_tui.grading.answers.ownership import rival_owner
from doceval_tui.grading.answers.reading import Clause, Reading
from doceval_tui.grading.answers.task import Task

_LONGEST_NAME = 3
_LONGEST_ITEM = 4
_SHORTEST_SERIES = 2
_IDENTIFIER = phrases.pattern(r"\w+(?:[-_]\w+){2,}|[A-Z][+#]*")
"""Its words turn up in any sentence about its fellows, so only the name itself counts."""
_NAME_BEFORE = phrases.pattern(r"(?:(?<![^\n])|(?<=: )|(?<= are )|(?<= include )|(?<=, ))([A-Z][\w+#]*), $")
_NAME_AFTER = phrases.pattern(r"(?:,|,? and|,? or) ([A-Z][\w+#]*)(?=[.,\n]|$| and | or )")
_IS_NOT = phrases.pattern(r" (?:is|are)(?: not|n't) (\w+)")
_YES_OR_NO_CELL = phrases.pattern(r" *\| *(?:yes|(?P<no>no)) *\|")
_OUT = phrases.pattern(r" *\b(?:not |non-|optional|excluded|ineligible)")
_REACH = 30
_ADDS = phrases.pattern(r"\b(?:also|too|as well|addition\w*|plus|final\w*|last\w*|then|another|include\w*|listed)\b")
_EXCLUDING = phrases.pattern(
    r"\b(?:not|except|exclu\w+|other than|separate\w*|instead|whereas|unlike|only (?:for|in|at))\b|n't\b"
)
_COMMENT = phrases.pattern(
    r"""\s*(?:and )?(?:as|per|according|which|with|for|in|if|when|see|note|all|each|both|so|but|etc|e\.g|is|are|that
        |this|these|it|they)\b"""
)


def grade_set(task: Task, reading: Reading) -> Finding | None:
    answer = task.answer
    names = [*answer.accept, *(known.text for known in answer.wrong)]
    named = [(span, name) for name in names for span in exact_spans(task, reading, name)]
    placed: dict[str, list[Span]] = {}
    for span, name in without_nested(named):
        placed.setdefault(name, []).append(span)
    for span in _runs(answer.accept, reading):
        placed = {member: [span] for member in answer.accept} | placed
    shares: dict[str, float] = {}
    indexes = [] if placed.keys() >= set(answer.accept) else _unclaimed(reading, placed)
    for member in answer.accept:
        if member not in placed:
            shares[member], placed[member] = _by_content(task, reading, indexes, member)
    places = sorted(span for member in answer.accept for span in placed[member])
    rejected = {at for at, on in zip(places, footings(task, reading, places), strict=True) if on is Footing.REJECTED}
    given = {
        member: [span for span in placed[member] if span not in rejected and _is_asserted(task, reading, span)]
        for member in answer.accept
    }
    spans = sorted(span for found in given.values() for span in found)
    whole = (spans[0][0], max(end for _, end in spans)) if spans else None
    for known in answer.wrong:
        for span in placed.get(known.text, ()):
            if not task.names.find(known.text) and _is_offered(task, reading, span, spans):
                return failed("wrong_member", f"Adds {quoted(known.text)}, which does not belong.", span, known)
    if whole is None:
        return None
    if missing := [member for member, found in given.items() if not found]:
        count = f"{len(given) - len(missing)} of {len(given)}"
        has_room = not len(given) - len(missing) <= sum(s.item for s in reading.statements) < len(given)
        if has_room and all(SOME < shares.get(member, 0) < ENOUGH for member in missing):
            return unclear(f"Names {count}, and perhaps {quoted(missing[0])} in other words.", whole)
        return failed("incomplete", f"Names {count}; leaves out {quoted(missing[0])}.", whole)
    doubt = _stranger(task, reading, spans) or _further_name(task, reading, spans) or _straggler(reading, given)
    return doubt or passed(f"Names all {len(given)}.", whole)


def _runs(members: tuple[str, ...], reading: Reading) -> list[Span]:
    """Where members that follow on one another are given by their ends: "Grades 4 to 6", "Tuesday through Friday"."""
    ends = [member.lower().rpartition(" ")[2] for member in members]
    places = [int(end) if end.isdecimal() else DAY_NAMES.index(end) if end in DAY_NAMES else -1 for end in ends]
    if len(places) <= _SHORTEST_SERIES or min(places) < 0 or places != list(range(places[0], places[-1] + 1)):
        return []
    run = phrases.pattern(rf"\b{ends[0]}(?: ?[-–] ?| (?:to|through) )(?:[a-z]+ )?{ends[-1]}\b")
    return [found.span() for found in run.finditer(reading.lower)]


def _further_name(task: Task, reading: Reading, members: list[Span]) -> Finding | None:
    """Where the members are names: another name that opens or closes their series."""
    if not all(member[:1].isupper() for member in task.answer.accept) or len(members) < _SHORTEST_SERIES:
        return None
    familiar = terms(task.question).union(*map(terms, task.answer.accept)) | phrases.GENERIC
    for start, end in members:
        beside = _NAME_BEFORE.search(reading.text, max(0, start - _REACH), start), _NAME_AFTER.match(reading.text, end)
        for name in filter(None, beside):
            is_member = any(first < name.end(1) and name.start(1) < last for first, last in members)
            if not is_member and terms(name[1]) - familiar and not name[1].endswith("ly"):
                return unclear(f"Names them all, but seems to add {quoted(name[1])}.", name.span(1))
    return None


def _straggler(reading: Reading, given: dict[str, list[Span]]) -> Finding | None:
    """A member that is left out of a finished series, "A, B and C", and only spoken of after it."""
    firsts = sorted((found[0], member) for member, found in given.items())
    if len(firsts) <= _SHORTEST_SERIES:
        return None
    opening, closing, last = (reading.clause_at(firsts[place][0][0]) for place in (0, -2, -1))
    if (
        not (opening and closing and last)
        or opening.sentence is not closing.sentence
        or last.sentence is closing.sentence
    ):
        return None
    if not closing.text.startswith("and ") or last.sentence.item or _ADDS.search(last.sentence.text):
        return None
    return unclear(f"Leaves {quoted(firsts[-1][1])} out of its list, and speaks of it afterwards.", firsts[-1][0])


def _unclaimed(reading: Reading, placed: dict[str, list[Span]]) -> list[TermIndex]:
    """Where a member may stand in other words: anywhere, but in a list of names only within one item."""
    names = {start for spans in placed.values() for start, _ in spans}
    taken = [sentence for sentence in reading.statements if sentence.item and sentence.start in names]
    if len(taken) <= _SHORTEST_SERIES:
        return [TermIndex(reading.statements)]
    return [TermIndex([]), *(TermIndex([s]) for s in reading.statements if not (s.item and s.start in names))]


def _by_content(task: Task, reading: Reading, indexes: list[TermIndex], member: str) -> tuple[float, list[Span]]:
    if _IDENTIFIER.fullmatch(member):
        return 0.0, []
    others = [other for other in task.answer.accept if other != member]
    if len(terms(member)) <= _LONGEST_NAME and (spans := loose_spans(task, reading, member)):
        taken = [span for other in others for span in exact_spans(task, reading, other)]
        return 0.0, [span for span in spans if not any(a <= span[0] and span[1] <= b for a, b in taken)]
    found_in = ((index.best(telling_terms(member, [task.question]), len(terms(member))), index) for index in indexes)
    whole, index = max(found_in, key=lambda entry: entry[0].share)
    own = index.best(telling_terms(member, [*others, task.question]), len(terms(member)))
    found = (whole.share >= ENOUGH and own.share >= 0.5) or (own.share >= ENOUGH and whole.share >= 0.5)
    return min(whole.share, own.share), [whole.span] if found else []


def _is_asserted(task: Task, reading: Reading, span: Span) -> bool:
    clause, denial = reading.clause_at(span[0]), _IS_NOT.match(reading.lower, span[1])
    if clause and (is_in := _by_its_group(task, reading, clause)) is not None:
        return is_in
    if clause and _asks_for_the_excluded(task):
        return not clause.sentence.asks
    if denial and terms(denial[1]) & terms(task.unquoted_ask) and not phrases.NEGATION.search(task.question.lower()):
        return False  # "PDF is not accepted", asked what is accepted
    return clause is not None and not clause.sentence.asks and not _is_denied(reading, span, clause)


def _asks_for_the_excluded(task: Task) -> bool:
    return bool(phrases.NEGATION.search(task.unquoted_ask))


def _by_its_group(task: Task, reading: Reading, clause: Clause) -> bool | None:
    """Whether a "No" in its row, or a label such as "Not eligible", puts it in or out. None where there is neither."""
    sentence = clause.sentence
    cell = _YES_OR_NO_CELL.match(reading.lower, sentence.end)
    label = sentence.heading if sentence.item and not cell else clause.lead.partition(": ")[0] * (": " in clause.lead)
    is_a_label = 0 < len(label.split()) <= _LONGEST_NAME and (
        _OUT.match(label) or terms(label) & terms(task.unquoted_ask)
    )
    if not (cell or is_a_label) or _OUT.search(task.ask.lower().replace("not ", "")):
        return None
    is_denied = cell["no"] if cell else _OUT.match(label)
    return bool(is_denied) == _asks_for_the_excluded(task)


def _is_denied(reading: Reading, span: Span, clause: Clause) -> bool:
    """A negation that governs a whole list, as in "They do not cover A, B and C", denies no one member."""
    return reading.denies(*span, clause) and (clause.start > clause.sentence.start or span[0] == clause.start)


def _is_offered(task: Task, reading: Reading, span: Span, members: list[Span]) -> bool:
    """Whether a known wrong item is given as one of the set, and not for contrast or in a member's description."""
    clause = reading.clause_at(span[0])
    if clause is None or clause.sentence.asks or reading.denies(*span, clause) or rival_owner(task, clause, span[0]):
        return False
    sentence = clause.sentence
    if _by_its_group(task, reading, clause) is False:
        return False
    if any(start <= span[0] and span[1] <= end for start, end in members) or phrases.ASIDE.match(sentence.text):
        return False
    beside = [start for start, _ in members if sentence.start <= start < sentence.end]
    if not beside:
        listed = not members or sentence.item or "also" in sentence.text or len(sentence.text) < span[1] - span[0] + 5
        return listed and not _EXCLUDING.search(f"{sentence.heading} {sentence.text}")
    describes = sentence.item and len(beside) == 1 and beside[0] < span[0]
    return not describes and not _EXCLUDING.search(reading.lower, min(beside[-1], span[0]), clause.end)


def _stranger(task: Task, reading: Reading, members: list[Span]) -> Finding | None:
    """A short item that stands in the same list as the members and is none of them."""
    familiar = terms(task.question).union(*map(terms, task.answer.accept)) | phrases.GENERIC
    holding = [c for c in reading.clauses if any(c.start < end and start < c.end for start, end in members)]
    lists = {clause.sentence.heading for clause in holding if clause.sentence.item}
    held = {clause.start for clause in holding}
    are_labels = sum(c.sentence.item and reading.text.startswith(":", c.end) for c in holding) > 1
    for clause in reading.clauses:
        sentence, content = clause.sentence, terms(clause.text)
        is_name = 0 < len(content) <= _LONGEST_ITEM and not _COMMENT.match(clause.text)
        is_item = sentence.item and clause.start == sentence.start and sentence.heading in lists
        is_label = is_item and are_labels and reading.text.startswith(":", clause.end)
        is_whole = is_label or (is_item and clause.end == sentence.end)
        is_name = is_name and _by_its_group(task, reading, clause) is not False
        if clause.start in held or not is_name or (content <= familiar if is_whole else content & familiar):
            continue
        span = (clause.start, clause.end)
        said = quoted(reading.text[slice(*span)])
        if is_label or (is_whole and content.isdisjoint(familiar)):
            return failed("wrong_member", f"Adds {said}, which is not in the set.", span)
        if is_item or (not are_labels and _is_in_series(reading, clause, holding)):
            return unclear(f"Names them all, but seems to add {said}.", span)
    return None


def _is_in_series(reading: Reading, clause: Clause, holding: list[Clause]) -> bool:
    """Whether the clause is one of "A, B and C", where at least two others hold members."""
    fellows = [other for other in holding if other.sentence is clause.sentence]
    follows = any(reading.lower[other.end : clause.start] in (",", " ", ", ") for other in fellows)
    if len(fellows) < 2 or not follows or _EXCLUDING.search(clause.text):
        return False
    return clause.text.startswith("and ") or clause.end < fellows[-1].start
