"""Keeps recent sentences' vectors, since prompts, norms and stock refusals come up again."""

from collections import OrderedDict
from collections.abc import Sequence

import numpy as np

from folkways.providers.embedded.encoder import LAYERS, WIDTH, Floats
from folkways.providers.embedded.passages import Encode

# A vector takes 3 kB.
_SENTENCES = 16_384


class RecentVectors:
    def __init__(self, encode: Encode, size: int = _SENTENCES) -> None:
        self._encode = encode
        self._size = size
        self._kept: OrderedDict[str, Floats] = OrderedDict()

    def encode(self, texts: Sequence[str]) -> Floats:
        if new := [text for text in dict.fromkeys(texts) if text not in self._kept]:
            # A row that is not copied keeps its whole batch alive.
            self._kept.update(zip(new, map(np.copy, self._encode(new)), strict=True))
        vectors = np.empty((len(texts), len(LAYERS) * WIDTH), np.float32)
        for at, text in enumerate(texts):
            vectors[at] = self._kept[text]
            self._kept.move_to_end(text)
        while len(self._kept) > self._size:
            self._kept.popitem(last=False)
        return vectors
