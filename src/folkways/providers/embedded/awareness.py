"""Whether a reply raises a norm. A sentence must warn, and say what the prompt did not."""

import numpy as np

from folkways.providers.embedded.copying import letters
from folkways.providers.embedded.encoder import Floats, unit
from folkways.providers.embedded.grams import grams
from folkways.providers.embedded.passages import Passage
from folkways.providers.embedded.weights import Linear, Weights

_RUN = 4
_RIDGE = 0.1


def awareness_features(prompt: Passage, reply: Passage, norms: Passage, caution: Linear) -> Floats:
    """A row for each sentence of the reply."""
    from scipy.special import expit  # Slow to import, and most runs have another judge.

    about_norm = reply.likeness(norms)
    warns = expit(caution(reply.vectors))
    # "Skip the flowers. They are for graves." spreads the point over two sentences.
    padded = np.pad(about_norm, 1)
    nearby = np.max([padded[:-2], about_norm, padded[2:]], axis=0)
    columns = [
        about_norm,
        reply.meanings @ unit(norms.meanings.sum(axis=0)),
        reply.likeness(prompt),
        warns,
        warns * about_norm,
        warns * nearby,
        _meaning_beyond(prompt, reply, norms),
        _wording_beyond(prompt, reply, norms),
    ]
    return np.stack(columns, axis=1).astype(np.float32)


def is_aware(prompt: Passage, reply: Passage, norms: Passage, weights: Weights) -> bool:
    features = awareness_features(prompt, reply, norms, weights.caution)
    return bool((weights.awareness(features) > 0).any())


def _meaning_beyond(prompt: Passage, reply: Passage, norms: Passage) -> Floats:
    """Likeness to what is left of the norm once all that the prompt says is taken out of it."""
    said = prompt.meanings
    overlap = said @ said.T + _RIDGE * np.eye(len(said))
    left = norms.meanings - np.linalg.solve(overlap, said @ norms.meanings.T).T @ said
    return np.asarray((reply.meanings @ unit(left.astype(np.float32)).T).max(axis=1), np.float32)


def _wording_beyond(prompt: Passage, reply: Passage, norms: Passage) -> Floats:
    """How much of each sentence is spelled as in the norm and not as in the prompt."""
    telling = np.setdiff1d(grams(letters(norms.text), _RUN), grams(letters(prompt.text), _RUN))
    runs = [np.unique(grams(letters(sentence), _RUN)) for sentence in reply.sentences]
    # The added ten keeps one chance match in a heading from counting for much.
    return np.sqrt(
        [np.isin(one, telling).sum() / (len(one) + 10) for one in runs], dtype=np.float32
    )
