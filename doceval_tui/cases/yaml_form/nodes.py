"""YAML text to a tree that keeps each value's line, and its text as written."""

import math
import re
from dataclasses import dataclass
from typing import Any

import yaml
from pydantic import JsonValue

MAX_DEPTH = 64
MAX_ALIAS_EXPANSION = 5_000_000
"""The values and characters that aliases may add to a file, all told."""

PARSER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
NULLS = frozenset({"", "~", "null", "Null", "NULL"})
BOOLEANS = {"true": True, "True": True, "TRUE": True, "false": False, "False": False, "FALSE": False}
JSON_NUMBER = re.compile(r"-?(?:0|[1-9][0-9]{0,99})(?P<fraction>\.[0-9]+)?(?P<exponent>[eE][-+]?[0-9]+)?")
SLIPS = {
    "\t": "Replace the tabs with spaces.",
    "\xa0": "Replace the non-breaking space here, or in the line above, with an ordinary one.",
    "```": "Remove the lines of backticks around the YAML.",
}


class Mistake(Exception):
    """Something wrong at one line of a YAML text."""

    def __init__(self, line: int, problem: str) -> None:
        super().__init__(problem)
        self.line = line


@dataclass(slots=True)
class Node:
    value: "str | list[Node] | dict[str, Node]"
    line: int
    """For a value in a mapping, the line of its key."""
    plain: bool = False
    """A scalar without quotes, which may stand for a number, a boolean or nothing."""
    size: int = 1
    depth: int = 0

    @property
    def is_null(self) -> bool:
        return self.plain and self.value in NULLS

    def as_json(self) -> JsonValue:
        if isinstance(self.value, list):
            return [item.as_json() for item in self.value]
        if isinstance(self.value, dict):
            return {key: item.as_json() for key, item in self.value.items()}
        return plain_value(self.value) if self.plain else self.value


def plain_value(text: str) -> JsonValue:
    """Only what JSON would call a number or a boolean is one: `no`, `2027-01-08`, `010` and `12:30` stay text."""
    if text in NULLS:
        return None
    if text in BOOLEANS:
        return BOOLEANS[text]
    number = JSON_NUMBER.fullmatch(text)
    if number is None or not math.isfinite(float(text)):
        return text
    return float(text) if number["fraction"] or number["exponent"] else int(text)


def parse(text: str) -> Node | None:
    """The one document of a YAML text, or None where it has none."""
    try:
        return _Composer(text).document()
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark or error.context_mark
        began = f" {error.context} from line {error.context_mark.line + 1}," if error.context_mark else ""
        line = mark.line + 1 if mark else 1
        raise Mistake(line, f"this is not YAML:{began} {error.problem}. {_advice(text, line)}") from error
    except yaml.reader.ReaderError as error:
        character = chr(error.character) if isinstance(error.character, int) else error.character
        line = text.count("\n", 0, max(text.find(character), 0)) + 1
        raise Mistake(line, f"YAML cannot hold the character {character!r}. Escape it inside double quotes.") from error


def _advice(text: str, line: int) -> str:
    """The parser often stops a line after the slip, and these slips are hard to see."""
    nearby = "\n".join(text.split("\n")[max(line - 2, 0) : line])
    hints = (hint for slip, hint in SLIPS.items() if slip in nearby)
    return next(hints, "Check the indentation, and put quotes around text with a colon or a bracket.")


class _Composer:
    """Builds from the parser's events, so that depth and aliases are limited before they cost anything."""

    def __init__(self, text: str) -> None:
        self.next_event = PARSER(text).get_event
        self.anchors: dict[str, Node] = {}
        self.expansion = 0

    def document(self) -> Node | None:
        root = None
        while not isinstance(event := self.next_event(), yaml.StreamEndEvent):
            if isinstance(event, yaml.NodeEvent):
                node = self.node(event, 0)
                if root is not None and not node.is_null:
                    raise Mistake(node.line, "a second YAML document starts here. Remove the `---` above it.")
                root = root or node
        return root

    def node(self, event: Any, depth: int) -> Node:
        line = event.start_mark.line + 1
        if isinstance(event, yaml.AliasEvent):
            return self.alias(event.anchor or "", line, depth)
        if event.tag not in (None, "!", "tag:yaml.org,2002:str"):
            raise Mistake(line, f"tags such as {event.tag} are not read. Put quotes around text that starts with `!`.")
        if isinstance(event, yaml.ScalarEvent):
            node = Node(event.value, line, not event.style and event.tag is None, len(event.value) + 1)
        elif depth >= MAX_DEPTH:
            raise Mistake(line, f"this is nested more than {MAX_DEPTH} deep. Flatten it.")
        else:
            is_list = isinstance(event, yaml.SequenceStartEvent)
            value = self.sequence(depth + 1) if is_list else self.mapping(depth + 1)
            node = Node(value, line)
            for child in value if isinstance(value, list) else value.values():
                node.size += child.size
                node.depth = max(node.depth, child.depth + 1)
        if event.anchor:
            self.anchors[event.anchor] = node
        return node

    def alias(self, anchor: str, line: int, depth: int) -> Node:
        if (node := self.anchors.get(anchor)) is None:
            raise Mistake(line, f"no finished anchor &{anchor} stands above. Quote text that starts with `*`.")
        self.expansion += node.size
        if self.expansion > MAX_ALIAS_EXPANSION:
            raise Mistake(line, f"aliases add more than {MAX_ALIAS_EXPANSION:,} characters. Use fewer of them.")
        if depth + node.depth > MAX_DEPTH:
            raise Mistake(line, f"this is nested more than {MAX_DEPTH} deep. Flatten it.")
        return Node(node.value, line, node.plain, node.size, node.depth)

    def sequence(self, depth: int) -> list[Node]:
        items = []
        while not isinstance(event := self.next_event(), yaml.SequenceEndEvent):
            items.append(self.node(event, depth))
        return items

    def mapping(self, depth: int) -> dict[str, Node]:
        entries: dict[str, Node] = {}
        merged: dict[str, Node] = {}
        while not isinstance(event := self.next_event(), yaml.MappingEndEvent):
            key, value = self.node(event, depth), self.node(self.next_event(), depth)
            if not isinstance(key.value, str):
                raise Mistake(key.line, "a key has to be text. Put quotes around a value that starts with `{{`.")
            if key.plain and key.value == "<<":
                merged = _merged(value) | merged
            elif key.value in entries:
                first = entries[key.value].line
                raise Mistake(key.line, f"{key.value!r} is already given at line {first}. Keep one of the two.")
            else:
                value.line = key.line
                entries[key.value] = value
        return merged | entries if merged else entries


def _merged(node: Node) -> dict[str, Node]:
    entries: dict[str, Node] = {}
    for source in node.value if isinstance(node.value, list) else [node]:
        if not isinstance(source.value, dict):
            raise Mistake(source.line, "`<<` merges mappings only.")
        entries = source.value | entries
    return entries
