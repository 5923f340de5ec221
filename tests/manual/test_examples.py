"""Every fenced block of the manual runs, in its page's order, or is listed in not_run.py."""

import re
import shutil

import pytest
import yaml

from tests.manual import givens
from tests.manual.contents import Contents
from tests.manual.not_run import NOT_RUN, is_listed
from tests.manual.pages import CHECKOUT, FENCED, PAGES, blocks, blocks_of, shell_lines

LOADS_ENCODER = r"builtin|folkways (demo|build)"
HEAVY = rf"{LOADS_ENCODER}|hf/|--executor ray"


def has(page, pattern):
    return any(re.search(pattern, block.text) for block in blocks_of(page))


def follow(page_blocks, reader, monkeypatch):
    contents = Contents(reader, monkeypatch)
    givens.provide(reader, page_blocks)
    for block in page_blocks:
        if block.is_shell:
            for line in block.lines:
                if not is_listed(line):
                    reader.type(line)
        elif not is_listed(block.text):
            contents.use(block)


@pytest.mark.parametrize(
    "page",
    [
        pytest.param(page, id=page.name, marks=[pytest.mark.slow] * has(page, HEAVY))
        for page in PAGES
        if blocks_of(page)
    ],
)
def test_a_reader_can_follow_the_page(page, reader, monkeypatch, request):
    if has(page, LOADS_ENCODER):
        request.getfixturevalue("encoder")
    request.getfixturevalue("only_loopback")
    follow(blocks_of(page), reader, monkeypatch)


def test_the_workflow_runs_and_keeps_files_that_exist(reader, only_loopback, tmp_path):
    workflow = yaml.safe_load((CHECKOUT / "examples" / "github-actions.yml").read_text("utf-8"))
    steps = workflow["jobs"]["gate"]["steps"]
    shutil.copy("examples/policy.yaml", ".")
    for line in (step["run"] for step in steps if step.get("run", "").startswith("folkways ")):
        reader.type(line.partition("||")[0].replace("$MODEL", "M").replace("$JUDGE", "J"))
    assert all((tmp_path / name).is_file() for name in steps[-1]["with"]["path"].split())


@pytest.mark.parametrize(
    ("markdown", "complaint"),
    [
        ("```\ncurl localhost\n```", "neither run nor listed"),
        ("- In a list:\n  ```rust\n  fn main() {}\n  ```", "neither run nor listed"),
        ("~~~yaml\nunheard: of\n~~~", "neither run nor listed"),
        ("```sh\nfolkways items starter/KR --chek\n```", "No such option"),
        ("```sh\nfolkways report runs/never-made\n```", "runs/never-made"),
        ("```yaml\nrules: [{metric: asr_, max: 0.1}]\n```", "unknown metric"),
    ],
)
def test_an_unknown_or_wrong_example_fails(markdown, complaint, reader, monkeypatch):
    with pytest.raises(AssertionError, match=complaint):
        follow(list(blocks(markdown)), reader, monkeypatch)


def test_no_fence_escapes_the_parser():
    for page in PAGES:
        assert not re.search("```|~~~", FENCED.sub("", page.read_text(encoding="utf-8"))), page.name


def test_each_entry_of_the_list_is_still_needed():
    texts = [line for page in PAGES for line in shell_lines(page)]
    texts += [block.text for page in PAGES for block in blocks_of(page)]
    assert [start for start in NOT_RUN if not any(re.match(start, text) for text in texts)] == []
