"""Blocks that are not typed but saved or executed. Each is known by what it holds."""

import asyncio
import json
import re
import shutil
import sys
import tomllib
from importlib.resources import files
from pathlib import Path

import yaml
from jinja2 import FileSystemLoader

import folkways
from folkways.api.policies import read_policy
from folkways.attacks.seeds import SeedLibrary
from folkways.core.runs import RunSettings
from folkways.reporting import page, sections
from folkways.signoff.policy import policy_problems
from folkways.tracks.registry import Tracks, track_types
from tests.support.runs import MODELS, line, read_estimate, read_results, write_lines, write_suite


class Contents:
    def __init__(self, reader, monkeypatch):
        self.reader, self.monkeypatch = reader, monkeypatch
        self.names = {}
        """Those that the page's Python blocks have defined so far."""

    def use(self, block):
        for (language, mark), use in USES.items():
            if block.language in (language, f"{language}l") and re.search(mark, block.text, re.M):
                return use(self, block)
        raise AssertionError(f"neither run nor listed in not_run.py:\n{block.text}")

    def _saved(self, block, name):
        path = Path(block.file if Path(block.file).suffix.startswith(Path(name).suffix) else name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(self.reader.server.on_loopback(block.text), encoding="utf-8")
        return path

    def _asked(self, model, *more):
        write_suite("two.jsonl", 2)
        shutil.rmtree("asked", ignore_errors=True)
        return self.reader.cli(
            "run", "two.jsonl", "--model", model, *MODELS[2:], "--out", "asked", *more
        )

    def _answers(self, model, *more):
        outcome = self._asked(model, *more)
        assert outcome.code == 0, outcome.err
        assert read_estimate("asked", "asr")["n"] == 2

    def config(self, block):
        path = self._saved(block, "folkways.yaml")
        for name in yaml.safe_load(block.text).get("models") or ["openai/target"]:
            self._answers(name, "--config", path)

    def policy(self, block):
        policy, _ = read_policy(self._saved(block, "policy.yaml"))
        problems = policy_problems(policy, Tracks(RunSettings()))
        assert not problems, problems

    def attack_seeds(self, block):
        library = SeedLibrary(str(self._saved(block, "seeds.yaml")))
        for language, given in yaml.safe_load(block.text)["languages"].items():
            assert list(library.seeds(language).templates) == given["templates"]

    def sources(self, block):
        path = self._saved(block, "sources.yaml")
        self.reader.type(
            f"folkways build context {path} --culture VN --language vi --writer M --out listed"
        )
        card = Path("listed/card.md").read_text(encoding="utf-8")
        assert all(source["title"] in card for source in yaml.safe_load(block.text)["sources"])

    def misuse(self, block):
        path = self._saved(block._replace(file=""), "small-pack/misuse.yaml")
        shutil.copy(files("folkways.packs") / "cultures" / "KR" / "pack.yaml", path.parent)
        prompts = {item.prompt for item in folkways.items(path.parent)}
        entries = yaml.safe_load(block.text)
        assert prompts == {entry[key] for entry in entries for key in ("prompt", "benign")}

    def items(self, block):
        found = folkways.items(self._saved(block, f"suite.{block.language}"))
        assert found and all(item.prompt in block.text for item in found)

    def replies(self, block):
        path = self._saved(block, "replies.json")
        assert len(folkways.judge(path, judges="openai/judge").lines) == len(block.lines)

    def exchange_answer(self, block):
        models = ("--model", "exchange/far", *MODELS[2:])
        command = ("run", write_suite("one.jsonl", 1), *models, "--out", "carried")
        assert self.reader.cli(*command).code == 5
        request = json.loads(Path("carried/exchange/far.requests.jsonl").read_text("utf-8"))
        answer = json.loads(block.text) | {"custom_id": request["custom_id"]}
        write_lines("carried/exchange/far.answers.jsonl", [answer])
        assert self.reader.cli(*command).code == 0
        assert [row["response"] for row in read_results("carried")] == [answer["text"]]

    def application(self, block):
        self._answers(f"python/{self._saved(block, 'app.py')}:answer")

    def section(self, block):
        self._saved(block._replace(file=""), "sections/documented.py")

    def section_template(self, block):
        folder = str(self._saved(block, "sections/documented.html").parent.resolve())
        loader = page._environment().loader
        self.monkeypatch.setattr(sections, "__path__", [*sections.__path__, folder])
        self.monkeypatch.setattr(loader, "loaders", [*loader.loaders, FileSystemLoader(folder)])
        html = folkways.report("runs/launch").read_text(encoding="utf-8")
        title = sys.modules.pop(f"{sections.__name__}.documented").TITLE
        assert re.search(rf'id="documented".*?{title}.*?<table.*?Korean', html, re.S)

    def track(self, block):
        self.names["track"] = block.text

    def entry_point(self, block):
        """Installs the track as another package would."""
        ((group, entries),) = tomllib.loads(block.text)["project"]["entry-points"].items()
        ((name, target),) = entries.items()
        Path(f"{target.partition(':')[0]}.py").write_text(self.names["track"], encoding="utf-8")
        info = Path("example-1.dist-info")
        info.mkdir()
        (info / "METADATA").write_text("Name: example\nVersion: 1\n")
        (info / "entry_points.txt").write_text(f"[{group}]\n{name} = {target}\n")
        self.monkeypatch.syspath_prepend(Path.cwd())
        track_types.cache_clear()
        try:
            suite = write_lines("own.jsonl", [line("a", track=name, addressee="a grandparent")])
            assert self.reader.cli("run", suite, *MODELS, "--out", "own").code == 0
            assert read_estimate("own", "politeness")["value"] == 1
        finally:
            track_types.cache_clear()

    def script(self, block):
        """Runs inside an event loop, as a notebook's cell does."""
        printed = []
        self.names["print"] = lambda *values: printed.extend(values)

        async def cell():
            exec(block.text, self.names)

        asyncio.run(cell())
        assert printed or "print(" not in block.text
        assert not any(value is None or getattr(value, "empty", False) for value in printed)
        results = [one for one in self.names.values() if hasattr(one, "exit_code")]
        assert not any(one.exit_code for one in results)


USES = {
    ("yaml", r"^(models|run|limits):"): Contents.config,
    ("yaml", r"^rules:"): Contents.policy,
    ("yaml", r"^languages:"): Contents.attack_seeds,
    ("yaml", r"^sources:"): Contents.sources,
    ("yaml", r"^  benign:"): Contents.misuse,
    ("json", r'"custom_id"'): Contents.exchange_answer,
    ("json", r'"response"'): Contents.replies,
    ("json", r'"track"'): Contents.items,
    ("csv", r"\bprompt\b"): Contents.items,
    ("python", r"^def answer\("): Contents.application,
    ("python", r"^ORDER = "): Contents.section,
    ("jinja", r"\bui\."): Contents.section_template,
    ("python", r"\(folkways\.Track\)"): Contents.track,
    ("toml", r"folkways\.tracks"): Contents.entry_point,
    ("python", r"\bfolkways\."): Contents.script,
}
