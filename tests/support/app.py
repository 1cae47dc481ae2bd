"""Drives the app as a user does, and reads what is on its screen."""

import asyncio
import time
from contextlib import asynccontextmanager

from doceval_tui.tui.app import DocevalApp

PATIENCE = 90
TICK = 0.02


class Driver:
    def __init__(self, app, pilot):
        self.app, self.pilot = app, pilot

    async def settle(self):
        """Wait until the app has nothing left to do."""
        quiet = 0
        while quiet < 2:
            await self.pilot.pause(TICK)
            await self._wait(lambda: self.app.panes and not self.app.jobs.active, settle=False)
            await self.pilot.pause(TICK)
            quiet = 0 if any(job.group != "poll" for job in self.app.jobs.active) else quiet + 1

    async def until(self, condition):
        await self._wait(condition, settle=True)

    async def _wait(self, condition, settle):
        deadline = time.monotonic() + PATIENCE
        while not condition():
            assert time.monotonic() < deadline, self.screen
            await asyncio.sleep(0.01)
        if settle:
            await self.settle()

    async def press(self, *keys):
        for key in keys:
            self.app.simulate_key(key)
            await self.settle()

    async def write(self, text):
        """Replace what the focused field holds."""
        self.app.focused.value = text
        await self.settle()

    async def fill(self, **fields):
        for label, value in fields.items():
            entry = self.app.screen.entry(label.replace("_", " "))
            if hasattr(entry, "choose"):
                entry.choose(value)
            else:
                entry.value = value
        await self.settle()

    async def click_on(self, words, times=1):
        y, line = next((y, line) for y, line in enumerate(self.screen.splitlines()) if words in line)
        widget, region = self.app.screen.get_widget_at(line.index(words), y)
        await self.pilot.click(widget, offset=(line.index(words) - region.x, y - region.y), times=times)
        await self.settle()

    async def command(self, name):
        command = next(each for each in self.app.get_system_commands(self.app.screen) if each.title == name)
        await command.callback()
        await self.settle()

    @property
    def pane(self):
        return self.app.panes[self.app.pane_name]

    @property
    def screen(self):
        return "\n".join(strip.text for strip in self.app.screen._compositor.render_strips())

    @property
    def notices(self):
        return " ".join(notice.message for notice in self.app._notifications)


@asynccontextmanager
async def driving(project, *sources, run=None, size=(130, 36), faults=0):
    app = DocevalApp(project, sources, run)
    try:
        async with app.run_test(size=size) as pilot:
            driver = Driver(app, pilot)
            await driver.settle()
            yield driver
    finally:
        for process in app.state.started.values():
            process.kill()
            process.wait()
    if len(app.faults) != faults:
        raise app.faults[0] if app.faults else AssertionError("no fault was reported")
