"""The place in a document that a question or a verdict rests on."""

from doceval_tui.records import Record


class Evidence(Record):
    fact: str = ""
    document: str
    section: str = ""
    start: int
    end: int
    quote: str
    place: str = ""
