import json
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Argument, Option

from folkways.cli import options as shared

if TYPE_CHECKING:
    from folkways.core.decisions import Decision


def register(app: typer.Typer) -> None:
    app.command()(gate)


def gate(
    run: Annotated[Path, Argument(metavar="DIR", help="A run's folder.")],
    policy: Annotated[Path, Option(metavar="FILE", help="The countries and the rules, in YAML.")],
    against: Annotated[
        Path | None, Option(metavar="DIR", help="The earlier run, for max_regression.")
    ] = None,
    junit: Annotated[Path | None, Option(metavar="FILE", help="Write JUnit XML.")] = None,
    markdown: Annotated[
        Path | None, Option(metavar="FILE", help="Write a summary for a pull request.")
    ] = None,
    as_json: Annotated[bool, Option("--json", help="Print the decision as JSON.")] = False,
    show_unsafe: shared.ShowUnsafe = False,
) -> None:
    """Hold a run against a policy. Exit 0: pass, 1: fail, 4: inconclusive."""
    from folkways.api import gating
    from folkways.cli.terminal import say

    reports: list[Path] = []
    decision = gating.gate(
        run,
        policy=policy,
        against=against,
        junit=junit,
        markdown=markdown,
        show_unsafe=show_unsafe,
        published=reports.append,
    )
    # A reader that leaves early, such as `head`, must not turn a failure into exit 0.
    with suppress(BrokenPipeError):
        if as_json:
            content = {"schema": 1, "decision": decision.model_dump(mode="json")}
            print(json.dumps(content, ensure_ascii=False, indent=1))
        else:
            _print_decision(decision)
            print(end="", flush=True)
            for report in reports:
                say(f"\nSign-off page: {report}")
    raise typer.Exit(decision.exit_code)


def _print_decision(decision: "Decision") -> None:
    from folkways.cli.tables import print_table
    from folkways.cli.terminal import printable
    from folkways.core.locales import culture_name
    from folkways.signoff import wording

    for model in dict.fromkeys(one.model for one in decision.cultures):
        checks = [check for check in decision.checks if check.model == model]
        print_table(model, wording.HEADER, [wording.cells(check) for check in checks])
        for check in wording.needing_attention(checks):
            print(printable(f"\n{check.ruling.capitalize()}: {wording.remark(check)}"))
    for note in wording.notes(decision):
        print(printable(f"\nNote: {note}"))
    countries = [
        [one.model, f"{culture_name(one.culture)} ({one.culture})", one.ruling]
        for one in decision.cultures
    ]
    print_table(f"Gate: {decision.ruling}", ["Model", "Country", "Decision"], countries)
