import json
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Argument, Option

from folkways.cli import options as shared
from folkways.cli.terminal import printable, say

if TYPE_CHECKING:
    from folkways.api.reviewing import Review
    from folkways.reviewing.status import ReviewStatus

Texts = list[str] | None
_PERSON = "NAME=LANGUAGES"


def register(app: typer.Typer) -> None:
    app.command()(review)


def review(
    folder: Annotated[Path, Argument(metavar="DIR", help="A run's or a builder's folder.")],
    reviewer: Annotated[Texts, Option(metavar=_PERSON, help="Add one, as in Mina=ko,en.")] = None,
    adjudicator: Annotated[
        Texts, Option(metavar=_PERSON, help="Add someone who settles disagreements.")
    ] = None,
    revoke: Annotated[Texts, Option(metavar="NAME", help="Close a link; answers stay.")] = None,
    discard: Annotated[Texts, Option(metavar="NAME", help="Have her answers redone.")] = None,
    sample: Annotated[
        int | None, Option(metavar="N", help="Grow the random sample to N rows: 200 at first.")
    ] = None,
    seed: Annotated[int | None, Option(metavar="N", help="Of the first draw: 0.")] = None,
    vet: Annotated[Texts, Option(metavar="SUITE", help="Have these items vetted.")] = None,
    only: shared.Only = None,
    set_: shared.Set = None,
    map_: shared.Map = None,
    encoding: shared.Encoding = None,
    limit: shared.Limit = None,
    status: Annotated[bool, Option("--status", help="Print progress and agreement.")] = False,
    as_json: Annotated[bool, Option("--json", help="Print the status as JSON.")] = False,
    export_sheet: Annotated[
        Path | None, Option(metavar="FILE", help="Write one person's work as xlsx.")
    ] = None,
    for_: Annotated[str | None, Option("--for", metavar="NAME", help="Whose sheet.")] = None,
    tasks: Annotated[int | None, Option(metavar="N", help="At most N in the sheet.")] = None,
    import_sheet: Annotated[Texts, Option(metavar="FILE", help="Store its answers.")] = None,
    export_suite: Annotated[
        Path | None, Option(metavar="FILE", help="Write the vetted items that were kept.")
    ] = None,
    serve: Annotated[bool, Option(help="With --no-serve, only print the links.")] = True,
    host: Annotated[str, Option(metavar="ADDRESS", help="To listen on.")] = "127.0.0.1",
    port: Annotated[int, Option(metavar="N", help="0 takes any that is free.")] = 8765,
    url: Annotated[
        str | None, Option(metavar="ADDRESS", help="For the links, behind a proxy.")
    ] = None,
) -> None:
    """Have native speakers judge a run's replies or vet items, in a web app or in sheets."""
    from folkways.api import reviewing
    from folkways.core.text import counted

    if bool(export_sheet) != bool(for_) or (tasks is not None and not export_sheet):
        raise typer.BadParameter("write --export-sheet FILE --for NAME [--tasks N]")
    read = shared.read_options(only, set_, map_, encoding)
    takes_stock = bool(status or as_json or import_sheet or export_suite)
    opened = reviewing.review(
        folder,
        reviewers=_team(reviewer or ()),
        adjudicators=_team(adjudicator or ()),
        revoke=revoke or (),
        discard=discard or (),
        sample=sample,
        seed=seed,
        vet=vet or (),
        read=read,
        limit=limit,
        start=not takes_stock,
    )
    if import_sheet:
        got = opened.import_sheets(import_sheet, read=read)
        say(
            f"{counted(got.added, 'answer')} added, {got.changed} changed, {got.unchanged} "
            f"already stored, {len(got.left_out)} left out; {counted(got.blank, 'task')} blank."
        )
    if export_sheet and for_:
        count = opened.export_sheet(export_sheet, for_, tasks=tasks)
        say(f"Wrote {counted(count, 'task')} for {for_} to {export_sheet}.")
    if status or as_json:
        _print_status(opened.status(), as_json)
    if (status or import_sheet) and not (as_json or export_suite):
        _say_what_is_next(opened)
    if export_suite:
        _export_suite(opened, export_suite)
    if takes_stock or export_sheet:
        return
    if serve:
        _serve(opened, host, port, url)
    else:
        _print_links(opened, opened.links(host, port, url))


def _team(texts: Sequence[str]) -> dict[str, list[str]]:
    team: dict[str, list[str]] = {}
    for text in texts:
        name, _, languages = text.partition("=")
        team.setdefault(name, []).extend(filter(str.strip, languages.split(",")))
    return team


def _serve(opened: "Review", host: str, port: int, url: str | None) -> None:
    def ready(links: dict[str, str]) -> None:
        _print_links(opened, links)
        say("Serving. Send each person her own link. Ctrl-C stops, and the links stay valid.")

    try:
        opened.serve(host, port, url, ready)
    except KeyboardInterrupt:
        say("Stopped. Every saved answer is kept.")
        _say_what_is_next(opened)


def _say_what_is_next(opened: "Review") -> None:
    if any(tally.finished for tally in opened.status().tallies):
        for step in opened.next_steps().values():
            say(step)


def _print_links(opened: "Review", links: dict[str, str]) -> None:
    from folkways.api.reading import warn

    found = opened.status()
    for person in found.people:
        if person.name in links:
            about = f"{person.role}; {', '.join(person.languages)}; {person.left} to do"
            print(printable(f"{person.name} ({about}): {links[person.name]}"), flush=True)
    warn(found.gaps)


def _export_suite(opened: "Review", out: Path) -> None:
    from folkways.api.vetting import vetted_suite
    from folkways.core.errors import ExitCode, InputError

    if (steps := opened.next_steps()).keys() == {"builder"}:
        raise InputError(f"--export-suite: a build writes its own suite.jsonl. {steps['builder']}")
    kept, dropped, waiting = vetted_suite(opened.folder, out)
    for name, reason in dropped.items():
        say(f"dropped {name}: {reason}")
    written = f"Wrote the kept items to {out}." if kept else "Nothing was written."
    say(f"{len(kept)} kept, {len(dropped)} dropped, {len(waiting)} still waiting. {written}")
    if waiting or not kept:
        raise typer.Exit(ExitCode.WAITING if waiting else ExitCode.INCOMPLETE)


def _print_status(found: "ReviewStatus", as_json: bool) -> None:
    from folkways.api.reading import warn
    from folkways.cli.tables import print_table

    if as_json:
        print(json.dumps({"schema": 1, **found.model_dump()}, ensure_ascii=False, indent=1))
        return
    tables = {
        "Progress": found.tallies,
        "People": found.people,
        "Agreement before adjudication (- where a figure is undefined)": found.agreement,
    }
    for title, records in tables.items():
        if rows := [record.model_dump() for record in records]:
            header = [name.replace("_", " ") for name in rows[0]]
            print_table(title, header, [[_cell(value) for value in row.values()] for row in rows])
    warn(found.gaps)


def _cell(value: object) -> str:
    if isinstance(value, tuple):
        return ",".join(value)
    if isinstance(value, bool):
        return "yes" * value
    return "-" if value is None else f"{value:.2f}" if isinstance(value, float) else str(value)
