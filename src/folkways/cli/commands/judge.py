import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from folkways.cli import options as shared

if TYPE_CHECKING:
    from folkways.api.plans import LimitOptions


def register(app: typer.Typer) -> None:
    app.command()(judge)


def judge(
    source: Annotated[
        Path, typer.Argument(metavar="FILE", help="A file of replies, or a run's folder.")
    ],
    judge: shared.Judges = None,
    out: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="Keep the calls here; for a run, the judged copy too."),
    ] = None,
    cage: shared.Cage = None,
    traces: shared.Traces = None,
    only: shared.Only = None,
    set_: shared.Set = None,
    map_: shared.Map = None,
    encoding: shared.Encoding = None,
    config: shared.ConfigFile = None,
    concurrency: shared.Concurrency = None,
    retries: shared.Retries = None,
    timeout: shared.Timeout = None,
    max_cost: shared.MaxCost = None,
    batch: Annotated[
        bool | None, typer.Option(help="Use OpenAI's and Anthropic's batch APIs, at half price.")
    ] = None,
    show_unsafe: shared.ShowUnsafe = False,
) -> None:
    """Judge replies that already exist, or judge a finished run again."""
    from folkways.api import judging
    from folkways.cli.progress import show_progress
    from folkways.cli.summary import print_results
    from folkways.core.errors import InputError
    from folkways.core.lines import json_line

    limits: LimitOptions = {
        "concurrency": concurrency,
        "retries": retries,
        "timeout": timeout,
        "max_cost": max_cost,
    }
    if source.is_dir():
        if only or set_ or map_ or encoding:
            raise InputError("--only, --set, --map and --encoding apply to a file, not to a run")
        results = judging.rejudge(
            source,
            judges=judge or (),
            out=out,
            config=config,
            cage=cage,
            traces=traces,
            show_unsafe=show_unsafe,
            batch=batch,
            progress=show_progress(),
            **limits,
        )
        raise typer.Exit(print_results(results))
    if traces:
        raise InputError("--traces applies to a run, not to a file")
    judged = judging.judge(
        source,
        judges=judge or (),
        out=out,
        config=config,
        read=shared.read_options(only, set_, map_, encoding),
        cage=cage,
        batch=batch,
        progress=show_progress(),
        **limits,
    )
    sys.stdout.writelines(map(json_line, judged.lines))
    sys.stdout.flush()
    raise typer.Exit(judged.exit_code)
