"""Keeps an error in a handler from closing the app."""

from typing import TYPE_CHECKING, cast

from textual.message import Message
from textual.message_pump import MessagePump

if TYPE_CHECKING:
    from doceval_tui.tui.app import DocevalApp


class Guarded(MessagePump):
    @property
    def shell(self) -> "DocevalApp":
        return cast("DocevalApp", self.app)

    async def _dispatch_message(self, message: Message) -> None:
        # Textual has no public hook here, and ends the app on anything that gets past this method.
        try:
            await super()._dispatch_message(message)
        except Exception as error:  # noqa: BLE001
            self.shell.report(error)
