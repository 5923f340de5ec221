"""At each turn of a build, its user and its reviewers are told where they stand."""

from pathlib import Path

import pytest

from folkways.api.reviewing import review
from folkways.builders.local.pipeline import categories_named
from folkways.reviewing.forms import review_form
from folkways.store.reviews import open_review
from tests.builders.jobs import CUSTOMS, EXAMPLE, JOBS
from tests.reviewing.work import work
from tests.support.runs import MODELS, write_suite

TEAM = {"Lan": ["vi"], "Minh": ["vi"]}


def vet_all():
    review("out", reviewers=TEAM)
    for name in TEAM:
        work(Path("out"), name)


def test_a_finished_build_names_its_card_and_the_next_command(build):
    done = build(*CUSTOMS)
    assert "Wrote 4 items to out/suite.jsonl.\nThey form 1 independent group." in done.err
    assert "out/card.md" in done.err and "add --review" in done.err
    command = done.err.splitlines()[-1].removeprefix("Next: folkways ").split()
    models = {"M": "openai/probe", "J": "openai/judge"}
    assert build.cli(*(models.get(word, word) for word in command), "--dry-run").code == 0
    assert build(*JOBS["context"], out="library").err.endswith("--context library\n")


def test_a_build_is_not_taken_for_a_run(build):
    build(*CUSTOMS)
    Path("policy.yaml").write_text("rules: [{metric: csr, min: 0.5}]")
    for command, advice in {
        "gate out --policy policy.yaml": "folkways run out --model",
        "calibrate out": "folkways run out --model",
        "report out": "folkways run out --model",
        "compare out out": "folkways run out --model",
        "review out --sample 5": "folkways run out --model",
        "review out": "again with --review",
        "review out --status": "again with --review",
    }.items():
        done = build.cli(*command.split())
        assert (done.code, advice in done.err) == (2, True), done.err
    assert build.cli("review", "out", "--vet", "out", "--no-serve").code == 0


def test_a_run_in_a_builds_folder_opens_without_its_summary(cli, scripted):
    write_suite("suite.jsonl", 2)
    assert cli("run", "suite.jsonl", *MODELS, "--out", "out").code == 0
    Path("out/funnel.json").write_text('{"kind": "local", "culture": "VN", "language": "vi"}')
    summary = Path("out/summary.json")
    before = summary.read_bytes()
    summary.unlink()
    assert (cli("report", "out").code, summary.read_bytes()) == (0, before)


def test_a_build_that_waits_is_named_alone_and_among_other_suites(build):
    build(*JOBS["matrix"], "--review", out="builds/waiting")
    write_suite("builds/other.jsonl", 2)
    alone, among = (build.cli("items", name) for name in ("builds/waiting", "builds"))
    assert (alone.code, among.code, len(among.out.splitlines())) == (2, 0, 2)
    cause = "builds/waiting: holds a build that has written no suite"
    assert cause in alone.err and cause in among.err


def test_a_dry_run_prices_a_writers_answer_as_a_reply(build):
    table = build(*JOBS["adapt"], "--dry-run").out.splitlines()
    (cells,) = (line.split() for line in table if line.split()[:1] == ["writer"])
    assert int(cells[4].replace(",", "")) == 400 * int(cells[2]) > 0


def test_finished_vetting_leads_back_to_the_build(build):
    build(*JOBS["matrix"], "--review")
    assert "vetted items here" not in build(*JOBS["matrix"]).err
    vet_all()
    advice = "run the `folkways build` command again, with --review"
    assert advice in build.cli("review", "out", "--status").err
    assert advice in build.cli("review", "out", "--export-suite", "kept.jsonl").err
    assert "without --review that is ignored" in build(*JOBS["matrix"]).err
    done = build(*JOBS["matrix"], "--review")
    assert (done.code, "--review" in done.err) == (0, False)


@pytest.mark.parametrize(
    ("kind", "heading", "title", "language"),
    [
        ("adapt", "Check a test item", "only translated, so it need not be local", "vi"),
        ("local", "Check a local norm", "The same message without the breach", "vi"),
        ("local", "Check a kind of harm", "The request in disguise", "vi"),
        ("matrix", "Check a test item", "made openly, in English, set in Vietnam", "en"),
        ("taboos", "Check a test item", "another country, whose right answer is no, in Eng", "en"),
    ],
)
def test_reviewers_see_what_each_text_is_for_and_no_id(build, kind, heading, title, language):
    for _ in range(3 if kind == "local" else 1):
        assert build(*JOBS[kind], "--review").code == 5
        vet_all()
    assert build(*JOBS[kind], "--review").code == 0
    with open_review(Path("out")) as store:
        forms = [review_form(task) for task in store.tasks()]
    assert heading in {form.heading for form in forms}
    texts = [[field for field in form.fields if field.kind == "text"] for form in forms]
    assert all(len({field.title for field in own}) == len(own) for own in texts)
    fields = [field for own in texts for field in own]
    assert {field.language for field in fields if title in field.title} == {language}
    assert [field.title for field in fields if "-" in field.title] == (
        ["The English original (false-sale)"] if kind == "matrix" else []
    )


def test_sources_too_light_for_any_taboo_are_named_before_a_call(build):
    source = EXAMPLE / "sources" / "tet.txt"
    warning = "no taboo can pass, since all sources weigh 2, below 4"
    assert warning in build("taboos", source, "--dry-run").err
    assert warning not in build("taboos", source, "--dry-run", "--size", "least_support=2").err
    assert "no taboo can pass" not in build(*JOBS["taboos"], "--dry-run").err


def test_each_half_of_local_has_a_name():
    harm, culture = categories_named(["harm"]), categories_named(["Culture"])
    assert (len(harm), len(culture)) == (5, 6)
    assert harm | culture == categories_named([])
    assert list(categories_named(["Ha"])) == ["Hate & Discrimination"]
