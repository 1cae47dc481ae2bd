"""Other names for a thing: abbreviations in brackets, and terms that the text defines."""

import re
from collections.abc import Iterator

from doceval_tui.graph.prose.language import Language

BRACKETED = re.compile(r" \((?P<inside>[^()]{2,80})\)")
SHORT_FORM = re.compile(r"(?=.*[A-Z].*[A-Z])[\w&/-]{2,12}")
WORD = re.compile(r"-?[^\W_][\w’'&]*")
LETTER = re.compile(r"[^\W\d_]")
WORDS_BEYOND_LETTERS = 4
MOST_LETTERS_OF_A_WORD = 4
LONGEST_NAME = 120


def aliases_in(text: str, language: Language) -> Iterator[tuple[str, str]]:
    """Each full name with its other name."""
    for found in BRACKETED.finditer(text):
        before = re.split(r"[.;:()] ", text[max(0, found.start() - LONGEST_NAME) : found.start()])[-1]
        inside, last_word = found["inside"].strip('"“”'), before.rpartition(" ")[2]
        if SHORT_FORM.fullmatch(inside) and (name := _spelled_out(inside, before, language)):
            yield name, inside
        elif SHORT_FORM.fullmatch(last_word) and _spelled_out(last_word, inside, language) == inside:
            yield inside, last_word
    if not language.find("defines", text):
        return
    for pattern in ("defined_term", "stands_for", "also_known"):
        if defined := language.find(pattern, text):
            name = _without_article(defined["name"].strip(" ,"), language)
            if name.count(" ") < 6 and _is_name(name, language):
                yield name, defined["other"]


def _spelled_out(short: str, before: str, language: Language) -> str:
    """The fewest last words of `before` that hold the short form's letters in order, each main word giving one."""
    letters = "".join(LETTER.findall(short.removesuffix("s"))).lower()
    words = list(WORD.finditer(before))[-len(short) - WORDS_BEYOND_LETTERS :]
    for count in range(2, len(words) + 1):
        chosen = [word[0].lower() for word in words[-count:]]
        opens_name = not language.has("minor_words", chosen[0]) and not chosen[0].startswith("-")
        if opens_name and _abbreviates(letters, chosen, language):
            digit_word = short[0].isdigit() and count < len(words)
            return before[words[-count - digit_word].start() :].strip()
    return ""


def _abbreviates(letters: str, words: list[str], language: Language) -> bool:
    """Whether the letters come from these words in order, each giving its first. A minor word may give none."""
    reached = {0}
    for position, written in enumerate(words, 1):
        word = written.lstrip("-")
        may_give_none = (language.has("minor_words", word) or word != written) and position < len(words)
        given = {
            end
            for start in reached
            for end in range(start + 1, min(start + MOST_LETTERS_OF_A_WORD, len(letters)) + 1)
            if _opens_and_holds(word, letters[start:end])
        }
        reached = given | reached if may_give_none else given
    return len(letters) in reached


def _opens_and_holds(word: str, letters: str) -> bool:
    remaining = iter(word)
    return word[0] == letters[0] and all(letter in remaining for letter in letters)


def _is_name(words: str, language: Language) -> bool:
    kinds = ("singular_pronouns", "plural_pronouns", "subordinators", "relatives", "modals", "forms_of_be")
    return not language.find("leaning", words) and not any(
        language.has(kind, word) for word in words.split() for kind in kinds
    )


def _without_article(name: str, language: Language) -> str:
    first, _, rest = name.partition(" ")
    return rest if rest and language.has("determiners", first) else name
