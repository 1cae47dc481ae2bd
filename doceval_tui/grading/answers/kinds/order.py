"""Steps in order, as a list, as letters or in prose."""

from collections.abc import Sequence
from itertools import pairwise

from doceval_tui.grading.answers import phrases
from doceval_tui.grading.answers.content import telling_terms, terms
from doceval_tui.grading.answers.finding import Finding, Span, failed, passed, quoted, unclear
from doceval_tui.grading.answers.naming import exact_spans, without_nested
from doceval_tui.grading.answers.reading import Clause, Reading, Sentence
from doceval_tui.grading.answers.task import Task
from doceval_tui.values.words import WORD

Placed = tuple[Span, int]

_ENOUGH = 0.5
_MOST = 0.7
_FOREIGN_WORDS = 3
"""For each word of a step: how many others a paraphrase of it may bring."""
_SAID_FIRST_DONE_LATER = phrases.pattern(
    r"""(?<!and )(?<!, )(?<!\. )\b(?:after|once|following|follows|preceded by)\b(?! (?:that|which|this)\b|wards?|,)
    |, (?:but )?(?:only )?(?:after|once)\b(?! (?:that|which|this)\b|,)|\b(?:before|prior to) (?:that|this|which)\b
        |\bbut first\b"""
)
_OPENS_WITH_LATER = phrases.pattern(r" ?(?:and )?(?:before|prior to)\b(?! (?:that|this|anything|all)\b)")
_OPENS_WITH_GOAL = phrases.pattern(rf"{_OPENS_WITH_LATER.pattern}|(?:in order )?to (?!start|begin)")
_STEP_NUMBER = phrases.pattern(r"\)?(?: is step |: step | \(step | \| )(?P<place>\d)\b")
_LETTERED_ITEM = phrases.pattern(r"(?<![^\n])[A-Z][.)] ([^\n]+)")
_LETTER = phrases.pattern(r"\b[a-h]\b")
_SMALL_LETTERS = phrases.pattern(r"\b[a-h]\b(?:\)?,? ?(?:and |then |and then |-?> |→ )?\(?\b[a-h]\b){1,7}")
_FEW_WORDS = 2
_ANNOUNCES = phrases.pattern(r"\b(?:order|sequence|so|therefore)\b")
_CALLED_AN_ORDER = phrases.pattern(r"(?<!in )(?<!your )(?<!wrong )\b(?:order|sequence)\b(?! (?:that )?you)")
_UNORDERED = phrases.pattern(r"(?<!not )\b(?:in any order|it(?: is|'s) the (?:reverse|other way a?round))\b")
_REJECTS = phrases.pattern(r"\b(?:other|these|following) (?:\w+ )?(?:is|are) (?:not correct|incorrect|wrong):$")
_RANKS = {"first": 0, "firstly": 0, "second": 1, "secondly": 1, "third": 2, "fourth": 3, "fifth": 4, "sixth": 5}
_RANK = phrases.pattern(rf"\b(?:{'|'.join(_RANKS)}|last|lastly|finally)\b")


def grade_order(task: Task, reading: Reading) -> Finding | None:
    steps = task.answer.accept
    placed = _placed(task, reading)
    if not placed:
        return None
    run = _final_run(reading, placed, len(steps))
    summary = [entry for entry in announced_order(steps, reading.statements) if entry[0][0] > run[0][0][0]]
    run = summary if len(summary) == len(steps) and summary[0][0][0] > run[-1][0][1] else run
    span = (run[0][0][0], run[-1][0][1])
    said = as_done(reading, run)
    for earlier, later in pairwise(said):
        if earlier > later:
            return failed("wrong_order", f"Puts {quoted(steps[earlier])} before {quoted(steps[later])}.", span)
    if unordered := _UNORDERED.search(reading.lower, span[1]):
        return unclear("Names the steps, and does not hold to their order.", unordered.span())
    if any(earlier > later for (_, earlier), (_, later) in pairwise(summary)):
        return unclear("Lists the steps twice, in different orders.", (summary[0][0][0], summary[-1][0][1]))
    missing = [step for number, step in enumerate(steps) if number not in said]
    if not missing and (faint := next((entry for entry in run if _is_faint(task, reading, entry)), None)):
        return Finding("unclear", f"Has only part of {quoted(steps[faint[1]])}.", faint[0], is_partial=True)
    if not missing:
        return passed(f"Gives all {len(steps)} steps in order.", span)
    if len(steps) == 2 and said == [0] and "first" in reading.lower + task.ask.lower():
        return passed(f"Puts {quoted(steps[0])} first.", span)
    items = [sentence for sentence in reading.sentences if sentence.item]
    others = (item for item in items if not any(item.start <= start < item.end for (start, _), _ in run))
    if len(items) == len(steps) and any(terms(item.text) & terms(missing[0]) for item in others):
        return unclear(f"Lists {len(steps)} steps, but none is recognisably {quoted(missing[0])}.", span)
    return failed("incomplete", f"Leaves out {quoted(missing[0])}.", span)


def announced_order(steps: Sequence[str], statements: list[Sentence]) -> list[Placed]:
    """The steps, by their content, in the last list that the reply calls an order."""
    items = [sentence for sentence in statements if sentence.item and _CALLED_AN_ORDER.search(sentence.heading)]
    placed: dict[int, Span] = {}
    for item in (item for item in items if item.heading == items[-1].heading):
        shares = [_shared(_telling(steps, number), terms(item.text)) for number in range(len(steps))]
        if max(shares) > _ENOUGH and shares.count(max(shares)) == 1:
            placed.setdefault(shares.index(max(shares)), (item.start, item.end))
    return [(span, number) for number, span in placed.items()]


def _shared(step: frozenset[str], item: frozenset[str]) -> float:
    """Measured against the shorter of the two, since a summary shortens its steps."""
    return len(step & item) / max(min(len(step), len(item)), 1)


def _is_faint(task: Task, reading: Reading, entry: Placed) -> bool:
    """Whether a step has only some of its own words, in a sentence that is mostly about something else."""
    clause, steps = reading.clause_at(entry[0][0]), task.answer.accept
    if clause is None or entry[0] in exact_spans(task, reading, steps[entry[1]]) or entry[0][1] - entry[0][0] == 1:
        return False
    said, wanted = terms(clause.sentence.text), _telling(steps, entry[1])
    foreign = said - terms(" ".join((task.question, *steps)))
    return len(wanted & said) < len(wanted) * _MOST and len(foreign) > _FOREIGN_WORDS * len(wanted & said)


def _telling(steps: Sequence[str], number: int) -> frozenset[str]:
    return telling_terms(steps[number], [step for step in steps if step != steps[number]])


def _placed(task: Task, reading: Reading) -> list[Placed]:
    """Each place where the reply names a step, by its words, its letter or its content."""
    steps = task.answer.accept
    placed = without_nested((span, n) for n, step in enumerate(steps) for span in exact_spans(task, reading, step))
    placed = [entry for entry in placed if not _letters_another(reading, entry[0], steps[entry[1]])]
    if not placed and (letters := _run_of_letters(task, reading)):
        return letters
    free = [c for c in reading.clauses if not any(start <= c.start and c.end - 1 <= end for (start, end), _ in placed)]
    # Beside a step in full, one that is only lettered may stand in other words too.
    in_full = {number for (start, end), number in placed if end - start > 1}
    for number in set(range(len(steps))) - (in_full or {number for _, number in placed}):
        wanted = _telling(steps, number)
        spans = _by_content(free, wanted) or _by_content(reading.statements, wanted)
        placed += [(span, number) for span in spans]
    return sorted(entry for entry in placed if _is_put_forward(reading.clause_at(entry[0][0])))


def _letters_another(reading: Reading, span: Span, step: str) -> bool:
    """Whether the step's letter only marks an item of the reply's own list, which is not that step."""
    item = _LETTERED_ITEM.match(reading.text, span[0])
    return item is not None and 2 * len(terms(item[1]) & terms(step)) < len(terms(item[1])) > _FEW_WORDS


def _is_put_forward(clause: Clause | None) -> bool:
    return clause is not None and not clause.sentence.asks and not _REJECTS.search(clause.sentence.heading)


def _by_content(pieces: Sequence[Clause | Sentence], wanted: frozenset[str]) -> list[Span]:
    """The pieces that have most of a step's terms, if they have enough."""
    counts = [len(wanted & terms(piece.text)) for piece in pieces]
    needed = max(*counts, len(wanted) * _ENOUGH, 1)
    return [_narrowed(p.text, p.start, wanted) for p, count in zip(pieces, counts, strict=True) if count >= needed]


def _run_of_letters(task: Task, reading: Reading) -> list[Placed]:
    """The steps' letters written as one word, such as BCA, or in lower case, as in "b, c, a"."""
    steps = enumerate(task.answer.accept)
    numbers = {name: number for number, step in steps for name in task.spellings(step) if len(name) == 1}
    run = _SMALL_LETTERS.search(reading.text)
    small = list(_LETTER.finditer(reading.text, *run.span())) if run else []
    if numbers and sorted(letter[0].upper() for letter in small) == sorted(numbers):
        return [(letter.span(), numbers[letter[0].upper()]) for letter in small]
    word = next((word for word in WORD.finditer(reading.text) if numbers and sorted(word[0]) == sorted(numbers)), None)
    return [((at, at + 1), numbers[letter]) for at, letter in enumerate(word[0], word.start())] if word else []


def _narrowed(text: str, start: int, wanted: frozenset[str]) -> Span:
    hits = [word.span() for word in WORD.finditer(text) if terms(word[0]) & wanted]
    return (start + hits[0][0], start + hits[-1][1]) if hits else (start, start + len(text))


def _final_run(reading: Reading, placed: list[Placed], size: int) -> list[Placed]:
    """The listing that is the answer: the marked one, else a numbered list, else the last that is whole."""
    start = max(reading.corrected_at, reading.marked_answer[0] if reading.marked_answer else 0)
    if len({number for span, number in placed if span[0] >= start}) == size:
        placed = [entry for entry in placed if entry[0][0] >= start]
    openers: dict[int, Placed] = {}
    for entry in placed:
        clause = reading.clause_at(entry[0][0])
        if clause and clause.sentence.item:
            openers.setdefault(clause.sentence.start, entry)
    if len({number for _, number in openers.values()}) == size:
        placed = list(openers.values())
    runs: list[dict[int, Placed]] = [{}]
    for entry in placed:
        if len(runs[-1]) == size and entry[1] != next(reversed(runs[-1])):
            runs.append({})
        runs[-1].setdefault(entry[1], entry)
    whole = [list(run.values()) for run in runs if len(run) == size]
    asked_again = len(whole) > 1 and _ANNOUNCES.search(reading.lower, whole[0][-1][0][1])
    return (whole[-1] if asked_again else whole[0]) if whole else list(runs[0].values())


def as_done(reading: Reading, run: list[Placed]) -> list[int]:
    """The steps in the order in which the reply says that they are done."""
    ordered = [run[0][1]]
    for (previous, before), (span, number) in pairwise(run):
        if reading.lower[previous[1] : span[0]] == " and ":  # "after A and B" puts both first
            ordered.insert(ordered.index(before) + 1, number)
        else:
            ordered.insert(ordered.index(before) if _is_turned(reading, previous, span) else len(ordered), number)
    by_place = {said["place"]: number for span, number in run if (said := _STEP_NUMBER.match(reading.lower, span[1]))}
    if len(by_place) == len(run):
        return [by_place[place] for place in sorted(by_place)]
    opener, last = reading.clause_at(run[0][0][0]), run[-1][0]
    if (
        opener
        and len(run) > 2
        and _OPENS_WITH_GOAL.match(opener.text)
        and opener.end < run[1][0][0]
        and last[1] <= opener.sentence.end
    ):
        return [*as_done(reading, run[1:]), run[0][1]]
    for span, number in run:
        if rank := _rank_word(reading, span, run):
            ordered.remove(number)
            ordered.insert(_RANKS.get(rank, len(ordered)), number)
    return ordered


def _is_turned(reading: Reading, first: Span, second: Span) -> bool:
    """Whether the step that is said first is done later, as in "X after Y" and "Before X, Y"."""
    clause, link = reading.clause_at(first[0]), reading.lower[first[1] : second[0]]
    same_sentence = clause is not None and second[0] < clause.sentence.end
    if _SAID_FIRST_DONE_LATER.search(link) and "then" not in link:
        return same_sentence or "before" in link
    return clause is not None and same_sentence and bool(_OPENS_WITH_LATER.match(clause.text))


def _rank_word(reading: Reading, span: Span, run: list[Placed]) -> str:
    """A word such as "first" or "finally", in a clause that has this step alone."""
    clause = reading.clause_at(span[0])
    if clause is None or clause.sentence.item or sum(clause.start <= start < clause.end for (start, _), _ in run) > 1:
        return ""
    around = f"{reading.lower[clause.start : span[0]]} {reading.lower[span[1] : clause.end]}"
    rank = _RANK.search(around)
    return rank[0] if rank and "but first" not in around else ""
