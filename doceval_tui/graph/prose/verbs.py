"""Finds the verb of a clause, with no tagger: from word lists, agreement and the words on either side."""

from itertools import pairwise

from doceval_tui.documents.memory import immutable
from doceval_tui.graph.prose.language import Language
from doceval_tui.graph.prose.words import (
    Token,
    base_of,
    is_adverb,
    is_auxiliary,
    is_function_word,
    is_participle,
    is_plural,
    is_verb,
)

LONGEST_SUBJECT = 40
SHORT_SUBJECT = 4
CURRENCY_SIGNS = "$€£"


@immutable
class FiniteVerb:
    index: int
    base: str = ""
    """Empty for an auxiliary."""
    support: str = ""
    """The form of `do` that its question needs."""
    sure: bool = True


def main_verb(tokens: list[Token], language: Language) -> FiniteVerb | None:
    """The first sure verb outside the subject's relative clauses, or else the first likely one."""
    likely: FiniteVerb | None = None
    passed_over: FiniteVerb | None = None
    relative_at = 0
    resume = 1
    for index, token in enumerate(tokens[:LONGEST_SUBJECT]):
        if index < resume:
            continue
        if token.word == "," and _is_aside(tokens, relative_at, language):
            relative_at = 0
        ends_clause = token.word in {";", ":"} or _opens_clause(tokens, index, language)
        if ends_clause and (likely or not token.word.isalpha()):
            break
        if ends_clause:
            relative_at = index
            continue
        verb = _finite_verb(tokens, index, language)
        if verb is None:
            continue
        if relative_at or _is_joined(tokens, index, language):
            if likely:
                break
            # In "boats that leak are towed" no list has the clause's own verb, so this is the main one after all.
            passed_over = verb if _may_hide_verb(tokens, relative_at, verb, language) else None
            relative_at, resume = 0, _after_verb_group(tokens, index, language)
        elif _is_in_subject(tokens, verb, language):
            continue
        elif verb.sure:
            return verb
        elif likely is None or likely.index == index - 1:
            likely = verb
    return likely or passed_over or _guessed_verb(tokens, language)


def _is_aside(tokens: list[Token], opening: int, language: Language) -> bool:
    """In `keys, if lost, are replaced`, the condition ends at the comma and has no verb of its own."""
    return opening > 0 and tokens[opening - 1].word == "," and language.has("conditions", tokens[opening].word)


def _is_in_subject(tokens: list[Token], verb: FiniteVerb, language: Language) -> bool:
    """In `door controls such as keypads are tested`, nothing opens a second clause for `are`."""
    if not language.has("noun_verbs", verb.base) or language.has("reporting_verbs", verb.base):
        return False
    for index in range(verb.index + 1, min(len(tokens), LONGEST_SUBJECT)):
        word = tokens[index].word
        if not word[0].isalnum() or (index == verb.index + 1 and language.has("articles", word)):
            return False
        if _opens_clause(tokens, index, language) or language.has("joins_clauses", word):
            return False
        if is_auxiliary(word, language):
            return _finite_verb(tokens, index, language) is not None
    return False


def _may_hide_verb(tokens: list[Token], relative_at: int, verb: FiniteVerb, language: Language) -> bool:
    between = tokens[relative_at + 1 : verb.index]
    if not relative_at or verb.base or not between or not language.find("restrictive", f" {tokens[relative_at].word} "):
        return False
    return between[0].text.islower() and not is_function_word(between[0].word, language)


def _guessed_verb(tokens: list[Token], language: Language) -> FiniteVerb | None:
    """In `the display dims after a minute` no list has the verb, but its ending and its place give it away."""
    if not language.has("singular_starters", tokens[0].word):
        return None
    for index, token in enumerate(tokens[2:5], 2):
        previous, after = tokens[index - 1], tokens[index + 1].word if index + 1 < len(tokens) else ""
        if _needs_noun(previous, language) or is_plural(previous, language) or not previous.word.isalpha():
            return None
        has_object = language.has("determiners", after) or after[:1].isdigit() or language.has("after_verbs", after)
        if has_object and token.text.islower() and is_plural(token, language) and not token.word.endswith("es"):
            return FiniteVerb(index, token.word.removesuffix("s"), "does", sure=False)
    return None


def is_imperative(tokens: list[Token], language: Language) -> bool:
    words = [token.word for token in tokens[:4]]
    if language.has("determiners", words[0]) or language.has("never_imperative", words[0]):
        return False
    if words[0] == "never" and not is_auxiliary(words[1], language):
        return True
    while words and (is_adverb(words[0], language) or language.has("negations", words[0])):
        words, tokens = words[1:], tokens[1:]
    if len(words) < 2:
        return False
    if language.has("forms_of_do", words[0]):
        return language.has("negations", words[1])
    if is_auxiliary(words[1], language) or words[1] in {"of", ":"} or words[1:3] == ["such", "as"]:
        return False
    if any(language.has("negations", word) and is_participle(after, language) for word, after in pairwise(words)):
        return False  # "file not found"
    if not is_verb(words[0], language):
        return _is_unlisted_imperative(tokens, language)
    if language.has("determiners", words[1]) or language.has("object_pronouns", words[1]):
        return True
    if language.has("takes_clause", words[0]):
        return True
    verb = main_verb(tokens, language)
    if language.has("verbs", words[0]):
        return verb is None or bool(verb.base) or verb.index > 4
    return verb is None


def _is_unlisted_imperative(tokens: list[Token], language: Language) -> bool:
    """`Descale the boiler`: a plain word before an article, and no other verb."""
    word = tokens[0].word
    if not word.isalpha() or word.endswith(("s", "ed", "ing")) or not language.has("object_starters", tokens[1].word):
        return False
    if is_function_word(word, language) or language.has("participles", word):
        return False
    return main_verb(tokens, language) is None


def _opens_clause(tokens: list[Token], index: int, language: Language) -> bool:
    word = tokens[index].word
    if word == "that" and language.has("prepositions", tokens[index - 1].word):
        return False
    if language.has("plural_pronouns", word):
        # "the leave you take" has no "that".
        before = tokens[index - 1].word
        return before.isalpha() and not (language.has("prepositions", before) or language.has("conjunctions", before))
    if language.has("articles", word) and index > 1:
        # Nor has "the way the form is signed".
        before = tokens[index - 1].word
        is_noun = before.isalpha() and not is_function_word(before, language) and not is_participle(before, language)
        may_be_verb = before.endswith(("ing", "s")) or is_verb(before, language) or tokens[index - 2].word == "to"
        opens_phrase = tokens[index - 2].word == "of" or language.has("object_starters", tokens[index - 2].word)
        return is_noun and (not may_be_verb or (opens_phrase and before.endswith("s")))
    return language.has("relatives", word) or language.has("subordinators", word)


def _is_joined(tokens: list[Token], index: int, language: Language) -> bool:
    return language.has("conjunctions", tokens[index - 1].word)


def _after_verb_group(tokens: list[Token], index: int, language: Language) -> int:
    if not is_auxiliary(tokens[index].word, language):
        return index + 2
    takes_base = language.has("modals", tokens[index].word) or language.has("forms_of_do", tokens[index].word)
    index += 1
    while index < len(tokens) and (
        language.has("negations", tokens[index].word) or is_adverb(tokens[index].word, language)
    ):
        index += 1
    return index + takes_base


def _finite_verb(tokens: list[Token], index: int, language: Language) -> FiniteVerb | None:
    token = tokens[index]
    if token.text.istitle():
        return None
    before = index - 1
    while before > 0 and is_adverb(tokens[before].word, language):
        before -= 1
    previous = tokens[before]
    if previous.word == "to" or language.has("modals", previous.word):
        return None
    if is_auxiliary(token.word, language):
        is_noun = language.has("determiners", previous.word) and before > 0
        is_condition = language.match("inverted_condition", " ".join(near.word for near in tokens[index : index + 2]))
        return None if is_noun or is_condition else _auxiliary(tokens, index, language)
    return _lexical_verb(tokens, index, previous, language)


def _auxiliary(tokens: list[Token], index: int, language: Language) -> FiniteVerb:
    word = tokens[index].word
    following = [token.word for token in tokens[index + 1 : index + 4] if not is_adverb(token.word, language)]
    after = following[0] if following else ""
    helps = language.has("negations", after) or is_participle(after, language)
    if language.has("forms_of_have", word) and not helps:
        return FiniteVerb(index, "have", {"has": "does", "have": "do", "had": "did"}[word])
    return FiniteVerb(index)


def _lexical_verb(tokens: list[Token], index: int, previous: Token, language: Language) -> FiniteVerb | None:
    word = tokens[index].word
    after = tokens[index + 1].word if index + 1 < len(tokens) else ""
    pronoun = language.has("plural_pronouns", previous.word) or language.has("singular_pronouns", previous.word)
    relative = language.has("relatives", previous.word)
    if not (pronoun or relative) and _needs_noun(previous, language):
        return None
    plural = is_plural(previous, language)
    if previous.word in language.lists["before_any_verb"] and not is_verb(word, language):
        return _unlisted_verb(tokens[index], index, previous, language)
    if (base := base_of(word, "s", language)) and not language.has("plural_pronouns", previous.word):
        support, agrees = "does", not plural
    elif is_verb(word, language) and word != "be":
        base, support, agrees = word, "do", plural or relative
    elif base := language.forms["past"].get(word) or base_of(word, "ed", language):
        is_past = pronoun or relative or language.has("determiners", after) or word in language.forms["past"]
        return FiniteVerb(index, base, "did", sure=pronoun) if is_past else None
    else:
        return None
    if language.has("verbs", base):
        return FiniteVerb(index, base, support, sure=agrees or support == "does")
    if _reads_as_noun(tokens, index, previous, language):
        return None
    if language.match("needs_to", f"{word} {after}") and not language.match("adjective_ending", previous.word):
        return FiniteVerb(index, base, support)
    has_object = _opens_object(after, language)
    agrees_further_back = support == "do" and _follows_plural_phrase(tokens, index, language)
    if not (agrees or has_object or agrees_further_back):
        return None
    return FiniteVerb(index, base, support, sure=agrees and (has_object or (pronoun and previous.word != "this")))


def _opens_object(word: str, language: Language) -> bool:
    return language.has("determiners", word) or language.has("object_pronouns", word) or word[:1].isdigit()


def _reads_as_noun(tokens: list[Token], index: int, previous: Token, language: Language) -> bool:
    """For a word that may be either: `20 requests`, `scan results delivered`, `the use of`, `access is`."""
    after = tokens[index + 1].word if index + 1 < len(tokens) else ""
    if after == "of" or (is_auxiliary(after, language) and not language.has("relatives", previous.word)):
        return True
    if language.has("plural_pronouns", previous.word) or language.has("singular_pronouns", previous.word):
        return False
    if not after:
        return not (language.has("determiners", tokens[0].word) and index < SHORT_SUBJECT)
    is_described = previous.word.isdigit() or language.match("adjective_ending", previous.word)
    return bool(base_of(after, "ed", language) or (is_described and not _opens_object(after, language)))


def _follows_plural_phrase(tokens: list[Token], index: int, language: Language) -> bool:
    """In `members who joined last year pay less` and `orders over $50 ship free` the subject is some way back."""
    if tokens[index - 1].word[0] in CURRENCY_SIGNS:
        return True
    pairs = pairwise(tokens[: index - 1])
    return any(is_plural(noun, language) and language.has("before_any_verb", word.word) for noun, word in pairs)


def _unlisted_verb(token: Token, index: int, previous: Token, language: Language) -> FiniteVerb | None:
    """After `who` or `they` comes a verb, known or not."""
    word = token.word
    if not word[0].isalpha() or is_adverb(word, language) or _needs_noun(token, language):
        return None
    if any(language.has(name, word) for name in ("plural_pronouns", "negations", "subordinators", "relatives")):
        return None
    if word.endswith("ed") or word in language.forms["past"] or language.has("participles", word):
        base = language.forms["past"].get(word) or base_of(word, "ed", language)
        # Without its base form the verb cannot be put into a question, but it still ends a relative clause.
        return FiniteVerb(index, base, "did") if base or previous.word == "who" else None
    return FiniteVerb(index, base_of(word, "s", language) or word, "do")


def _needs_noun(previous: Token, language: Language) -> bool:
    if previous.word.endswith(("'s", "’s")):
        return True
    return any(language.has(name, previous.word) for name in ("determiners", "prepositions", "conjunctions"))
