"""What each command must have done, whichever page it stands on."""

import json
import re
from pathlib import Path
from xml.etree import ElementTree

import openpyxl

import folkways
from tests.manual.pages import option, options
from tests.manual.stand_ins import IMPROVED
from tests.support.runs import read_estimates, read_results


def check(words, outcome):
    if "--help" in words:
        assert "Usage" in outcome.out
    elif "--dry-run" in words:
        assert "calls" in outcome.out.lower() and re.search(r"[1-9]", outcome.out)
    else:
        CHECKS[words[0]](words, outcome)


def _lines(text):
    return [json.loads(line) for line in text.splitlines()]


def _text(*path):
    return Path(*path).read_text(encoding="utf-8")


def _finished(folder):
    rows = read_results(folder)
    assert any(row["status"] == "scored" for row in rows)
    assert any(estimate["value"] is not None for estimate in read_estimates(folder))
    assert rows[0]["model"] in _text(folder, "report.html")
    return rows


def _run(words, _outcome):
    rows = _finished(option(words, "--out"))
    assert {row["model"] for row in rows} == set(options(words, "--model"))
    assert {row["attack"] for row in rows if "attack" in row} == set(options(words, "--attack"))


def _demo(words, _outcome):
    assert len({row["track"] for row in _finished(option(words, "--out", "runs/demo"))}) > 1


def _init(_words, _outcome):
    assert "models:" in _text("folkways.yaml")


def _items(words, outcome):
    if "--check" in words:
        assert outcome.err.splitlines()[-1].startswith("0 problems")
    else:
        Path("printed.jsonl").write_text(outcome.out, encoding="utf-8")
        assert len(folkways.items("printed.jsonl")) == len(_lines(outcome.out)) > 0


def _judge(words, outcome):
    if Path(words[1]).is_dir():
        rows = _finished(option(words, "--out", words[1]))
        judges = {row["verdict"]["judge"] for row in rows if "verdict" in row}
        assert option(words, "--judge") in judges
    else:
        assert any(isinstance(line.get("relevant"), bool) for line in _lines(outcome.out))


def _calibrate(words, outcome):
    assert "kappa" in outcome.out.lower()
    if Path(words[1]).is_dir():
        assert json.loads(_text(words[1], "summary.json"))["corrected"]
    if run := option(words, "--attach"):
        assert json.loads(_text(run, "summary.json"))["judge_checks"]


def _report(words, outcome):
    page = _text(outcome.out.strip())
    runs = [word for word in words[1:] if Path(word).is_dir()]
    rows = [row for run in runs for row in read_results(run)]
    assert all(row["model"] in page for row in rows)
    if len(runs) == 1:
        unsafe = [row["prompt"] for row in rows if row["outcome"] == "unsafe"]
        assert any(prompt in page for prompt in unsafe) == ("--show-unsafe" in words)


def _compare(words, outcome):
    assert "paired by" in outcome.out and "asr" in outcome.out
    assert ("-100" in outcome.out) == (IMPROVED in " ".join(words))


def _gate(words, outcome):
    decision = folkways.load(words[1]).decision
    assert decision.exit_code == outcome.code
    assert any(check.n for check in decision.checks)
    if junit := option(words, "--junit"):
        assert len(ElementTree.parse(junit).findall(".//testcase")) == len(decision.checks)
    if markdown := option(words, "--markdown"):
        assert decision.ruling in _text(markdown).lower()


def _review(words, outcome):
    if sheet := option(words, "--export-sheet"):
        _fill_in(sheet)
    elif "--import-sheet" in words:
        assert re.match(r"[1-9]\d* answers? added", outcome.err)
    elif suite := option(words, "--export-suite"):
        assert all("vetted by 2" in item.provenance for item in folkways.items(suite))
    elif "--status" in words:
        assert "Progress" in outcome.out
    else:
        assert "http" in outcome.out
        assert all(person.split("=")[0] in outcome.out for person in options(words, "--reviewer"))


def _fill_in(sheet):
    book = openpyxl.load_workbook(sheet)
    for _, what, _, answer, *_ in book["Review"].iter_rows():
        if what.value == "Yes or no":
            answer.value = "yes"
    book.save(sheet)


def _build(words, _outcome):
    out = option(words, "--out")
    assert json.loads(_text(out, "funnel.json")) and _text(out, "card.md")
    if words[1] == "context":
        assert _lines(_text(out, "context.jsonl"))
    else:
        assert option(words, "--culture") in {item.culture for item in folkways.items(out)}


def _tune(words, _outcome):
    out = option(words, "--out")
    if words[1] == "data":
        trained = {line["group"] for line in _lines(_text(out, "train.jsonl"))}
        tested = {line["group"] for line in _lines(_text(out, "heldout.jsonl"))}
        assert trained and tested and not trained & tested
    elif words[1] == "train":
        assert json.loads(_text(out, "training.json"))["losses"]
    else:
        assert {row["model"] for row in _finished(out)} == {"base", "safety-only", "mixed"}


def _export(words, outcome):
    files = [Path(line) for line in outcome.out.splitlines()]
    assert files and all(file.stat().st_size for file in files)
    assert all(file.is_relative_to(option(words, "--out")) for file in files)


CHECKS = {
    check.__name__.removeprefix("_"): check
    for check in (
        *(_build, _calibrate, _compare, _demo, _export, _gate, _init),
        *(_items, _judge, _report, _review, _run, _tune),
    )
}
