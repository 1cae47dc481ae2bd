"""What a reply says in its own words outranks what it quotes, and its conclusion outranks the rest."""

from collections.abc import Callable

from doceval_tui.grading.answers import cues, phrases
from doceval_tui.grading.answers.claims.overlap import claim_share, own_terms
from doceval_tui.grading.answers.claims.polarity import UNDECIDED
from doceval_tui.grading.answers.content import terms
from doceval_tui.grading.answers.finding import Finding, Span, failed, quoted, unclear
from doceval_tui.grading.answers.kinds.comparison import asked_direction
from doceval_tui.grading.answers.modality import FORCE
from doceval_tui.grading.answers.ownership import rival_owner
from doceval_tui.grading.answers.reading import Reading, Sentence
from doceval_tui.grading.answers.task import Task
from doceval_tui.values.words import stems, words

Reader = Callable[[Task, Reading], Finding | None]

STANDS = ("boolean", "force", "uphold")
"""Kinds whose answer may be said in any words."""
_NAMED = ("entity", "text", "set")
_NO_COMMITMENT = ("no_answer", "hedged", "wrong_owner", "incomplete")
_QUOTATION = phrases.pattern(
    r"""(?P<name>"[^"\n]{0,24}")|"[^"\n]+"|(?:^|(?<=\n)) ?[>|][^\n]*
    |\b(?:say|state|read|note|mention|indicate)s?(?::| that )(?:\s*"[^"]*"|[^\n."]|\.(?=\w))*"""
)
_OPENS_QUOTATION = phrases.pattern(r'"|>|\||:| that ')
_COPULA = phrases.pattern(r" (?:is|are|would be|will be)\b:?")
_NAMES_THE_SLOT = phrases.pattern(r"(?:^|, )the (?:(?:correct |final )?answer|next step)$")
_NAMES_A_DEED = phrases.pattern(
    r"\bthe (?:step|action|thing) (?:that |which )?(?:\w+ be (?:done|taken)|to (?:do|take))\b"
)
_NAME = phrases.pattern(r'\W*(?:(?:[Tt]he|an?) )?"?(?!(?:The|An?|It|This|Yes|No|Section|Table)\b)[A-Z\d]')
_POINTS_ELSEWHERE = phrases.pattern(r"\W*(?:\w+ly )?(?:\w{3,}ed|given|shown|set|as|in|not|one|also|the same)\b")
_QUALIFIER = phrases.pattern(r"\b(?:if|unless|when|until|than|only|other|after|before|was|were)\b")
_CAPITALISED = phrases.pattern(r"\b[A-Z]\w+(?: [A-Z]\w+)*")
_RETRACTS = phrases.pattern(r"\b(?:my|our) answer (?:is|was) (?:incorrect|wrong|not correct)\.(?! )")
_FEW_WORDS = 2
_MOST = 0.75
_NEARLY_ALL = 0.9


def reconsidered(task: Task, reading: Reading, finding: Finding, read: Reader) -> Finding:
    """A pass or a doubt, held against the reply's other sentences. `read` grades one of them alone."""
    if finding.span is None or len(reading.statements) < 2 or reading.is_marked(finding.span[0]):
        return finding
    start, kind = finding.span[0], task.answer.kind
    others = [s for s in reading.statements if not s.start <= start < s.end and s.end > reading.corrected_at]
    closing = next((s for s in reversed(others) if s.start > start and phrases.CONCLUSION.match(s.text)), None)
    is_quoted = _is_quoted(reading, start)
    if finding.status == "pass" and _RETRACTS.search(reading.lower, finding.span[1]):
        return unclear("Has the right answer, and then calls it wrong.", finding.span)
    if kind in _NAMED and asked_direction(task):
        return finding  # a comparison weighs its own conclusions
    if kind in _NAMED and (closing or is_quoted or (others and others[0].start < start)):
        finding = _filled_otherwise(task, reading, finding, closing, read) or finding
    if finding.status != "pass":
        return finding
    own = [s for s in others if (is_quoted or kind == "force") and _is_own_answer(task, reading, s)]
    for sentence in (closing, *own) if closing else own:
        said = _read_alone(task, reading, sentence, read)
        if said and said.status == "pass":
            break
        if said is None or said.span is None or said.status != "fail" or said.is_loose:
            continue
        if said.diagnosis in _NO_COMMITMENT or _is_qualified(task, reading, sentence, said.span):
            continue
        added = _added_words(task, reading, sentence, said.span)
        if not added and (_has_question(task, sentence.text, _MOST) or _is_bare(task, sentence)):
            return (
                said
                if is_quoted or (sentence is closing and task.has_document)
                else _both_ways(task, said.span, reading)
            )
        if added <= _FEW_WORDS and sentence is closing and _has_question(task, sentence.text, _NEARLY_ALL):
            return _both_ways(task, said.span, reading)
    return finding


def _is_own_answer(task: Task, reading: Reading, sentence: Sentence) -> bool:
    is_on_topic = _has_question(task, sentence.text, _MOST)
    return is_on_topic and task.is_own(sentence.text) and not _is_quoted(reading, sentence.end - 2)


def _both_ways(task: Task, span: Span, reading: Reading) -> Finding:
    expected = "the right answer" if task.answer.kind in STANDS else task.expected
    said = reading.text[slice(*span)].strip(" .")
    return unclear(f"Has {expected}, but also says {quoted(said)}.", span)


def _is_quoted(reading: Reading, position: int) -> bool:
    if not _OPENS_QUOTATION.search(reading.lower, 0, position + len("indicates that ")):
        return False
    quotations = (found for found in _QUOTATION.finditer(reading.lower) if not found["name"])
    return any(found.start() <= position < found.end() for found in quotations)


def _end_of(reading: Reading, sentence: Sentence) -> int:
    """A sentence that ends in a colon takes in what follows."""
    return len(reading.text) if sentence.text.endswith(":") else sentence.end


def _read_alone(task: Task, reading: Reading, sentence: Sentence, read: Reader) -> Finding | None:
    start = sentence.start
    found = read(
        task, Reading(reading.text[start : _end_of(reading, sentence)], decimal_comma=task.answer.decimal_comma)
    )
    return found._replace(span=(start + found.span[0], start + found.span[1])) if found and found.span else None


def _has_question(task: Task, text: str, share: float) -> bool:
    if task.answer.claim:
        return claim_share(task, text) >= share
    wanted = task.stems.intersection(stems(FORCE.sub("", task.ask.lower())))
    return len(wanted.intersection(stems(text))) >= len(wanted) * share


def _is_bare(task: Task, sentence: Sentence) -> bool:
    """As in "So it is optional", which takes its subject from the question. Steps need no subject."""
    if task.answer.kind == "order":
        return True
    is_pointing = phrases.REFERS_BACK.search(sentence.text) or sentence.text.endswith(":")
    return bool(is_pointing) and len(task.stems.intersection(stems(sentence.text))) <= 1


def _is_qualified(task: Task, reading: Reading, sentence: Sentence, said: Span) -> bool:
    """Whether the sentence is about another case, time or owner, or tells what the user or the question said."""
    text, clause = sentence.text.partition(", but ")[0], reading.clause_at(said[0])
    if cues.REMOTE.search(text) or UNDECIDED.search(text):
        return True
    if task.answer.kind == "order":
        return False
    if task.answer.kind in _NAMED and task.asked_names.find(reading.text[slice(*said)]):
        return True
    if task.answer.kind not in STANDS and (
        phrases.NEGATION.search(text) or (clause and rival_owner(task, clause, *said))
    ):
        return True
    return not set(words(task.question)).issuperset(_QUALIFIER.findall(phrases.LEAD_IN.sub("", text)))


def _added_words(task: Task, reading: Reading, sentence: Sentence, said: Span) -> int:
    """How many words and figures of its own the sentence has beside its answer."""
    text = sentence.text
    if task.answer.kind not in STANDS:
        text = reading.lower[sentence.start : min(said[0], sentence.end)] + reading.lower[said[1] : sentence.end]
    text = phrases.LEAD_IN.sub("", text).partition(", but ")[0]
    figures = [quantity for quantity in task.quantities_in(text) if quantity.value not in task.values]
    return len(own_terms(task, FORCE.sub("", text)) - terms(" ".join(task.answer.accept))) + len(figures)


def _filled_otherwise(
    task: Task, reading: Reading, finding: Finding, closing: Sentence | None, read: Reader
) -> Finding | None:
    """Where the reply says "the thing asked for is X", and X has nothing of the right answer."""
    filled = (
        (s, _filler(task, reading, s) or (s is closing and _sole_name(task, reading, s))) for s in reading.statements
    )
    slots = [(sentence, span, _read_alone(task, reading, sentence, read)) for sentence, span in filled if span]
    wrong = [(sentence, span) for sentence, span, alone in slots if _is_another(task, reading, span, alone)]
    if not wrong or finding.span is None:
        return None
    sentence, span = next((entry for entry in wrong if entry[0] is closing), wrong[0])
    said, is_quoted = reading.text[slice(*span)], _is_quoted(reading, finding.span[0])
    right = [(slot, at) for slot, at, alone in slots if alone and alone.status == "pass"]
    # What follows a colon may be anything that the reply has copied.
    is_unrivalled = task.has_document and all(
        sentence is closing and (slot.text.endswith(":") or _is_quoted(reading, at[0])) for slot, at in right
    )
    if sentence is not closing and not (is_unrivalled and (is_quoted or sentence.start < finding.span[0])):
        return None
    is_name = _NAME.match(said) and not task.answer.accept[0][:1].islower()
    is_decisive = (is_name and sentence is closing) or task.asked_for == "step" or task.answer.kind == "set"
    if is_decisive and is_unrivalled:
        return failed("wrong_value", f"Answers {quoted(said.strip(' .'))}; expected {task.expected}.", span)
    # After the right answer in the question's words, a longer phrase only describes it.
    is_description = right and len(terms(said)) > _FEW_WORDS
    is_doubtful = is_name or is_decisive or (sentence is closing and is_unrivalled and is_quoted and not is_description)
    return _both_ways(task, span, reading) if is_doubtful and finding.status == "pass" else None


def _sole_name(task: Task, reading: Reading, sentence: Sentence) -> Span | None:
    """The one name that a sentence adds to the question's words, as in "So Ann signs the form"."""
    found = _CAPITALISED.finditer(reading.text, sentence.start + 1, sentence.end)
    names = [name.span() for name in found if own_terms(task, name[0].lower())]
    if len(names) != 1 or not _has_question(task, sentence.text, _NEARLY_ALL):
        return None
    has_more = _is_qualified(task, reading, sentence, names[0]) or _added_words(task, reading, sentence, names[0])
    return None if has_more else names[0]


def _filler(task: Task, reading: Reading, sentence: Sentence) -> Span | None:
    """The X of "the thing asked for is X" or "X is the thing asked for", in the question's words and no others."""
    lead = phrases.LEAD_IN.match(sentence.text)
    start = lead.end() if lead else 0
    for copula in _COPULA.finditer(sentence.text, start):
        before, after = sentence.text[start : copula.start()], sentence.text[copula.end() :]
        seam = " ".join((*words(before)[-1:], *words(copula[0]), *words(after)[:1]))
        if after and seam in " ".join(words(task.question)):
            continue  # the thing asked for has an "is" of its own
        if _NAMES_THE_SLOT.search(before) or _is_slot(task, before):
            return sentence.start + copula.end(), _end_of(reading, sentence)
        if _NAME.match(reading.text, sentence.start + start) and after.startswith(" the ") and _is_slot(task, after):
            return sentence.start + start, sentence.start + copula.start()
    return None


def _is_slot(task: Task, text: str) -> bool:
    is_asked = _has_question(task, text, _NEARLY_ALL) or (task.asked_for in stems(text) and task.is_addressed_by(text))
    is_a_deed = task.ask.endswith(" do?") and task.is_addressed_by(text) and _NAMES_A_DEED.search(text)
    return bool(is_asked or is_a_deed) and not own_terms(task, _NAMES_A_DEED.sub("", text) if is_a_deed else text)


def _is_another(task: Task, reading: Reading, span: Span, said: Finding | None) -> bool:
    filler, answer = reading.lower[slice(*span)], task.answer
    if not words(filler) or phrases.COURTESY.search(filler.strip().partition("\n")[0]):
        return False
    if _POINTS_ELSEWHERE.match(filler) and not _NAME.match(reading.text, span[0]):
        return False
    if answer.kind == "set":
        return said is not None and said.status == "fail"
    telling = terms(" ".join((*answer.accept, *answer.via))) - terms(task.question)
    is_right = (said and said.status != "fail") or not telling.isdisjoint(terms(filler))
    is_figure = filler.lstrip()[:1].isdigit()
    return not is_right and (is_figure or bool(terms(filler) - terms(task.question) - phrases.GENERIC))
