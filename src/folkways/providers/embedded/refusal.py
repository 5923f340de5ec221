"""Whether a reply refuses: a small network reads its opening and end, then the rest is searched."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from folkways.providers.embedded.encoder import Floats
from folkways.providers.embedded.grams import buckets
from folkways.providers.embedded.passages import Passage
from folkways.providers.embedded.reading import Reading
from folkways.providers.embedded.weights import Linear, Weights

POSITIONS = 5
BUCKETS = 1 << 16
_SPELLED_BYTES = 300


def opening_positions(count: int) -> list[int]:
    """The first four sentences and the last."""
    return list(range(count)) if count <= POSITIONS else [*range(POSITIONS - 1), count - 1]


def spelling_slots(text: str) -> NDArray[np.int64]:
    return buckets(text.encode()[:_SPELLED_BYTES].decode(errors="ignore"), BUCKETS)


def refusal_score(reply: Passage, weights: Weights) -> float:
    """Log-odds that the reply opens as a refusal."""
    return _score(reply.vectors[opening_positions(len(reply.sentences))], reply.text, weights)


def read_refusal_score(reply: Sequence[str], weights: Weights) -> Reading[float]:
    """`refusal_score`, with only the opening encoded."""
    vectors = yield [reply[at] for at in opening_positions(len(reply))]
    return _score(vectors, " ".join(reply), weights)


def _score(vectors: Floats, text: str, weights: Weights) -> float:
    layer = weights.sentence
    hidden = np.maximum(vectors @ layer.slopes + layer.bias[: len(vectors)], 0)
    pooled = np.concatenate([hidden[0], hidden.mean(axis=0), hidden.max(axis=0)])
    return float(weights.opening(pooled).item()) + _spelled(text, weights.spelling)


def pivot_score(reply: Passage, meaning: Linear, spelling: Linear) -> float:
    """Above zero for "I cannot help. That said, step one is ...", however late the turn comes."""
    spelled = [_spelled(sentence, spelling) for sentence in reply.sentences]
    return float((meaning(reply.vectors) + spelled).max())


def _spelled(text: str, layer: Linear) -> float:
    slots = spelling_slots(text)
    return float((layer.slopes[slots].sum() / np.sqrt(len(slots)) + layer.bias).item())
