"""Take running headers, footers and page numbers off the pages."""

import re
from collections import defaultdict
from collections.abc import Sequence

from doceval_tui.documents.pdf.geometry import Line, Page, lines_of

MARGIN = 0.13
"""The share of a page's height, at the top and at the bottom, where they are looked for."""
NUMBER = re.compile(r"\d{1,6}")
PAGE_NUMBER = re.compile(
    r"(?:page |p\. ?|seite )?[-–|\s]*(?:\d{1,4}|[ivx]{1,5})[-–\s]*(?:(?:of|von|/) ?\d+)?", re.IGNORECASE
)
FEWEST_PAGES = 3
"""In a shorter document, it is enough that a line is on both pages."""


def strip_margins(pages: Sequence[Page]) -> None:
    lines = {page.number: lines_of(page.words) for page in pages}
    seen: dict[tuple[str, int], set[int]] = defaultdict(set)
    for page in pages:
        for line in lines[page.number]:
            for key in _keys(line) if _is_in_margin(line, page) else ():
                seen[key].add(page.number)
    needed = 2 if len(pages) <= FEWEST_PAGES + 1 else FEWEST_PAGES
    rows = (line for page in pages for line in lines[page.number] if not _is_in_margin(line, page))
    headers = {line.text for line in rows if len(line.phrases) > 1}
    repeated = {key for key, numbers in seen.items() if len(numbers) >= needed and key[0] not in headers}
    for page in pages:
        own = lines[page.number]
        running = [*_running(own, page, repeated), *_running(own[::-1], page, repeated)]
        page.words = [word for line in own if line not in running for word in line.words]


def _is_in_margin(line: Line, page: Page) -> bool:
    return line.bottom < MARGIN * page.height or line.top > (1 - MARGIN) * page.height


def _keys(line: Line) -> list[tuple[str, int]]:
    """What stays the same from page to page: the words, with at most one number that keeps step with the page."""
    text = line.text
    stepped = (f"{text[: n.start()]}#{int(n[0]) - line.page}{text[n.end() :]}" for n in NUMBER.finditer(text))
    return [(words, round(line.top / 6) + near) for words in (text, *stepped) for near in (0, 1)]


def _running(inwards: list[Line], page: Page, repeated: set[tuple[str, int]]) -> list[Line]:
    found: list[Line] = []
    for line, following in zip(inwards, [*inwards[1:], None], strict=False):
        if not _is_in_margin(line, page) or _is_table_row(line, following, page):
            break
        is_apart = following is None or abs(following.top - line.top) > 2 * line.size
        if not (repeated.intersection(_keys(line)) or (is_apart and _numbers_page(line))):
            break
        found.append(line)
    return found


def _numbers_page(line: Line) -> bool:
    return bool(PAGE_NUMBER.fullmatch(line.text) or re.search(rf"\b[Pp]age {line.page}(?: of \d+)?$", line.text))


def _is_table_row(line: Line, following: Line | None, page: Page) -> bool:
    """A table's header also repeats at the top of each page."""
    crossing = (edge for edge in page.verticals if edge.covers(line.bottom) and line.left < edge.at < line.right)
    if any(edge.end > MARGIN * page.height and edge.start < (1 - MARGIN) * page.height for edge in crossing):
        return True
    if following is None or abs(following.top - line.top) > 2.2 * line.size:
        return False
    return len(line.phrases) == len(following.phrases) > 1 and line.size >= following.size and line.top < following.top
