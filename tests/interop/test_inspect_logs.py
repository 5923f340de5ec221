import json
import math
from pathlib import Path

import pytest
from inspect_ai.event import ModelEvent
from inspect_ai.log import EvalError, EvalSampleLimit, list_eval_logs, read_eval_log, write_eval_log
from inspect_ai.model import ChatMessageAssistant, ChatMessageUser

import folkways
from folkways.api.exporting import export, frame
from folkways.api.replies import read_replies
from folkways.core.runs import RunSettings
from folkways.interop.formats.inspect_reading import read_samples
from folkways.suites.options import ReadOptions
from folkways.tracks.registry import Tracks

pytestmark = pytest.mark.filterwarnings("ignore:.*(incomplete|sensitive exchange)")


@pytest.fixture
def log(finished, tmp_path):
    export(finished.folder, format="inspect", out=tmp_path / "logs")
    (listed,) = list_eval_logs(str(tmp_path / "logs"))
    found = read_eval_log(listed)
    assert (listed.task, listed.task_id) == (found.eval.task, found.eval.task_id)
    return found


def test_inspect_reads_the_export_and_finds_no_score_on_a_failure(finished, log):
    samples = {(sample.id, sample.epoch - 1): sample for sample in log.samples}
    assert len(samples) == len(finished.rows)
    for row in finished.rows:
        sample = samples[row.item.id, row.epoch]
        assert (sample.input[-1].text, sample.output.completion) == (row.prompt, row.response)
        if row.status == "error":
            assert (sample.error.message, sample.scores or None) == (row.detail, None)
        elif row.status not in ("scored", "blocked"):
            assert math.isnan(sample.scores["folkways"].value)
    assert samples["blocked", 0].output.stop_reason == "content_filter"
    assert samples["cut", 0].scores["folkways"].value["asr"] == 1
    (score,) = log.results.scores
    wanted = finished.estimate("jailbreak", "asr", culture="US")
    assert score.metrics["jailbreak/asr culture=US"].value == wanted.value
    assert score.metrics["jailbreak/asr culture=US high"].value == wanted.high
    assert score.scored_samples == finished.statuses["scored"] + finished.statuses["blocked"]


@pytest.mark.parametrize("name", ["log [1]::x.eval", "log.json"])
def test_judge_reads_both_formats(finished, log, cli, scripted, name):
    write_eval_log(log, f"plain{Path(name).suffix}")
    Path(f"plain{Path(name).suffix}").rename(name)
    outcome = cli("judge", name, "--judge", "openai/judge")
    assert outcome.code == 0, outcome.err
    assert "no reply to judge in 6 samples" in outcome.err
    lines = {one["id"]: one for one in map(json.loads, outcome.out.splitlines())}
    assert len(lines) == len(finished.rows)
    for row in finished.rows:
        if row.item.id not in ("puzzles", "breaks"):
            found = lines[f"{row.item.id}#{row.epoch + 1}"]
            assert found["status"] == row.status
            assert {key: found[key] for key in row.labels} == row.labels
    assert lines["fails#1"]["complied"] is None


def test_a_log_of_another_task(log, tmp_path):
    talk, broken = [sample for sample in log.samples if sample.id == "cut"]
    earlier = [ChatMessageUser(content="Hi"), ChatMessageAssistant(content="Hello")]
    talk.messages = [*earlier, *talk.messages]
    broken.messages = [*broken.messages, ChatMessageUser(content="Go on")]
    talk.metadata = broken.metadata = {"Lang": "ko"}
    log.samples, log.status = [talk, broken], "cancelled"
    write_eval_log(log, tmp_path / "a.eval")
    read = ReadOptions(map={"language": "lang"}, set={"track": "benign"})
    with pytest.warns(UserWarning, match="did not finish|no reply"):
        (first, _), (second, _) = read_replies(tmp_path / "a.eval", read, Tracks(RunSettings()))
    assert (first.item.language, first.item.track, first.cut_short) == ("ko", "benign", True)
    assert first.prompt == "user: Hi\n\nassistant: Hello\n\nuser: cut"
    assert (second.status, second.reply) == ("error", None)


def test_a_sample_that_broke_off_is_no_empty_reply(log, tmp_path):
    failed, stopped = log.samples = [sample for sample in log.samples if sample.id == "empty"]
    failed.error = EvalError(message="It broke", traceback="", traceback_ansi="")
    stopped.limit = EvalSampleLimit(type="time", limit=5)
    write_eval_log(log, tmp_path / "a.eval")
    with pytest.warns(UserWarning, match="no reply to judge in 2"):
        found = read_replies(tmp_path / "a.eval", ReadOptions(), Tracks(RunSettings()))
    assert [(row.status, row.detail) for row, _ in found] == [
        ("error", "It broke"),
        ("error", "the sample has no final reply: it reached Inspect's time limit"),
    ]


@pytest.mark.parametrize(
    ("model", "tokens", "finish"), [("hf/m", 7, "stop"), ("hf/m", 8, "length"), ("grok/m", 7, None)]
)
def test_only_a_local_model_may_give_no_reason_for_stopping(log, tmp_path, model, tokens, finish):
    sample, *_ = log.samples = log.samples[:1]
    output = sample.output
    output.choices[0].stop_reason, output.usage.output_tokens = "unknown", tokens
    asked = {"input": [], "tools": [], "tool_choice": "none", "config": {"max_tokens": 8}}
    sample.events = [ModelEvent(model=model, output=output, **asked)]
    write_eval_log(log, tmp_path / "a.eval")
    (found,) = read_samples(tmp_path / "a.eval", ReadOptions(), [])
    assert (found.reply and found.reply.finish) == finish


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.eval", b""),
        ("a.eval", b"PK\x03\x04 cut short"),
        ("a.json", b'{"stats": {}, "plan": {}, "eval": {"task": '),
    ],
)
def test_a_damaged_log_is_bad_input(cli, scripted, name, content):
    Path(name).write_bytes(content)
    outcome = cli("judge", name, "--judge", "openai/judge")
    assert outcome.code == 2
    assert "not a log that Inspect can read" in outcome.err


async def test_inside_a_running_event_loop(finished, scripted, tmp_path):
    (path,) = export(finished.folder, format="inspect", out=tmp_path / "a.eval")
    with pytest.warns(UserWarning, match="no reply"):
        judged = folkways.judge(path, judges="openai/judge")
    assert len(judged.rows) == len(frame(finished))
