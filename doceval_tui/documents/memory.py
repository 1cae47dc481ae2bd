"""What makes it cheap to build the hundreds of thousands of small objects that a long document is read into."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import TypeVar, dataclass_transform

Made = TypeVar("Made")


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def immutable(cls: type[Made]) -> type[Made]:
    """A dataclass that is frozen for the type checker. One that guards itself takes five times as long to make."""
    return dataclass(slots=True, unsafe_hash=True)(cls)


@contextmanager
def collector_paused() -> Iterator[None]:
    """Scanning millions of live objects again and again makes reading slower than linear."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            if not gc.get_freeze_count():
                # This makes them all old at once. Otherwise the next three collections would each scan them.
                gc.freeze()
                gc.unfreeze()
            gc.enable()
