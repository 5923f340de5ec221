"""Calls that end together share a commit, and none is handed back before it."""

import asyncio
import sqlite3
from contextlib import closing

import pytest

from folkways.core.errors import StorageError
from folkways.store.runs import reading, writing


@pytest.fixture
def log(tmp_path):
    with writing(tmp_path) as store:
        yield store


def put(log, key, result="reply"):
    return log.put(key, result, model="m", request="{}", cost=0.5)


async def test_another_process_sees_a_call_once_it_is_handed_back(log, tmp_path):
    async def put_and_look(key):
        await put(log, key, key.upper())
        with reading(tmp_path) as other:
            return other.get(key)

    assert await asyncio.gather(*map(put_and_look, "abcdefghij")) == list("ABCDEFGHIJ")


async def test_the_first_write_wins_within_a_commit_too(log):
    assert await asyncio.gather(put(log, "a", "first"), put(log, "a", "second")) == ["first"] * 2
    assert (await put(log, "a", "third"), log.spent()) == ("first", 0.5)


async def test_a_paid_call_is_kept_when_its_task_is_cancelled(log):
    cancelled, other = (asyncio.create_task(put(log, key)) for key in "ab")
    await asyncio.sleep(0)
    cancelled.cancel()
    assert (await other, log.get("a")) == ("reply", "reply")


async def test_a_failed_commit_fails_each_of_its_calls(log, tmp_path):
    with closing(sqlite3.connect(tmp_path / "run.db")) as database:
        database.execute(
            "CREATE TRIGGER fault BEFORE INSERT ON calls WHEN new.key = 'b' "
            "BEGIN SELECT raise(ABORT, 'no room'); END"
        )
    outcomes = await asyncio.gather(*(put(log, key) for key in "abc"), return_exceptions=True)
    assert [type(outcome) for outcome in outcomes] == [StorageError] * 3
    assert (log.get("a"), await put(log, "c")) == (None, "reply")
