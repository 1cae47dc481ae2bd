"""Take out of a reply what is not the agent's own: an echo of the prompt, its claim or its titles."""

import re
from collections.abc import Sequence

from rapidfuzz import fuzz

from doceval_tui.grading.answers.content import terms
from doceval_tui.grading.answers.reply import Visible, visible_text
from doceval_tui.values.sentences import sentence_spans, sentences
from doceval_tui.values.words import words

_MOST = 0.7
_SETS_OUT_THE_QUESTION = re.compile(
    r"""(?<!answer\ to\ )[Tt]he\ (?:\w+\ in\ question
    |(?:question|claim|statement|assertion)(?:\ (?:to|we|you|being)\ [a-z ]{1,20})?)
    \ (?:is|states|says)(?::?\s{1,4}"(?P<quoted>[^\n]{1,400}?)(?<!\ )"
    |\ that\ (?P<told>[^,;.\n]{1,400})\.)(?=\.?\s*$|\.?\s+[A-Z\d*-])""",
    re.VERBOSE,
)
_ALIKE = 88
_SHORTEST_ECHO = 25
_OPENING = 2000


def without_echo(shown: Visible, question: str, prompt: str) -> bool:
    """Cuts a repetition of the prompt, and says whether there was one."""
    asked = prompt or question
    if not asked.strip():
        return False
    if len(shown.text) < len(question) * 0.6:
        return "?" in shown.text and _cut_sentences(shown, asked)
    if "?" in prompt and "?" not in shown.text:
        return False
    asked = visible_text(asked) if asked not in shown.text else asked
    if asked and (start := shown.text.find(asked)) >= 0:
        shown.cut([(start, start + len(asked))])
        return True
    if prompt:
        return _cut_sentences(shown, asked)
    found = fuzz.partial_ratio_alignment(asked, shown.text[:_OPENING], score_cutoff=_ALIKE)
    if found is None or found.dest_end - found.dest_start < len(asked) * 0.9:
        return False
    # An answer that is put in the question's words lacks its question mark, or else its first word.
    if ("?" if "?" in asked else asked.split()[0]) not in shown.text[found.dest_start : found.dest_end + 5]:
        return False
    shown.cut([(found.dest_start, found.dest_end)])
    return True


def _cut_sentences(shown: Visible, prompt: str) -> bool:
    """An echo with changed spacing or case: most of the prompt's sentences word for word, or else its question."""
    if "?" not in shown.text and (len(shown.text) < len(prompt) * _MOST or "?" in prompt):
        return False
    asked = {tuple(words(sentence)) for sentence in sentences(prompt)}
    spans = sentence_spans(shown.text)
    repeated = [span for span in spans if tuple(words(shown.text[slice(*span)])) in asked]
    if sum(end - start for start, end in repeated) < len(prompt) * _MOST:
        repeated = [span for span in spans if _repeats_question(shown.text[slice(*span)], prompt)]
    shown.cut(repeated)
    return bool(repeated)


def _repeats_question(sentence: str, prompt: str) -> bool:
    asks = sentence.rstrip('"').endswith("?") and len(sentence) > _SHORTEST_ECHO
    return asks and bool(fuzz.partial_ratio(sentence.lower(), prompt.lower(), score_cutoff=_ALIKE))


def without_claim(shown: Visible, question: str) -> None:
    """Cuts the likes of 'The claim is: "..."', which sets out the question and takes no stand on it."""
    found = _SETS_OUT_THE_QUESTION.finditer(shown.text)
    shown.cut([match.span() for match in found if terms(match["quoted"] or match["told"]) <= terms(question)])


def without_titles(shown: Visible, titles: Sequence[str]) -> None:
    """Empties the titles that the question cited. "Permitted uses" permits nothing."""
    for title in titles:
        if title in shown.text:
            shown.cut([(found.start() + 1, found.end() - 1) for found in re.finditer(re.escape(title), shown.text)])
