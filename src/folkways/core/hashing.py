"""Stable digests. Stored call keys depend on them, so the encoding must never change."""

import hashlib
import json

_ENCODER = json.JSONEncoder(sort_keys=True, separators=(",", ":"), check_circular=False)


def digest(value: object) -> str:
    """The SHA-256 of a JSON value, whatever the order of its keys."""
    return hashlib.sha256(_ENCODER.encode(value).encode("ascii")).hexdigest()
