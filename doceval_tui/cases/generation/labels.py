"""The name of a column or a key as English words: its main noun, its number and its capitals."""

import re

from doceval_tui.cases.generation import grammar, nouns, table_words
from doceval_tui.cases.generation.index import BRACKETS, FactIndex
from doceval_tui.graph.prose.language import english
from doceval_tui.graph.prose.words import is_verb
from doceval_tui.values.words import singular

MOST_PLAIN_WORDS = 5
CAPITALISED = re.compile(r"[A-Z][a-z]+(?:-[a-z]+)*\.?")
FUNCTION_WORDS = grammar.AUXILIARIES | grammar.QUESTION_WORDS | grammar.PREPOSITIONS | grammar.DETERMINERS
CUT_OR_SIGNED = re.compile(r"\.(?! ?\d)|[^\w\s&/@%'’.+,:–—-]|\w/\w+/|_")
ORDINARY_ENDINGS = ("tion", "ting", "ded", "ted", "ical", "imal", "tic", "ual")
"""Hardly any proper name ends so."""
NEVER_NAMES = (
    nouns.ATTRIBUTES | nouns.MODIFIERS | table_words.CLASSIFIERS | table_words.TIMED_DEEDS | table_words.CONTAINERS
)
AFTER_HEAD = re.compile(r" (?:of|per|for|in|to|on|at|by|with|from|above|below|after|before) ", re.IGNORECASE)


def is_noun_phrase(label: str) -> bool:
    words = BRACKETS.sub("", label).casefold().split()
    if not words or len(words) > MOST_PLAIN_WORDS or not words[0][0].isalpha() or label.endswith("?"):
        return False
    openers = FUNCTION_WORDS | grammar.PRONOUNS
    is_participle = len(words) == 1 and words[0].endswith("ed") and not words[0].endswith("eed")
    return not (words[0] in openers or words[-1] in grammar.PREPOSITIONS or "than" in words or is_participle)


def head_of(label: str) -> str:
    """The word that says what a name is the name of: `Cost` in `Unit Cost of Spares (net)`."""
    return AFTER_HEAD.split(BRACKETS.sub("", label).strip())[0].rpartition(" ")[2]


def noun_of(label: str) -> str:
    return singular(head_of(label).casefold())


def is_plural(label: str) -> bool:
    head = head_of(label)
    return head.isalpha() and head[1:].islower() and noun_of(label) != head.casefold()


def is_cryptic(label: str) -> bool:
    """Whether it is cut short or has a sign for a word."""
    return bool(CUT_OR_SIGNED.search(BRACKETS.sub("", label)))


def common_noun(index: FactIndex, label: str) -> str:
    """A column's name without the capitals that it has only for being one."""
    if label not in index.common_nouns:
        index.common_nouns[label] = _common_noun(index, label)
    return index.common_nouns[label]


def _common_noun(index: FactIndex, label: str) -> str:
    label = re.sub(r"^(?:#|[Nn]o\.)\s*(?:of )?(?=\w)", "number of ", " ".join(label.split()).rstrip(":"))
    label = re.sub(r" (?:to|for) [Yy]ou$", "", label.replace(", per ", " per "))
    label = re.sub(r"^[Tt]he (?=\w)|\(s\)", "", re.sub(r"^% (?:of (?:the )?)?[Tt]otal$", "% of the total", label))
    label = re.sub(r"^% (?=of )", "percentage ", label)
    if (
        label.isupper()
        and " " in label
        and all(
            word.isalpha() and (_is_common(index, word) or word.lower() in FUNCTION_WORDS) for word in label.split()
        )
    ):
        label = label.lower()
    words = " ".join(map(_spelled_out, label.split())).split()
    capitals = [word for word in words if CAPITALISED.fullmatch(word)]
    in_sentence_case = capitals == words[:1] and any(word.islower() for word in words)
    is_common = label.casefold().startswith(grammar.COUNTS_OF) or all(_is_common(index, word) for word in capitals)
    if is_common or (in_sentence_case and not index.keeps_capital(words[0], words[1])):
        return " ".join(word.lower() if word in capitals else word for word in words)
    return " ".join(words)


def _spelled_out(word: str) -> str:
    spelled = table_words.COLUMN_SHORTHANDS.get(word.casefold(), word)
    is_shouted = word.isupper() and len(word) > 3 and (is_attribute(word.lower()) or word.lower() in nouns.MODIFIERS)
    return spelled.capitalize() if is_shouted or (spelled != word and word.istitle()) else spelled


def is_attribute(noun: str) -> bool:
    return noun in nouns.ATTRIBUTES or (noun.endswith(nouns.NOUN_ENDINGS) and noun != "information")


def _is_common(index: FactIndex, word: str) -> bool:
    noun = singular(word.lower())
    is_known = noun in NEVER_NAMES or (noun in nouns.COUNTED and noun != word.lower())
    is_ordinary = is_attribute(noun) or noun.endswith(ORDINARY_ENDINGS) or index.is_common_word(word)
    is_ordinary = is_ordinary or is_verb(noun, english())
    return is_known or (is_ordinary and not index.is_name(word))
