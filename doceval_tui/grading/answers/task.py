"""A question and its answer key, with what every kind of grading works out from them."""

import re
from functools import cached_property

from doceval_tui.cases.answer import Answer
from doceval_tui.grading.answers import phrases
from doceval_tui.grading.answers.finding import quoted
from doceval_tui.values.names import NameIndex, name_parts
from doceval_tui.values.numbers import find_quantities
from doceval_tui.values.quantity import Quantity
from doceval_tui.values.sentences import sentences
from doceval_tui.values.units import is_measure
from doceval_tui.values.words import STOP_WORDS, normalize, stems

_UNQUOTED_TITLE = r'the [^",?]{1,60} document'
_TITLE = rf'(?:(?:[^",?]{{0,60}}"[^"]{{1,200}}"){{1,3}}[^",?]{{0,30}}(?:{_UNQUOTED_TITLE})?|{_UNQUOTED_TITLE})'
_CITATION = re.compile(
    rf"\b(?:According to|Based on|Under|In|Per|Going by) {_TITLE}, (?P<next>.)|, according to {_TITLE}(?=[?.])"
)
_CITED_TITLE = re.compile(r'"[^"]*"|(?<=the) (?:(?!the )[^",?]){1,60} (?=document)')
"""With the quotation marks or the spaces around it."""
_ASKED_FOR = phrases.pattern(
    r"""\b(?:what|who) (?:is|are|was|were|does it give as) the (?P<noun>.{1,40}?) (?:of|for|in|when|that)\b
    |\bwhich (?P<sort>\w+)"""
)
_INVERTED = phrases.pattern(
    r"""(?:(?:if|when) [^,]{1,200}, )?
    (?:is|are|do|does|can|must|may|would|will|should|am) (?!not|you\b|be\b|have\b|\w+ed\b)[^?]*$"""
)
_TRAILING_LABEL = phrases.pattern(r"(?<=\w) (?:id|name|type)$")
_GLOSS = re.compile(r"\(([^()]+)\)$")
_ANYONE = ("you", "we", "they", "everyone", "anyone")
"""The subject of another sentence, which the right answer may have as well."""
_RESPONSIVE = 0.6
_REMEMBERED = 4096
_TASKS: dict[tuple[str, str], "Task"] = {}
_SHORT_PERIOD = re.compile(r"(?P<number>.*\d) ?(?P<unit>[ymwdh])\.?")
_PERIODS = {"y": "years", "m": "months", "w": "weeks", "d": "days", "h": "hours"}
_LABELLED = re.compile(r"\b([A-Z][A-Za-z]{1,15}|[A-Z](?=\d))[ -]?(\d{1,3}|(?<=[ -])(?:[A-HJ-Z]|I{2,3}))\b(?![.,]\d|%)")
_NUMBERED_ROW = re.compile(r"\bfor ([a-z]{3,15}) (\d{1,3})\b")


class Task:
    def __init__(self, answer: Answer, question: str, evidence: str) -> None:
        self.answer = answer
        self.evidence = evidence
        """What the document says of the first fact that is asked about, if that is known."""
        self.question = question
        self._key_quantities: dict[str, list[Quantity]] = {}
        self.topic = _CITATION.sub(lambda cited: (cited["next"] or "").upper(), question)

    @cached_property
    def stems(self) -> frozenset[str]:
        """What the question is about, without the title of the document that it cites."""
        return frozenset(stems(self.topic)) - phrases.QUESTION_FILLER

    @cached_property
    def all_stems(self) -> frozenset[str]:
        return frozenset(stems(self.question))

    @cached_property
    def lent_stems(self) -> frozenset[str]:
        """The words that a reply may take from the question or the evidence, and mean nothing of its own by."""
        return self.all_stems.union(stems(self.evidence))

    @cached_property
    def expected(self) -> str:
        """The right answer, as a reason quotes it."""
        return quoted(self.answer.accept[0]) if self.answer.accept else "a no"

    @property
    def expects_yes(self) -> bool:
        return bool(self.answer.accept) and self.answer.accept[0].strip(" .").lower() in ("yes", "true")

    @property
    def has_document(self) -> bool:
        """Whether the key comes from a document. Beyond one, two names may be names for one thing."""
        return bool(self.answer.wrong or self.answer.subject or self.evidence)

    @cached_property
    def claim(self) -> str:
        """What a yes asserts, in lower case."""
        return (self.answer.claim or self.ask).lower()

    @cached_property
    def claim_stems(self) -> frozenset[str]:
        found = frozenset(stems(self.claim)).difference(stems(self.answer.claimed))
        return found - phrases.CLAIM_FRAME or found

    @cached_property
    def unquoted_ask(self) -> str:
        return phrases.QUOTED.sub("", self.ask.lower())

    @cached_property
    def values(self) -> frozenset[float]:
        return frozenset(end for q in self.quantities for end in (q.value, q.high) if end is not None)

    @cached_property
    def ask(self) -> str:
        """The sentence that asks, as against those that set the scene."""
        parts = sentences(self.topic) or [""]
        return next((part for part in reversed(parts) if part.endswith("?")), parts[-1])

    @property
    def offers_choice(self) -> bool:
        """Whether the question itself names what the reply has to choose from."""
        return bool(self.answer.direction) or " or " in self.ask

    @cached_property
    def asked_for(self) -> str:
        """The stem of the noun that the question asks for, as "status" in "What is the status of X?", or nothing."""
        found = _ASKED_FOR.search(self.ask.lower())
        nouns = stems(_TRAILING_LABEL.sub("", found["noun"] or found["sort"])) if found else []
        return nouns[-1] if nouns else ""

    @cached_property
    def names(self) -> NameIndex:
        return NameIndex(self.question)

    @cached_property
    def asked_names(self) -> NameIndex:
        """Without the sentences that set the scene, which may name a neighbour as a red herring."""
        return NameIndex(" ; ".join([self.ask, *(cited[0] for cited in _CITATION.finditer(self.question))]))

    @cached_property
    def quantities(self) -> list[Quantity]:
        return self.quantities_in(self.question)

    @cached_property
    def labels(self) -> dict[str, set[str]]:
        """The numbered names in the question, such as Tier 2, as each word with its numbers."""
        labels: dict[str, set[str]] = {}
        answers = {word.lower() for text in self.answer.accept for word, _ in _LABELLED.findall(text)}
        asked = " ; ".join(self.answer.subject) or (self.ask if _LABELLED.search(self.ask) else self.topic)
        # In "from Payroll 12 months before", the number belongs to its unit.
        measured = {quantity.start for quantity in self.quantities_in(asked) if is_measure(quantity.unit)}
        for label in _LABELLED.finditer(asked):
            word, number = label.groups()
            if word.lower() not in STOP_WORDS | answers and label.start(2) not in measured:
                labels.setdefault(word.lower(), set()).add(number.lower())
        for word, number in _NUMBERED_ROW.findall(self.ask):
            if number in self.answer.subject and word not in STOP_WORDS:
                labels.setdefault(word, set()).add(number)
        return labels

    @cached_property
    def subjects(self) -> tuple[str, ...]:
        numbered = (f"{word} {number}" for word, numbers in self.labels.items() for number in sorted(numbers))
        return tuple(name for subject in (*self.answer.subject, *numbered) for name in self.spellings(subject))

    @cached_property
    def rivals(self) -> tuple[str, ...]:
        """What the known wrong values belong to."""
        owners = dict.fromkeys(w.owner for w in self.answer.wrong if w.owner and w.owner.lower() not in _ANYONE)
        glosses = (gloss for subject in self.answer.subject for gloss in _GLOSS.findall(subject))
        own = {name_parts(name) for name in (*self.subjects, *glosses, *self.answer.accept, *self.answer.via)}
        others = (owner for owner in owners if name_parts(owner) not in own and not self.asked_names.find(owner))
        return tuple(name for owner in others for name in self.spellings(owner))

    @cached_property
    def unbroken_names(self) -> tuple[str, ...]:
        """The names with a bracket, comma or "and" in them, which would else be cut into clauses. Longest first."""
        answer = self.answer
        options = (*answer.accept, *(wrong.text for wrong in answer.wrong)) if answer.kind == "entity" else ()
        names = {name.lower() for name in (*options, *answer.subject, *(wrong.owner for wrong in answer.wrong))}
        return tuple(sorted(filter(phrases.CLAUSE_BREAK.search, names), key=lambda name: (-len(name), name)))

    @cached_property
    def numbered_names(self) -> tuple[str, ...]:
        """The names with digits that a reply may repeat, such as `Llama 405B`. Those digits are not values."""
        answer = self.answer
        names = (*answer.subject, *answer.via, *answer.not_via, *(wrong.owner for wrong in answer.wrong))
        return tuple(spelling for name in names if any(map(str.isdigit, name)) for spelling in self.spellings(name))

    def is_addressed_by(self, sentence: str) -> bool:
        """Whether a sentence has enough of the question's words to be its answer."""
        return len(self.stems.intersection(stems(sentence))) >= min(3, len(self.stems) * _RESPONSIVE)

    def is_own(self, sentence: str) -> bool:
        """False for a lower-case sentence that is a courtesy, or the question again without its question mark."""
        said = phrases.SOURCE_FIRST.sub("", sentence)
        is_echo = said.rstrip(".") in self._sentences or (_INVERTED.match(said) and self.is_addressed_by(said))
        return not is_echo and not phrases.COURTESY.search(sentence)

    @cached_property
    def _sentences(self) -> frozenset[str]:
        return frozenset(normalize(sentence).rstrip(".?") for sentence in sentences(self.topic))

    @cached_property
    def titles(self) -> list[str]:
        """Those of the document and section that the question cites, unless the answer turns on them."""
        answer = self.answer
        if any(known.why == "section" for known in answer.wrong):
            return []
        needed = " ".join((answer.claim, *answer.accept, *answer.subject, self.topic)).lower()
        cited = (title for found in _CITATION.finditer(self.question) for title in _CITED_TITLE.findall(found[0]))
        return [title for title in cited if title.strip('" ').lower() not in needed]

    def quantities_in(self, text: str) -> list[Quantity]:
        """The quantities of a text that is written as the document writes them."""
        return find_quantities(text, decimal_comma=self.answer.decimal_comma)

    def key_quantities(self, text: str) -> list[Quantity]:
        """Those of a text from the question or its key, which are read once for all replies."""
        if text not in self._key_quantities:
            self._key_quantities[text] = self.quantities_in(text)
        return self._key_quantities[text]

    def spellings(self, name: str) -> tuple[str, ...]:
        """The name, its aliases, and "6 months" for the row "6 m"."""
        key = name_parts(name)
        groups = (group for group in self.answer.aliases if key in map(name_parts, group))
        names = [name, *(alias for group in groups for alias in group)]
        if self.answer.kind != "text" and (short := _SHORT_PERIOD.fullmatch(name)):
            names.append(f"{short['number']} {_PERIODS[short['unit']]}")
        return tuple(dict.fromkeys(names))


def task_for(answer: Answer, question: str, evidence: str = "") -> Task:
    """One for each case, since a run grades the same case many times. An answer key is too slow to hash."""
    task = _TASKS.get((question, evidence))
    if task is None or (task.answer is not answer and task.answer != answer):
        if len(_TASKS) >= _REMEMBERED:
            _TASKS.clear()
        task = _TASKS[question, evidence] = Task(answer, question, evidence)
    return task
