"""What can be told of a word from its spelling and the lists of its language."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache

from doceval_tui.documents.memory import immutable
from doceval_tui.graph.prose.language import Language

TOKEN = re.compile(r"[\w$€£§#][\w$€£%/&+@'’-]*(?:[.,:]\w[\w%/'’-]*)*|\S")
STRAIGHT_QUOTES = re.compile(r'(?<!\w)"([^"]*)"')
BRACKET_DEPTH = {"(": 1, "[": 1, "“": 1, ")": -1, "]": -1, "”": -1}
KNOWN_WORDS = 1 << 13
FUNCTION_LISTS = (
    "determiners",
    "prepositions",
    "subordinators",
    "conjunctions",
    "relatives",
    "plural_pronouns",
    "singular_pronouns",
    "negations",
    "adverbs",
)
AUXILIARY_LISTS = ("modals", "forms_of_be", "forms_of_have", "forms_of_do")


@immutable
class Token:
    text: str
    word: str
    """In lower case."""
    start: int
    end: int


def tokens_of(text: str) -> list[Token]:
    """The words and marks outside brackets and quotes, which hold no part of a clause's frame."""
    tokens, depth = [], 0
    for found in TOKEN.finditer(STRAIGHT_QUOTES.sub(r"“\1”", text) if '"' in text else text):
        written = found[0]
        if written in BRACKET_DEPTH:
            depth = max(depth + BRACKET_DEPTH[written], 0)
            if written == "”":
                tokens.append(Token("quoted", "quoted", found.start(), found.end()))
        elif not depth:
            tokens.append(Token(written, written.lower(), found.start(), found.end()))
    return tokens


def in_brackets(text: str, offset: int) -> bool:
    before = text[:offset]
    return before.count("(") > before.count(")") or before.count("[") > before.count("]")


def is_auxiliary(word: str, language: Language) -> bool:
    return word in _words_in(AUXILIARY_LISTS, language)


@lru_cache(maxsize=KNOWN_WORDS)
def is_function_word(word: str, language: Language) -> bool:
    return is_auxiliary(word, language) or word in _words_in(FUNCTION_LISTS, language)


@cache
def _words_in(lists: tuple[str, ...], language: Language) -> frozenset[str]:
    return frozenset().union(*(language.lists[name] for name in lists))


@lru_cache(maxsize=KNOWN_WORDS)
def is_verb(word: str, language: Language) -> bool:
    stem = word.removeprefix("re-").removeprefix("pre-")
    return stem in language.lists["verbs"] or stem in language.lists["noun_verbs"]


def opens_with_sure_verb(text: str, language: Language) -> bool:
    """Unlike in `record keeping`, the first word cannot be a noun in `submit forms` or `record the time`."""
    first, second, *_ = (*text.split(), "", "")
    return language.has("verbs", first) or language.has("determiners", second)


@lru_cache(maxsize=KNOWN_WORDS)
def is_adverb(word: str, language: Language) -> bool:
    return word in language.lists["adverbs"] or (word.endswith("ly") and word not in language.lists["not_adverbs"])


def is_participle(word: str, language: Language) -> bool:
    return word in language.lists["participles"] or (word.endswith("ed") and not is_verb(word, language))


def is_plural(token: Token, language: Language) -> bool:
    if token.word in language.lists["plural_nouns"] or token.word in language.lists["plural_pronouns"]:
        return True
    return token.text.endswith("s") and not token.word.endswith(("ss", "us", "is", "'s", "’s"))


@lru_cache(maxsize=KNOWN_WORDS)
def base_of(word: str, ending: str, language: Language) -> str:
    """The known verb that gives this word with `s`, `ed` or `ing`. Empty where there is none."""
    if not word.endswith(ending):
        return ""
    stem = word.removesuffix(ending)
    if ending == "s":
        guesses = [stem, stem.removesuffix("e"), stem.removesuffix("ie") + "y"]
    else:
        undoubled = stem[:-1] if stem[-1:] == stem[-2:-1] else stem
        guesses = [stem + "e", stem, undoubled, stem.removesuffix("i") + "y"]
    return next((guess for guess in guesses if is_verb(guess, language)), "")


def spell_out(text: str, language: Language) -> str:
    """Without contractions, so that each auxiliary and `not` is a word."""
    if not _may_contract(text, language):
        return text
    full_forms = language.forms["contractions"]
    return language.pattern("contraction").sub(lambda short: full_forms[short[0].lower().replace("’", "'")], text)


def contractions_in(sentence: str, language: Language) -> Iterator[tuple[str, str]]:
    """Each one spelled out, and as it is written."""
    for found in language.pattern("contraction").finditer(sentence) if _may_contract(sentence, language) else ():
        short = sentence[sentence.rfind(" ", 0, found.start()) + 1 : found.end()]
        yield spell_out(short, language), short


def _may_contract(text: str, language: Language) -> bool:
    return any(map(text.lower().__contains__, language.lists["signs_of_contraction"]))


def capitalised(text: str) -> str:
    """A name such as `eBerth` stays as it is."""
    return text if re.match(r"[a-z]+[A-Z]", text) else text[:1].upper() + text[1:]
