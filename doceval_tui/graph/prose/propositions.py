"""Splits a sentence into what it asserts: clauses, each with its condition and exception."""

import re
from dataclasses import replace

from doceval_tui.documents.memory import immutable
from doceval_tui.graph.prose.clauses import (
    END_MARKS,
    bare_clause,
    has_opening,
    parse_clause,
    split_opening,
    without_connective,
)
from doceval_tui.graph.prose.language import Language
from doceval_tui.graph.prose.words import in_brackets, is_function_word, is_plural, is_verb, spell_out, tokens_of
from doceval_tui.graph.statement import Clause, Trigger

MOST_BREAKS_TRIED = 10
LONGEST_GUESSED_SUBJECT = 4
COMMA = re.compile(", ")


@immutable
class Proposition:
    start: int
    end: int
    """Its place in the sentence."""
    clause: Clause
    condition: str = ""
    trigger: Trigger = ""
    exception: str = ""
    condition_first: bool = False
    standalone: bool = True

    @property
    def text(self) -> str:
        main = (
            (self.condition, self.clause.statement) if self.condition_first else (self.clause.statement, self.condition)
        )
        return ", ".join(filter(None, (self.clause.opening, *main, self.exception)))


def propositions_of(text: str, language: Language) -> list[Proposition]:
    found: list[Proposition] = []
    example = language.find("trailing_example", text)
    if example and not in_brackets(text, example.start()):
        text = text[: example.start()]
    for start, end, joined in _independent_clauses(text, language):
        for proposition in _with_shared_subject(text, start, end, language):
            if joined and found and found[0].start == 0:
                proposition = _under_same_opening(proposition, found[0])
            if found and language.find("gives_reason", text[:start]):
                proposition = _for_reason(proposition, found[-1])
            is_doubtful = (
                proposition.clause.guessed and proposition.clause.subject.count(" ") >= LONGEST_GUESSED_SUBJECT
            )
            leans = proposition.standalone and (is_doubtful or not stands_alone(proposition.text, language))
            found.append(replace(proposition, standalone=False) if leans else proposition)
    return found


def stands_alone(text: str, language: Language) -> bool:
    """Whether a reader needs no other text to know what this speaks of."""
    text = language.pattern("cross_reference").sub("", text)
    if pronoun := language.find("pronoun", text):
        text = language.pattern("empty_it").sub("", text)
        pronoun = language.find("pronoun", text)
    if language.find("leaning", text):
        return False
    if pronoun is None:
        return True
    before = [token for token in tokens_of(text[: pronoun.start()]) if _may_be_noun(token.word, language)]
    if language.match("plural_object", pronoun[0]):
        return any(is_plural(token, language) for token in before)
    return bool(before)


def _may_be_noun(word: str, language: Language) -> bool:
    if not word[0].isalpha() or language.has("conditions", word):
        return False
    return not is_function_word(word, language) and not is_verb(word, language)


def _independent_clauses(text: str, language: Language) -> list[tuple[int, int, bool]]:
    """The start and end of each, and whether `and` or `but` joins it to the one before."""
    pieces, start, joined = [], 0, False
    for mark in list(language.pattern("clause_break").finditer(text))[:MOST_BREAKS_TRIED]:
        before, after = text[start : mark.start()], text[mark.end() :]
        if not in_brackets(text, mark.start()) and _is_break(mark, before, after, language):
            pieces.append((start, mark.start(), joined))
            start, joined = mark.end(), bool(mark["joined"])
    return [*pieces, (start, len(text), joined)]


def _is_break(mark: re.Match[str], before: str, after: str, language: Language) -> bool:
    if mark["joined"]:
        first_word = after.partition(" ")[0]
        has_comma = mark[0].startswith(",")
        opens = language.has("clause_starters", first_word) or language.match("leading_condition", after)
        if not (opens or (has_comma and first_word[:1].isupper())):
            return False
        if not has_comma and (language.find("closing_condition", before) or language.find("restrictive", before)):
            return False
    second = parse_clause(after, language)
    is_full_stop = mark[0].startswith(";") and language.find("inner_modal", before)
    if not (mark["joined"] or is_full_stop) and has_opening(before, language) and "," not in before:
        return False
    if second and not second.verb and language.find("gives_reason", mark[0]):
        return False
    if second is None or (mark["joined"] and ("," in second.subject or len(second.subject.split()) > 6)):
        return False
    first = parse_clause(before, language)
    return first is not None and not (mark["joined"] and language.match("describing_verb", first.verb))


def _with_shared_subject(text: str, start: int, end: int, language: Language) -> list[Proposition]:
    """`Keys must be rotated and must not be shared` is two."""
    marks = [
        mark for mark in language.pattern("next_duty").finditer(text, start, end) if not in_brackets(text, mark.start())
    ]
    first = _proposition(text[start : marks[0].start()], start, marks[0].start(), language) if marks else None
    if first is None or language.find("reported_clause", first.clause.rest):
        whole = _proposition(text[start:end], start, end, language)
        return [whole] if whole else []
    found = [first] if first.clause.rest else []
    # In "it is not sold abroad, and must be returned" the first half may say where the second holds.
    is_limited = first.clause.negated and language.has("forms_of_be", first.clause.verb)
    for mark, stop in zip(marks, [*(mark.start() for mark in marks[1:]), end], strict=True):
        later = _proposition(f"{first.clause.subject} {text[mark.end() : stop]}", mark.end(), stop, language)
        if later:
            comes_after = language.find("then", mark[0] + text[mark.end() : stop])
            found.append(replace(_under_same_opening(later, first), standalone=not (is_limited or comes_after)))
    return found


def _under_same_opening(later: Proposition, first: Proposition) -> Proposition:
    clause = replace(later.clause, opening=later.clause.opening or first.clause.opening)
    if first.condition_first and not later.condition:
        return replace(later, clause=clause, condition=first.condition, trigger=first.trigger, condition_first=True)
    return replace(later, clause=clause)


def _for_reason(later: Proposition, reason: Proposition) -> Proposition:
    """In `the lock is shut on Sundays, so boats must wait`, they need not wait on other days."""
    return replace(later, clause=replace(later.clause, opening=reason.text), standalone=False)


def _proposition(text: str, start: int, end: int, language: Language) -> Proposition | None:
    text = without_connective(spell_out(text, language), language).rstrip(END_MARKS)
    if never := language.match("never", text):
        subject_first = parse_clause(_with_modal_after_subject(never, language), language)
        return Proposition(start, end, replace(subject_first, negated=True)) if subject_first else None
    opening, main = split_opening(text, language)
    opening, condition, trigger = _leading_condition(opening, language)
    clause = bare_clause(main, language, opening)
    if clause is None:
        return None
    clause, exception = _cut_exception(clause, language)
    condition_first = bool(condition)
    if not condition:
        clause, condition, trigger = _cut_condition(clause, language)
    if trigger == "unless":
        return Proposition(start, end, clause, exception=condition)
    return Proposition(start, end, clause, condition, trigger, exception, condition_first)


def _with_modal_after_subject(never: re.Match[str], language: Language) -> str:
    rest = never["rest"]
    verb = next((token for token in tokens_of(rest)[1:] if is_verb(token.word, language)), None)
    return f"{rest[: verb.start]}{never['modal']} {rest[verb.start :]}" if verb else ""


def _leading_condition(opening: str, language: Language) -> tuple[str, str, Trigger]:
    """What is left of the opening, the condition in it, and how that is put."""
    starts = [0, *(comma.end() for comma in COMMA.finditer(opening))] if opening else []
    for start in starts:
        found = language.match("leading_condition", opening[start:])
        if found and not language.match("empty_condition", opening[start:]):
            trigger: Trigger = "unless" if language.has("exceptions", found["word"]) else _trigger(found)
            return opening[:start].rstrip(", "), opening[start:], trigger
    return opening, "", ""


def _trigger(found: re.Match[str]) -> Trigger:
    return "only_if" if found["only"] else "if"


def _cut_exception(clause: Clause, language: Language) -> tuple[Clause, str]:
    for found in language.pattern("exception").finditer(" " + clause.rest):
        if cut := cut_at(clause, found):
            return cut
    return clause, ""


def _cut_condition(clause: Clause, language: Language) -> tuple[Clause, str, Trigger]:
    if language.match("describing_verb", clause.verb):
        return clause, "", ""
    rest = " " + clause.rest
    for found in language.pattern("closing_condition").finditer(rest):
        word_before = (f"{clause.verb}{rest[: found.start()]}").rpartition(" ")[2]
        if language.has("asking_verbs", word_before) and not is_function_word(word_before, language):
            break
        if any(language.find(name, rest[: found.start()]) for name in ("inner_modal", "own_condition")):
            break
        if language.has("asking_verbs", word_before) or not _is_condition(found, rest[found.end() :], language):
            continue
        if cut := cut_at(clause, found):
            condition = without_connective(cut[1], language)
            return cut[0], language.pattern("contrast").sub("", condition), _trigger(found)
    return clause, "", ""


def _is_condition(found: re.Match[str], words: str, language: Language) -> bool:
    if language.match("empty_condition", words.partition(",")[0].partition(" (")[0].rstrip(")")):
        return False
    if not language.match("needs_clause", found["word"]):
        return True
    clause = bare_clause(words, language)
    return clause is not None and bool(clause.verb) and not language.match("place_word", found["word"])


def cut_at(clause: Clause, found: re.Match[str]) -> tuple[Clause, str] | None:
    """The clause up to the match, and the words from there on. None inside an aside."""
    rest = found.string
    words = rest[found.start() :].lstrip(", ")
    if in_brackets(rest, found.start()) or (words.startswith("(") and words.find(")") != len(words) - 1):
        return None
    predicate = " ".join(clause.predicate.split()[: -len(words.split())]).rstrip(",")
    shorter = replace(clause, rest=rest[: found.start()].strip(), predicate=predicate)
    return shorter, words[1:-1] if words.startswith("(") else words
