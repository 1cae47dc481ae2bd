"""Keeps the time from a key to its picture short."""

import asyncio
import gc
import sys
from functools import partial
from typing import Any

from textual.app import App
from textual.reactive import Reactive
from textual.screen import Screen
from textual.widget import Widget

MOST_ROUNDS = 40
SWEEP_AFTER_A_KEY = 3_000
SWEEP_AT_THE_LATEST = 60_000
"""New objects before the garbage collector runs. A sweep can take as long as two frames."""
WRITING_SECONDS = 0.005


class SteadyScreen(Screen[None]):
    """Textual paints the whole screen again when the focus moves, though the widgets concerned paint themselves."""

    focused: Reactive[Widget | None] = Reactive(None, repaint=False)


def tune_for_interaction() -> None:
    """Background threads give way to keys sooner, and the collector waits for the lull after a key."""
    sys.setswitchinterval(0.0005)
    gc.set_threshold(SWEEP_AT_THE_LATEST)


async def paint_once(app: App[Any]) -> None:
    """Hold the next frame until an action's messages are handled, so that a row and its details show together."""
    screen = app.screen
    nodes = screen.walk_children(with_self=True)
    with app.batch_update():
        for _ in range(MOST_ROUNDS):
            if app.screen is not screen or not any(node.message_queue_size for node in nodes):
                break
            await asyncio.sleep(0)
    screen.check_idle()
    if gc.get_count()[0] > SWEEP_AFTER_A_KEY:
        app.call_after_refresh(app.set_timer, WRITING_SECONDS, partial(gc.collect, 1))
