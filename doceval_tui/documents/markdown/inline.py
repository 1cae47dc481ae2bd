"""Inline Markdown to the words that a reader sees."""

import re
from collections.abc import Mapping
from dataclasses import replace
from html import unescape

from doceval_tui.documents.html import tags
from doceval_tui.documents.model import Text
from doceval_tui.documents.texts import TextBuilder

_LABEL = r"(?:[^\[\]\\]|\\.|\[[^\[\]]{0,300}\]){0,1000}+"
_TARGET = r"(?:[^()]|\([^()]{0,300}\)){0,2000}+"
SHORTCODE = r"\{%.{0,500}?%\}|\{\{[<%].{0,500}?[>%]\}\}"
ATTRIBUTES = r"\{(?::|\s?[.#][a-zA-Z])[^{}\n]{0,200}\}"
SYNTAX = {
    "escape": r"\\[!-/:-@\[-`{-~]",
    "code": r"(?<!`)(?P<ticks>`{1,3})(?!`)(?P<literal>.{1,1000}?)(?<!`)(?P=ticks)(?!`)",
    "unseen": rf"<!--.{{0,5000}}?-->|{SHORTCODE}|{ATTRIBUTES}|\[\^[^\]\s]{{1,50}}\]|(?<=\S)\\(?=\s*\n)",
    "struck": r"~~(?=\S).{1,1000}?~~|<(?P<striker>del|s|strike)>.{0,1000}?</(?P=striker)>",
    "raised": r"<sup>(?P<mark>.{0,200}?)</sup>",
    "power": r"\^(?P<exponent>-?\w{1,3})\^",
    "image": rf"!\[(?P<description>{_LABEL})\](?:\({_TARGET}\)|\[[^\[\]]{{0,100}}\])",
    "link": rf"\[(?P<label>{_LABEL})\](?:\((?P<target>{_TARGET})\)|\[(?P<reference>[^\[\]^]{{0,100}})\])?",
    "address": r"<(?:[a-z]{2,10}://|mailto:|[\w.+-]+@)[^\s<>]+>",
    "tag": r"<(?P<closing>/?)(?P<name>[a-zA-Z][\w:-]*)(?P<attributes>(?:\s[^<>]*)?/?)>",
    "entity": r"&#?\w{1,32};",
    "emoji": r":(?:white_check_mark|heavy_check_mark|heavy_multiplication_x|x):",
    "emphasis": r"\*+|_+",
}
TOKEN = re.compile("|".join(f"(?P<{name}>{pattern})" for name, pattern in SYNTAX.items()), re.DOTALL)
MARKUP = re.compile(r"[\\`<{\[~!&:*_^]")
BARE = re.compile(r"(?:[^\W_]++|[.,%$()/+'?;-]|:(?!\w)|(?<=\S) (?=\S))++")
"""Words without markup, which most cells and items are."""
HREF = re.compile(r"""href=["']?([^"'\s>]+)""")
EMOJI = {":white_check_mark:": "✅", ":heavy_check_mark:": "✔", ":heavy_multiplication_x:": "✖", ":x:": "❌"}


def read_inline(source: str, offset: int, references: Mapping[str, str], *, pictures: bool = False) -> list[Text]:
    """One text for each `<br>` line. With `pictures`, an image stands for its description."""
    if BARE.fullmatch(source):
        return [Text(source, offset, offset + len(source))]
    builder = TextBuilder()
    reader = _Inline(builder, references, pictures)
    reader.write(source, offset, bold=False)
    parts = [part for part in (*reader.parts, builder.take()) if part]
    if len(parts) == 1 and "~~" not in source and "<" not in source:
        # A quotation reads better with its opening and closing marks.
        only = parts[0]
        anchors = only.anchors or (((0, only.start),) if only.start > offset else ())
        return [replace(only, start=offset, end=offset + len(source), anchors=anchors)]
    return parts


def write_inline(references: Mapping[str, str], builder: TextBuilder, source: str, offset: int, bold: bool) -> None:
    _Inline(builder, references, pictures=False).write(source, offset, bold=bold)


class _Inline:
    def __init__(self, builder: TextBuilder, references: Mapping[str, str], pictures: bool) -> None:
        self.parts: list[Text | None] = []
        self._builder = builder
        self._references = references
        self._pictures = pictures
        self._bold = 0

    def write(self, source: str, offset: int, *, bold: bool = False) -> None:
        self._bold += bold
        tokens = list(TOKEN.finditer(source)) if MARKUP.search(source) else []
        emphases = _pair_emphasis(tokens)
        position = 0
        for token in tokens:
            if token.lastgroup == "emphasis" and token.start() not in emphases:
                continue
            self._add(source[position : token.start()], offset + position)
            self._bold += emphases.get(token.start(), 0)
            self._token(token, offset)
            position = token.end()
        self._add(source[position:], offset + position)

    def _add(self, words: str, offset: int) -> None:
        self._builder.add(words, offset, bold=self._bold > 0)

    def _token(self, token: re.Match[str], offset: int) -> None:
        start, end = offset + token.start(), offset + token.end()
        match token.lastgroup:
            case "escape":
                self._add(token[0][1], start + 1)
            case "code":
                self._add(token["literal"], offset + token.start("literal"))
            case "raised" | "power":
                group = "mark" if token.lastgroup == "raised" else "exponent"
                self._raised(token[group], offset + token.start(group))
            case "image" if self._pictures:
                self._add(token["description"], offset + token.start("description"))
            case "link":
                self._link(token, offset)
            case "address":
                self._add(token[0][1:-1], start + 1)
            case "tag":
                self._tag(token, start)
            case "entity" | "emoji":
                self._builder.add_symbol(EMOJI.get(token[0]) or unescape(token[0]), start, end, bold=self._bold > 0)

    def _raised(self, source: str, offset: int) -> None:
        for mark in read_inline(source, offset, self._references):
            self._builder.add_raised(mark.text, mark.offset(0), bold=self._bold > 0)

    def _link(self, token: re.Match[str], offset: int) -> None:
        target = token["target"]
        if target is None:
            target = self._references.get((token["reference"] or token["label"]).casefold())
        if target is None:
            self._add("[", offset + token.start())
            self.write(token["label"], offset + token.start("label"))
            self._add(token.string[token.end("label") : token.end()], offset + token.end("label"))
            return
        self.write(token["label"], offset + token.start("label"))
        self._builder.add_link(target.strip() if "{" in target else target.strip("<> ").partition(" ")[0])

    def _tag(self, token: re.Match[str], start: int) -> None:
        name = token["name"].lower()
        if name not in tags.KNOWN:
            is_element = token["closing"] or "=" in token["attributes"] or f"</{token['name']}>" in token.string
            if not is_element and not token["attributes"].endswith("/"):
                self._add(token[0], start)
            return
        if name == "br" or name in tags.BLOCKS:
            self.parts.append(self._builder.take())
        if name in tags.BOLD:
            self._bold += -1 if token["closing"] else 1
        if target := HREF.search(token["attributes"]):
            self._builder.add_link(target[1])


def _pair_emphasis(tokens: list[re.Match[str]]) -> dict[int, int]:
    """The runs of `*` and `_` that are markup, by position: 1 starts bold, -1 ends it, 0 is italic."""
    paired: dict[int, int] = {}
    openers: dict[str, list[tuple[int, int]]] = {"*": [], "_": []}
    for token in tokens:
        if token.lastgroup != "emphasis":
            continue
        opens, closes = _flanks(token)
        waiting, length = openers[token[0][0]], len(token[0])
        while closes and waiting and length:
            position, available = waiting.pop()
            used = min(length, available)
            paired[position] = paired.get(position, 0) + (used > 1)
            paired[token.start()] = paired.get(token.start(), 0) - (used > 1)
            length -= used
            if available > used:
                waiting.append((position, available - used))
        if opens and length == len(token[0]) <= len("***"):
            waiting.append((token.start(), length))
    return paired


def _flanks(token: re.Match[str]) -> tuple[bool, bool]:
    """Whether a run can open and close emphasis. `2*3*4` and `snake_case` have none; `**Label: **` has."""
    before = token.string[token.start() - 1] if token.start() else " "
    after = token.string[token.end() : token.end() + 1] or " "
    if token[0][0] == "_":
        return not after.isspace() and not before.isalnum(), not before.isspace() and not after.isalnum()
    if token[0] == "*" and before.isalnum() and after.isalnum():
        return False, False
    if token[0] == "**":
        return not after.isspace(), True
    return not after.isspace() and not (before.isalnum() and not after.isalnum()), not before.isspace()
