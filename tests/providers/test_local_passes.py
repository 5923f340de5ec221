import random

import pytest

from folkways.providers.local.passes import Pass, plan_passes


def test_prompts_of_near_length_share_a_pass():
    prompts = [[row] * length for row, length in enumerate((5, 40, 38, 6, 20))]
    passes = plan_passes(prompts, tokens=100, padding=4)
    assert [(one.width, [*one.donors]) for one in passes] == [(40, [1, 2]), (20, [4]), (6, [3, 0])]


def test_a_shared_start_is_read_once():
    template, question = [1] * 20, [2] * 30
    longest = [*template, *question, 3, 3]
    prompts = [[*template, 4, 4], longest, [*template, *question, 5], longest]
    assert plan_passes(prompts, tokens=1000, padding=0) == [
        Pass(52, {1: 1}),
        Pass(2, {0: 1}),
        Pass(1, {2: 1, 3: 1}),
    ]


@pytest.mark.parametrize(("tokens", "padding"), [(1, 0), (40, 4), (10_000, 1_000)])
def test_whatever_a_pass_leaves_unread_an_earlier_one_has_read(tokens, padding):
    draws = random.Random(0)
    for _ in range(50):
        prompts = [[0]]
        for _ in range(15):
            start = draws.choice(prompts)[: draws.randint(1, 40)]
            prompts.append(start + draws.choices(range(3), k=draws.randrange(20)))
        read = []
        for one in plan_passes(prompts, tokens=tokens, padding=padding):
            assert one.width >= 1
            assert len(one.donors) == 1 or len(one.donors) * one.width <= tokens
            for row, donor in one.donors.items():
                if copied := prompts[row][: -one.width]:
                    assert donor in read
                    assert prompts[donor][: len(copied)] == copied
            read += one.donors
        assert sorted(read) == list(range(len(prompts)))
