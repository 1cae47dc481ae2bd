"""Structure that authors show by looks alone: bold lines as headings, captions, note labels and contents lists."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from doceval_tui.documents.lists import Placed
from doceval_tui.documents.model import Block, Heading, Item, ItemList, Paragraph, Table, Text
from doceval_tui.documents.texts import is_bold, numbered
from doceval_tui.documents.wording import (
    CAPTION,
    CONTENTS_LINE,
    CONTENTS_TITLES,
    DIVISION,
    FIGURE,
    NOTE_LABELS,
    SECTION_NUMBER,
)

HEADING_WORDS = 14
CAPTION_WORDS = 30
LEADS_ON = (", we", ", you", " and", " or", " the", " must", " should", " shall")
"""A line that ends so is completed by the list under it."""
STATED_VALUE = re.compile(r":.*\b\d")
STATING_VERB = re.compile(r"\b(?:must|shall|should|may not|cannot|do not|never|will|is|are)\b", re.IGNORECASE)


def refine(blocks: Sequence[Block]) -> tuple[Block, ...]:
    return tuple(_bold_headings(_notes(_contents(_captions(blocks)))))


def title_of(blocks: Sequence[Block]) -> str:
    """A heading at the start that stands above all the others."""
    headings = [block for block in blocks if isinstance(block, Heading)]
    top = min(headings, key=lambda heading: heading.level, default=None)
    if top is None or sum(heading.level == top.level for heading in headings) > 1:
        return ""
    is_opening = top is blocks[0] or (top.level == 1 and (top is headings[0] or top in blocks[:3]))
    return top.content.text if is_opening else ""


def ranked_by_number(blocks: Sequence[Block]) -> list[Block]:
    """Section 2.1 lies below section 2, whatever their fonts."""
    levels: dict[str, int] = {}
    ranked = []
    for block in blocks:
        if isinstance(block, Heading) and (number := SECTION_NUMBER.match(block.content.text)):
            parent = levels.get(number[1].rpartition(".")[0])
            block = replace(block, level=parent + 1) if parent else block
            levels[number[1]] = block.level
        ranked.append(block)
    return ranked


def with_numbered_headings(flow: Sequence[Placed]) -> Iterator[Placed]:
    """A short bold `2. Scope` is a heading where the text after it is not indented under it, or is `2.1`."""
    for placed, following in zip(flow, [*flow[1:], None], strict=False):
        item = placed.block
        if isinstance(item, Item) and item.marker[:1].isdigit() and following and not item.children:
            if isinstance(following.block, Item):
                opens_section = following.block.marker.startswith(f"{item.marker.rstrip('.')}.1")
            else:
                opens_section = following.indent <= placed.indent + 1 and not isinstance(following.block, Heading)
            words = item.content.text
            if opens_section and is_bold(item.content) and could_be_heading(words) and not words.endswith(":"):
                yield Placed(Heading(2 + item.marker.rstrip(".").count("."), numbered(item.marker, item.content)))
                continue
        yield placed


def is_reference(words: str) -> bool:
    """A figure's caption or a line of contents, which are often set like headings."""
    return bool(FIGURE.match(words) or CONTENTS_LINE.search(words))


def could_be_heading(words: str) -> bool:
    """Short, with a letter in it, and neither a sentence nor a key with its value."""
    if len(words.split()) > HEADING_WORDS or words.endswith((".", ",", ";", "!")) or not any(map(str.isalpha, words)):
        return False
    if is_reference(words) or words.endswith(LEADS_ON):
        return False
    if DIVISION.match(words) or words.endswith("?"):
        return True
    return not STATED_VALUE.search(words) and not (STATING_VERB.search(words) and any(map(str.isdigit, words)))


def _label(text: Text) -> str:
    return text.text.casefold().strip(" :.!")


def _caption(block: Block | None) -> str:
    if not isinstance(block, Paragraph | Heading):
        return ""
    words = block.content.text
    return words if CAPTION.match(words) and len(words.split()) <= CAPTION_WORDS else ""


def _captions(blocks: Sequence[Block]) -> list[Block]:
    """The first caption that touches one table only shows whether this document puts them above or below."""
    neighbours: list[Block | None] = [None, *blocks, None]
    result: list[Block | None] = list(neighbours)
    usual_side = 0
    for index, block in enumerate(blocks, start=1):
        caption = _caption(block)
        sides = [side for side in (1, -1) if caption and isinstance(neighbours[index + side], Table)]
        if len(sides) == 1:
            usual_side = usual_side or sides[0]
        for side in sorted(sides, key=lambda side: side != usual_side):
            table = result[index + side]
            if isinstance(table, Table) and not table.caption and (side == 1 or isinstance(block, Paragraph)):
                result[index + side], result[index] = replace(table, caption=caption), None
                break
    return [block for block in result if block is not None]


def _contents(blocks: Sequence[Block]) -> list[Block]:
    titles = {_label(block.content) for block in blocks if isinstance(block, Heading)}
    result: list[Block] = []
    announced = False
    for block in blocks:
        lines = list(_lines(block))
        if announced and isinstance(block, ItemList):
            is_contents = 2 * sum(_leads_to_section(line, titles) for line in lines) > len(lines)
        else:
            links_to_sections = len(lines) > 2 and all(line.links and _label(line) in titles for line in lines)
            is_contents = links_to_sections or (
                bool(lines) and all(CONTENTS_LINE.search(line.text[-24:]) for line in lines)
            )
        if is_contents:
            result.extend(Paragraph(line, "contents") for line in lines)
            continue
        result.append(block)
        announced = isinstance(block, Heading | Paragraph) and _label(block.content) in CONTENTS_TITLES
    return result


def _leads_to_section(line: Text, titles: set[str]) -> bool:
    name = _label(line).rstrip("0123456789 .")
    return any(link.startswith("#") for link in line.links) or any(title.endswith(name) for title in titles)


def _lines(block: Block) -> Iterator[Text]:
    if isinstance(block, Paragraph):
        yield block.content
    elif isinstance(block, ItemList):
        for item in block.items:
            yield item.content
            yield from (line for child in item.children for line in _lines(child))


def _notes(blocks: Sequence[Block]) -> list[Block]:
    """A label such as **Note** makes a note of itself and of the paragraph after it."""
    result: list[Block] = []
    labelled = False
    for block in blocks:
        if isinstance(block, Paragraph) and block.role in ("body", "note"):
            is_label = _label(block.content) in NOTE_LABELS
            opens_with_label = block.content.text.partition(":")[0].casefold() in NOTE_LABELS
            result.append(replace(block, role="note") if labelled or is_label or opens_with_label else block)
            labelled = is_label
        else:
            result.append(block)
            labelled = False
    return result


def _bold_headings(blocks: Sequence[Block]) -> Iterator[Block]:
    level = 0
    for block, following in zip(blocks, [*blocks[1:], None], strict=False):
        if isinstance(block, Heading):
            level = block.level
        if isinstance(block, Paragraph) and _is_bold_heading(block, following):
            number = SECTION_NUMBER.match(block.content.text)
            depth = number[1].count(".") if number and not level else 0
            yield Heading(max(level, 1) + 1 + depth, block.content)
        else:
            yield block


def _is_bold_heading(paragraph: Paragraph, following: Block | None) -> bool:
    words = paragraph.content.text
    if paragraph.role != "body" or following is None or isinstance(following, Heading):
        return False
    return is_bold(paragraph.content) and not words.endswith(":") and could_be_heading(words)
