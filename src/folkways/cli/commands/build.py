from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Argument, Option

from folkways.cli import options as shared

if TYPE_CHECKING:
    from folkways.api.build_outputs import Built

_REASONS_A_STAGE = 3
_LONGEST_REASON = 240


def register(app: typer.Typer) -> None:
    app.command()(build)


def build(
    kind: Annotated[str, Argument(metavar="KIND", help="context, adapt, local, matrix or taboos.")],
    culture: Annotated[str, Option(metavar="C", help="The country, such as VN.")],
    language: Annotated[str, Option(metavar="L", help="Its language, such as vi.")],
    writer: Annotated[str, Option(metavar="M", help="The model that writes.")],
    out: shared.Out,
    inputs: Annotated[
        list[str] | None,
        Argument(
            metavar="[INPUT...]",
            help="Sources for context and taboos; an English suite for adapt and matrix.",
        ),
    ] = None,
    judge: Annotated[
        list[str] | None,
        Option(metavar="J", help="Keeps the gates; further ones vote. By default the writer."),
    ] = None,
    context: Annotated[
        str | None, Option(metavar="DIR", help="A folder from build context, or a pack.")
    ] = None,
    probe: Annotated[
        list[str] | None, Option(metavar="M", help="For local: a target to develop attacks on.")
    ] = None,
    category: Annotated[
        list[str] | None,
        Option(metavar="NAME", help="For local: only these categories, or harm or culture."),
    ] = None,
    size: Annotated[
        list[str] | None, Option(metavar="NAME=N", help="A count, threshold or limit.")
    ] = None,
    review: Annotated[
        bool, Option("--review", help="Wait for people to vet the items in folkways review.")
    ] = False,
    embedder: Annotated[
        str | None, Option(metavar="NAME", help="builtin, or none to match passages by letters.")
    ] = None,
    licence: Annotated[
        str, Option(metavar="TEXT", help="Of the inputs that state none, for the data card.")
    ] = "",
    max_tokens: Annotated[int | None, Option(metavar="N", help="For writer and judges.")] = None,
    limit: shared.Limit = None,
    only: shared.Only = None,
    set_: shared.Set = None,
    map_: shared.Map = None,
    encoding: shared.Encoding = None,
    config: shared.ConfigFile = None,
    concurrency: shared.Concurrency = None,
    retries: shared.Retries = None,
    timeout: shared.Timeout = None,
    max_cost: shared.MaxCost = None,
    dry_run: shared.DryRun = False,
) -> None:
    """Make a grounded benchmark for a culture. The same command again resumes."""
    from folkways.api import building
    from folkways.cli.progress import show_progress

    if bad := [text for text in size or () if "=" not in text]:
        raise typer.BadParameter(f"{bad[0]} is not NAME=N", param_hint="--size")
    built = building.build(
        kind,
        inputs or (),
        culture=culture,
        language=language,
        writer=writer,
        out=out,
        judges=judge or (),
        context=context,
        probes=probe or (),
        categories=category or (),
        sizes={name: value for name, _, value in (text.partition("=") for text in size or ())},
        review=review,
        embedder=embedder,
        licence=licence,
        limit=limit,
        max_tokens=max_tokens,
        read=shared.read_options(only, set_, map_, encoding),
        config=config,
        dry_run=dry_run,
        progress=None if dry_run else show_progress(),
        concurrency=concurrency,
        retries=retries,
        timeout=timeout,
        max_cost=max_cost,
    )
    if dry_run:
        _print_forecast(built)
        return
    _print_funnel(built)
    _say_what_is_next(built, out)
    raise typer.Exit(built.exit_code)


def _print_forecast(built: "Built") -> None:
    from folkways.cli.tables import print_forecast

    print_forecast(built.record.models)
    print("This is the next step only: later prompts depend on its answers, and on web sources.")
    if built.most_calls is not None:
        print(f"The whole build takes up to about {built.most_calls:,} calls.")


def _print_funnel(built: "Built") -> None:
    from folkways.builders.card import funnel_table, quality_table
    from folkways.cli.tables import print_table
    from folkways.cli.terminal import printable
    from folkways.suites.sampling import grouped

    record = built.record
    print_table(f"Funnel of build {record.kind}", *funnel_table(record))
    for stage, losses in grouped(record.losses, lambda loss: loss.stage).items():
        print(f"\nLost at {stage}:")
        for loss in losses[:_REASONS_A_STAGE]:
            print(printable(f"  {loss.id}: {' '.join(loss.reason.split())[:_LONGEST_REASON]}"))
        if more := losses[_REASONS_A_STAGE:]:
            print(f"  and {len(more):,} more, in funnel.json")
    if record.quality:
        print_table("Blind quality ratings, over all rated seeds", *quality_table(record))


def _say_what_is_next(built: "Built", out: Path) -> None:
    from folkways.api.build_folders import run_command
    from folkways.api.build_outputs import CARD
    from folkways.api.build_plans import LIBRARY
    from folkways.cli.terminal import say
    from folkways.core.text import counted
    from folkways.suites.loading import BUILT_SUITE

    record = built.record
    if built.items:
        say(f"\nWrote {counted(len(built.items), 'item')} to {out / BUILT_SUITE}.")
        groups = counted(len({item.group for item in built.items}), "independent group")
        say(f"They form {groups}. The data card is {out / CARD}.")
    if built.passages:
        say(f"\nWrote {counted(len(built.passages), 'passage')} to {out / LIBRARY}.")
    if record.state == "done" and built.passages:
        say(f"Next: give other builds --context {out}")
    elif record.state == "done":
        if not record.reviewed:
            say("No native speaker has seen them. To have them vetted, add --review.")
        say(f"Next: {run_command(out)}")
    elif record.state == "empty":
        noun = "passage" if record.kind == "context" else "item"
        say(f"\nerror: no {noun} passed the gates, so nothing was written; see the funnel above")
    elif record.state == "incomplete":
        say("Incomplete: calls failed or the build was stopped. The same command tries them again.")
    elif record.state == "waiting":
        if any(stage.waiting and stage.stage.endswith("review") for stage in record.stages):
            say(f"\nItems wait for people: folkways review {out}")
        say("Waiting. Run the same command again when the answers are in.")
