"""Tells a build's folder from a run's, without loading the builders."""

import json
from pathlib import Path
from typing import NamedTuple

from folkways.core.errors import InputError
from folkways.suites.loading import BUILD_RECORD


class HeldBuild(NamedTuple):
    kind: str
    culture: str
    language: str


def held_build(folder: Path) -> HeldBuild | None:
    try:
        record = json.loads((folder / BUILD_RECORD).read_bytes())
        return HeldBuild(*(str(record[name]) for name in HeldBuild._fields))
    except (OSError, ValueError, KeyError, TypeError):
        return None


def holds_only_a_build(folder: Path) -> bool:
    """A run may have been made into a build's folder."""
    return bool(held_build(folder)) and not (folder / "summary.json").exists()


def run_command(folder: Path) -> str:
    return f"folkways run {folder} --model M --judge J --out DIR"


def require_run(folder: Path) -> None:
    """For the commands that need replies."""
    if holds_only_a_build(folder):
        raise InputError(
            f"{folder}: holds a build, not a model's replies; run a model on it first, and name "
            f"that run's folder: {run_command(folder)}"
        )
