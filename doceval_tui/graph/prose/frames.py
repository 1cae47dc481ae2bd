"""What the title or lead-in of a list makes of its items: under `Don'ts`, `feed the gulls` is forbidden."""

from dataclasses import replace
from functools import lru_cache

from doceval_tui.graph.prose.language import Language
from doceval_tui.graph.prose.sentence import Sentence
from doceval_tui.graph.prose.words import is_plural, opens_with_sure_verb, tokens_of


def framed(sentence: Sentence, words: str) -> Sentence:
    """An item of a list of what is forbidden. `words` is the item without the mark or `and` that ends it."""
    language, wording = sentence.language, sentence.language.forms["wording"]
    if not _names_a_deed(sentence, words):
        return sentence
    if _starts_with_verb(sentence, words):
        before, after = f"{wording['do_not']} ", "."
        words = words[0].lower() + words[1:]
    else:
        copula = wording["are" if _has_plural_head(words, language) else "is"]
        before, after = "", f" {copula} {wording['prohibited']}."
    return replace(sentence, text=before + words + after, own=(len(before), len(before) + len(words)))


@lru_cache(maxsize=1)  # asked for each item of a list
def gives_no_orders(frame: str, language: Language) -> bool:
    """Under `Options` or `Common mistakes`, an imperative tells nobody what to do."""
    return bool(language.find("loose_frame", frame)) and not language.match("leading_condition", frame)


def _names_a_deed(sentence: Sentence, words: str) -> bool:
    """It says nothing by itself, as `No swimming` and `Dogs must be on a lead` do."""
    if sentence.label or not words or sentence.text.endswith(":") or sentence.language.find("own_force", words):
        return False
    return not any(found.clause.verb and not found.clause.guessed for found in sentence.propositions)


def _starts_with_verb(sentence: Sentence, words: str) -> bool:
    is_imperative = any(not found.clause.verb for found in sentence.propositions[:1])
    return is_imperative and (sentence.text.endswith(".") or opens_with_sure_verb(words, sentence.language))


def _has_plural_head(words: str, language: Language) -> bool:
    tokens = tokens_of(words)
    phrase = next(
        (tokens[:at] for at, token in enumerate(tokens) if at and language.has("prepositions", token.word)), tokens
    )
    return bool(phrase) and not phrase[0].word.endswith("ing") and is_plural(phrase[-1], language)
