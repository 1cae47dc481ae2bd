"""The XML parts of a Word file, with namespaces taken off so that strict and transitional files read alike."""

import posixpath
from dataclasses import dataclass
from pathlib import Path
from xml.etree.ElementTree import Element, fromstring
from zipfile import ZipFile

from doceval_tui.documents.archives import DAMAGE, damaged, read_archive
from doceval_tui.documents.limits import check_depth


@dataclass(frozen=True, slots=True)
class Package:
    body: Element
    styles: Element
    numbering: Element
    notes: tuple[Element, ...]
    """Footnotes and endnotes."""


def open_package(path: Path) -> Package:
    data = read_archive(path)
    try:
        with ZipFile(data) as archive:
            main = _targets(archive, "")["officeDocument"]
            targets = _targets(archive, main)
            body = _part(archive, main).find("body")
            styles, numbering, footnotes, endnotes = (
                _part(archive, targets[kind]) if kind in targets else Element(kind)
                for kind in ("styles", "numbering", "footnotes", "endnotes")
            )
    except DAMAGE:
        raise damaged(path) from None
    if body is None:
        raise damaged(path)
    return Package(body, styles, numbering, tuple(note for note in (*footnotes, *endnotes) if not note.get("type")))


def setting(element: Element | None, path: str, attribute: str = "val") -> str | None:
    found = None if element is None else element.find(path)
    return None if found is None else found.get(attribute, "on" if attribute == "val" else None)


def integer(value: str | None, default: int = 0) -> int:
    return int(value) if value and value.removeprefix("-").isdecimal() and len(value) < 10 else default


def is_on(value: str | None) -> bool:
    return value not in (None, "0", "false", "off", "none")


def _targets(archive: ZipFile, source: str) -> dict[str, str]:
    """The parts that `source` refers to, by kind."""
    folder, name = posixpath.split(source)
    relations = posixpath.join(folder, "_rels", f"{name}.rels")
    if relations not in archive.namelist():
        return {}
    return {
        posixpath.basename(relation.attrib["Type"]): posixpath.join(folder, relation.attrib["Target"]).lstrip("/")
        for relation in _part(archive, relations)
    }


def _part(archive: ZipFile, name: str) -> Element:
    root = fromstring(archive.read(name))
    level, depth = [root], 0
    while level:
        check_depth(depth)
        for element in level:
            element.tag = element.tag.rpartition("}")[2]
            element.attrib = {key.rpartition("}")[2]: value for key, value in element.attrib.items()}
        level, depth = [child for element in level for child in element], depth + 1
    return root
