"""The ways in which one attempt can end without a reply. The class decides what happens next."""


class NoReply(Exception):
    """Asking again would not help, but other questions may still be answered."""


class Transient(NoReply):
    """Worth asking again, after `wait` seconds if the server names them."""

    def __init__(self, message: str, wait: float | None = None) -> None:
        super().__init__(message)
        self.wait = wait


class Throttled(Transient):
    """A rate limit: every call has to slow down."""


class NotConnected(Transient):
    """Nothing listens at the address."""


class TimedOut(Transient):
    """No reply within the agent's timeout."""


class Rejected(NoReply):
    """A broken set-up if nothing has been answered yet. Later it is one call's fate, as behind a firewall."""


class Unsupported(NoReply):
    """The model does not take one of the request's fields."""

    def __init__(self, message: str, parameter: str) -> None:
        super().__init__(message)
        self.parameter = parameter


class GaveUp(NoReply):
    """A passing fault outlasted every retry."""


class Fatal(Exception):
    """No further call can succeed. It becomes an `AgentError` once keys are scrubbed from it."""


class Filtered(Exception):
    """The provider's content filter blocked the prompt."""


class StepLimit(Exception):
    """The agent asked for more tool calls in one turn than it may."""
