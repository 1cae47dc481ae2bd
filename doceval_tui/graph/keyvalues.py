"""Finds `key: value` in bullets, lines, definition lists and front matter."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from doceval_tui.documents.model import Item, ItemList, Paragraph, Text
from doceval_tui.graph.names import name_key
from doceval_tui.graph.numbers import DIGIT
from doceval_tui.graph.pairs import Pair, add_pairs
from doceval_tui.graph.reading import Reading
from doceval_tui.graph.vocabulary import ASIDE_LABELS, CLAUSE_WORDS, PUBLISHING_KEYS
from doceval_tui.graph.walk import Placed, Setting, walk

MOST_WORDS_IN_A_KEY = 6
MOST_WORDS_IN_A_PLAIN_VALUE = 10
MOST_WORDS_IN_A_LABEL = 8

_KEY = re.compile(r"([^:：\n]{1,70}?)\s?(?::\s+|：\s*)(?=\S)")
_DASHED_KEY = re.compile(r"((?:[^\s:]+ ){0,3}?[^\s:]+)(?:(?<!\d)|(?! . \W?\d)) [-–—] (?=\S)")
"""The dash of a range, as in `5 - 10 days`, ends no key."""
_BOLD_KEY_END = re.compile(r"[\s:]*(?:[:：]|\s[-–—]\s)\s*(?=\S)")
_NEXT_KEY = re.compile(r"(?:[,;]\s|\s[|·]\s)(?=[^\W\d][^:,;|()]{0,30}:\s)")
_SENTENCE_MARK = re.compile(r"[.!?]\s+[A-Z]|[;“”\"]|,\s")
_SHOWS_A_SAMPLE = re.compile(r"(?i)\b(?:(?:looks?|something) like(?: this| the following)?|example|output|prints):$")
_LINE = re.compile(r"[^\n]+")


class Owner(NamedTuple):
    headings: tuple[str, ...]
    name: str = ""
    captions: tuple[str, ...] = ()
    list_start: int = -1
    """Tells one list from the next. The loose lines of a section have none."""


def read_key_values(reading: Reading, decimal_comma: bool) -> None:
    found: defaultdict[Owner, list[Pair]] = defaultdict(list)
    label = Owner(())
    for placed in walk(reading.document):
        block = placed.block
        if isinstance(block, ItemList) and block.items:
            found[_list_owner(placed, block)] += _list_pairs(block)
        elif isinstance(block, Paragraph) and block.role == "metadata":
            pairs = _pairs_in(block.content, 0, len(block.content.text))
            found[Owner(())] += (pair for pair in pairs if _tells_readers(pair.key))
        elif isinstance(block, Paragraph) and block.role == "body" and placed.parent is None:
            pairs = _paragraph_pairs(block.content)
            if not pairs or label.headings != placed.headings:
                label = Owner(placed.headings, "" if pairs else _bold_line(block.content))
                if not (pairs or label.name) and _SHOWS_A_SAMPLE.search(block.content.text):
                    label = label._replace(captions=("Example",))
            found[label] += pairs
    for number, (owner, pairs) in enumerate((entry for entry in found.items() if entry[1]), 1):
        group = f"{reading.document.id}#pairs{number}"
        add_pairs(
            pairs, owner.name, Setting(reading.document, owner.headings, group, decimal_comma, owner.captions), reading
        )


def _tells_readers(key: str) -> bool:
    return name_key(key).replace("-", "_").partition(".")[0] not in PUBLISHING_KEYS


def _bold_line(text: Text) -> str:
    name = text.text.rstrip(":")
    is_label = text.lead >= len(name) and len(name.split()) <= MOST_WORDS_IN_A_LABEL
    return name if is_label and name_key(name) not in ASIDE_LABELS else ""


def _list_owner(placed: Placed, items: ItemList) -> Owner:
    """A short label or a key above a list owns its pairs. A sentence that leads into it says what they are about."""
    above = placed.previous.content if isinstance(placed.previous, Paragraph) else None
    above = above or (placed.parent.content if placed.parent else None)
    start = items.items[0].content.start
    if above is None or not (placed.parent or above.text.endswith(":") or _bold_line(above)):
        return Owner(placed.headings, list_start=start)
    line = " ".join(above.text.split()).rstrip(": ")
    if _is_key(line):
        return Owner(placed.headings, line, list_start=start)
    pair = _pair(above, 0, len(above.text)) if placed.parent else None
    return Owner(placed.headings, pair.key if pair else "", (line.rpartition(". ")[2],), start)


def _list_pairs(items: ItemList) -> list[Pair]:
    dashed = [_pair(item.content, 0, len(item.content.text), _DASHED_KEY) for item in items.items]
    if len(dashed) > 2 and all(dashed) and not items.numbered:
        return list(filter(None, dashed))
    found = [_item_pairs(item) for item in items.items]
    pairs = [pair for some in found for pair in some]
    if items.numbered and not len({pair.key for pair in pairs}) >= len(found) > 2:
        # Steps often open with who acts. That is no property of anything.
        return [pair for pair in pairs if DIGIT.match(pair.text)]
    is_habit = sum(map(bool, found)) >= max(len(found) / 2, 2)
    return pairs if is_habit else [pair for pair in pairs if _is_plain(pair)]


def _item_pairs(item: Item) -> list[Pair]:
    text = item.content
    definitions = [child.content for child in item.children if isinstance(child, Paragraph) and child.role == "body"]
    if text.links and [shown for shown, _ in text.anchors] == [0]:
        return []  # the whole item is a link, and its colon is part of a title
    term = text.text.rstrip(": ")
    if definitions and (text.lead >= len(term) or text.text.endswith(":")) and _is_key(term):
        return [Pair(term, definitions, text.start)]
    return _pairs_in(text, 0, len(text.text))


def _paragraph_pairs(text: Text) -> list[Pair]:
    """In running text a colon is common, so a pair needs a bold key, a short value or other pairs around it."""
    if ":" not in text.text and "：" not in text.text:
        return []
    lines = [_pairs_in(text, *line.span()) for line in _LINE.finditer(text.text)]
    pairs = [pair for line in lines for pair in line]
    if len(lines) > 1 and sum(map(bool, lines)) > 1:
        return pairs if all(lines) else list(filter(_is_plain, pairs))
    pairs = _pairs_in(text, 0, len(text.text))
    if text.lead == len(text.text):
        return [pair for pair in pairs if len(pair.text.split()) <= 3]  # anything longer is a title
    return pairs if pairs and (text.lead >= len(pairs[0].key) or all(map(_is_plain, pairs))) else []


def _is_plain(pair: Pair) -> bool:
    return len(pair.text.split()) <= MOST_WORDS_IN_A_PLAIN_VALUE and len(pair.key.split()) <= 4


def _pairs_in(text: Text, start: int, end: int) -> list[Pair]:
    """One line may hold several, as `Width: 4 m, Height: 3 m` does."""
    stretches = list(_stretches(text.text, start, end))
    pairs = [_pair(text, *stretch) for stretch in stretches]
    if len(pairs) > 1 and not all(pair and _is_plain(pair) for pair in pairs):
        pairs = [_pair(text, start, end)]
    return [pair for pair in pairs if pair]


def _stretches(line: str, start: int, end: int) -> Iterator[tuple[int, int]]:
    for separator in _NEXT_KEY.finditer(line, start, end):
        yield start, separator.start()
        start = separator.end()
    yield start, end


def _pair(text: Text, start: int, end: int, pattern: re.Pattern[str] = _KEY) -> Pair | None:
    match = pattern.match(text.text, start, end)
    key = match[1].strip() if match else ""
    if start == 0 and 0 < text.lead < end and (bold := _BOLD_KEY_END.match(text.text, text.lead, end)):
        match, key = bold, text.text[: text.lead].strip(" :")
    if not match or not _is_key(key) or text.text[:end].endswith(":"):
        return None
    first, last = text.span(match.end(), end)
    anchors = tuple((shown - match.end(), source) for shown, source in text.anchors if match.end() <= shown < end)
    return Pair(key, [Text(text.text[match.end() : end], first, last, anchors)], text.span(start, end)[0])


def _is_key(key: str) -> bool:
    words = key.casefold().split()
    if not 0 < len(words) <= MOST_WORDS_IN_A_KEY or name_key(key) in ASIDE_LABELS or _SENTENCE_MARK.search(key):
        return False
    is_balanced = key.count("(") == key.count(")")
    return is_balanced and any(map(str.isalnum, key)) and (len(words) == 1 or CLAUSE_WORDS.isdisjoint(words))
