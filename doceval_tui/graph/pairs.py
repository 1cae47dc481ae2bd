"""Keys with their values, wherever they were written, as facts about their owner."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from pathlib import PurePath

from doceval_tui.documents.memory import immutable
from doceval_tui.documents.model import Text
from doceval_tui.graph.ambiguity import doubt_about
from doceval_tui.graph.facts import CellRole, Fact
from doceval_tui.graph.names import code_name_in, name_key, without_section_number
from doceval_tui.graph.numbers import has_leading_zero, names_things, numbers_in, quantity_of, unit_in, with_unit
from doceval_tui.graph.reading import Alias, Reading
from doceval_tui.graph.tables.cells import is_placeholder
from doceval_tui.graph.vocabulary import EXAMPLE_LABELS
from doceval_tui.graph.walk import Setting, source_of

_BLANK_TO_FILL = re.compile(r"(?<!\w)<[A-Z][^<>@]*>|\w@<[^<>]+>|^v?X\.Y(?:\.Z)?$")


@immutable
class Pair:
    key: str
    value: Sequence[Text]
    start: int | None = None
    """Where the key starts, if key and value are one line."""

    @property
    def text(self) -> str:
        return "\n".join(part.text for part in self.value)


def add_pairs(pairs: Sequence[Pair], owner: str, setting: Setting, reading: Reading) -> None:
    """Without an owner of their own, pairs describe their section, or else the document."""
    document = reading.document
    caption = setting.captions[-1] if setting.captions else ""
    is_example = any(name_key(label).rpartition(" ")[2] in EXAMPLE_LABELS for label in (caption, owner))
    owner = owner or without_section_number(setting.section) or document.title or PurePath(document.id).stem
    scope = (*setting.headings, *setting.captions)
    if name := code_name_in(owner):
        reading.aliases.append(Alias(document.id, owner, name))
    for row, (head, record) in enumerate(_records(pairs, owner)):
        for column, pair in enumerate(record):
            key, value = pair.key.rstrip(": "), pair.text
            if is_placeholder(value) or is_placeholder(key) or _BLANK_TO_FILL.search(value):
                continue
            is_identifier = names_things(key) or has_leading_zero(value)
            quantity = None if is_identifier else quantity_of(value, setting.decimal_comma)
            role = CellRole(row, column, caption=caption, unit=unit_in(key) if quantity else "")
            start = pair.value[0].start if pair.start is None else pair.start
            source = source_of(document, setting.section, start, pair.value[-1].end)
            quantity = quantity and with_unit(quantity, role.unit)
            doubt = "it is an example" if is_example else doubt_about(key, value)
            reading.facts.append(
                Fact("keyvalue", head, key, value, scope, source, setting.group, quantity, role, doubt=doubt)
            )
            if not is_identifier:
                reading.numbers += numbers_in(document.id, pair.value, setting.decimal_comma)


def _records(pairs: Sequence[Pair], owner: str) -> Iterator[tuple[str, Sequence[Pair]]]:
    """Where the same keys come round again, each round is a record that its first value names."""
    counts = Counter(pair.key for pair in pairs)
    starts = [index for index, pair in enumerate(pairs) if pair.key == pairs[0].key]
    names = {pairs[start].text for start in starts}
    if sum(count > 1 for count in counts.values()) < 2 or len(names) < max(len(starts), 2):
        yield owner, pairs
        return
    last = max(index for index, pair in enumerate(pairs) if counts[pair.key] > 1)
    for start, end in pairwise([*starts, last + 1]):
        yield pairs[start].text, pairs[start + 1 : end]
    yield owner, pairs[last + 1 :]
