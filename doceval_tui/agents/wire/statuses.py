"""What an error reply means. The body counts as much as the status: a 429 can mean "out of money"."""

import math
import re
import time
from collections.abc import Mapping
from contextlib import suppress
from email.utils import parsedate_to_datetime
from typing import Any

from doceval_tui.agents.failures import Fatal, Filtered, NoReply, Rejected, Throttled, Transient, Unsupported
from doceval_tui.agents.payloads import Json, as_object, as_string, as_text, first_of

OUT_OF_MONEY = {
    "insufficient_quota",
    "credit_balance_exhausted",
    "billing_not_active",
    "billing_error",
    "billing_hard_limit_reached",
    "organization_spend_limit_exceeded",
    "project_spend_limit_exceeded",
    "api_key_spend_limit_exceeded",
    "organization_usage_limit_exceeded",
}
BAD_KEY = {"invalid_api_key", "authentication_error"}
UNKNOWN_MODEL = {"model_not_found", "DeploymentNotFound", "model_decommissioned"}
FILTERED = {"content_filter", "content_policy_violation", "ResponsibleAIPolicyViolation", "invalid_prompt"}
THROTTLED = {"rate_limit_exceeded", "rate_limit_error", "slow_down"}
UNSUPPORTED = {"unsupported_parameter", "unsupported_value"}
INVALID = {"invalid_request_error", "context_length_exceeded", "exceed_context_size_error"}
PASSING_STATUSES = {408, 409, 425}
LOW_BALANCE = re.compile(r"credit balance is too low", re.IGNORECASE)
PER_MINUTE_WAIT = 60.0


def failure_of(status: int, headers: Mapping[str, str], body: Any, key_advice: str = "") -> Exception:
    """The failure that a reply stands for. An error may also come under status 200, in a body or a stream."""
    error = _error_object(body)
    codes = {as_string(error.get("type")), as_string(error.get("code"))}
    codes.add(as_string(as_object(error.get("innererror")).get("code")))
    detail = as_text(first_of(error, ("message", "detail")) or body).strip()
    said = f"HTTP {status}: {detail}" if detail else f"HTTP {status}"
    wait = wait_hint(headers)

    if status == 402 or codes & OUT_OF_MONEY or LOW_BALANCE.search(detail):
        # Azure uses the same code for a limit that is counted by the minute.
        if "apim-request-id" in headers or "x-ms-region" in headers or "rate limit" in detail.lower():
            return Throttled(said, wait) if wait is not None and wait <= PER_MINUTE_WAIT else _no_money(said)
        return _no_money(said)
    if status == 401 or codes & BAD_KEY:
        return Fatal(f"The server did not accept the key. {key_advice} {said}")
    if codes & UNKNOWN_MODEL:
        return Fatal(f"The server does not have this model. Check its name. {said}")
    if codes & FILTERED:
        return Filtered(said)
    if codes & UNSUPPORTED and as_string(error.get("param")):
        return Unsupported(said, error["param"])
    return _by_status(status, headers, codes, said, key_advice)


def _by_status(status: int, headers: Mapping[str, str], codes: set[str], said: str, key_advice: str) -> Exception:
    told = headers.get("x-should-retry")
    if told != "false":
        if status == 429 or codes & THROTTLED:
            return Throttled(said, wait_hint(headers))
        in_a_success = status < 300 and not codes & INVALID
        if told == "true" or status >= 500 or status in PASSING_STATUSES or in_a_success:
            return Transient(said, wait_hint(headers))
    if status == 403:
        return Rejected(f"The server denied access. {key_advice} {said}")
    if status == 407:
        return Rejected(f"The proxy wants a user and a password. Check those in its address. {said}")
    if status in (404, 405):
        return Rejected(f"The server knows no such address or model. Check both. {said}")
    if 300 <= status < 400:
        return Rejected(f"The server redirects to {headers.get('location')}. Use that address, if you trust it")
    return NoReply(said)


def wait_hint(headers: Mapping[str, str]) -> float | None:
    for name, seconds_each in (("retry-after-ms", 0.001), ("retry-after", 1.0)):
        with suppress(ValueError):
            if math.isfinite(wait := float(headers.get(name, ""))):
                return max(wait * seconds_each, 0.0)
    with suppress(ValueError):
        return max(parsedate_to_datetime(headers.get("retry-after", "")).timestamp() - time.time(), 0.0)
    return None


def _no_money(said: str) -> Fatal:
    return Fatal(f"The account's quota or credit is used up. Add to it, and try again. {said}")


def _error_object(body: Any) -> Json:
    fields = as_object(body[0] if isinstance(body, list) and body else body)
    error = fields.get("error")
    return {"message": error} if isinstance(error, str) else as_object(error) or fields
