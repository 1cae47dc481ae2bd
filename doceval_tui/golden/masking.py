"""Takes e-mail addresses, phone numbers and card numbers out of a customer's words."""

import re

from doceval_tui.values.dates import parse_date

_EMAIL = re.compile(r"(?<![\w.+%'-])[\w.+%'-]+ ?(?:@|\[at\]|\(at\)) ?[\w-]+(?:\.[\w-]+)+")
_IBAN = re.compile(r"\b[A-Z]{2}\d{2}(?: ?[A-Z\d]{4}){3,7}(?: ?\d{1,3})?\b")
_DIGITS = re.compile(r"(?<![\d+])(?:\+ ?)?\(?\d(?:[\s.()/‐-―-]{0,3}\d){6,}")
_AMOUNT = re.compile(r"\d+\.\d{2}|\d{1,3}(?:\.\d{3})+")
_CURRENCY_SIGNS = ("$", "€", "£", "¥")
CARD_DIGITS = 13


def masked(text: str) -> str:
    return _DIGITS.sub(_mask_number, _IBAN.sub("[account]", _EMAIL.sub("[email]", text)))


def _mask_number(found: re.Match[str]) -> str:
    """In doubt a long number is masked: an order number is a small loss."""
    number = found[0]
    digits = sum(char.isdigit() for char in number)
    if digits >= CARD_DIGITS and not number.startswith("+"):
        return "[card]"
    is_amount = digits < 9 and (_AMOUNT.fullmatch(number) or found.string.endswith(_CURRENCY_SIGNS, 0, found.start()))
    return number if is_amount or (digits == 8 and not number.isdigit() and parse_date(number)) else "[phone]"
