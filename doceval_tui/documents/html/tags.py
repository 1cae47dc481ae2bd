"""What each HTML element means to a reader."""


def _names(names: str) -> frozenset[str]:
    return frozenset(names.split())


HEADINGS = _names("h1 h2 h3 h4 h5 h6")
BLOCKS = HEADINGS | _names(
    "address article aside blockquote body caption center dd details dialog div dl dt fieldset figcaption figure "
    "footer form header hgroup hr html legend li main menu nav ol p pre section summary table tbody td tfoot th "
    "thead tr ul"
)
VOID = _names("area base br col embed hr img input link meta param source track wbr")
BOLD = _names("b strong summary legend")
FORMATTING = _names("b big em font i small strong u")
STRUCK = _names("del s strike")
UNSEEN = _names("audio canvas head iframe math noscript object script select style svg template textarea title video")
KNOWN = (BLOCKS | VOID | BOLD | STRUCK | UNSEEN) | _names(
    "a abbr acronym bdi bdo big button cite code colgroup data dfn em font i ins kbd label map mark nobr optgroup "
    "option output picture q rp rt ruby samp search slot small span sub sup time tt u var"
)
"""Anything else in angle brackets, such as `<Customer>`, holds nothing, unless it is closed like an element."""

ENDED_BY = {
    "li": (_names("li"), _names("ul ol menu table")),
    "dt": (_names("dt dd"), _names("dl table")),
    "dd": (_names("dt dd"), _names("dl table")),
    "td": (_names("td th caption"), _names("table")),
    "th": (_names("td th caption"), _names("table")),
    "tr": (_names("tr td th caption"), _names("table")),
    "tbody": (_names("thead tbody tr td th caption"), _names("table")),
    "tfoot": (_names("thead tbody tr td th"), _names("table")),
    "body": (_names("head"), _names("html")),
    "a": (_names("a"), BLOCKS),
}
"""For a start tag: the open elements that it ends, and those at which the search for them stops."""
TABLE_PARTS = _names("table thead tbody tfoot tr td th caption")
TABLE_ROLES = {"table": "table", "row": "tr", "cell": "td", "columnheader": "th", "rowheader": "th"}
