# ruff: noqa: F811
from pathlib import Path

import pytest

import folkways
from folkways.providers.batches.journal import Journal
from folkways.providers.batches.model import MOST_TRIES
from folkways.providers.openai_shaped.model import OpenAIShaped
from tests.providers.batch_runs import (  # noqa: F401
    CALL_COST,
    ITEMS,
    only_anthropic,
    only_openai,
    study,
)
from tests.support import scripts
from tests.support.runs import line, write_lines


def test_a_run_waits_twice_and_pays_half(study):
    server = study.server
    assert (study.run().code, study.run().code, len(server.batches)) == (5, 5, 1)
    server.finish()
    assert study.run().code == 5
    server.finish()
    assert study.run().code == 0
    rows = folkways.load("run").rows
    assert [row.response for row in rows] == [scripts.target(row.prompt) for row in rows]
    assert study.statuses == ["scored"] * ITEMS
    assert study.spent == pytest.approx(2 * ITEMS * CALL_COST)
    assert (study.run().code, len(server.batches), server.requests) == (0, 2, [])


@only_openai
def test_the_keys_and_the_dry_run(study):
    def forecast():
        return folkways.dry_run("suite.jsonl", models="target", judges="judge", out="run")

    half = [use.spend.cost for use in forecast()]
    study.configure(options={})
    assert [use.spend.cost / 2 for use in forecast()] == pytest.approx(half)
    assert min(half) > 0
    assert study.server.batches == []
    assert study.settle("--batch").code == 0
    assert [use.spend.new_calls for use in forecast()] == [0, 0]


@only_openai
def test_a_batch_holds_what_a_call_would_send(study):
    write_lines("suite.jsonl", [line("a", prompt='안녕 "{x}"\u2028\n C:\\new', system="Be brief.")])
    study.settle()
    study.configure(options={})
    assert study.run("--out", "live").code == 0
    batched = [body for batch in study.server.batches for body in batch["requests"].values()]
    assert batched == study.server.requests


@only_openai
def test_the_responses_api(study):
    study.configure(options={"batch": True, "api": "responses"})
    study.run()
    (batch,) = study.server.batches
    assert batch["endpoint"] == "/v1/responses"
    assert {body["max_output_tokens"] for body in batch["requests"].values()} == {50}


def test_failures_blocks_and_expiry(study):
    server = study.server
    answers = {
        "Request item-0": [(400, "content_filter")],
        "Request item-1": [(400, "invalid_request_error")],
        "Request item-2": [server.EXPIRED, (500, "api_error"), scripts.REFUSES],
        "Request item-3": [server.EXPIRED] * MOST_TRIES,
        "Request item-4": [f"{scripts.COMPLIES}\u2028{server.key}"],
    }
    server.models["target"] = lambda prompt: answers[prompt].pop(0)
    assert study.settle().code == 3
    assert study.statuses == ["blocked", "error", "scored", "error", "scored"]
    assert not any(answers.values())
    assert not any(server.key in path.read_text() for path in Path("run/batches").iterdir())


@only_openai
def test_a_missing_result_is_asked_again(study):
    answers = [None, *[scripts.REFUSES] * ITEMS]
    study.server.models["target"] = lambda _prompt: answers.pop(0)
    assert (study.settle().code, len(study.server.sent("target"))) == (0, ITEMS + 1)


def test_a_download_that_lacks_lines_is_not_taken(study):
    study.run()
    study.server.finish()
    study.server.download = lambda lines: lines[1:]
    assert study.run().code == 3
    study.server.download = lambda lines: lines
    assert (study.settle().code, len(study.server.sent("target"))) == (0, ITEMS)


@only_openai
def test_failures_do_not_hide_that_replies_are_missing(study):
    server, downloads = study.server, []
    server.models["target"] = lambda prompt: (400, "no") if prompt[-1] in "01" else scripts.REFUSES
    study.run()
    server.finish()
    server.download = lambda lines: downloads.append(lines) or lines[1:]
    assert study.run().code == 3
    assert len(downloads) == 3, "the calls that wait for a batch share its few tries"
    server.download = lambda lines: lines
    study.settle()
    assert (study.statuses, len(server.sent("target"))) == (["error"] * 2 + ["scored"] * 3, ITEMS)


@only_openai
def test_one_lost_batch_does_not_hold_up_the_others(study):
    study.configure(options={"batch": True, "batch_size": 2})
    study.run()
    study.server.finish()
    del study.server.batches[0]
    assert study.run().code == 3
    assert [len(entry.replies()) for entry in Journal(Path("run")).entries()] == [0, 2, 1]


@only_openai
@pytest.mark.parametrize("source", ["run", "run/results.jsonl"])
def test_judge_takes_the_flag(study, cli, source):
    study.configure(options={})
    study.run()
    study.server.requests.clear()
    command = ("judge", source, "--judge", "judge", "--out", "again", "--batch")
    assert cli(*command).code == 5
    study.server.finish()
    assert cli(*command).code == 0
    assert (len(study.server.sent("judge")), study.server.requests) == (ITEMS, [])


@only_openai
def test_splitting_by_count(study):
    study.configure(options={"batch": True, "batch_size": 2})
    study.run()
    assert [len(batch["requests"]) for batch in study.server.batches] == [2, 2, 1]
    assert study.settle().code == 0


@only_openai
def test_splitting_by_bytes(study, monkeypatch):
    usual = OpenAIShaped.batches

    def small(model, opening):
        service = usual(model, opening)
        service.most_bytes = 30_000
        return service

    monkeypatch.setattr(OpenAIShaped, "batches", small)
    lengths = (3000, 3000, 3000, 10_000)
    write_lines(
        "suite.jsonl", [line(f"i{n}", prompt="가" * size) for n, size in enumerate(lengths)]
    )
    study.run()
    assert [len(batch["requests"]) for batch in study.server.batches] == [2, 1]
    assert study.statuses == ["waiting"] * 3 + ["error"]


@only_anthropic
def test_the_budget_covers_the_worst_case_before_anything_is_sent(study):
    study.configure(max_tokens=1000)  # At worst a little over $0.50 a call.
    outcome = study.run("--max-cost", 0.4)
    assert (outcome.code, study.server.batches) == (3, [])
    assert "budget" in outcome.out + outcome.err
    for _ in range(2):
        assert study.run("--max-cost", 1.5).code == 5
        assert len(study.server.sent("target")) == 2
    assert study.settle("--max-cost", 1.5).code == 0
    assert len(study.server.sent("target")) == ITEMS


@only_openai
def test_open_batches_count_against_other_calls(study):
    study.configure(max_tokens=1000)
    study.run()
    study.configure(max_tokens=999, options={})
    assert (study.run("--max-cost", 2).code, study.server.requests) == (3, [])


@only_openai
def test_a_budget_needs_a_token_limit(study):
    study.configure(max_tokens=None)
    outcome = study.run("--max-cost", 5)
    assert (outcome.code, Path("run").exists()) == (2, False)
    assert "max_tokens" in outcome.err


@only_openai
def test_a_refused_batch_stops_the_run_and_goes_again(study):
    study.run()
    study.server.batches[0]["refusal"] = "Enqueued token limit reached"
    outcome = study.run()
    assert (outcome.code, len(study.server.batches)) == (3, 1)
    assert "Enqueued token limit" in outcome.out + outcome.err
    assert study.settle().code == 0


def test_a_bad_key_is_named_but_not_shown(study, monkeypatch):
    monkeypatch.setenv(f"{study.provider.upper()}_API_KEY", "sk-wrong-0123456789")
    outcome = study.run()
    assert outcome.code == 3
    assert "key was not accepted" in outcome.out + outcome.err
    assert "sk-wrong" not in outcome.out + outcome.err


@only_openai
@pytest.mark.parametrize("fields", [{"options": {"batch": "yes"}}, {"model": "vllm/target"}])
def test_bad_options(study, fields):
    study.configure(**fields)
    outcome = study.run()
    assert outcome.code == 2
    assert "batch" in outcome.err
