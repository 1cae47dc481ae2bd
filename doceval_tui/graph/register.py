"""Every number exactly as it was read, sealed with a hash that is checked whenever it is read back."""

import hashlib
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from doceval_tui.errors import DocumentError
from doceval_tui.values.quantity import Quantity


class Number(NamedTuple):
    document: str
    start: int
    end: int
    text: str
    """As written."""
    value: float
    high: float | None
    """The upper end of a range."""
    unit: str
    sha256: str = ""

    @classmethod
    def sealed(cls, document: str, start: int, end: int, quantity: Quantity) -> "Number":
        fields = (document, start, end, quantity.text, float(quantity.value), quantity.high, quantity.unit)
        return cls(*fields, _digest(*fields))

    @property
    def intact(self) -> bool:
        return self.sha256 == _digest(*self[:-1])


def _digest(document: str, start: int, end: int, text: str, value: float, high: float | None, unit: str) -> str:
    upper = "" if high is None else float(high).hex()
    content = f"{document}\x1f{start}\x1f{end}\x1f{text}\x1f{value.hex()}\x1f{upper}\x1f{unit}"
    return hashlib.sha256(content.encode(errors="replace")).hexdigest()


class Register:
    """Numbers are kept by their place in a document, so one can never overwrite another."""

    def __init__(self, numbers: Iterable[Number]) -> None:
        self.unchecked = tuple(numbers)

    def __len__(self) -> int:
        return len(self.unchecked)

    def __iter__(self) -> Iterator[Number]:
        for number in self.unchecked:
            if not number.intact:
                raise DocumentError(
                    f"{number.document}: the stored number {number.text!r} at offset {number.start} does not match "
                    "its hash. Delete the cache folder so that the document is read again."
                )
            yield number
