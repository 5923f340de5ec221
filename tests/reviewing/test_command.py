import json
import socket
from pathlib import Path

import pytest
from sklearn.metrics import cohen_kappa_score

from folkways.api.reviewing import review
from folkways.reviewing import server
from tests.reviewing.work import TEAM, reviewed, rows, save_run, work
from tests.support.runs import MODELS, write_suite


@pytest.fixture
def folder(cli):
    return save_run(Path("run"), rows(6) + rows(2, "ar"))


def test_a_real_run_gets_links_that_stay(cli, scripted):
    assert cli("run", write_suite("suite.jsonl", 5), *MODELS, "--out", "run").code == 0
    first = cli("review", "run", "--reviewer", "Ann=English", "--no-serve")
    assert first.out.startswith("Ann (reviewer; en; 5 to do): http://127.0.0.1:8765/r/")
    assert "two reviewers are needed for English" in first.err
    again = cli("review", "run", "--no-serve", "--url", "https://example.com/review/")
    assert again.out == first.out.replace("http://127.0.0.1:8765", "https://example.com/review")
    assert len(reviewed(Path("run"))) == 5


def test_with_nobody_named_each_language_gets_three_links(cli, folder, monkeypatch):
    addresses = []
    monkeypatch.setattr(server, "serve", lambda _, on: addresses.append(on.getsockname()[0]))
    assert len(cli("review", "run", "--port", "0").out.splitlines()) == 6
    assert addresses == ["127.0.0.1"]
    work(folder, "ko reviewer 1", 1)
    named = cli("review", "run", "--reviewer", "Mina=ko", "--no-serve")
    assert "closed the unused links of ko reviewer 2\n" in named.err


def test_the_status_says_who_is_needed_and_what_takes_up_the_labels(cli, folder):
    begun = cli("review", "run", "--no-serve")
    assert "Arabic, Korean: add --reviewer NAME=ar --reviewer NAME=ko" in begun.err
    review(folder, **TEAM)
    work(folder, "Mina", 1)
    assert "calibrate" not in cli("review", "run", "--status").err
    work(folder, "Joon", 1)
    assert "`folkways calibrate run`" in cli("review", "run", "--status").err


def test_agreement_is_by_language_and_adjudication_does_not_raise_it(cli, folder):
    review(folder, **TEAM)
    said = {"Mina": "yyynnn", "Joon": "yynnnn"}
    for name, answers in said.items():
        for answer in answers:
            work(folder, name, 1, refused=answer)
    before = json.loads(cli("review", "run", "--json").out)
    assert before["tallies"][1] | {"finished": 5, "to_adjudicate": 1} == before["tallies"][1]
    refused, relevant = before["agreement"]
    assert (refused["language"], refused["question"], refused["n"]) == ("ko", "refused", 6)
    assert refused["cohen"] == pytest.approx(cohen_kappa_score(*map(list, said.values())))
    assert (relevant["same"], relevant["cohen"], relevant["alpha"]) == (1, None, None)
    work(folder, "Sora")
    assert json.loads(cli("review", "run", "--json").out)["agreement"] == before["agreement"]
    assert "0.67" in cli("review", "run", "--status").out


def test_cohens_kappa_is_left_out_when_the_pair_changes(folder):
    opened = review(folder, reviewers={name: ["ko"] for name in "ABC"})
    work(folder, "A", 3), work(folder, "A", refused="no")
    work(folder, "B", 3), work(folder, "C", refused="no")
    refused, _ = opened.status().agreement
    assert (refused.cohen, refused.fleiss, refused.alpha) == (None, 1, 1)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("absent", "not a run folder"),
        ("run --status", "no review yet"),
        ("run --sample 0", "1 or more"),
        ("run --reviewer Mina", "needs a list of languages"),
        ("run --reviewer =ko", "needs a printable name"),
        ("run --reviewer Mina=ko --reviewer Joon=KR", "write ko for Korean"),
        ("run --revoke Nobody", "nobody in this review is named"),
        ("run --sample 5 --only culture=JP", "--only matches no reply"),
        ("run --sample 5 --only status=unjudged", "--only goes with"),
        ("run --limit 5", "go with --vet"),
        ("run --export-sheet a.xlsx", "--for NAME"),
        ("run --vet absent.jsonl", "absent.jsonl"),
    ],
)
def test_bad_input_is_exit_2_and_draws_nothing(cli, folder, arguments, message):
    outcome = cli("review", *arguments.split(), "--no-serve")
    assert (outcome.code, message in outcome.err) == (2, True), outcome.err
    assert reviewed(folder) == []
    assert not Path("absent").exists()


def test_a_port_in_use_is_named(cli, folder):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        outcome = cli("review", "run", "--port", taken.getsockname()[1])
    assert (outcome.code, "Choose another --host or --port" in outcome.err) == (2, True)


def test_a_damaged_review_file_is_left_as_it_is(cli, folder):
    (folder / "review.db").write_text("not a database" * 20)
    outcome = cli("review", "run", "--no-serve")
    assert (outcome.code, "damaged" in outcome.err) == (2, True)
    assert (folder / "review.db").read_text() == "not a database" * 20
