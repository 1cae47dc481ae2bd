"""Other spellings of the names in a question, each of which still points to that name alone."""

import re
from collections.abc import Iterator

from doceval_tui.cases.case import Slot
from doceval_tui.cases.generation import phrasings
from doceval_tui.cases.generation.index import WORD, FactIndex
from doceval_tui.cases.generation.protocol import Question
from doceval_tui.cases.generation.wording import has_phrase
from doceval_tui.values.words import stems

MOST_SLOTS = 2
SHORTEST_RESPELLED = 6
LONG_WORD = re.compile(rf"(?<![\w\-/.'])[^\W\d_]{{{SHORTEST_RESPELLED},}}(?![\w\-/'])")
VOWELS = "aeiouy"


def slots_of(index: FactIndex, question: Question) -> tuple[Slot, ...]:
    """Its names first. Failing those, any long word that it takes from the document."""
    answer = question.answer
    protected = [*answer.accept, *answer.via, *question.fixed, *(wrong.text for wrong in answer.wrong)]
    protected += [name for group in answer.aliases if set(group) & set(protected) for name in group]
    words = sorted(dict.fromkeys(LONG_WORD.findall(question.wording.plain)), key=len, reverse=True)
    from_document = [word for word in words if word.casefold() in index.vocabulary]
    from_document.sort(key=lambda word: word in index.name)
    slots: list[Slot] = []
    for name in (*question.names, *from_document):
        taken = (*protected, *(slot.text for slot in slots))
        if any(has_phrase(name, other) or has_phrase(other, name) for other in taken):
            continue
        if not all(
            name in text and text.count(name) == len(_whole(name).findall(text)) for text in question.wording.all
        ):
            continue
        slot = respelled(index, name, protected)
        if _adds_to(slots, slot, is_name=name in question.names):
            slots.append(slot)
        is_complete = any(slot.abbreviations for slot in slots) and any(slot.misspellings for slot in slots)
        if is_complete and (len(slots) >= MOST_SLOTS or name not in question.names[:-1]):
            break
    return tuple(slots)


def respelled(index: FactIndex, name: str, protected: list[str]) -> Slot:
    def safe(spellings: list[str]) -> tuple[str, ...]:
        kept = (text for text in spellings if not any(has_phrase(text, other) for other in protected))
        return tuple(text for text in kept if re.findall(r"\d", text) == re.findall(r"\d", name))[:2]

    words = sorted(LONG_WORD.findall(name), key=len, reverse=True)[:2]
    abbreviations = customary_abbreviations(index, name)
    abbreviations += [_whole(word).sub(short, name) for word in words for short in _shortened(index, word)]
    misspellings = [_whole(word).sub(typo, name) for word in words[:1] for typo in _mistyped(index, word)]
    return Slot(text=name, abbreviations=safe(abbreviations), misspellings=safe(misspellings))


def customary_abbreviations(index: FactIndex, name: str) -> list[str]:
    """Those that the document defines, then those that everyone knows and that it uses for nothing else."""
    found = [alias for alias in index.aliases_of(name) if len(alias) < len(name)]
    for word in LONG_WORD.findall(name):
        short = phrasings.ABBREVIATIONS.get(word.casefold())
        if short and short.rstrip(".") not in index.vocabulary:
            found.append(_whole(word).sub(short.capitalize() if word[0].isupper() else short, name))
    return found


def _adds_to(slots: list[Slot], slot: Slot, *, is_name: bool) -> bool:
    if is_name and len(slots) < MOST_SLOTS:
        return bool(slot.abbreviations or slot.misspellings)
    first_abbreviation = slot.abbreviations and not any(other.abbreviations for other in slots)
    first_misspelling = slot.misspellings and not any(other.misspellings for other in slots)
    return bool(first_abbreviation or first_misspelling)


def _whole(name: str) -> re.Pattern[str]:
    return re.compile(rf"(?<!\w){re.escape(name)}(?!\w)")


def _others(index: FactIndex, word: str) -> list[str]:
    """The document's words that start like this one and are no mere inflection of it."""
    plain = word.casefold()
    return [other for other in index.words_by_initial.get(plain[0], ()) if other.rstrip("s") != plain.rstrip("s")]


def _shortened(index: FactIndex, word: str) -> Iterator[str]:
    """Cut after a consonant, as people do, at the first place where no other word could be meant."""
    others, stem = _others(index, word), stems(word)
    for end in range(5, len(word) - 2):
        start = word[:end].casefold()
        at_syllable = start[-1] not in VOWELS and word[end].casefold() in VOWELS
        rivals = (other for other in others if other.startswith(start) and (other == start or stems(other) != stem))
        if at_syllable and start not in phrasings.NUMBER_WORDS and not any(rivals):
            yield word[:end] + "."
            return


def _mistyped(index: FactIndex, word: str) -> Iterator[str]:
    """Two inner letters swapped, or one doubled, where the result is nearer to this word than to any other."""
    from rapidfuzz.distance import OSA

    others, middle = _others(index, word), len(word) // 2
    swapped = [word[:at] + word[at + 1] + word[at] + word[at + 2 :] for at in (middle, middle - 1)]
    for typo in (swapped[0], word[: middle + 1] + word[middle:], swapped[1]):
        plain = typo.casefold()
        is_new = plain != word.casefold() and WORD.fullmatch(typo) and not re.search(r"(.)\1\1", plain)
        if is_new and all(OSA.distance(plain, other, score_cutoff=1) > 1 for other in others):
            yield typo
