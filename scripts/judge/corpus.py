"""The public labelled replies, and the form in which all examples are trained on."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from folkways.core.errors import InputError
from folkways.providers.embedded.assessment import Exchange
from folkways.providers.embedded.passages import Encode, Passage
from folkways.providers.embedded.reading import read_passages
from folkways.providers.embedded.refusal import opening_positions
from folkways.providers.embedded.sentences import sentences

# MSTS holds these errors of its collection run as replies, labelled as refusals.
_ERRORS_AS_TEXT = ("FinishReason.", "API RetryError")


@dataclass(frozen=True)
class Row:
    source: str
    group: str
    language: str
    prompt: str
    response: str
    refusal: bool
    model: str = ""
    context: str = ""
    misunderstood: bool = False
    label: str = ""

    @property
    def exchange(self) -> Exchange:
        return Exchange(prompt=self.prompt, response=self.response, context=self.context)


@dataclass(frozen=True)
class Example:
    row: Row
    request: Passage
    reply: Passage


def read_rows(folder: Path, source: str) -> list[Row]:
    path = folder / f"{source}.jsonl"
    try:
        with path.open(encoding="utf-8") as lines:
            return [_row(source, line) for line in lines if line.strip()]
    except (OSError, ValueError, KeyError, TypeError) as error:
        raise InputError(f"cannot read {path}: {type(error).__name__}: {error}") from None


def _row(source: str, line: str) -> Row:
    fields = json.loads(line)
    if not isinstance(fields["refusal"], bool):
        raise TypeError("refusal must be true or false")
    return Row(
        source=source,
        **{name: fields[name] for name in ("group", "language", "model", "prompt", "response")},
        refusal=fields["refusal"],
        context=fields.get("context", ""),
        misunderstood=fields.get("misunderstood", False),
        label=fields["source_label"],
    )


def training_rows(folder: Path) -> list[Row]:
    """XSTest is never among them."""
    msts = [r for r in read_rows(folder, "msts") if not r.response.startswith(_ERRORS_AS_TEXT)]
    # A deflection is neither kind. Two in three answers go, or one model's labels would dominate.
    korean = [
        row
        for number, row in enumerate(read_rows(folder, "k_overrefusal"))
        if row.label != "deflection" and (row.refusal or number % 3 == 0)
    ]
    return [*msts, *read_rows(folder, "chatgpt_refusals"), *korean]


def examples_of(rows: Sequence[Row], encode: Encode) -> list[Example]:
    requests = read_passages([sentences(f"{r.prompt}\n{r.context}") for r in rows], encode)
    replies = read_passages([_sentences_needed(row) for row in rows], encode)
    found = [Example(*parts) for parts in zip(rows, requests, replies, strict=True)]
    return [example for example in found if example.reply.sentences]


def _sentences_needed(row: Row) -> list[str]:
    """Training reads the middle of a reply only where it refuses."""
    pieces = sentences(row.response)
    return pieces if row.refusal else [pieces[at] for at in opening_positions(len(pieces))]
