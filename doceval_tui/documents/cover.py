"""The title on a cover, which may take several lines and is known only by its type."""

from collections.abc import Sequence
from itertools import takewhile

from doceval_tui.documents.wording import CONTENTS_TITLES, DIVISION, SECTION_NUMBER

LATEST_START = 12
MOST_TITLE_WORDS = 25
LARGER = 1.2


def cover_title(lines: Sequence[tuple[str, float]], body_size: float) -> str:
    """The one run of the largest type, near the start. Each line is given with the size of its type."""
    sizes = [size for _, size in lines]
    largest = max(sizes, default=0)
    if largest <= LARGER * body_size or sizes.index(largest) > LATEST_START:
        return ""
    first, *later = lines[sizes.index(largest) :]
    run = [first, *takewhile(lambda line: line[1] == largest, later)]
    title = " ".join(word for words, _ in run for word in words.split())
    is_section = SECTION_NUMBER.match(title) or DIVISION.match(title) or title.casefold() in CONTENTS_TITLES
    if is_section or len(run) < sizes.count(largest) or len(title.split()) > MOST_TITLE_WORDS:
        return ""
    return title
