"""How the blocks of Markdown and of its common extensions begin."""

import re
from collections.abc import Sequence

from doceval_tui.documents.lines import Line
from doceval_tui.documents.markdown.inline import ATTRIBUTES, SHORTCODE
from doceval_tui.documents.model import Role
from doceval_tui.documents.wording import LABELLED_LINE

FENCE = re.compile(r"(`{3,}(?!.*`)|~{3,}|\$\$(?=\s*$))(?:\{(?P<directive>\w+)\})?")
HEADING = re.compile(r"(#{1,6})(?:\s|$|(?<=##)(?=\w)|(?=[A-Z][a-z]+\b(?!.*#)))")
UNDERLINE = re.compile(r"(?:==+|--+)\s*")
ANCHOR = re.compile(r"""(?:\{:? ?#|<a\s+(?:name|id)=["']?)([^\s"'>}]+)""")
QUOTE = re.compile(r">(?![=\d])")
ALERT = re.compile(r"\[!\w+\][+-]?")
ADMONITION = re.compile(r"""(?:(?:!!!|\?\?\?\+?)\s*(?P<kind>[\w-]+)[^"]*|===\s+(?="))(?:"(?P<title>.*)")?""")
CONTAINER = re.compile(r"(?::::+\s*\{?|\{%-?\s*|\{\{[<%]\s*)(?P<kind>\w+)(?:(?![%>]\}).)*(?:[%>]\}+)?")
CODE_CONTAINERS = frozenset({"highlight", "comment"})
COMMENTS = {"<!--": "-->", "{/*": "*/}"}
FOOTNOTE = re.compile(r"\[\^[^\]\s]+\]:")
REFERENCE = re.compile(r"\[(?!\^)([^\]]+)\]:\s*<?([^\s>]+|\{.*\}\S*)>?(?:\s+[\"'(].*)?")
TASK = re.compile(r"\[[ xX]\]\s+(?=\S)")
DEFINITION = re.compile(r":\s+(?=\S)")
HTML_BLOCK = re.compile(
    r"(?:<(?:div|center|figure)\b[^<>]*>\s*)*<(table|ul|ol|dl|pre|h[1-6]|script|style|svg)(?=[\s>]|$)", re.IGNORECASE
)
INDENTED_MARKUP = re.compile(r"<[a-zA-Z/]|[-*+] |\d+\. |\||\*\*")

_SILENT_LINES = (
    r"(?:[-*_=]\s*){3,}",
    rf"(?:(?>{SHORTCODE}|{ATTRIBUTES})\s*)+",
    r":::.*",
    r"\[\[?_?(?:TOC|toc)_?\]\]?",
    r"</?[A-Z]\w+(?:\s[^<>]*=[^<>]*)>|</[A-Z]\w+>",
    r"import .* from ['\"].*",
    r"\*\[[^\]]+\]:\s*",
    REFERENCE.pattern,
)
SILENT = re.compile("|".join(f"(?:{pattern})" for pattern in _SILENT_LINES))
"""Rules, shortcodes, attribute lists, components and link definitions, of which a reader sees no word."""
INTERRUPTS = re.compile(
    "|".join(
        [FENCE.pattern, HEADING.pattern, QUOTE.pattern, FOOTNOTE.pattern, f"(?i:{HTML_BLOCK.pattern})", "!!!|<!--"]
    )
)
BOLD_LABEL = re.compile(r"\*\*[^*]{1,60}(?::\*\*|\*\*:)")
BOLD_LINE = re.compile(r"\*\*[^*]+\*\*:?\s*")
CONTAINER_DEPTH = 4
"""A quote or note within another costs about as much stack as this many nested elements."""


def role_of(kind: str) -> Role:
    return "example" if kind.lower() == "example" else "note"


def without_closing_hashes(title: str) -> str:
    bare = title.rstrip().rstrip("#")
    return bare if bare.endswith(" ") else title


def link_references(lines: Sequence[Line]) -> dict[str, str]:
    found = (REFERENCE.fullmatch(line.text.rstrip()) for line in lines if line.text.startswith("["))
    return {reference[1].casefold(): reference[2] for reference in found if reference}


def html_block_end(lines: Sequence[Line], first: int, name: str) -> int:
    """The index after the line that closes the element. One that is never closed ends at the next heading."""
    tag = re.compile(rf"<(/?){name}\b", re.IGNORECASE)
    depth = 0
    for index in range(first, len(lines)):
        if index > first and not lines[index - 1].text and lines[index].text.startswith(("# ", "## ", "### ")):
            return index
        depth += sum(-1 if closing else 1 for closing in tag.findall(lines[index].text))
        if depth <= 0:
            return index + 1
    return len(lines)


def paragraph_groups(lines: Sequence[Line]) -> list[list[Line]]:
    """Cut a run of lines where they are statements of their own rather than one wrapped paragraph."""
    groups = [[lines[0]]]
    for line in lines[1:]:
        if _stands_apart(groups[-1], line.text):
            groups[-1][-1] = groups[-1][-1]._replace(text=groups[-1][-1].text.removesuffix("\\"))
            groups.append([])
        groups[-1].append(line)
    return groups


def _stands_apart(group: list[Line], text: str) -> bool:
    previous = group[-1].text
    if text[0].islower():
        return False
    if previous.endswith(("  ", "\\")) or BOLD_LABEL.match(text):
        return True
    if len(group) == 1 and BOLD_LINE.fullmatch(previous):
        return not previous.rstrip("* ").endswith(":")
    return bool(LABELLED_LINE.match(text) and LABELLED_LINE.match(group[0].text))
