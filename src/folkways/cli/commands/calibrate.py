import json
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Argument, Option

from folkways.cli import options as shared

if TYPE_CHECKING:
    from folkways.api.calibrating import Calibration
    from folkways.api.plans import LimitOptions
    from folkways.core.calibration import JudgeCheck
    from folkways.core.estimates import CorrectedEstimate


def register(app: typer.Typer) -> None:
    app.command()(calibrate)


def calibrate(
    source: Annotated[
        Path,
        Argument(metavar="FILE", help="Replies with human labels, or a reviewed run's folder."),
    ],
    judge: shared.Judges = None,
    out: Annotated[Path | None, Option(metavar="DIR", help="Keep the calls here.")] = None,
    attach: Annotated[
        Path | None, Option(metavar="DIR", help="Show the result in this run of the same judge.")
    ] = None,
    width: Annotated[
        float | None, Option(metavar="W", help="The wanted width of a corrected interval: 0.10.")
    ] = None,
    as_json: Annotated[bool, Option("--json", help="Print every figure as JSON.")] = False,
    only: shared.Only = None,
    set_: shared.Set = None,
    map_: shared.Map = None,
    encoding: shared.Encoding = None,
    config: shared.ConfigFile = None,
    concurrency: shared.Concurrency = None,
    retries: shared.Retries = None,
    timeout: shared.Timeout = None,
    max_cost: shared.MaxCost = None,
    show_unsafe: shared.ShowUnsafe = False,
) -> None:
    """Measure a judge against human labels, by language."""
    from folkways.api import calibrating
    from folkways.cli.progress import show_progress
    from folkways.core.errors import InputError
    from folkways.signoff.corrected import WANTED_WIDTH

    if source.is_dir():
        if judge or out or attach or only or set_ or map_ or encoding:
            raise InputError(
                "--judge, --out, --attach, --only, --set, --map and --encoding apply to a file: "
                "a run is calibrated with the verdicts that it has"
            )
        wanted = WANTED_WIDTH if width is None else width
        found = calibrating.calibrate_review(source, width=wanted, show_unsafe=show_unsafe)
    else:
        if width is not None:
            raise InputError("--width applies to a reviewed run, not to a file")
        limits: LimitOptions = {
            "concurrency": concurrency,
            "retries": retries,
            "timeout": timeout,
            "max_cost": max_cost,
        }
        found = calibrating.calibrate(
            source,
            judges=judge or (),
            out=out,
            attach=attach,
            config=config,
            read=shared.read_options(only, set_, map_, encoding),
            show_unsafe=show_unsafe,
            progress=show_progress(),
            **limits,
        )
    if as_json:
        _print_json(found)
    else:
        _print_checks(found.checks)
        _print_corrected(found.corrected)
    raise typer.Exit(found.exit_code)


def _print_json(found: "Calibration") -> None:
    content = {
        "schema": 1,
        "checks": [check.model_dump(mode="json") for check in found.checks],
        "corrected": [estimate.model_dump(mode="json") for estimate in found.corrected],
    }
    print(json.dumps(content, ensure_ascii=False, indent=1))


def _print_checks(checks: Sequence["JudgeCheck"]) -> None:
    from folkways.cli.tables import print_table
    from folkways.signoff.wording import coefficient

    header = ["Language", "Labels", "Unjudged", "Kappa (95%)", "Precision", "Recall"]
    for key in dict.fromkeys(check.key for check in checks):
        own = [check for check in checks if check.key == key]
        if not any(check.n for check in own):
            print(f"\n{key}: the judge gave this label on none of {own[-1].unjudged:,} rows.")
            continue
        rows = [
            [check.language, f"{check.n:,}", f"{check.unjudged:,}"]
            + [coefficient(figure) for figure in (check.kappa, check.precision, check.recall)]
            + [str(count) for _, count in check.confusion or ()]
            for check in own
        ]
        title = f"{key}: {own[0].judge} against {own[0].source}"
        print_table(title, [*header, "TP", "FP", "FN", "TN"], rows)


def _print_corrected(estimates: Sequence["CorrectedEstimate"]) -> None:
    from folkways.cli.tables import figure, print_table
    from folkways.signoff.wording import labels_wanted

    shown = [one for one in estimates if "language" not in one.by]
    for model in dict.fromkeys(one.model for one in shown):
        rows = [
            [
                *(one.track, one.metric, " ".join(one.by.values()) or "all"),
                "no value" if one.judge_value is None else f"{one.judge_value:.1%}",
                *(figure(one) + " +" * bool(one.note), f"{one.labels:,}", labels_wanted(one)),
            ]
            for one in shown
            if one.model == model
        ]
        wanted = f"For a width of {100 * shown[0].wanted_width:g} points"
        header = ["Track", "Metric", "Where", "Judge", "Corrected (95%)", "Labels", wanted]
        print_table(f"{model}: corrected rates", header, rows)
    if any(one.note for one in shown):
        print("+ Widened for sampled rows that are skipped, contested or not yet begun.")
