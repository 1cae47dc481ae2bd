"""Take the menus, banners, side panels and footers off a page."""

import re

from doceval_tui.documents.html import tags
from doceval_tui.documents.html.tree import Element, Words

CHROME_TAGS = frozenset({"nav", "footer", "dialog", "menu"})
CHROME_ROLES = frozenset({"navigation", "banner", "contentinfo", "search", "complementary", "dialog", "toolbar"})
COMMENTS_NAME = re.compile(r"comments?[-_](?:section|thread|area|title)")
CHROME_NAME = re.compile(
    r"(?:(?:site|page|main|top|bottom|global|primary|left|right|side|docs?|wy|md|mw|usa|govuk)[-_]*)?"
    r"(?:nav|nav[-_]?(?:bar|header|footer|links)|navigation|navbox|menu|sidebar|breadcrumbs?|footer|masthead|toc|pagination|pager|toolbar|lang"
    r"|language-(?:switcher|selector)|share|social|feedback)"
    r"|(?:site|global)[-_]?(?:header|banner)|cookies?[-_](?:banner|notice|consent|bar).*|noprint"
    rf"|{COMMENTS_NAME.pattern}"
)
INLINE_CHROME_NAME = re.compile(r".*skip[-_]?(?:link|nav|to).*|sr-only|visually-?hidden|headerlink|mw-editsection")
HEADER_NAME = re.compile(r"(?:page[-_]?)?header")
CONTENT_TAGS = frozenset({"table", "ol", "dl", "pre"})
PAGER_WORDS = frozenset({"prev", "previous", "next", "up", "home"})
LONGEST_PAGER = 300
LINKED_SHARE = 0.6
"""How much of a panel's text is links, at least."""
MAIN_SHARE = 0.5
"""An element with this much of the page's text is content, whatever it is called."""


def content_of(page: Element) -> Element:
    mains = [inner for inner in page.descendants() if inner.tag == "main" or inner.attributes.get("role") == "main"]
    root = max(mains, key=_length) if any(map(_length, mains)) else page
    _strip(root, _length(root), in_article=root is not page)
    return root


def _strip(element: Element, total: int, *, in_article: bool) -> None:
    element.children = [
        child for child in element.children if isinstance(child, Words) or not _is_chrome(child, total, in_article)
    ]
    for child in element.elements:
        if child.tag != "table" or child.attributes.get("role") == "presentation":
            _strip(child, total, in_article=in_article or child.tag in ("article", "section"))


def _is_chrome(element: Element, total: int, in_article: bool) -> bool:
    if element.elements and _is_comments_heading(element.elements[0]):
        return _length(element) < MAIN_SHARE * total
    is_section = element.tag == "section" or "section" in element.classes
    if element.tag in tags.HEADINGS or (is_section and _has(element, tags.HEADINGS)):
        return False
    names = [*element.classes, element.attributes.get("id", "").lower()]
    if any(map(INLINE_CHROME_NAME.fullmatch, names)):
        return True
    if element.tag not in tags.BLOCKS or any(name.startswith("footnote") for name in names):
        return False
    is_named = element.attributes.get("role") in CHROME_ROLES or any(map(CHROME_NAME.fullmatch, names))
    is_named = is_named or _is_pager(element)
    is_header = element.tag == "header" or any(map(HEADER_NAME.fullmatch, names))
    if is_named or element.tag in CHROME_TAGS or (is_header and not in_article) or _is_link_panel(element):
        return not _has(element, frozenset({"h1"})) and (element.tag == "nav" or _length(element) < MAIN_SHARE * total)
    return element.tag == "form" and not _has(element, CONTENT_TAGS | tags.HEADINGS | {"p"})


def _is_comments_heading(element: Element) -> bool:
    anchors = (inner.attributes.get("id", "") for inner in (element, *element.elements))
    return element.tag in tags.HEADINGS and any(map(COMMENTS_NAME.fullmatch, anchors))


def _is_pager(element: Element) -> bool:
    """A small table that leads to the pages before and after this one."""
    if element.tag != "table" or _length(element) > LONGEST_PAGER:
        return False
    links = {inner.text().strip(" \n[]<>«»←→").casefold() for inner in element.descendants() if inner.tag == "a"}
    return len(links & PAGER_WORDS) > 1


def _is_link_panel(element: Element) -> bool:
    """A box of little but links. A bare list of links may be content, such as a list of products."""
    if element.tag not in ("div", "aside") or _has(element, CONTENT_TAGS):
        return False
    links = [inner for inner in element.descendants() if inner.tag == "a" and "href" in inner.attributes]
    if not links or sum(map(_length, links)) < LINKED_SHARE * _length(element):
        return False
    is_trail = len(links) > 2 and not _has(element, frozenset({"li"}))
    jumps = sum(link.attributes["href"].startswith("#") for link in links if _length(link))
    return element.tag == "aside" or is_trail or jumps > 2


def _has(element: Element, names: frozenset[str]) -> bool:
    return any(inner.tag in names for inner in element.descendants())


def _length(node: Element | Words) -> int:
    if isinstance(node, Words):
        return len(node.source.strip())
    return 0 if node.tag in tags.UNSEEN else sum(map(_length, node.children))
