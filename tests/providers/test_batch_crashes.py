# ruff: noqa: F811
import json
from pathlib import Path

import pytest

from folkways.core.errors import StorageError
from folkways.providers.batches import courier
from folkways.providers.batches.journal import Journal
from folkways.store.runs import RunStore
from tests.providers.batch_runs import ITEMS, only_anthropic, only_openai, study  # noqa: F401
from tests.support.server import failure

FOREIGN = {
    f"other-{n}": {"model": "other", "messages": [{"content": "Hello"}]} for n in range(ITEMS)
}


def each_was_sent_once(study):
    return [len(study.server.sent(name)) for name in ("target", "judge")] == [ITEMS, ITEMS]


def crash(patch, owner, name, *, at, after):
    """Ends the run at the method's nth call, with nothing more written by it."""
    usual, calls = getattr(owner, name), []

    def crashing(*arguments, **more):
        calls.append(name)
        if len(calls) < at or (len(calls) == at and after):
            result = usual(*arguments, **more)
        if len(calls) >= at:
            raise StorageError("crashed")
        return result

    patch.setattr(owner, name, crashing)


@pytest.mark.parametrize(
    ("write", "after"),
    [(1, True), (2, False), (3, False), (3, True)],
    ids=["before creating", "after creating", "after fetching", "after keeping the results"],
)
def test_a_crash_at_each_write_of_the_journal(study, monkeypatch, write, after):
    monkeypatch.setattr(courier, "DOUBT_SECONDS", 0)
    with monkeypatch.context() as patch:
        crash(patch, Journal, "write", at=write, after=after)
        while "crashed" not in study.run().err:
            study.server.finish()
    study.run()
    assert study.settle().code == 0
    assert each_was_sent_once(study)


@only_openai
def test_a_crash_while_replies_are_logged(study, monkeypatch):
    study.run()
    study.server.finish()
    with monkeypatch.context() as patch:
        crash(patch, RunStore, "put", at=3, after=False)
        assert study.run().code == 3
    assert len(study.server.batches) == 1
    assert study.settle().code == 0
    assert each_was_sent_once(study)


def test_a_lost_confirmation_among_the_batches_of_others(study, monkeypatch):
    monkeypatch.setattr(courier, "DOUBT_SECONDS", 0)
    server = study.server
    server.models["other"] = str
    server.add(FOREIGN)
    server.creation = lambda create: (create(), failure(502, "Bad gateway"))[1]
    assert study.run().code == 3
    server.creation = None
    for _ in range(3):
        server.add(FOREIGN)
    assert study.run().code == 5
    assert study.settle().code == 0
    assert each_was_sent_once(study)


@only_anthropic
def test_a_batch_that_was_found_again_outlasts_a_bad_download(study, monkeypatch):
    monkeypatch.setattr(courier, "DOUBT_SECONDS", 0)
    server, cuts = study.server, [0, 1]
    server.creation = lambda create: (create(), failure(502, "Bad gateway"))[1]
    study.run()
    server.creation = None
    server.download = lambda lines: lines[cuts.pop(0) :] if cuts else lines
    assert study.settle().code == 0
    assert each_was_sent_once(study)


@only_openai
def test_an_unconfirmed_batch_is_given_time_to_appear(study, monkeypatch):
    study.server.creation = lambda _create: failure(500, "Oops")
    study.run()
    study.server.creation = None
    assert (study.run().code, study.server.batches) == (5, [])
    monkeypatch.setattr(courier, "DOUBT_SECONDS", 0)
    assert study.settle().code == 0


@only_anthropic
def test_a_batch_that_was_turned_down_goes_again_at_once(study):
    study.server.creation = lambda _create: failure(429, "Too many batches")
    assert study.run().code == 3
    study.server.creation = None
    assert (study.run().code, len(study.server.batches)) == (5, 1)


@only_openai
def test_a_batch_that_is_not_there_is_not_sent_again(study):
    study.run()
    study.server.batches.clear()
    outcome = study.run()
    assert (outcome.code, study.server.batches) == (3, [])
    assert "use the key that sent it" in outcome.out + outcome.err


@only_openai
def test_forgetting_the_flag_pays_for_nothing_twice(study):
    study.configure(options={})
    study.run("--batch")
    outcome = study.run()
    assert (outcome.code, study.server.requests) == (3, [])
    assert "run with --batch" in outcome.out + outcome.err
    study.server.models["target"] = lambda _prompt: (400, "invalid_request_error")
    assert study.settle("--batch").code == 3
    study.server.models["target"] = str
    assert study.run().code == 0


@only_openai
def test_a_stopped_run_sends_nothing(study):
    outcome = study.run("--model", "openai/absent")
    assert (outcome.code, study.server.batches) == (2, [])


@only_openai
def test_two_names_for_one_model_share_its_batch(study):
    config = json.loads(Path("folkways.yaml").read_text())
    config["models"]["twin"] = config["models"]["target"]
    Path("folkways.yaml").write_text(json.dumps(config))
    assert study.settle("--model", "twin").code == 0
    assert len(study.server.sent("target")) == ITEMS


@only_openai
@pytest.mark.parametrize(
    ("content", "cause"), [("{", "damaged"), ("[]", "damaged"), ('{"format": 2}', "newer version")]
)
def test_an_unreadable_journal_is_refused(study, content, cause):
    study.run()
    (path,) = Path("run/batches").iterdir()
    path.write_text(content)
    outcome = study.run()
    assert (outcome.code, len(study.server.batches)) == (2, 1)
    assert cause in outcome.err
