"""Keep the garbage collector from slowing the making of many objects that all stay."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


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
