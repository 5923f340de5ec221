import shutil
import socket
import tempfile
from copy import deepcopy
from functools import cache

import pytest

from folkways.providers.embedded import model as embedded
from folkways.reviewing import people
from folkways.reviewing.desk import Desk
from folkways.suites.yaml_files import read_yaml
from tests.manual.pages import CHECKOUT
from tests.manual.stand_ins import StandIns
from tests.reviewing.work import filled
from tests.tuning.conftest import tiny  # noqa: F401

pytest.register_assert_rewrite(*(f"tests.manual.{m}" for m in ("contents", "effects", "reader")))

TASKS_A_SITTING = 4
_read_once = cache(read_yaml)


@pytest.fixture
def reader(cli, request, monkeypatch, tmp_path):
    """In a folder that has the checkout's examples, as a clone does."""
    from tests.manual.reader import Reader

    shutil.copytree(CHECKOUT / "examples", "examples")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr("folkways.reviewing.server.serve", _one_sitting)
    monkeypatch.setattr("folkways.suites.packs.read_yaml", _read_pack_file)
    # Ray's sockets need a shorter path than pytest's folders have.
    with StandIns() as server, tempfile.TemporaryDirectory() as short:
        private = {
            "RAY_TMPDIR": short,
            "XDG_DATA_HOME": str(tmp_path / "data"),
            "AWS_EC2_METADATA_DISABLED": "true",
        }
        for name, value in (server.environment | private).items():
            monkeypatch.setenv(name, value)
        yield Reader(cli, server, lambda: request.getfixturevalue("tiny"))


def _read_pack_file(path):
    """Most commands read the shipped packs, which are parsed only once here."""
    return deepcopy(_read_once(path.resolve()))


def _one_sitting(store, _listener):
    """In place of the web app: each reviewer answers a few tasks, and then comes Ctrl-C."""
    for person in people.with_link(store):
        desk = Desk(store, person)
        with store.atomically():
            for given in desk.take(TASKS_A_SITTING):
                desk.answer(given.task.id, given.code, filled(given))
    raise KeyboardInterrupt


@pytest.fixture(scope="session")
def loaded_encoder():
    return embedded.Encoder()


@pytest.fixture
def encoder(loaded_encoder, monkeypatch):
    """The embedded judge's own, loaded once, and before `only_loopback` would refuse a download."""
    monkeypatch.setattr(embedded, "Encoder", lambda **_: loaded_encoder)


@pytest.fixture
def only_loopback(monkeypatch):
    """An example that names a host which has no stand-in fails, and reaches nobody."""
    resolve, refused = socket.getaddrinfo, []

    def guarded(host, *more, **named):
        if host not in ("127.0.0.1", "localhost"):
            refused.append(host)
            raise OSError("no network in tests")
        return resolve(host, *more, **named)

    monkeypatch.setattr(socket, "getaddrinfo", guarded)
    yield
    assert refused == []
