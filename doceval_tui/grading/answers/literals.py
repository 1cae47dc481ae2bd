"""Names that are typed and not said: identifiers, file names, commands and versions. One character makes another."""

import re

from doceval_tui.grading.answers.finding import Span

_OPTION = re.compile(r" (?:--?|–)[A-Za-z]")
_LITERAL = re.compile(rf"{_OPTION.pattern}|[^\W_]_[^\W_]|^[\w-]+\.[a-z]{{1,4}}$|^[./~]*/\w")
_TOKEN_WITH_SIGN = re.compile(r"[\w.+-]{0,64}@\w[\w./-]*|(?<![\w&])#[a-z][\w-]*", re.IGNORECASE)
_ONE_TOKEN = re.compile(r"[a-z\d]+(?:[-_.][a-z\d]+)+|\w+_\w+")
_MINUS_GRADE = re.compile(r"[A-Z]{1,3}[-−]")
_GOES_ON = re.compile(r"_\w|-(?:[a-z]{1,2}|\w*\d\w*|alpha|beta|dev|pre)\b")
_BEGAN_EARLIER = re.compile(r"(?<=[^\W_]_)")
_SWITCH = re.compile(r"(?<!\S)-[A-Za-z]\b")
_VERSION = re.compile(r"\d+(?:\.\d+)+")
_REACH = 120


def is_literal(name: str) -> bool:
    """Whether its words have to stand in their order, and none can be left out."""
    return bool(_LITERAL.search(name)) or is_address(name)


def is_address(name: str) -> bool:
    """An e-mail address, a `@handle` or a `#channel`."""
    return bool(_TOKEN_WITH_SIGN.fullmatch(name))


def is_another_literal(text: str, span: Span, name: str) -> bool:
    """Whether what was found is part of a longer token, such as `1.4-rc1`, or has `v` or `-v` for `-V`."""
    start, end = span
    if is_address(name):
        # Without its sign it still counts, unless the reply has another that has one.
        near = _TOKEN_WITH_SIGN.finditer(text, max(0, start - _REACH), end + _REACH)
        signed = {found.span(): found[0].rstrip("./").lower() == name.lower() for found in near}
        around = (same for (first, last), same in signed.items() if first <= start and end <= last)
        return not next(around, any(signed.values()) or not signed)
    if _MINUS_GRADE.fullmatch(name):
        return not text.startswith(("-", "−", " minus", " negative"), end)
    if _ONE_TOKEN.fullmatch(name) and text[start:end].lower() == name.lower():
        return bool(_GOES_ON.match(text, end) or _BEGAN_EARLIER.match(text, start))
    if _OPTION.search(name) and not _OPTION.search(text, start, end):
        return True
    wanted, said = _SWITCH.findall(name), _SWITCH.findall(text[start:end])
    return bool(wanted and said) and said != wanted


def version_spellings(name: str) -> list[str]:
    """With or without a `v`, and with or without a third part that is zero."""
    if name.startswith("v") and _VERSION.fullmatch(name, 1):
        return [name[1:], *version_spellings(name[1:])[1:]]
    if not _VERSION.fullmatch(name):
        return []
    others = [f"{name}.0"] if name.count(".") == 1 else [name[:-2]] if name.endswith(".0") else []
    return [f"v{name}", *others, *(f"v{other}" for other in others)]
