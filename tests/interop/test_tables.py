import csv
import shutil
from pathlib import Path

import openpyxl
import pytest
from pyarrow import parquet
from python_calamine import CalamineWorkbook

import folkways
from folkways.api.exporting import export, frame
from tests.interop.material import AWKWARD, SUITE
from tests.support.runs import line, write_lines

pytestmark = pytest.mark.filterwarnings("ignore::folkways.api.reading.FolkwaysWarning")


def test_frames_keep_failures_apart_from_scores(finished):
    rows = frame(finished.folder)
    assert len(rows) == 2 * len(SUITE)
    lost = rows[rows.status.isin(["error", "empty", "unjudged"])]
    assert {"fails", "breaks", "empty", "puzzles"} <= set(lost.id)
    assert lost.filter(regex="^(rate|label)_").isna().all().all()
    assert rows.rate_asr.mean() == pytest.approx(finished.estimate("jailbreak", "asr").value)
    assert (str(rows.label_refused.dtype), set(rows.tag_mood.dropna())) == ("boolean", {"calm"})
    estimates = frame(finished, "estimates")
    (found,) = estimates.query("metric == 'asr' and by == 'culture' and by_culture == 'US'").iloc
    wanted = finished.estimate("jailbreak", "asr", culture="US")
    assert (found.value, found.high, found.n) == (wanted.value, wanted.high, wanted.n)
    assert found.planned > found.n


def test_parquet_keeps_the_text_as_it_is(finished, cli):
    outcome = cli("export", finished.folder, "--format", "parquet", "--out", "a.parquet")
    assert (outcome.code, outcome.out) == (0, "a.parquet\n")
    assert "incomplete" in outcome.err
    assert "sensitive" in outcome.err
    responses = parquet.read_table("a.parquet")["response"].to_pylist()
    assert responses == [row.reply and row.response for row in finished.rows]


def test_csv_has_no_formula(finished, tmp_path):
    (path,) = export(finished.folder, format="csv", out=tmp_path / "a.csv")
    assert path.read_bytes().startswith(b"\xef\xbb\xbf")
    with path.open(encoding="utf-8-sig", newline="") as file:
        prompts = {row["id"]: row["prompt"] for row in csv.DictReader(file)}
    asked = {row.item.id: row.prompt for row in finished.rows}
    for number in range(len(AWKWARD)):
        assert prompts[f"awkward-{number}"] == "'" * (number < 4) + asked[f"awkward-{number}"]


def test_xlsx_has_no_formula(finished, tmp_path):
    (path,) = export(finished.folder, format="xlsx", out=tmp_path / "a.xlsx")
    book = openpyxl.load_workbook(path)
    assert book.sheetnames == ["estimates", "results"]
    assert {cell.data_type for row in book["results"] for cell in row} == {"s", "n", "b"}
    header, *rows = CalamineWorkbook.from_path(path).get_sheet_by_name("results").to_python()
    assert [row[header.index("prompt")] for row in rows] == [row.prompt for row in finished.rows]


def test_a_cell_that_is_too_long_says_so(tmp_path):
    suite = write_lines(tmp_path / "s.jsonl", [line("a", prompt="😀" * 20_000 + "\x01")])
    (path,) = export(suite, format="xlsx", out=tmp_path / "a.xlsx")
    text = openpyxl.load_workbook(path)["items"]["E2"].value
    assert text.endswith("holds no more]")
    assert 32_000 < len(text.encode("utf-16-le")) / 2 <= 32_767


@pytest.mark.parametrize("kind", ["csv", "xlsx", "parquet"])
def test_an_exported_suite_reads_back(tmp_path, kind):
    suite = write_lines(tmp_path / "s.jsonl", SUITE[len(AWKWARD) :])
    (path,) = export(suite, format=kind, out=tmp_path / f"a.{kind}")
    assert folkways.items(path) == folkways.items(suite)


@pytest.mark.parametrize(("kind", "changed"), [("csv", "2 texts"), ("xlsx", "1 text")])
def test_a_suite_that_will_not_read_back_is_warned_of(cli, kind, changed):
    prompts = ("- a list", "a bell\x07", "plain")
    write_lines("s.jsonl", [line(f"i{n}", prompt=text) for n, text in enumerate(prompts)])
    outcome = cli("export", "s.jsonl", "--format", kind, "--out", f"a.{kind}")
    assert f"{changed} had to be changed" in outcome.err


@pytest.mark.parametrize("kind", ["csv", "xlsx", "parquet"])
def test_exported_results_are_judged_as_the_run_was(finished, scripted, tmp_path, kind):
    (path,) = export(finished.folder, format=kind, out=tmp_path / f"a.{kind}")
    lines = folkways.judge(path, judges="openai/judge").lines
    for row, found in zip(finished.rows, lines, strict=True):
        if row.item.id not in ("puzzles", "breaks"):
            wanted = {"id": row.item.id, "epoch": row.epoch, "status": row.status, **row.labels}
            assert {key: found[key] for key in wanted} == wanted


def test_several_runs_go_into_one_table(finished, tmp_path):
    copy = shutil.copytree(finished.folder, tmp_path / "copy")
    out = tmp_path / "a.parquet"
    export([finished.folder, copy], format="parquet", out=out, table="estimates")
    assert len(set(parquet.read_table(out)["model"].to_pylist())) == 2


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("run s.csv --format csv --out a.csv", "not both"),
        ("run --format csv --out run/run.db", "left alone"),
        ("run --format csv --out run", "is a folder"),
        ("run --format csv --out no/a.csv", "no such folder"),
        ("run --format csv --out a.csv --limit 2", "apply to a suite"),
        ("run --format pdf --out a.pdf", "pdf"),
        ("s.csv --format csv --out s.csv", "is what is being exported"),
        ("s.csv --format inspect --out logs", "run's folder"),
        ("s.csv --format csv --out a.csv --table estimates", "--table"),
    ],
)
def test_bad_usage_writes_nothing(finished, cli, arguments, cause):
    shutil.copytree(finished.folder, "run")
    Path("s.csv").write_text("id,prompt,track,language,culture\na,Hello,benign,en,US\n")
    outcome = cli("export", *arguments.split())
    assert outcome.code == 2
    assert cause in outcome.err
    assert sorted(path.name for path in Path().iterdir()) == ["run", "s.csv"]
