"""Limits that lie above real use, so that a runaway file is refused quickly."""

MEGABYTE = 1_000_000
MAX_FILE_BYTES = 50 * MEGABYTE
MAX_UNPACKED_BYTES = 500 * MEGABYTE
MAX_DEPTH = 200
"""How deep elements, quotes or lists may nest."""
MAX_CELLS = 5_000_000
"""Places in the grid of one table or sheet."""


class UnreadableError(Exception):
    """Why a reader gave up, and the way out. `read_document` adds the file's name."""


def check_depth(depth: int) -> None:
    if depth > MAX_DEPTH:
        raise UnreadableError(f"is nested more than {MAX_DEPTH} levels deep. Flatten it, or save it as plain text.")


def check_cells(count: int) -> None:
    if count > MAX_CELLS:
        raise UnreadableError(f"has a table of more than {MAX_CELLS:,} cells. Split it into smaller files.")
