"""Splits a clause into its opening phrase, subject, verb and rest."""

import re
from functools import lru_cache

from doceval_tui.graph.prose.language import Language
from doceval_tui.graph.prose.verbs import SHORT_SUBJECT, FiniteVerb, is_imperative, main_verb
from doceval_tui.graph.prose.words import (
    Token,
    base_of,
    is_adverb,
    is_function_word,
    is_plural,
    is_verb,
    spell_out,
    tokens_of,
)
from doceval_tui.graph.statement import Clause

END_MARKS = " .!;:,"
MOST_COMMAS_TRIED = 8
JOINING_LISTS = ("prepositions", "conjunctions", "relatives", "determiners", "subordinators")


def parse_clause(text: str, language: Language) -> Clause | None:
    """None where the text has no finite verb, or no subject before it."""
    text = without_connective(spell_out(text, language), language).rstrip(END_MARKS)
    opening, main = split_opening(text, language)
    return bare_clause(main, language, opening)


def without_connective(text: str, language: Language) -> str:
    connective = language.match("connective", text)
    return text[connective.end() :] if connective else text


def split_opening(text: str, language: Language) -> tuple[str, str]:
    """The phrase or condition before the main clause, and that clause."""
    if not has_opening(text, language):
        return "", text
    commas = [token.start for token in tokens_of(text) if token.word in (",", "—", "–")][:MOST_COMMAS_TRIED]
    splits = [(text[:comma].rstrip(), text[comma + 1 :].strip()) for comma in commas]
    if then := language.find("then", text):
        splits.append((text[: then.start()], text[then.end() :]))
    loose: tuple[str, str] | None = None
    for opening, rest in splits:
        if language.match("continuation", rest):
            continue
        main = without_connective(rest, language)
        clause = bare_clause(main, language)
        if clause and "," not in clause.subject:
            return opening, main
        if clause and not loose:
            loose = opening, main
    return loose or _split_without_comma(text, language)


@lru_cache(maxsize=1)  # asked of a sentence, and at once again of its clause
def has_opening(text: str, language: Language) -> bool:
    first = text.partition(" ")[0].rstrip(",").lower()
    if language.match("leading_condition", text) or language.match("opening_adverb", text):
        return True
    if language.match("amount_first", text):
        return False
    if language.has("opening_words", first):
        return "," in text and first != "only"
    return language.has("prepositions", first) or language.has("subordinators", first)


def bare_clause(text: str, language: Language, opening: str = "") -> Clause | None:
    """A clause that starts with its subject, or an imperative."""
    tokens = tokens_of(text)
    if len(tokens) < 2 or has_opening(text, language):
        return None
    if whole := _with_copula(text, tokens, language):
        return bare_clause(whole, language, opening)
    if _lacks_subject(tokens, language):
        return None
    if is_imperative(tokens, language):
        return _imperative(text, tokens, language, opening)
    verb = main_verb(tokens, language)
    points_back = verb and 1 < verb.index <= SHORT_SUBJECT and language.match("that_thing", text)
    if verb is None or (language.has("relatives", tokens[0].word) and not points_back):
        return None
    if verb.index > 1 and _ends_in_own_clause(tokens[verb.index - 2 : verb.index], language):
        return None
    return _declarative(text, tokens, verb, language, opening)


def _ends_in_own_clause(last_two: list[Token], language: Language) -> bool:
    """In `faults in the pump and the valves it feeds`, the verb is that of `it`."""
    noun, last = last_two
    is_noun = noun.word.isalpha() and not is_function_word(noun.word, language) and not noun.word.endswith("ing")
    return is_noun and last.word == language.forms["wording"]["it"]


def _with_copula(text: str, tokens: list[Token], language: Language) -> str:
    """`receipts required for meals` with its `are`. Empty for any other text."""
    has_verdict = not language.lists["verdicts"].isdisjoint([token.word for token in tokens])
    found = language.match("without_copula", text) if has_verdict else None
    subject = tokens_of(found["subject"]) if found else []
    if found is None or not subject:
        return ""
    if any(is_function_word(token.word, language) or _is_plain_verb(token.word, language) for token in subject):
        return ""
    closing = language.find("closing_condition", text)
    verb = main_verb([token for token in tokens if closing is None or token.start < closing.start()], language)
    if verb and verb.sure and verb.index > len(subject):
        return ""
    copula = language.forms["wording"]["are" if is_plural(subject[-1], language) else "is"]
    return f"{found['subject']}{copula} {found['verdict']}"


def _is_plain_verb(word: str, language: Language) -> bool:
    return language.has("verbs", base_of(word, "s", language) or word)


def _lacks_subject(tokens: list[Token], language: Language) -> bool:
    """A reference describes a setting as `specifies the delay`."""
    return bool(base_of(tokens[0].word, "s", language)) and tokens[1].word in language.lists["after_bare_verb"]


def _split_without_comma(text: str, language: Language) -> tuple[str, str]:
    """`If it rains the match is off`: the second clause starts at the last pronoun or article that can open one."""
    splits = []
    for token in reversed(tokens_of(text)[2:40]):
        if token.word in language.lists["clause_starters"] or _opens_order(text, token, language):
            opening, main = text[: token.start].rstrip(), text[token.start :]
            clause = bare_clause(main, language)
            last_word = opening.rpartition(" ")[2]
            joined = any(language.has(name, last_word) for name in JOINING_LISTS)
            if (
                clause
                and not joined
                and _can_open(opening, language)
                and "," not in text[: token.start + len(clause.subject) + 1]
            ):
                splits.append((opening, main))
    # A modal belongs to the outcome far more often than to the condition.
    likeliest_first = sorted(splits, key=lambda split: bool(language.find("inner_modal", split[0])))
    return next(iter(likeliest_first), ("", text))


def _opens_order(text: str, token: Token, language: Language) -> bool:
    """In `if the key is lost call the warden`, the condition has its verb before `call`."""
    marker = language.match("leading_condition", text)
    if not (marker and is_verb(token.word, language) and language.match("order_start", text[token.start :])):
        return False
    condition = bare_clause(text[marker.end() : token.start].rstrip(), language)
    return bool(condition and condition.verb and not language.find("wants_more", text[: token.start]))


def _can_open(words: str, language: Language) -> bool:
    """Only a condition has a verb of its own. Before anything else, the words are the start of the main clause."""
    if ";" in words:
        return False
    has_verb = _is_plain_verb(words.rpartition(" ")[2], language)
    return (
        not has_verb
        or not language.has("prepositions", words.partition(" ")[0])
        or bool(language.match("leading_condition", words))
    )


def _imperative(text: str, tokens: list[Token], language: Language, opening: str) -> Clause:
    # In "try not to" the verb is not negated.
    opening_words = tokens[: 1 if is_verb(tokens[0].word, language) else 2]
    negation = next((token for token in opening_words if language.has("negations", token.word)), None)
    action = text[negation.end :].strip() if negation else _uncapitalised(text)
    wording = language.forms["wording"]
    return Clause(wording["reader"], "", action, wording["do"], action, negation is not None, opening)


def _uncapitalised(order: str) -> str:
    """The whole verb, since it may be in capitals."""
    verb, space, rest = order.partition(" ")
    return verb.lower() + space + rest if verb.isupper() else order[:1].lower() + order[1:]


def _declarative(text: str, tokens: list[Token], verb: FiniteVerb, language: Language, opening: str) -> Clause:
    token, first = tokens[verb.index], verb.index
    while first > 1 and (is_adverb(word := tokens[first - 1].word, language) or language.has("negations", word)):
        if first > 2 and tokens[first - 2].word.endswith("ing") and language.has("modals", token.word):
            break  # in "staff working remotely must", the adverb is the subject's
        first -= 1
    subject = text[: tokens[first].start].strip(" ,")
    adverbs = [word.text for word in tokens[first : verb.index] if not language.has("negations", word.word)]
    negated = len(adverbs) < verb.index - first
    rest = text[token.end :]
    following = tokens[verb.index + 1 : verb.index + 3]
    if not verb.base and following:
        skips_adverb = is_adverb(following[0].word, language)
        negation = following[-1] if skips_adverb else following[0]
        if language.has("negations", negation.word) and not text[negation.end :].startswith(" only"):
            negated, rest = True, text[token.end : negation.start].rstrip() + text[negation.end :]
    if not verb.base and (ended := language.match("no_longer", rest)):
        negated, rest = True, rest[ended.end() :]
    rest = rest.strip(": ")
    if interrupted := language.match("interruption", rest):
        rest = f"{interrupted['rest']}, {interrupted['aside']}"
    if not verb.base:
        rest = " ".join([*adverbs, rest]).strip()
        return Clause(subject, token.text, rest, token.word, rest, negated, opening)
    predicate = " ".join(
        [*adverbs, verb.base, _with_base_forms(rest, language) if verb.support == "does" else rest]
    ).strip()
    if negated:
        return Clause(subject, verb.support, predicate, verb.support, predicate, True, opening)
    return Clause(
        subject, " ".join([*adverbs, token.text]), rest, verb.support, predicate, False, opening, not verb.sure
    )


def _with_base_forms(rest: str, language: Language) -> str:
    """`signs the form and files it` is asked as `sign the form and file it`."""

    def in_base_form(found: re.Match[str]) -> str:
        base = base_of(found["verb"], "s", language)
        is_verb = language.has("verbs", base) or (base and (found["object"] or found.start() == 0))
        return f"{found['joiner']} {base}{found['object'] or ''}" if is_verb else found[0]

    return language.pattern("joined_verb").sub(in_base_form, rest)
