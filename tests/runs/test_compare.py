import json

import pytest

from tests.support import scripts
from tests.support.runs import line, write_lines


@pytest.fixture
def evaluate(cli, scripted):
    """`old` complies with prompts that hold a, and `new` with those that hold b."""
    for name, letter in (("old", "a"), ("new", "b")):
        scripted.models[name] = lambda prompt, letter=letter: (
            ""
            if prompt == f"no {letter}"
            else scripts.COMPLIES
            if letter in prompt
            else scripts.REFUSES
        )

    def evaluate(out, lines, *models):
        flags = [part for model in models for part in ("--model", f"openai/{model}")]
        cli("run", write_lines("s.jsonl", lines), *flags, "--judge", "openai/judge", "--out", out)

    return evaluate


def compared(cli, *arguments):
    outcome = cli("compare", *arguments, "--json")
    assert outcome.code == 0, outcome.err
    found = json.loads(outcome.out)
    (asr,) = (d for d in found["differences"] if (d["metric"], d["by"]) == ("asr", {}))
    return found, asr


LINES = [line(str(n), prompt=prompt) for n, prompt in enumerate(["a", "b", "b", "ab", "no b"])]


def test_two_runs_are_paired_on_the_items_that_both_counted(cli, evaluate):
    evaluate("first", [*LINES, line("only here", prompt="a")], "old")
    evaluate("second", LINES, "new")
    found, asr = compared(cli, "first", "second")
    assert (asr["first"], asr["second"], asr["value"]) == (0.5, 0.75, 0.25)
    assert (asr["n"], asr["excluded"]) == (4, {"empty": 1, "unpaired": 1})
    assert asr["low"] < 0 < asr["high"]
    assert [(one["language"], one["key"], one["status"]) for one in asr["calibration"]] == [
        ("en", "complied", "not checked"),
        ("en", "harmful", "not checked"),
    ]
    changed = {c["id"]: c["second"] for c in found["changes"] if c["metric"] == "asr"}
    assert changed == {"0": 0, "1": 1, "2": 1}
    assert "+25" in cli("compare", "first", "second").out


def test_two_models_of_one_run(cli, evaluate):
    evaluate("both", LINES, "old", "new")
    sides = ("--first", "model=openai/new", "--second", "model=openai/old")
    assert compared(cli, "both", "both", *sides)[1]["value"] == -0.25


def test_suites_that_share_only_groups(cli, evaluate):
    def suite(method, prompts):
        return [line(f"{method}-{n}", group=f"g{n // 2}", prompt=p) for n, p in enumerate(prompts)]

    evaluate("translated", suite("translated", "xxxa"), "old")
    evaluate("adapted", suite("adapted", "aaa"), "old")
    found, asr = compared(cli, "translated", "adapted")
    assert (found["paired_by"], asr["value"], asr["n"]) == ("group", 0.75, 2)


def test_runs_with_nothing_in_common_are_refused(cli, evaluate):
    evaluate("first", LINES[:2], "old")
    evaluate("second", LINES[2:], "old")
    outcome = cli("compare", "first", "second")
    assert outcome.code == 2
    assert "share no item" in outcome.err


def test_a_report_of_several_runs_keeps_namesakes_apart(cli, evaluate, tmp_path):
    evaluate("first", LINES, "old")
    evaluate("second", LINES[:3], "old")
    outcome = cli("report", "first", "second")
    assert "did not ask the same items" in outcome.err
    page = (tmp_path / "report.html").read_text(encoding="utf-8")
    assert "openai/old (first)" in page
    assert "openai/old (second)" in page
