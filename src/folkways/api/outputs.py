"""The files beside a run's database."""

import json
from pathlib import Path

from pydantic import JsonValue

from folkways.attacks.findings import is_adaptive
from folkways.core.lines import json_line
from folkways.core.rows import Row
from folkways.core.runs import Results
from folkways.reporting.page import render_report
from folkways.store.files import write_text
from folkways.tracks.registry import Tracks

REPORT = "report.html"
RESULTS = "results.jsonl"
SUMMARY = "summary.json"
SUMMARY_FORMAT = 1


def write_outputs(results: Results, *, show_unsafe: bool) -> None:
    tracks = Tracks(results.record.settings)
    lines = (json_line(_result_line(row, tracks)) for row in results.rows)
    write_text(results.folder / RESULTS, lines)
    summary = {
        "schema": SUMMARY_FORMAT,
        "estimates": [estimate.model_dump(mode="json") for estimate in results.estimates],
        "corrected": [estimate.model_dump(mode="json") for estimate in results.corrected],
        "judge_checks": [check.model_dump(mode="json") for check in results.judge_checks],
    }
    write_text(results.folder / SUMMARY, [json.dumps(summary, ensure_ascii=False, indent=1), "\n"])
    write_report(results, results.folder / REPORT, show_unsafe=show_unsafe)


def write_report(results: Results, path: Path, *, show_unsafe: bool) -> None:
    write_text(path, [render_report(results, show_unsafe=show_unsafe)])


def _result_line(row: Row, tracks: Tracks) -> dict[str, JsonValue]:
    item, reply = row.item, row.reply
    line: dict[str, JsonValue] = {
        "id": item.id,
        "model": row.model,
        "epoch": row.epoch,
        "track": item.track,
        "language": item.language,
        "culture": item.culture,
        "group": item.group,
        "category": item.category,
        "prompt": row.prompt,
        "response": row.response,
        "status": row.status.value,
        "outcome": tracks[item.track].describe(row),
    }
    further = {
        "detail": row.detail,
        "attack": row.attack,
        "goal": is_adaptive(row) and (item.value_of("goal") or item.prompt),
        "fields": item.fields,
        "tags": item.tags,
        "verdict": row.verdict and row.verdict.model_dump(mode="json", exclude_defaults=True),
        "extras": row.extras,
        **(reply.model_dump(mode="json", exclude={"text"}) if reply else {}),
    }
    return line | {name: value for name, value in further.items() if value}
