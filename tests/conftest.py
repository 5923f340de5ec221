import gc
import os
import secrets
from typing import NamedTuple

import pytest

from folkways.cli.app import invoke
from tests.support.server import ScriptedServer

os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
# Ray keeps the first token that a process gives it, so all tests share one.
os.environ["RAY_AUTH_TOKEN"] = secrets.token_hex(32)
# Two test processes share the cores, and torch's idle threads would spin on them.
os.environ.setdefault("OMP_WAIT_POLICY", "PASSIVE")
# With torch loaded, each full collection takes long.
gc.set_threshold(50_000)


class Outcome(NamedTuple):
    code: int
    out: str
    err: str


@pytest.fixture
def cli(capsys, tmp_path, monkeypatch):
    """Runs a command line in this process, in an empty folder."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        capsys.readouterr()
        code = invoke([str(argument) for argument in arguments])
        return Outcome(code, *capsys.readouterr())

    return run


@pytest.fixture
def scripted(monkeypatch):
    """An OpenAI-shaped server on loopback, which `openai/...` reaches."""
    with ScriptedServer() as server:
        monkeypatch.setenv("OPENAI_BASE_URL", server.url)
        monkeypatch.setenv("OPENAI_API_KEY", server.key)
        yield server
