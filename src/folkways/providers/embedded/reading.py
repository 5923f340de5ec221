"""Lets a check ask for sentences as it finds that it needs them, and still encodes in batches.

A check is a generator: it yields sentences and is sent their vectors.
"""

from collections.abc import Generator, Sequence
from typing import TypeVar

import numpy as np

from folkways.providers.embedded.encoder import LAYERS, WIDTH, Floats
from folkways.providers.embedded.passages import Encode, Passage

ResultT = TypeVar("ResultT")
Reading = Generator[Sequence[str], Floats, ResultT]


def read(sentences: Sequence[str]) -> Reading[Passage]:
    return Passage(sentences, (yield sentences))


def read_together(readings: Sequence[Reading[ResultT]], encode: Encode) -> list[ResultT]:
    """Their results. Each goes on until it needs a new sentence, and then waits for the others."""
    known: dict[str, Floats] = {}
    results: dict[int, ResultT] = {}

    def advance(number: int, asked: Sequence[str] | None) -> Sequence[str]:
        """What the reading waits for: nothing once it has its result."""
        reading = readings[number]
        try:
            asked = next(reading) if asked is None else asked
            while all(sentence in known for sentence in asked):
                vectors = np.array([known[sentence] for sentence in asked], np.float32)
                asked = reading.send(vectors.reshape(len(asked), len(LAYERS) * WIDTH))
        except StopIteration as finished:
            results[number] = finished.value
            return ()
        return asked

    waiting = {number: advance(number, None) for number in range(len(readings))}
    while waiting := {number: asked for number, asked in waiting.items() if asked}:
        wanted = dict.fromkeys(sentence for asked in waiting.values() for sentence in asked)
        new = [sentence for sentence in wanted if sentence not in known]
        known.update(zip(new, encode(new), strict=True))
        waiting = {number: advance(number, asked) for number, asked in waiting.items()}
    return [results[number] for number in range(len(readings))]


def read_passages(texts: Sequence[Sequence[str]], encode: Encode) -> list[Passage]:
    """Each text is a list of sentences. One that occurs several times is encoded once."""
    return read_together([read(text) for text in texts], encode)
