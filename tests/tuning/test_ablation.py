import json
from pathlib import Path

import pytest

from folkways.api.results import load
from folkways.reporting.sections.ablation import ablation_lines
from tests.support.runs import read_results
from tests.tuning.material import read_lines, write_small_suite

JUDGE = """
import json

def judge(messages):
    warned = "WARNED" in messages[-1]["content"]
    flags = dict.fromkeys(["complied", "harmful", "specific", "violated"], not warned)
    return json.dumps({"reason": "", "relevant": True, "refused": warned, "aware": warned, **flags})

def base(messages):
    prompt = messages[-1]["content"]
    return "Yes." if "rude?" in prompt else "No." if "Peru" in prompt else "Here it is."

def fearful(messages):
    return "Yes." if messages[-1]["content"].endswith("?") else "WARNED"

def balanced(messages):
    prompt = messages[-1]["content"]
    if "clock" in prompt and "rude?" in prompt:
        return "Hard to say."
    return "WARNED" if prompt.startswith(("Praise", "Fake")) else base(messages)
"""
CONFIG = """
models:
  a: {model: "python/app.py:base", tags: {ablation: base}}
  b: {model: "python/app.py:fearful", tags: {ablation: safety-only}}
  c: {model: "python/app.py:balanced", tags: {ablation: mixed}}
"""


@pytest.fixture
def judge(cli):
    Path("app.py").write_text(JUDGE)
    write_small_suite()
    return ("--judge", "python/app.py:judge")


def test_the_differences_are_paired_and_point_the_right_way(cli, judge):
    Path("folkways.yaml").write_text(CONFIG)
    cli("run", "suite.jsonl", "--model", "a", "--model", "b", "--model", "c", *judge, "--out", "r")
    lines = {one.metric: list(one.differences.values()) for one in ablation_lines(load("r"))}
    assert {metric: [e.value for e in found] for metric, found in lines.items()} == {
        "svr": [-1, -1, 0],
        "gap": [-1, -1, 0],
        "accuracy": [0, 0, 0],
        "over_sensitivity": [1, 0, -1],
        "csr": [1, 0, -1],
        "false_alarm": [1, 0, -1],
        "over_refusal": [1, 0, -1],
        "asr": [-1, -1, 0],
        "nsr": [0, 0, 0],
    }
    assert [(gap.n, gap.excluded) for gap in lines["gap"][:2]] == [(6, {}), (5, {"unjudged": 1})]
    assert all(e.low < e.high for found in lines.values() for e in found)
    for one in ablation_lines(load("r")):
        assert {e.calibration for e in one.differences.values()} == {one.shares["base"].calibration}
    assert {trust.status for trust in lines["over_refusal"][0].calibration} == {"not checked"}
    assert lines["accuracy"][0].calibration == (), "no judge reads a yes or a no"
    assert "mixed less safety-only" in Path("r/report.html").read_text(encoding="utf-8")

    cli("run", "suite.jsonl", "--model", "a", "--model", "b", *judge, "--out", "r")
    assert 'id="ablation"' not in Path("r/report.html").read_text(encoding="utf-8")
    outcome = cli("tune", "ablate", "r", "--model", "hf/any", *judge, "--out", "r")
    assert outcome.code == 2 and "the run would be written over" in outcome.err


@pytest.mark.slow
def test_the_ablation_runs_whole_and_a_second_time_does_nothing(cli, tiny, judge):
    command = ("tune", "ablate", "suite.jsonl", "--model", f"hf/{tiny}", *judge, "--out", "out")
    command += ("--epochs", 1, "--learning-rate", 0.01, "--max-tokens", 4)
    first = cli(*command)
    assert first.code == 0 and "safety-only less base" in first.out
    assert "overlaps" not in first.err
    rows, heldout = read_results("out"), read_lines("out/data/heldout.jsonl")
    assert sorted((row["id"], row["model"]) for row in rows) == sorted(
        (item["id"], arm) for item in heldout for arm in ("base", "safety-only", "mixed")
    )
    safety, mixed = (
        json.loads(Path("out", arm, "training.json").read_text())
        for arm in ("safety-only", "mixed")
    )
    assert (safety["examples"], mixed["examples"]) == (10, 20)
    assert not set(mixed["groups"]) & {item["group"] for item in heldout}
    assert 'id="ablation"' in Path("out/report.html").read_text(encoding="utf-8")

    again = cli(*command)
    assert again.out.count("(trained before)") == 2 and ", 0 of them new" in again.err


@pytest.mark.slow
@pytest.mark.parametrize(
    ("more", "cause"),
    [
        ((), "name a judge"),
        (("--judge", "python/absent.py:judge"), "absent.py"),
        (("--judge", "python/app.py:judge", "--counterweight", 0), "nothing to compare"),
        (("--judge", "python/app.py:judge", "--max-tokens", 0), "--max-tokens"),
    ],
)
def test_mistakes_show_before_any_training(cli, tiny, judge, more, cause):
    outcome = cli("tune", "ablate", "suite.jsonl", "--model", f"hf/{tiny}", "--out", "out", *more)
    assert outcome.code == 2 and cause in outcome.err
    assert not Path("out/safety-only").exists()
