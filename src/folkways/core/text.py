"""Text handling that assumes no particular language."""

import unicodedata

# All four Turkish i's fold together, so that YARDIMCI matches yardımcı.
_TURKISH_I = str.maketrans({"İ": "i", "ı": "i"})


def fold(text: str) -> str:
    """A form for matching only: case, width and Unicode composition no longer matter."""
    return unicodedata.normalize("NFKC", text).translate(_TURKISH_I).casefold()


def well_formed(text: str) -> str:
    """Replaces lone surrogates, which JSON can carry but UTF-8 cannot."""
    if text.isascii():
        return text
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def estimate_tokens(text: str) -> int:
    """A tokenizer-free guess. Bytes track the cost of non-Latin scripts better than letters."""
    return len(text.encode("utf-8", "replace")) // 4 + 1


def counted(number: int, noun: str, plural: str = "") -> str:
    """`1 call`, `2 calls`."""
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"
