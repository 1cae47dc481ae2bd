"""The errors that users see. Each names the place, the cause and the way out."""


class DocevalError(Exception):
    """A mistake in the input or the set-up. Front ends show the message alone, without a traceback."""


class DocumentError(DocevalError):
    """A document is missing, empty, damaged, too large or of an unknown format."""


class InputError(DocevalError):
    """A suite, settings file, log or option cannot be used as written."""


class AgentError(DocevalError):
    """No further call can succeed: a bad key, an empty quota, a dead server, a command that does not start."""


class StoreError(DocevalError):
    """The store cannot be opened or written, or does not hold what was asked for."""
