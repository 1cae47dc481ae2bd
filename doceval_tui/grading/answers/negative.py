"""A cell that denies, such as "Not covered". A reply may deny it in any way, and has its very words when it affirms."""

from collections.abc import Iterator

from doceval_tui.grading.answers.content import term
from doceval_tui.grading.answers.declining import LACKS_KNOWLEDGE
from doceval_tui.grading.answers.finding import Span
from doceval_tui.grading.answers.phrases import pattern
from doceval_tui.grading.answers.reading import Reading
from doceval_tui.values.words import WORD, words

_DENIAL = pattern(r"(?:not|no|never) (?:yet )?(?P<denied>[a-z]+(?: [a-z]+)?)\.?")
_DENIED_HERE = pattern(
    r"""(?:\b(?:not(?! only)|no|never|cannot)|\b\w+n't)(?: (?!but|and|so|unless|until|without|only)[\w-]+){0,4} $"""
)
_PREFIXES = ("un", "in", "non", "dis")
_OPPOSITES = {
    "allow": "prohibited forbidden banned disallowed",
    "cover": "excluded",
    "attach": "excluded",
    "requir": "optional unnecessary",
}
_REACH = 60


def is_negative_name(name: str) -> bool:
    return bool(_DENIAL.fullmatch(name.lower()))


def negative_spans(reading: Reading, name: str, *, denied: bool = True) -> Iterator[Span]:
    """Where the reply denies the same thing, or with `denied` false, where it says that this is so."""
    wanted = [term(word) for word in words(name)[1:] if term(word) and word != "yet"]
    opposites = _OPPOSITES.get(wanted[-1], "").split() if wanted else []
    for word in WORD.finditer(reading.lower) if wanted else ():
        is_prefixed = any(
            term(word[0].removeprefix(prefix)) == wanted[-1] for prefix in _PREFIXES if word[0].startswith(prefix)
        )
        is_plain = term(word[0]) == wanted[-1]
        clause = reading.clause_at(word.start()) if is_plain or is_prefixed or word[0] in opposites else None
        if (
            clause is None
            or LACKS_KNOWLEDGE.search(clause.text)
            or not set(wanted[:-1]) <= set(map(term, words(clause.text)))
        ):
            continue
        denial = _DENIED_HERE.search(reading.lower, max(clause.start, word.start() - _REACH), word.start())
        if (bool(denial) == is_plain) == denied:
            yield (denial or word).start(), word.end()
