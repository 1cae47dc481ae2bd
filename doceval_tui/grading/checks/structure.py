"""Checks on a reply that is data: JSON, pairs or a list."""

import json
import re
from collections.abc import Sequence
from itertools import dropwhile

from pydantic import JsonValue

from doceval_tui.cases.kinds.output import ExactSet, FitsSchema, KeyValues
from doceval_tui.cases.matching import as_number, same_value
from doceval_tui.grading.checks.data import plain_key, schema_fault, shown, values_at
from doceval_tui.grading.checks.replies import judge_replies
from doceval_tui.grading.checks.scene import Scene, failed, passed, unclear
from doceval_tui.grading.checks.text import find_text
from doceval_tui.grading.verdict import Verdict
from doceval_tui.values.numbers import parse_quantity

FENCE = "```"
BULLET = re.compile(r"[ \t]*(?:[-*+•]|\d+[.)])[ \t]+")
PAIR = re.compile(r"(?P<key>[^:=]{1,60})[:=](?P<value>.+)")
INLINE_PAIRS = re.compile(r"[,;] (?=[\w -]{1,40}[:=] )")
SEPARATOR = re.compile(r"[,;\n]|\band\b|&")
LEAD_IN = re.compile(r"\A[^\n]*?:(?=\s)")
END_OF_LIST = re.compile(r"(?<=[.!?])(?=\s+[A-Z])|(?<=\S)(?=\s*\n\n)")
COURTESY = re.compile(r"\b(?:let me know|hope (?:that|this)|anything else|feel free|happy to help)\b", re.IGNORECASE)
DECORATION = " \t\r*_`\"'“”‘’.,;"
SENTENCE_WORDS = 4
"""A piece of a list with more words than this, and than any wanted item, is prose."""


def json_in(reply: str) -> list[JsonValue]:
    """The reply as JSON, or else its fenced blocks that are JSON."""
    blocks = [block.removeprefix("json").removeprefix("JSON") for block in reply.split(FENCE)[1::2]]
    values = []
    for text in (reply, *blocks):
        try:
            values.append(json.loads(text, parse_constant=int))  # which refuses NaN, as JSON does
        except (ValueError, RecursionError):
            continue
        if text is reply:
            break
    return values


def fits_schema(check: FitsSchema, scene: Scene) -> Verdict:
    def judge(reply: str) -> Verdict:
        values = json_in(reply)
        if not values:
            return failed("The reply is not JSON, and has no fenced block of it.", "wrong_format")
        if fault := schema_fault(check.json_schema, values[-1]):
            return failed(f"The reply breaks the schema at {fault}.", "wrong_format", extracted=shown(values[-1]))
        return passed("The reply is JSON that fits the schema.", shown(values[-1]))

    return judge_replies(check, scene, judge)


def key_values(check: KeyValues, scene: Scene) -> Verdict:
    def judge(reply: str) -> Verdict:
        pairs = _pairs_in(reply)
        for key, wanted in check.values.items():
            given = [value for name, value in pairs if plain_key(name) == plain_key(key)]
            given = given or values_at(dict(pairs), key)
            if not given and plain_key(key) in plain_key(reply) and find_text(reply, _item(wanted) or key):
                return unclear(f"The reply has {key} and {shown(wanted)}, but not as a key with its value.")
            if not given:
                return failed(f"The reply gives no {key}.", "missing_item")
            for value in given:
                if not _agrees(wanted, value):
                    return failed(f"The reply has {shown(value)} for {key}, not {shown(wanted)}.", "wrong_value")
        known = {plain_key(part) for key in check.values for part in (key, key.partition(".")[0])}
        if check.exact and (extra := [name for name, _ in pairs if plain_key(name) not in known]):
            return failed(f"The reply also gives {', '.join(extra[:5])}.", "extra_item")
        return passed(f"The reply has the right {', '.join(check.values)}.")

    return judge_replies(check, scene, judge)


def _pairs_in(reply: str) -> list[tuple[str, JsonValue]]:
    for value in reversed(json_in(reply) or json_in(reply[reply.find("{") : reply.rfind("}") + 1])):
        if isinstance(value, dict):
            return list(value.items())
    pieces = (piece for line in reply.splitlines() for piece in INLINE_PAIRS.split(_unbulleted(line)))
    found = (match for piece in pieces if (match := PAIR.fullmatch(piece)) and match["value"].strip(DECORATION))
    return [(match["key"].strip(DECORATION), _bare(match["value"])) for match in found]


def _unbulleted(line: str) -> str:
    return line[bullet.end() :] if (bullet := BULLET.match(line)) else line


def _bare(text: str) -> str:
    """A point in front belongs to what follows it, as in .5."""
    return text.rstrip(DECORATION).lstrip(DECORATION.replace(".", ""))


def _item(value: JsonValue) -> str:
    text = " ".join((value if isinstance(value, str) else json.dumps(value)).split())
    return (_bare(text) or text).casefold()


def _agrees(wanted: JsonValue, given: JsonValue) -> bool:
    if same_value(wanted, given) or _item(wanted) == _item(given):
        return True
    if isinstance(wanted, bool):
        return _item(given) == ("yes" if wanted else "no")
    number = None if isinstance(wanted, str) else as_number(wanted)
    quantity = None if number is None else parse_quantity(_item(given))
    return quantity is not None and quantity.bound == "exact" and quantity.value == float(str(number))


def exact_set(check: ExactSet, scene: Scene) -> Verdict:
    def judge(reply: str) -> Verdict:
        wanted = [_item(item) for item in check.items]
        given, remarks = _items_in(reply, wanted)
        missing = [item for item in wanted if item not in given]
        extra = [item for item in given if item not in wanted]
        if absent := [item for item in missing if not any(find_text(piece, item) for piece in extra)]:
            return failed(f"The reply lacks {', '.join(map(shown, absent))}.", "missing_item", extracted=shown(given))
        longest = max(SENTENCE_WORDS, *(len(item.split()) for item in wanted))
        unwanted = [piece for piece in extra if not any(find_text(piece, item) for item in missing)]
        if certain := [piece for piece in unwanted if len(piece.split()) <= longest or not missing]:
            return failed(f"The reply also lists {shown(certain[0])}.", "extra_item", extracted=shown(given))
        if missing:
            return unclear("The reply names every item, but in prose that cannot be split.", extracted=shown(given))
        if remark := next((remark for remark in remarks if not COURTESY.search(remark)), None):
            return unclear(f"The list is right, and {shown(remark.strip())} may add to it.", extracted=shown(given))
        return passed("The reply lists exactly the wanted items.", shown(given))

    return judge_replies(check, scene, judge)


def _items_in(reply: str, wanted: Sequence[str]) -> tuple[list[str], list[str]]:
    """The items, and what is said after them."""
    for value in reversed(json_in(reply)):
        listed = next(iter(value.values())) if isinstance(value, dict) and len(value) == 1 else value
        if isinstance(listed, list):
            return [_item(item) for item in listed], []
    lines = list(dropwhile(lambda line: not BULLET.match(line), filter(str.strip, reply.splitlines())))
    if lines:
        bullets = [_item(_unbulleted(line)) for line in lines if BULLET.match(line)]
        return bullets, [line for line in lines if not BULLET.match(line)]
    parts = END_OF_LIST.split(LEAD_IN.sub("", reply.strip()).strip())
    end = max((at for at, part in enumerate(parts) if any(find_text(part, item) for item in wanted)), default=0) + 1
    text = "".join(parts[:end]).casefold()
    whole = [item for item in wanted if SEPARATOR.search(item) and item in text]
    for item in whole:
        text = text.replace(item, ",")
    return whole + [_item(piece) for piece in SEPARATOR.split(text) if piece.strip(DECORATION)], parts[end:]
