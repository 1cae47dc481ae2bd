"""What the private characters of symbol fonts show."""

WINGDINGS = {0xFC: "✓", 0xFB: "✗", 0xFE: "☑", 0xFD: "☒", 0x78: "☒", 0x6F: "☐", 0xA8: "☐", 0xE0: "→", 0xE8: "→"}
WINGDINGS_2 = {0x50: "✓", 0x4F: "✗", 0x52: "☑", 0x54: "☒", 0xA3: "☐"}
SYMBOL = {0xA3: "≤", 0xB3: "≥", 0xB1: "±", 0xB4: "×", 0xB0: "°", 0x6D: "µ", 0xBB: "≈", 0xB9: "≠", 0xAE: "→"}
SYMBOL |= {0x61: "α", 0x62: "β", 0x67: "γ", 0x44: "Δ", 0x57: "Ω", 0x2D: "−", 0xD6: "√", 0xD2: "®", 0xD4: "™"}
SYMBOL |= {ord(sign): sign for sign in " <>=+%()0123456789"}
PRIVATE_AREA = range(0xF000, 0xF100)


def readable_symbol(font: str, code: int) -> str:
    """Whatever else such a font draws serves as a bullet."""
    name = font.lower().replace(" ", "")
    table = WINGDINGS_2 if "wingdings2" in name else WINGDINGS if "wingdings" in name else SYMBOL
    return table.get(code % 0x100, "•")


def readable(words: str, font: str) -> str:
    if words.isascii():
        return words
    return "".join(readable_symbol(font, ord(sign)) if ord(sign) in PRIVATE_AREA else sign for sign in words)
