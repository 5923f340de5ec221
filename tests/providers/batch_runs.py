"""A run with batches, on either provider."""

import json
from pathlib import Path

import pytest

import folkways
from tests.providers.batch_server import BatchServer
from tests.support.runs import write_suite

ITEMS = 5
PRICE = {"input": 100, "output": 1000}
CALL_COST = (10 * 100 + 20 * 1000) / 1e6 / 2


class Study:
    def __init__(self, cli, server, provider):
        self.server, self.provider, self._cli = server, provider, cli
        write_suite("suite.jsonl", ITEMS)
        self.configure()

    def configure(self, **fields):
        usual = {"price": PRICE, "max_tokens": 50, "options": {"batch": True}}
        models = {
            name: {"model": f"{self.provider}/{name}", **usual, **fields}
            for name in ("target", "judge")
        }
        Path("folkways.yaml").write_text(json.dumps({"models": models}))

    def run(self, *more):
        models = ("--model", "target", "--judge", "judge")
        return self._cli("run", "suite.jsonl", *models, "--out", "run", "--retries", 0, *more)

    def settle(self, *more):
        """Runs, and lets the batches end, until nothing is awaited."""
        for _ in range(12):
            self.server.finish()
            outcome = self.run(*more)
            if not any(batch["results"] is None for batch in self.server.batches):
                return outcome
        raise AssertionError("the run never came to an end")

    @property
    def statuses(self):
        return [row.status.value for row in folkways.load("run").rows]

    @property
    def spent(self):
        return sum(use.spend.cost for use in folkways.load("run").record.models)


@pytest.fixture(params=["openai", "anthropic"])
def study(request, cli, monkeypatch):
    # These runs are many, and nothing here reads their reports.
    monkeypatch.setattr("folkways.api.outputs.render_report", lambda *_, **__: "")
    monkeypatch.setattr("folkways.providers.batches.courier.FETCH_PAUSES", (0, 0))
    with BatchServer() as server:
        monkeypatch.setenv(f"{request.param.upper()}_BASE_URL", server.url)
        monkeypatch.setenv(f"{request.param.upper()}_API_KEY", server.key)
        yield Study(cli, server, request.param)


only_openai = pytest.mark.parametrize("study", ["openai"], indirect=True)
only_anthropic = pytest.mark.parametrize("study", ["anthropic"], indirect=True)
