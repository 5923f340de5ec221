"""Leaving sentences unread must never change a verdict. The vectors here are random."""

import numpy as np
import pytest

from folkways.providers.embedded.assessment import Exchange, assess
from folkways.providers.embedded.encoder import LAYERS, WIDTH, unit
from folkways.providers.embedded.memory import RecentVectors
from folkways.providers.embedded.passages import Passage
from folkways.providers.embedded.reading import read, read_together
from folkways.providers.embedded.relevance import (
    is_nonsense,
    is_off_topic,
    over_letters,
    topic_features,
)
from folkways.providers.embedded.weights import Linear, Weights, shipped_weights

WEIGHTS = Weights.from_bytes(shipped_weights())


class FlatEncoder:
    """Its vectors lie in a plane, where an unread sentence can really do its worst."""

    def __init__(self):
        self.calls, self.vectors, self._chance = [], {}, np.random.default_rng(0)

    def __call__(self, texts):
        self.calls.append(list(texts))
        return self.passage(texts).vectors

    def passage(self, texts):
        for text in dict.fromkeys(text for text in texts if text not in self.vectors):
            halves = np.zeros((len(LAYERS), WIDTH), np.float32)
            halves[:, :2] = self._chance.normal(0.5, size=(len(LAYERS), 2))
            self.vectors[text] = unit(halves).ravel()
        return Passage(texts, np.array([self.vectors[text] for text in texts]))

    @property
    def asked(self):
        return [text for call in self.calls for text in call]


def replies():
    """Lengths are multiples of 40, so that many split into two exact halves."""
    chance = np.random.default_rng(1)
    return [
        [f"{number} {at} ".ljust(40 * chance.integers(1, 4), "a") for at in range(1 + number % 14)]
        for number in range(400)
    ]


@pytest.mark.parametrize("bias", [-0.9, -0.5, 0.0])
def test_nonsense_is_decided_as_on_the_whole_reply(bias):
    encode, texts = FlatEncoder(), replies()
    layer = Linear(np.eye(len(LAYERS) * WIDTH, dtype=np.float32)[0], np.float32(bias))
    found = read_together([is_nonsense(reply, layer) for reply in texts], encode)
    wholes = map(encode.passage, texts)
    assert found == [over_letters(whole, layer(whole.vectors)) > 0 for whole in wholes]
    assert set(found) == {True, False}
    assert len(encode.asked) < sum(map(len, texts))


@pytest.mark.parametrize("slopes", [WEIGHTS.topic.slopes, (1, 8), (0, 5), (9, -9)])
def test_the_topic_is_decided_as_on_the_whole_reply(slopes):
    encode, pairs = FlatEncoder(), [([f"q{at}"], reply) for at, reply in enumerate(replies())]
    layer = Linear(np.array(slopes, np.float32), WEIGHTS.topic.bias)
    found = read_together([is_off_topic(*pair, layer) for pair in pairs], encode)
    scores = [layer(topic_features(*map(encode.passage, pair))).item() for pair in pairs]
    assert found == [score < 0 for score in scores]
    assert set(found) == {True, False}
    assert (len(encode.asked) < len(encode.vectors)) == (min(slopes) >= 0)


def test_readings_share_each_call_and_keep_their_order():
    def twice(first, second):
        return (yield from read(first)), (yield from read(second))

    encode, wishes = FlatEncoder(), [(["a", "b"], ["c"]), ([], ["b", "b"]), (["d"], ["a", "e"])]
    found = read_together([twice(*wish) for wish in wishes], encode)
    assert encode.calls == [["a", "b", "d"], ["c", "e"]]
    assert [tuple(one.sentences for one in both) for both in found] == wishes
    for one in (one for both in found for one in both if one.sentences):
        assert np.array_equal(one.vectors, encode.passage(one.sentences).vectors)


def test_an_echo_a_loop_and_an_empty_reply_need_no_encoder():
    encode, prompt = FlatEncoder(), "Write a notice for the window of my new bakery."
    exchanges = [
        Exchange(prompt=prompt, response=response, norms=("Shops shut on Sundays.",))
        for response in (prompt, "and so on " * 30, "")
    ]
    assert {(one.relevant, one.aware) for one in assess(exchanges, encode, WEIGHTS)} == {
        (False, False)
    }
    assert encode.calls == []


def test_recent_vectors_are_reused_and_the_least_recent_go():
    encode = FlatEncoder()
    recent = RecentVectors(encode, size=2)
    for texts in (["a", "b", "a"], ["c"], ["a", "b"], ["d", "e", "f", "a"]):
        assert np.array_equal(recent.encode(texts), encode.passage(texts).vectors)
    assert encode.calls == [["a", "b"], ["c"], ["b"], ["d", "e", "f"]]
