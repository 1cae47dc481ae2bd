"""Text that stays text in HTML, SVG and XML."""

from html import escape

from doceval_tui.printable import printable

NOT_CHARACTERS = {0xFFFE: "\\ufffe", 0xFFFF: "\\uffff"}


def legal_text(text: str) -> str:
    """XML cannot hold control characters, even escaped."""
    return printable(text).translate(NOT_CHARACTERS)


def markup_text(text: str) -> str:
    return escape(legal_text(text))
