"""Runs on a real local Ray with two workers."""

import json
import os
import signal
import subprocess
import tempfile
import threading
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import pytest

from folkways.api.session import Part, open_session
from folkways.calls.endpoints import Pace
from folkways.core.errors import InputError
from folkways.core.models import ModelSpec
from folkways.core.runs import Limits
from folkways.scale.cluster import connected
from folkways.scale.placement import PooledModel
from tests.providers.batch_runs import ITEMS, only_openai, study  # noqa: F401
from tests.scale.apps import HELD
from tests.support import scripts
from tests.support.runs import COMMAND, MODELS, read_estimates, read_results, write_suite
from tests.support.server import failure

pytestmark = pytest.mark.slow

APPS = Path(__file__).with_name("apps.py")
ROOT = APPS.parents[2]
RAY = ("--executor", "ray", "--workers", "2")


class Cluster(NamedTuple):
    address: str
    folder: Path


class Call(NamedTuple):
    pid: str
    time: str
    prompt: str


@pytest.fixture(scope="module")
def cluster():
    # Ray's sockets need a shorter path than pytest's folders have.
    with tempfile.TemporaryDirectory() as folder, pytest.MonkeyPatch.context() as patch:
        patch.setenv("RAY_TMPDIR", folder)
        patch.setenv("PYTHONPATH", str(ROOT), prepend=os.pathsep)
        with connected(None):
            import ray

            yield Cluster(ray.get_runtime_context().gcs_address, Path(folder))


@pytest.fixture
def run(cli, cluster):
    write_suite("suite.jsonl", 24)
    return lambda out, *arguments: cli("run", "suite.jsonl", "--out", out, *arguments)


def apps(**target):
    models = {
        "target": {"model": f"python/{APPS}:target", **target},
        "judge": {"model": f"python/{APPS}:judge", "price": {"input": 0, "output": 0}},
    }
    Path("folkways.yaml").write_text(json.dumps({"models": models}))
    return "--model", "target", "--judge", "judge"


def calls():
    return [Call(*line.split("\t")) for line in Path("calls.tsv").read_text().splitlines()]


def wait_for(path):
    for _ in range(2400):
        if Path(path).exists():
            return Path(path).read_text()
        time.sleep(0.05)
    raise AssertionError(f"{path} never came")


def test_results_equal_those_of_one_process_and_share_its_calls(run, scripted):
    turned_away = []

    def target(prompt):
        if prompt == "Request item-3":
            return failure(400, "a bad request")
        if prompt == "Request item-4" and not turned_away:
            turned_away.append(prompt)
            return failure(429, "slow down", headers={"Retry-After": "0"})
        return scripts.target(prompt)

    scripted.models["target"] = target
    on_ray, alone = run("on-ray", *MODELS, *RAY), run("alone", *MODELS)
    assert on_ray.code == alone.code == 3
    assert [row["status"] for row in read_results("on-ray")].count("scored") == 23
    assert read_estimates("on-ray") == read_estimates("alone")
    assert read_results("on-ray") == read_results("alone")

    scripted.requests.clear()
    run("on-ray", *MODELS)
    assert [body["messages"][-1]["content"] for body in scripted.requests] == ["Request item-3"]


@only_openai
def test_a_call_in_an_open_batch_is_not_paid_for_again(study, cluster):  # noqa: F811
    study.configure(options={})
    study.run("--batch", "--limit", 3)
    outcome = study.run(*RAY)
    assert (outcome.code, study.statuses.count("error")) == (3, 3)
    assert "run with --batch" in outcome.err
    prompts = study.server.sent("target") + study.server.asked("target")
    assert len(set(prompts)) == len(prompts) == ITEMS


def test_killing_a_worker_loses_nothing(run):
    Path("hold").touch()
    killer = threading.Thread(target=lambda: os.kill(int(wait_for("holder")), signal.SIGKILL))
    killer.start()
    outcome = run("on-ray", *apps(), *RAY, "--retries", "0", "--concurrency", "2")
    killer.join()
    assert outcome.code == 0
    assert "a Ray worker died" in outcome.err
    assert "raylet" not in outcome.out
    prompts = [call.prompt for call in calls()]
    assert prompts.count(HELD) == 2
    assert len(prompts) <= 24 + 2, "only what was in flight is asked again"

    assert run("alone", *apps()).code == 0
    assert read_results("on-ray") == read_results("alone")
    assert read_estimates("on-ray") == read_estimates("alone")


def test_a_call_that_kills_each_worker_is_an_error_and_the_run_goes_on(run, monkeypatch):
    monkeypatch.setattr("folkways.calls.dispatch._WORKERS_LOST_BEFORE_GIVING_UP", 2)
    models = apps(model=f"python/{APPS}:crashes")
    assert run("out", *models, *RAY, "--concurrency", "1").code == 3
    first, *others = read_results("out")
    assert first["status"] == "error"
    assert {row["status"] for row in others} == {"scored"}


def test_one_budget_and_one_rate_limit_hold_over_both_workers(run, monkeypatch):
    bookings, book = [], Pace.book
    monkeypatch.setattr(Pace, "book", lambda *given: bookings.append(time.time()) or book(*given))
    # A call costs a dollar, and one may go every 50 ms.
    models = apps(price={"input": 50_000, "output": 50_000}, requests_per_minute=1200)
    outcome = run("out", *models, *RAY, "--max-cost", "20.5")
    assert outcome.code == 3
    assert "the budget is used up" in outcome.out + outcome.err
    assert len(calls()) == 20
    assert len({call.pid for call in calls()} - {str(os.getpid())}) == 2
    for position, arrival in enumerate(sorted(float(call.time) for call in calls())):
        assert arrival >= bookings[0] + position * 0.05 - 0.005

    assert run("out", *models).code == 0
    assert len({call.prompt for call in calls()}) == len(calls()) == 24


def test_a_bad_key_stops_the_run_and_is_in_no_file_of_rays(run, scripted, cluster):
    seen = []

    async def refuse(request):
        seen.append(request.headers["Authorization"])
        return failure(401, f"Incorrect API key provided: {scripted.key}", code="invalid_api_key")

    scripted.intercept = refuse
    outcome = run("on-ray", *MODELS, *RAY, "--concurrency", "4")
    assert set(seen) == {f"Bearer {scripted.key}"}
    assert len(seen) <= 4
    alone = run("alone", *MODELS, "--concurrency", "4")
    assert (outcome.code, read_results("on-ray")) == (alone.code, read_results("alone"))
    assert scripted.key not in outcome.out + outcome.err
    files = [path for path in cluster.folder.rglob("*") if path.is_file()]
    assert any(path.name.startswith("worker-") for path in files)
    assert not [path for path in files if scripted.key.encode() in path.read_bytes()]


def test_a_run_on_an_existing_cluster_is_interrupted_and_resumes_without_ray(run, cluster):
    Path("hold").touch()
    arguments = ["run", "suite.jsonl", "--out", "out", *apps(), *RAY, "--concurrency", "1"]
    with subprocess.Popen([*COMMAND, *arguments, "--ray-address", cluster.address]) as driver:
        try:
            wait_for("holder")
        finally:
            driver.terminate()
    assert driver.returncode == 3
    assert [row["status"] for row in read_results("out")] == ["scored"] * 7 + ["error"] * 17

    assert run("out", *apps()).code == 0
    assert len(calls()) == 24 + 1


def test_the_pool_takes_the_operations_of_a_local_model(cluster):
    judge = Part("judge", "builtin", ModelSpec(model="builtin"))
    with open_session([judge], None, Limits(executor="ray", workers=1)) as session:
        assert isinstance(session.bindings["judge"].model, PooledModel)
        # Bad arguments are answered by the model itself, before it loads its encoder.
        with pytest.raises(InputError, match="bad arguments for 'embed'"):
            session.finish(session.context().compute("judge", "embed", {"texts": 1}, step="embed"))


def test_ray_listens_on_loopback_alone_and_runs_no_dashboard(cluster):
    import psutil  # Ray brings it.

    sockets = []
    for process in psutil.Process().children(recursive=True):
        # The workers of earlier tests may be ending just now.
        with suppress(psutil.NoSuchProcess, psutil.AccessDenied):
            if str(cluster.folder) in (command := " ".join(process.cmdline())):
                assert "dashboard.py" not in command
                sockets += process.net_connections()
    hosts = {end.ip for socket in sockets for end in (socket.laddr, socket.raddr) if end}
    assert hosts
    assert hosts <= {"127.0.0.1", "::1", "::ffff:127.0.0.1"}
