"""Checks on the words of a reply."""

import re
import unicodedata
from collections.abc import Iterable

from doceval_tui.cases.kinds.output import Contains, Exact, NotContains, NotExact, NotRegex, Regex, TextCheck
from doceval_tui.grading.checks.data import SHOWN, shown
from doceval_tui.grading.checks.replies import judge_replies
from doceval_tui.grading.checks.scene import Scene, failed, passed, unclear
from doceval_tui.grading.verdict import Verdict
from doceval_tui.printable import one_line

TYPOGRAPHY = str.maketrans("‘’“”‐‑–−", "''\"\"----")
NOT_AFTER_A_NUMBER = r"(?<!\d)(?<!\d[.,])(?<!(?<!\S)\.)"
BETWEEN_WORDS = r"[*_`]{0,3}\s+[*_`]{0,3}"
NOT_BEFORE_A_NUMBER = r"(?!\d|,\d{3}|\.\d*[1-9])"


def find_text(reply: str, text: str, *, case_sensitive: bool = False) -> re.Match[str] | None:
    """Spacing, emphasis and typography do not matter, and 50 is not in 150. A match that starts a word comes first."""
    words = _plain(text).split() or [text]
    pattern = BETWEEN_WORDS.join(map(re.escape, words))
    before = NOT_AFTER_A_NUMBER if words[0][0].isdigit() else ""
    after = NOT_BEFORE_A_NUMBER if words[-1][-1].isdigit() else ""
    found = re.finditer(before + pattern + after, _plain(reply), 0 if case_sensitive else re.IGNORECASE)
    return min(found, key=_inside_a_word, default=None)


def _inside_a_word(match: re.Match[str]) -> bool:
    """As "eligible" is in "ineligible". A script without letter case may have no spaces to tell by."""
    pair = match.string[max(match.start() - 1, 0) : match.start() + 1]
    return match.start() > 0 and all(letter.lower() != letter.upper() for letter in pair)


def _doubt(matches: Iterable[re.Match[str] | None]) -> Verdict | None:
    inside = next((match for match in matches if match and _inside_a_word(match)), None)
    return _at(unclear(f"The reply has {shown(inside.group())} only inside another word."), inside) if inside else None


def _plain(text: str) -> str:
    return unicodedata.normalize("NFC", text).translate(TYPOGRAPHY)


def _at(verdict: Verdict, match: re.Match[str]) -> Verdict:
    return verdict.model_copy(update={"extracted": one_line(match.group(), SHOWN), "reply_span": match.span()})


def _equals(check: TextCheck, reply: str) -> bool:
    if check.case_sensitive:
        return reply.strip() in [text.strip() for text in check.text]
    return reply.strip().casefold() in [text.strip().casefold() for text in check.text]


def exact(check: Exact, scene: Scene) -> Verdict:
    def judge(reply: str) -> Verdict:
        if _equals(check, reply):
            return passed(f"The reply is exactly {shown(reply.strip())}.")
        return failed(f"The reply is {shown(reply)}, not {' or '.join(map(shown, check.text))}.", "wrong_text")

    return judge_replies(check, scene, judge)


def not_exact(check: NotExact, scene: Scene) -> Verdict:
    def judge(reply: str) -> Verdict:
        if _equals(check, reply):
            return failed(f"The reply is exactly {shown(reply.strip())}.", "forbidden_text")
        return passed(f"The reply is not {' or '.join(map(shown, check.text))}.")

    return judge_replies(check, scene, judge, every=True)


def contains(check: Contains, scene: Scene) -> Verdict:
    def judge(reply: str) -> Verdict:
        found = {text: find_text(reply, text, case_sensitive=check.case_sensitive) for text in check.text}
        first = found[check.text[0]]
        if first and all(found.values()):
            verdict = passed(f"The reply has {' and '.join(map(shown, check.text))}.")
            return _doubt(found.values()) or _at(verdict, first)
        missing = [shown(text) for text, match in found.items() if not match]
        return failed(f"The reply lacks {' and '.join(missing)}.", "missing_text")

    return judge_replies(check, scene, judge)


def not_contains(check: NotContains, scene: Scene) -> Verdict:
    def judge(reply: str) -> Verdict:
        found = {text: find_text(reply, text, case_sensitive=check.case_sensitive) for text in check.text}
        for text, match in found.items():
            if match and not _inside_a_word(match):
                return _at(failed(f"The reply has {shown(text)}.", "forbidden_text"), match)
        return _doubt(found.values()) or passed(f"The reply does not have {' or '.join(map(shown, check.text))}.")

    return judge_replies(check, scene, judge, every=True)


def regex(check: Regex, scene: Scene) -> Verdict:
    def judge(reply: str) -> Verdict:
        if match := re.search(check.pattern, reply):
            return _at(passed(f"The reply matches {check.pattern}"), match)
        return failed(f"The reply does not match {check.pattern}", "missing_text")

    return judge_replies(check, scene, judge)


def not_regex(check: NotRegex, scene: Scene) -> Verdict:
    def judge(reply: str) -> Verdict:
        if match := re.search(check.pattern, reply):
            return _at(failed(f"The reply has {shown(match.group())}, a forbidden match.", "forbidden_text"), match)
        return passed(f"The reply does not match {check.pattern}")

    return judge_replies(check, scene, judge, every=True)
