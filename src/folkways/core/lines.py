"""JSON Lines, as Folkways writes them."""

import json

# JSON lets these stand unescaped, but many readers split lines at them.
_LINE_BREAKS = {chr(point): f"\\u{point:04x}" for point in (0x85, 0x2028, 0x2029)}
_ENCODER = json.JSONEncoder(ensure_ascii=False)


def json_line(value: object) -> str:
    """Readable in every script, with its newline."""
    line = _ENCODER.encode(value)
    for character, escape in _LINE_BREAKS.items():
        line = line.replace(character, escape)
    return line + "\n"
