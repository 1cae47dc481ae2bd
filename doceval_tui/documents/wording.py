"""The words and marks by which documents signal their structure."""

import re

NOTE_LABELS = frozenset(
    {"note", "notes", "important", "tip", "warning", "caution", "attention", "danger", "hint", "info", "notice", "nb"}
    | {"hinweis", "achtung", "wichtig", "remarque", "nota"}
)
NOTE_CONTAINERS = NOTE_LABELS | {"alert", "admonition", "callout", "aside", "warn"}
CONTENTS_TITLES = frozenset(
    {"contents", "table of contents", "toc", "on this page", "in this article", "list of tables", "list of figures"}
    | {"inhalt", "inhaltsverzeichnis", "sommaire", "table des matières", "índice", "indice", "innehåll", "inhoud"}
)
BULLETS = "•◦▪▫■□●○‣⁃∙·➢➤►▸❖◆"

CAPTION = re.compile(
    r"(?i:table|tabelle|tableau|tabla|tabella|tabel|tabell|exhibit)\s+(?:[A-Z][-.]?)?(?:\d+(?:[-‑–.]\d+)*[a-z]?|[IVX]+|[A-Z])"
    r"(?:\s*[.:–—-]\s*\D|\s+[^\sa-z\d]|[.:]?$)|Table: "
)
FIGURE = re.compile(r"(?:figure|fig\.|abbildung|abb\.|figura)\s*[A-Z]?-?\d", re.IGNORECASE)
DIVISION = re.compile(
    r"(?i:part|chapter|section|article|appendix|annex|schedule|step|phase|§)\s*(?:\d+(?:\.\d+)*|[IVXL]+|[A-Z])\b"
)
SECTION_NUMBER = re.compile(r"(\d{1,2}(?:\.\d{1,2})*)\.?\s+(?=[^\W\d])")
CONTENTS_LINE = re.compile(r"(?:\.\s?\.\s?\.\s?\.|……|____)\s*(?:\d{1,4}|[ivx]{1,5})$")
LABELLED_LINE = re.compile(r"[^\W\da-z][^:.!?\n]{0,40}:\s+\S")
"""A line such as `Owner: Finance`."""

RAISED_WORDS = frozenset({"st", "nd", "rd", "th", "er", "re", "e", "tm", "sm", "®", "™", "o", "+"})
POWER_BASE = re.compile(r"(?:(?<![\d.,])(?:10|2)|(?<![^\W\d])(?:[kcdmµμn]?m|ft|in|yd|mi|kg|min|mol|[sLhRrxχe]))$")
"""What a raised number is a power of. After anything else it is a footnote mark."""
FOOTNOTE_MARK = re.compile(r"[\[(]?(?:\d{1,3}|[a-z]|[ivx]{1,4}|[*†‡§]{1,3}|note \d+)(?:[,–-] ?\w{1,3})*[\])]?,?")
