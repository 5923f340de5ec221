"""Plans how a batch's prompts are read, with little padding and each shared start read once."""

from collections.abc import Sequence
from dataclasses import dataclass

# A prompt that shares fewer tokens than this with another does not wait for it.
_WORTH_WAITING = 8


@dataclass(frozen=True)
class Pass:
    """The network reads the last `width` tokens of some prompts."""

    width: int
    donors: dict[int, int]
    """For each of them, a prompt of an earlier pass that starts with whatever lies before that."""


def plan_passes(prompts: Sequence[Sequence[int]], *, tokens: int, padding: int) -> list[Pass]:
    """A pass holds one prompt, or up to `tokens`, of which at most `padding` are wasted."""
    unread = {row: len(prompt) for row, prompt in enumerate(prompts)}
    donors = {row: row for row in unread}
    passes = []
    while unread:
        before = dict(unread)
        width, wasted = max(before.values()), 0
        chosen: dict[int, int] = {}
        for row in sorted(before, key=before.__getitem__, reverse=True):
            if before[row] - unread[row] >= _WORTH_WAITING:
                continue
            wasted += width - before[row]
            if chosen and (wasted > padding or (len(chosen) + 1) * width > tokens):
                break
            chosen[row] = donors[row]
            del unread[row]
            for other in unread:
                unread[other] = min(unread[other], _unshared(prompts[other], prompts[row]))
        for other in unread:
            if unread[other] < before[other]:
                donors[other] = min(chosen, key=lambda row: _unshared(prompts[other], prompts[row]))
        passes.append(Pass(width, chosen))
    return passes


def _unshared(prompt: Sequence[int], donor: Sequence[int]) -> int:
    """The tokens after their common start. The last always counts: it gives the first scores."""
    shared = 0
    for own, other in zip(prompt[:-1], donor, strict=False):
        if own != other:
            break
        shared += 1
    return len(prompt) - shared
