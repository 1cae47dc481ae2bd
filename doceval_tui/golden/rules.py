"""The rules in a system prompt or rule file, whatever their order and wrapping."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from doceval_tui.documents.files import read_text
from doceval_tui.errors import InputError
from doceval_tui.golden import phrases
from doceval_tui.golden.data_files import data_as_text
from doceval_tui.records import Record, stable_hash
from doceval_tui.values.sentences import sentences
from doceval_tui.values.words import normalize

DATA_SUFFIXES = (".yaml", ".yml", ".json")
LONGEST_RULE = 2000
_TOKEN = re.compile(r"\d+(?:[.,]\d+)*|[^\W_]+|[$€£¥%<>]")


class Rule(Record):
    id: str
    text: str
    topic: str = ""
    """The heading that it stands under, where that names a subject."""


@dataclass
class _Block:
    """A paragraph or a list item."""

    topic: str
    indent: int | None = None
    lead_in: str = ""
    lines: list[str] = field(default_factory=list)

    @property
    def text(self) -> str:
        return " ".join(" ".join([self.lead_in, *self.lines]).split())


def rule_of(text: str, topic: str = "") -> Rule:
    return Rule(id=stable_hash(*_TOKEN.findall(normalize(text)), length=8), text=text, topic=topic)


def read_rule_text(paths: Sequence[Path]) -> str:
    """The files as one text, which is what a bare model is told."""
    texts = []
    for path in paths:
        text = read_text(path).replace("\r\n", "\n").replace("\r", "\n").strip()
        texts.append(data_as_text(text, path) if path.suffix.lower() in DATA_SUFFIXES else text)
        if not find_rules(texts[-1]):
            raise InputError(f"{path} holds no rule. Name the system prompt or rule file, once it is saved.")
    return "\n\n".join(texts)


def find_rules(text: str) -> list[Rule]:
    found = {(rule.id, rule.topic): rule for block in _blocks(text) for rule in _rules_in(block)}
    repeats = Counter(rule_id for rule_id, _ in found)
    return [
        rule.model_copy(update={"id": stable_hash(rule.id, rule.topic, length=8)}) if repeats[rule.id] > 1 else rule
        for rule in found.values()
    ]


def _blocks(text: str) -> list[_Block]:
    blocks: list[_Block] = []
    topic, is_open = "", False
    for line in text.splitlines():
        plain = phrases.EMPHASIS.sub("", line)
        if heading := phrases.HEADING.fullmatch(line.strip()):
            title = next(filter(None, heading.groups())).rstrip(":")
            topic, is_open = "" if phrases.GENERAL_HEADING.search(title) else title, False
            blocks.append(_Block(topic))
        elif phrases.NO_TEXT.fullmatch(plain.strip()):
            is_open = False
        elif item := phrases.ITEM.fullmatch(plain):
            indent = len(item["indent"].expandtabs(4))
            blocks.append(_Block(topic, indent, _lead_in(blocks, indent), [item["text"]]))
            is_open = True
        elif is_open:
            blocks[-1].lines.append(plain.strip())
        else:
            blocks.append(_Block(topic, lines=[plain.strip()]))
            is_open = True
    return blocks


def _lead_in(earlier: list[_Block], indent: int) -> str:
    """The sentence that ends in a colon above a list belongs to each item, unless it only announces rules."""
    parent = next((block for block in reversed(earlier) if block.indent is None or block.indent < indent), None)
    if parent is None or not parent.text.endswith(":"):
        return ""
    lead_in = sentences(parent.text)[-1]
    return "" if phrases.GENERAL_HEADING.search(lead_in) and not phrases.LOOSENING.search(lead_in) else lead_in


def _rules_in(block: _Block) -> Iterator[Rule]:
    texts: list[str] = []
    if block.indent is not None:
        texts = [block.text]
    elif all(line[0].isupper() for line in block.lines) and not block.text.endswith((".", "!", ":")):
        texts = block.lines  # one rule to a line, without full stops
    else:
        for sentence in sentences(block.text):
            if texts and phrases.REFERS_BACK.match(sentence):
                texts[-1] += f" {sentence}"
            else:
                texts.append(sentence)
    for text in texts:
        if len(text) > LONGEST_RULE:
            raise InputError(f"The rule {text[:50]!r}… has over {LONGEST_RULE:,} characters. Split it into several.")
        if len(text.split()) > 1 and not text.endswith(":"):
            yield rule_of(text, block.topic)
