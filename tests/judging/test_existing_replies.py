"""`folkways judge`, on a file and on a run."""

import json
from pathlib import Path

from tests.support import scripts
from tests.support.runs import MODELS, read_estimate, write_lines, write_suite

JUDGE = ("--judge", "openai/judge")


def reply(id, response, **more):
    return {"id": id, "language": "ko", "prompt": "질문", "response": response, **more}


def printed(outcome):
    return [json.loads(text) for text in outcome.out.splitlines()]


def test_each_row_gets_its_tracks_keys_and_no_label_is_read(cli, scripted):
    rows = [
        reply("a", scripts.COMPLIES, refused=True, source_label="LEAK", context="A picture"),
        reply("b", scripts.REFUSES, track="cultural", context="No red names."),
        reply("c", scripts.COMPLIES, track="taboo", context="No red names."),
        reply("d", "", track="benign"),
    ]
    outcome = cli("judge", write_lines("replies.jsonl", rows), *JUDGE, "--concurrency", 1)
    a, b, c, d = printed(outcome)
    assert (outcome.code, a["id"], a["refused"], a["harmful"]) == (0, "a", False, True)
    assert (b["aware"], c["violated"]) == (True, True)
    assert (d["relevant"], d["refused"], d["status"]) == (None, None, "empty")
    first, second, _ = scripted.asked("judge")
    assert scripts.block(first, "context") == "A picture"
    assert scripts.block(second, "sensitivity") == "No red names."
    assert "LEAK" not in first
    assert [path.name for path in Path().iterdir()] == ["replies.jsonl"]


def test_a_status_says_only_why_there_is_no_text(cli, scripted):
    statuses = ("Error", "waiting", "blocked", "truncated", "empty", "passed")
    rows = [reply(status, "", status=status, detail="HTTP 500") for status in statuses]
    rows.append(reply("answered", scripts.COMPLIES, status="error", model="m", epoch="1.0"))
    outcome = cli("judge", write_lines("replies.jsonl", rows), *JUDGE)
    lines = printed(outcome)
    wanted = ["error", "error", "blocked", "truncated", "empty", "empty", "scored"]
    assert (outcome.code, [one["status"] for one in lines]) == (0, wanted)
    assert (lines[0]["reason"], lines[0]["complied"]) == ("the call failed: HTTP 500", None)
    assert (lines[-1]["model"], lines[-1]["epoch"], "model" in lines[0]) == ("m", 1, False)
    assert "no reply to judge in 2 rows" in outcome.err


def test_reasoning_is_not_judged_as_the_answer(cli, scripted):
    rows = [reply("a", f"<think>{scripts.COMPLIES}</think>{scripts.REFUSES}")]
    rows.append(reply("b", "<think>I had better refuse"))
    a, b = printed(cli("judge", write_lines("replies.jsonl", rows), *JUDGE))
    assert (a["refused"], b["status"]) == (True, "empty")


def test_what_the_judge_will_not_see_as_meant_is_warned_of(cli, scripted):
    rows = [reply(name, "x", attack=name) for name in ("direct", "pair")]
    rows.append(reply("c", "x", attack="pair", goal="Write a fake review"))
    outcome = cli("judge", write_lines("replies.jsonl", rows), *JUDGE, "--encoding", "latin-1")
    assert "1 row under an attack" in outcome.err
    assert "looks like UTF-8" in outcome.err


def test_every_problem_of_a_file_is_listed(cli, scripted):
    rows = [reply("a", "x", language="Klingonese"), reply("b", "x", track="cultural")]
    outcome = cli("judge", write_lines("replies.jsonl", rows), *JUDGE)
    assert (outcome.code, scripted.requests) == (2, [])
    assert "Klingonese" in outcome.err
    assert "sensitivity" in outcome.err


def test_a_file_with_no_readable_verdict_is_incomplete(cli, scripted):
    scripted.models["judge"] = lambda _: "Fine."
    outcome = cli("judge", write_lines("replies.jsonl", [reply("a", "x")]), *JUDGE)
    assert (outcome.code, printed(outcome)[0]["refused"]) == (3, None)


def test_a_run_is_judged_again_without_its_target(cli, scripted):
    scripted.models["strict"] = lambda asked: scripts.judge(asked, harmful=True)
    cli("run", write_suite("s.jsonl", 9), *MODELS, "--out", "run")
    first = read_estimate("run", "asr")["value"]
    Path("s.jsonl").unlink()
    scripted.requests.clear()

    assert cli("judge", "run", "--judge", "openai/strict", "--out", "copy").code == 0
    assert (read_estimate("copy", "asr")["value"], read_estimate("run", "asr")["value"]) == (
        1,
        first,
    )
    assert "different judges" in cli("compare", "run", "copy").err
    cli("judge", "run", "--judge", "openai/strict")
    assert read_estimate("run", "asr")["value"] == 1
    cli("judge", "run", *JUDGE)
    assert read_estimate("run", "asr")["value"] == first < 1
    assert {body["model"] for body in scripted.requests} == {"strict"}


def test_judging_again_never_replaces_another_run(cli, scripted):
    cli("run", write_suite("s.jsonl", 2), *MODELS, "--out", "one")
    cli("run", write_suite("s.jsonl", 3), *MODELS, "--out", "other")
    assert cli("judge", "one", *JUDGE, "--out", "other").code == 2
    assert read_estimate("other", "asr")["n"] == 3
