"""A text as the judge reads it: its sentences, each with the encoder's vectors."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from folkways.providers.embedded.encoder import WIDTH, Floats

Encode = Callable[[Sequence[str]], Floats]


@dataclass(frozen=True)
class Passage:
    sentences: Sequence[str]
    vectors: Floats

    @property
    def text(self) -> str:
        return " ".join(self.sentences)

    @property
    def meanings(self) -> Floats:
        """The unit vectors whose dot product says how alike two sentences are in meaning."""
        return self.vectors[:, :WIDTH]

    def likeness(self, other: "Passage") -> Floats:
        """For each sentence, the cosine with the nearest sentence of `other`; at least 0."""
        return np.asarray((self.meanings @ other.meanings.T).max(axis=1, initial=0.0), np.float32)
