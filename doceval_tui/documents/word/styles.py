"""Look a property up on a paragraph or run, and then along its styles."""

from xml.etree.ElementTree import Element

from doceval_tui.documents.word.package import integer, setting

DEFAULT_SIZE = 20
"""In half points."""


class Styles:
    def __init__(self, styles: Element) -> None:
        self._by_id = {style.get("styleId"): style for style in styles.iter("style")}
        defaults = (
            style for style in self._by_id.values() if style.get("type") == "paragraph" and style.get("default")
        )
        self._default = next((style.get("styleId") for style in defaults), None)
        self._size = integer(setting(styles, "docDefaults/rPrDefault/rPr/sz"), DEFAULT_SIZE)
        self._inherited: dict[tuple[str | None, str, str], str | None] = {}

    def id_of(self, paragraph: Element) -> str | None:
        return setting(paragraph, "pPr/pStyle") or self._default

    def names(self, paragraph: Element) -> list[str]:
        """The paragraph's style and those that it is based on, in lower case."""
        return [(setting(style, "name") or "").lower() for style in self._chain(self.id_of(paragraph))]

    def of_paragraph(self, paragraph: Element, path: str, attribute: str = "val") -> str | None:
        path = f"pPr/{path}"
        return setting(paragraph, path, attribute) or self._inherit(self.id_of(paragraph), path, attribute)

    def of_run(self, run: Element, paragraph: Element, name: str) -> str | None:
        path = f"rPr/{name}"
        own = setting(run, path) or self._inherit(setting(run, "rPr/rStyle"), path, "val")
        return own or self._inherit(self.id_of(paragraph), path, "val")

    def size(self, run: Element, paragraph: Element) -> int:
        return integer(self.of_run(run, paragraph, "sz"), self._size)

    def _inherit(self, style: str | None, path: str, attribute: str) -> str | None:
        key = (style, path, attribute)
        if key not in self._inherited:
            values = (setting(ancestor, path, attribute) for ancestor in self._chain(style))
            self._inherited[key] = next(filter(None, values), None)
        return self._inherited[key]

    def _chain(self, name: str | None) -> list[Element]:
        chain: list[Element] = []
        while name and (style := self._by_id.get(name)) is not None and style not in chain:
            chain.append(style)
            name = setting(style, "basedOn")
        return chain
