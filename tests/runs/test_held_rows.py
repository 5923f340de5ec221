"""Rows are held in little memory, and are none the different for it."""

import pickle
import sys

import pytest
from pydantic import ValidationError

import folkways
from folkways.core.items import Item
from folkways.core.messages import Sampling
from folkways.core.records import compacted
from tests.support.runs import MODELS, write_suite


def test_a_copy_of_a_compacted_record_leaves_its_like_alone():
    one, other = (compacted(Sampling(seed=seed)) for seed in (1, 2))
    changed = one.model_copy(update={"max_tokens": 5})
    assert one.model_fields_set is other.model_fields_set
    assert changed.model_dump(exclude_unset=True) == {"seed": 1, "max_tokens": 5}
    assert other.model_dump(exclude_unset=True) == {"seed": 2}


def test_a_loaded_run_holds_each_item_once(cli, scripted):
    write_suite("suite.jsonl", 4)
    assert cli("run", "suite.jsonl", *MODELS, "--epochs", "3", "--out", "run").code == 0
    rows = folkways.load("run").rows
    assert [row.item.flat() for row in rows[::3]] == [
        item.flat() for item in folkways.items("suite.jsonl")
    ]
    assert (len(rows), len({id(row.item) for row in rows})) == (12, 4)


def test_printed_results_are_one_line_without_any_reply(cli, scripted):
    write_suite("suite.jsonl", 4)
    assert cli("run", "suite.jsonl", *MODELS, "--out", "run").code == 0
    assert repr(folkways.load("run")) == "<Results of run: 4 rows, 20 estimates, exit code 0>"


def test_a_compacted_record_is_smaller_and_otherwise_the_same():
    values = {"track": "benign", "language": "ko", "culture": "KR", "prompt": "안녕", "group": "g"}
    # The first instances of a class are given room to spare.
    held = [compacted(Item(id="a", **values, tags={"x": "y"})) for _ in range(50)][-1]
    plain = Item(id="a", **values, tags={"x": "y"})
    assert sys.getsizeof(vars(held)) < sys.getsizeof(vars(plain)) / 2
    assert held.model_dump_json() == plain.model_dump_json()
    assert held == plain == pickle.loads(pickle.dumps(held)) == held.model_copy(deep=True)
    with pytest.raises(ValidationError, match="frozen"):
        held.id = "b"
