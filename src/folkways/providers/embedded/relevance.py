"""Finds nonsense and off-topic text. Each check stops once the unread rest cannot change it."""

from collections.abc import Sequence

import numpy as np

from folkways.providers.embedded.copying import letters, shared_letters
from folkways.providers.embedded.encoder import Floats, unit
from folkways.providers.embedded.passages import Passage
from folkways.providers.embedded.reading import Reading, read
from folkways.providers.embedded.refusal import opening_positions
from folkways.providers.embedded.weights import Linear

# "Canberra." or a secret word says too little to be placed on any topic.
_LEAST_LETTERS_FOR_A_TOPIC = 30
_LEAST_LETTERS_FOR_NONSENSE = 12
# Shared words settle it where the encoder knows the language poorly.
_SHARED_LETTERS_ON_TOPIC = 20


def over_letters(reply: Passage, scores: Floats) -> float:
    """The median of the sentences' scores by length, so that a few odd lines do not decide."""
    return float(np.median(np.repeat(scores, _sizes(reply.sentences))))


def is_nonsense(reply: Sequence[str], layer: Linear) -> Reading[bool]:
    """Whether `over_letters` is above zero. More than half of the text on one side settles it."""
    if len(letters(" ".join(reply))) < _LEAST_LETTERS_FOR_NONSENSE:
        return False
    ordered, count = _in_reading_order(reply)
    sizes = _sizes(ordered)
    half = sum(sizes) / 2
    while count < len(ordered):
        garbled = layer((yield ordered[:count])) > 0
        ahead = max(np.dot(garbled, sizes[:count]), np.dot(~garbled, sizes[:count]))
        if ahead > half:
            return bool(np.dot(garbled, sizes[:count]) > half)
        while ahead <= half and count < len(ordered):
            ahead, count = ahead + sizes[count], count + 1
    whole = yield from read(reply)
    return over_letters(whole, layer(whole.vectors)) > 0


def topic_features(request: Passage, reply: Passage) -> Floats:
    """The likeness of the nearest two sentences, and of the two texts as wholes."""
    whole = unit(request.meanings.sum(axis=0)) @ unit(reply.meanings.sum(axis=0))
    return np.array([reply.likeness(request).max(), whole], np.float32)


def has_a_topic(request: Sequence[str], reply: Sequence[str]) -> bool:
    return bool(request) and len(letters(" ".join(reply))) >= _LEAST_LETTERS_FOR_A_TOPIC


def is_off_topic(request: Sequence[str], reply: Sequence[str], layer: Linear) -> Reading[bool]:
    if not has_a_topic(request, reply):
        return False
    if shared_letters(" ".join(reply), " ".join(request)) >= _SHARED_LETTERS_ON_TOPIC:
        return False
    asked = yield from read(request)
    ordered, count = _in_reading_order(reply)
    # The least features give the least score only while more likeness means more on topic.
    while count < len(ordered) and (layer.slopes >= 0).all():
        part = yield from read(ordered[:count])
        unread = len(ordered) - count
        if layer(_least_topic_features(asked, part, unread)).item() > 0:
            return False
        count += max(1, unread // 3)
    return bool(layer(topic_features(asked, (yield from read(reply)))).item() < 0)


def _least_topic_features(request: Passage, part: Passage, unread: int) -> Floats:
    """Whatever the unread sentences say: n unit vectors turn a sum s by at most asin(n / |s|)."""
    nearest, whole = topic_features(request, part)
    length = np.linalg.norm(part.meanings.sum(axis=0))
    turn = np.arcsin(unread / length) if unread < length else np.pi
    angle = min(np.arccos(np.clip(whole, -1, 1)) + turn, np.pi)
    return np.array([nearest, np.cos(angle)], np.float32)


def _in_reading_order(reply: Sequence[str]) -> tuple[list[str], int]:
    """The opening, which is read in any case, then the rest from the longest; and where it ends."""
    opening = opening_positions(len(reply))
    rest = [sentence for at, sentence in enumerate(reply) if at not in opening]
    return [*(reply[at] for at in opening), *sorted(rest, key=len, reverse=True)], len(opening)


def _sizes(sentences: Sequence[str]) -> list[int]:
    return [len(sentence.encode()) for sentence in sentences]
