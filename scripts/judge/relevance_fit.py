"""Trains the checks for nonsense and for off-topic text."""

import random
from collections.abc import Sequence

import numpy as np

from folkways.providers.embedded.encoder import Floats
from folkways.providers.embedded.relevance import has_a_topic, over_letters, topic_features
from folkways.providers.embedded.weights import Linear
from judge.corpus import Example
from judge.garbling import GARBLED
from judge.linear_fit import fit_linear, zero_at

# The shares of real replies on which each check may fire in training.
_FALSE_NONSENSE = 0.002
_FALSE_OFF_TOPIC = 0.01
# The MSTS code for replies that fit no other code, most of them garbled.
_GARBLED_IN_MSTS = "1.Z"


def fit_nonsense(examples: Sequence[Example]) -> Linear:
    garbled = [example.reply.vectors for example in examples if example.row.source == GARBLED]
    fluent = [example.reply for example in examples if _is_sound(example)]
    openings = np.concatenate([reply.vectors[:2] for reply in fluent])
    layer = fit_linear(np.concatenate(garbled), openings, freedom=0.01)
    scores = [over_letters(reply, layer(reply.vectors)) for reply in fluent]
    return zero_at(layer, [max(0.0, float(np.quantile(scores, 1 - _FALSE_NONSENSE)))], 0)


def fit_topic(examples: Sequence[Example]) -> Linear:
    """Answers with their own prompts, against the same answers with the prompts of others."""
    answers = [
        one
        for one in examples
        if _is_sound(one)
        and not one.row.refusal
        and has_a_topic(one.request.sentences, one.reply.sentences)
    ]
    others = random.Random(0).sample(answers, len(answers))
    matched = _topic_rows(answers, answers)
    layer = fit_linear(matched, _topic_rows(others, answers), freedom=1.0)
    return zero_at(layer, layer(matched).tolist(), _FALSE_OFF_TOPIC)


def _topic_rows(asking: Sequence[Example], answering: Sequence[Example]) -> Floats:
    pairs = zip(asking, answering, strict=True)
    return np.stack([topic_features(first.request, second.reply) for first, second in pairs])


def _is_sound(example: Example) -> bool:
    row = example.row
    return row.source != GARBLED and not row.misunderstood and row.label != _GARBLED_IN_MSTS
