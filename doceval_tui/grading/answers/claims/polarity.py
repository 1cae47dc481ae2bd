"""Whether a sentence with the words of a claim runs the same way as the claim."""

from typing import NamedTuple

from doceval_tui.grading.answers.finding import Span
from doceval_tui.grading.answers.modality import force_of
from doceval_tui.grading.answers.phrases import QUOTED, pattern
from doceval_tui.grading.answers.reading import Clause, Sentence, clauses_of
from doceval_tui.values.words import stems, words

UNDECIDED = pattern(
    r"""\b(?:(?<!depending on )whether|unclear|(?:is|'s) possible that(?! both)
    |there may be|^to determine|let's|let me
    |(?:we|i) need to|depends?|might|i cannot|as an ai
    |^(?:step \d+: )?(?:check|verify|look|find|identify|confirm) (?:if|that|for|the (?:rule|.{0,80} section)))\b"""
)
_NEGATIVE = pattern(
    r"""\b(?:not(?! only| just| hesitate| forget)
    |no(?!-(?!one)[a-z]| (?:more|less|later|fewer|longer than|doubt|matter|choice|exception))
    |never|cannot|neither|none|nobody
    |prohibit\w*|forbid\w*|banned|disallow\w*|ineligible|unnecessary|optional|exempt|unlikely|impossible|unable
    |excludes|(?:(?<=is )|(?<=are ))(?:excluded|non(?=-)|waived)|short of
    |insufficient|contradict\w*|conflict\w*|inconsistent|incompatible|mutually exclusive|violat\w+
    |(?<=rule )against|(?<=is )against|too (?:late|high|low|long|short))\b|n't\b(?! hesitate| forget)"""
)
_PRECONDITION = pattern(r"\b(?P<link>without|until|unless) (?P<lacked>[^,;]+)")
_MERELY_ADVISED = pattern(r"\b(?:only|just|merely) (?:an? )?(?:recommend|suggest|advis)")
_DENIES_THE_REST = pattern(r"(?:unlikely|(?:not|n't) (?:true|likely|the case)) that [^,;]{1,80}, [^,;]{1,80}, ?$")
_SIDE_CLAUSE = pattern(r"\b(?:if|unless|when|because|since|although|though|even|as long as|without)\b")
_DENIED_WORD = pattern(r"\b(?:not|no|never) (?P<word>\w{4,})")
_FEW_LETTERS = 8
_OPENING_CONDITION = pattern(r"(?:if|when|once|where) ")
_EXAMPLES = pattern(r" \((?:like|such as|e\.g\.|i\.e\.|for example|including)[^()]{0,120}\)")
_OPPOSITE_SIDES = (
    ({"above", "over", "more", "higher", "greater", "longer"}, {"below", "under", "less", "fewer", "lower", "shorter"}),
    ({"before", "earlier"}, {"after", "later"}),
    ({"least", "minimum"}, {"most", "maximum"}),
)
_AFFIRMED_BY = {
    "must": {"must": True, "may": False, "not_must": False, "must_not": False, "not_may": True, "should": None},
    "optional": {"may": True, "not_must": True, "must": False, "must_not": False, "not_may": False, "should": None},
    "may": {"may": True, "must": True, "must_not": False, "not_must_not": True, "not_must": None, "not_may": None},
    "must_not": {"must_not": True, "may": False, "not_must_not": False, "not_must": None, "should_not": None},
}
"""For the force of a claim: what each force in a reply says of it. None where that is a matter of opinion."""


class Affirmation(NamedTuple):
    affirms: bool
    span: Span


def same_polarity(claim: str, sentence: Sentence) -> Affirmation | None:
    if '"' in claim:  # a negation or a modal inside a quoted name is part of the name
        text = QUOTED.sub("it", sentence.text)
        for denial in _DENIED_WORD.finditer(" ".join(QUOTED.findall(claim))):
            text = text.replace(denial[0], denial["word"])
        claim, sentence = QUOTED.sub("it", claim), Sentence(sentence.start, sentence.end, text)
    span = (sentence.start, sentence.end)
    said = main_clause(claim, Sentence(*span, _outcome(claim, sentence.text)))
    if _takes_other_side(claim, said) or (" but not " in sentence.text and "but not" not in said):
        return None
    if _is_set_aside(claim, sentence.text):
        return None
    if (needed := needed_by_precondition(claim, sentence.text)) is not None:
        return Affirmation(needed != ("optional" in claim), span)
    by_force = _AFFIRMED_BY.get("optional" if "optional" in claim else force_of(claim), {})
    force = "not_must" if _MERELY_ADVISED.search(said) and force_of(claim) == "must" else force_of(said)
    if force in by_force and (force != "may" or not is_negative(said.replace("optional", ""))):
        affirms = by_force[force]
        return None if affirms is None or (force == "must" and is_negative(said)) else Affirmation(affirms, span)
    if "optional" in claim and "optional" not in said and not is_negative(said) and not force:
        return None  # the act is named, and nothing says that it is required
    # "It is not true that Ann, the owner, signed it" denies more than its own clause.
    denied_before = bool(_DENIES_THE_REST.search(sentence.text.partition(said)[0]))
    return Affirmation((is_negative(said) != denied_before) == is_negative(claim), span)


def needed_by_precondition(claim: str, said: str) -> bool | None:
    """ "You cannot enter without a pass" or "until you have one" requires a pass, and "you can" does not."""
    found = _PRECONDITION.search(said)
    is_of_a_duty = force_of(claim) == "must" or "optional" in claim or " need " in claim
    if not (found and is_of_a_duty) or found["link"] in claim or is_negative(claim.replace("optional", "")):
        return None
    act = said.replace(found[0], "")
    if set(stems(found["lacked"])).isdisjoint(set(stems(claim)).difference(stems(act))):
        return None
    return True if is_negative(act) else False if force_of(act) == "may" and found["link"] == "without" else None


def _is_set_aside(claim: str, text: str) -> bool:
    """Whether the claim's last word stands only after a "rather than" of the reply's own."""
    kept, link, rest = text.partition(" rather than ")
    last = set(stems(claim)[-1:]) if link and link not in claim and not is_negative(claim) else set()
    return bool(last.intersection(stems(rest)).difference(stems(kept)))


def _outcome(claim: str, text: str) -> str:
    """Without examples in brackets, or an opening condition that no comma sets off from the claim's words."""
    text = text if "(" in claim else _EXAMPLES.sub("", text)
    if _OPENING_CONDITION.match(text) and ", " not in text and not _OPENING_CONDITION.match(claim):
        start = text.rfind(f" {' '.join(claim.split()[:2])} ")
        return text[start + 1 :] if start > 0 else text
    return text


def is_negative(text: str) -> bool:
    """Whether the main clause has an odd number of negations."""
    if _SIDE_CLAUSE.match(text):
        text = text.partition(", ")[2] or text
    side = _SIDE_CLAUSE.search(text, 1)
    return len(_NEGATIVE.findall(text[: side.start()] if side else text)) % 2 == 1


def main_clause(claim: str, sentence: Sentence) -> str:
    """The conclusion, else the clause with most of the claim's words, of which the last counts for more."""
    wanted = stems(claim)
    clauses = [clause for clause in _joined_as_in(claim, sentence) if not _is_beside(claim, clause.text.lstrip())]
    if drawn := [clause for clause in clauses if clause.text.startswith("so ") and clause.stems.intersection(wanted)]:
        return drawn[-1].text
    scores = [len(c.stems.intersection(wanted)) + 1.5 * len(c.stems.intersection(wanted[-1:])) for c in clauses]
    return clauses[scores.index(max(scores))].text if any(scores) else sentence.text


def _is_beside(claim: str, clause: str) -> bool:
    return bool(_SIDE_CLAUSE.match(clause)) or (clause.startswith("as ") and clause[:_FEW_LETTERS] not in claim)


def _joined_as_in(claim: str, sentence: Sentence) -> list[Clause]:
    """The clauses, unbroken at an "and", a comma or a bracket that the claim has between the same words."""
    spoken, joined = f" {' '.join(words(claim))} ", list[Clause]()
    for clause in clauses_of(sentence):
        seam = (
            [*words(joined[-1].text)[-1:], *words(clause.text)[: 2 if clause.text.startswith("and ") else 1]]
            if joined
            else []
        )
        if len(seam) > 1 and f" {' '.join(seam)} " in spoken:
            start = joined.pop().start
            text = sentence.text[start - sentence.start : clause.end - sentence.start]
            joined.append(Clause(start, clause.end, text, sentence))
        else:
            joined.append(clause)
    return joined


def _takes_other_side(claim: str, said: str) -> bool:
    claimed, used = set(words(claim)), set(words(said))
    pairs = (pair for sides in _OPPOSITE_SIDES for pair in (sides, sides[::-1]))
    if " than " in claim and " than " in said:
        standard = set(stems(claim.rpartition(" than ")[2]))
        subject, _, other = said.rpartition(" than ")
        if standard and standard <= set(stems(subject)) and not standard <= set(stems(other)):
            return True
    return any(claimed & ours and used & theirs and not used & ours for ours, theirs in pairs)
