"""What everything that is stored or exchanged has in common: a strict model and a stable hash."""

import hashlib

from pydantic import BaseModel, ConfigDict


class Record(BaseModel):
    """Immutable, and an unknown field is an error. Schemas are built on first use, which keeps start-up quick."""

    model_config = ConfigDict(frozen=True, extra="forbid", populate_by_name=True, defer_build=True)


def stable_hash(*parts: object, length: int = 12) -> str:
    """The same hex digits for the same parts, in every process and release."""
    return hashlib.sha256("\x1f".join(map(str, parts)).encode(errors="replace")).hexdigest()[:length]
