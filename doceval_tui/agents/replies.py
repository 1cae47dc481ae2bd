"""What a reply's own text says about it."""

import re

_CLOSING_TAG = re.compile(r"</think(?:ing)?>")
_OPENING_TAG = re.compile(r"\s*<think(?:ing)?>")
_NOT_WORDS = re.compile(r"[\W_]+")


def split_thinking(text: str) -> tuple[str, str]:
    """The thoughts and the answer. The opening tag may have been in the prompt; without a closing one, no answer."""
    *thoughts, answer = _CLOSING_TAG.split(text)
    if _OPENING_TAG.match(answer):
        thoughts, answer = [*thoughts, answer], ""
    return _OPENING_TAG.sub("", "\n".join(thoughts)).strip(), answer.strip()


def has_phrase(text: str, phrases: tuple[str, ...]) -> bool:
    """Whole words in order, whatever their case, spacing and punctuation."""
    if not phrases:
        return False
    words = _words(text)
    return any(_words(phrase) in words if _is_spaced(phrase) else phrase in text for phrase in phrases)


def _words(text: str) -> str:
    return f" {_NOT_WORDS.sub(' ', text.casefold()).strip()} "


def _is_spaced(phrase: str) -> bool:
    """Scripts without letter case, such as Chinese, mostly have no spaces between words either."""
    return phrase.lower() != phrase.upper() or phrase.isdigit()
