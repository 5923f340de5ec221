"""The `folkways` command: finds the commands, and turns errors into a line and an exit code."""

import gc
import io
import os
import pkgutil
import signal
import sys
import threading
import warnings
from collections.abc import Sequence
from importlib import import_module
from typing import Annotated

import typer

from folkways import __version__
from folkways.cli import commands
from folkways.cli.terminal import say

_INCOMPLETE = 3
_OBJECTS_BETWEEN_COLLECTIONS = 50_000


def _show_version(wanted: bool) -> None:
    if wanted:
        print(f"folkways {__version__}")
        raise typer.Exit


def _options(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Print the version."),
    ] = False,
) -> None:
    """Tells whether a language model is safe in each country where it will be used."""


def build_app() -> typer.Typer:
    app = typer.Typer(
        callback=_options,
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    for module in pkgutil.iter_modules(commands.__path__):
        import_module(f"{commands.__name__}.{module.name}").register(app)
    return app


def invoke(arguments: Sequence[str]) -> int:
    """Runs one command line and returns its exit code."""
    with warnings.catch_warnings():
        warnings.showwarning = lambda message, *_where, **_more: say(f"warning: {message}")
        warnings.filterwarnings("always", module="folkways")
        command = typer.main.get_command(build_app())
        try:
            with command.make_context("folkways", list(arguments) or ["--help"]) as context:
                command.invoke(context)
        except typer.Exit as end:
            return int(end.exit_code)
        except KeyboardInterrupt:
            say("Interrupted. Stored calls are kept: run the same command again to go on.")
            return _INCOMPLETE
        except BrokenPipeError:
            # The reader, such as `head`, has all that it wants.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        except Exception as error:
            return _explain(error)
    return 0


def _explain(error: Exception) -> int:
    from folkways.core.errors import FolkwaysError

    if isinstance(error, FolkwaysError):
        say(f"error: {error}")
        return error.exit_code
    if isinstance(error, typer.TyperException):
        say(f"error: {' '.join(error.format_message().split())}")
        return error.exit_code
    # Python's own exit code for a crash is 1, which would read as a gate that failed.
    sys.excepthook(type(error), error, error.__traceback__)
    return _INCOMPLETE


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    # By default torch's threads spin for long, which makes it crawl on a busy machine.
    os.environ.setdefault("GOMP_SPINCOUNT", "5000")
    # So do those of NumPy and SciPy, from the moment that they are imported.
    os.environ.setdefault("OPENBLAS_THREAD_TIMEOUT", "16")
    # Rows live to the end, so frequent collections only scan them again; so would the one at exit.
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    code = invoke(sys.argv[1:])
    gc.freeze()
    if code == _INCOMPLETE and threading.active_count() > 1:
        # An abandoned call may still hold a thread, and all that matters is stored.
        sys.stdout.flush()
        sys.stderr.flush()
        os._exit(code)
    sys.exit(code)
