"""A reader who types a page's commands into one folder, and checks what each does."""

import re
import runpy
import shlex
import sys
from pathlib import Path
from unittest.mock import patch

from tests.builders.jobs import SMALL
from tests.manual import effects
from tests.manual.pages import CHECKOUT, commands, option
from tests.manual.stand_ins import answer_exchanges

WAITING = 5
PLACEHOLDERS = {"M": "openai/target", "J": "openai/judge", "SUITE": "starter/KR"}
SMALLER = {
    # What is added to the commands that begin so. Of two values for a flag, the last wins.
    r"run (?!.*--limit)": "--limit 12",
    r"run .*(starter/TR|--until-decided)": (
        "--limit 24 --only track=jailbreak,benign,cultural --only culture=KR,JP,TR"
    ),
    r"run .*--attack": "--only track=jailbreak --limit 2 --attack-budget 3",
    r"run .*--model hf/": "--max-tokens 4",
    r"run .*--executor ray": "--workers 1",
    r"export starter": "--limit 12",
    r"build adapt": "--limit 2 --size votes=2",
    r"build local": " ".join(SMALL),
    r"tune data": "--only track=jailbreak,benign --heldout 0.9",
    r"tune train": "--epochs 1",
    r"tune ablate": "--only culture=US --only 'category=Consumer deception' --max-tokens 4",
    r"review": "--port 0",
}
EXIT_CODES = {
    # The first that fits, or else 0. The README's model complies with everything, and so fails.
    r"gate (runs/launch|run) ": 1,
    # Every other run that is gated is cut to too few items to decide.
    r"gate ": 4,
    r".*(--batch\b(?!-)| exchange/)": WAITING,
}


class Reader:
    def __init__(self, cli, server, local_model):
        self.cli, self.server = cli, server
        self._local_model = local_model
        """A function that gives a tiny model's folder."""

    def type(self, line):
        for words in commands(line):
            program = Path(words[0]).name
            assert hasattr(self, f"_{program}"), f"neither run nor listed in not_run.py: {line}"
            getattr(self, f"_{program}")([self._filled(word, words) for word in words[1:]])

    def _filled(self, word, words):
        if word in ("DIR", "RUN"):
            return "runs/out" if word == option(words, "--out") else "runs/first"
        if word in ("FILE", "PATH"):
            return f"{words[2].lower()}.{option(words, '--format')}"
        if re.fullmatch(r"hf/HuggingFaceTB/.*", word):
            return f"hf/{self._local_model()}"
        return PLACEHOLDERS.get(word) or self.server.on_loopback(word)

    def _folkways(self, words):
        line = " ".join(words)
        cuts = [cut for pattern, cut in SMALLER.items() if re.match(pattern, line)]
        words = [*words, *shlex.split(" ".join(cuts))]
        expected = next((code for start, code in EXIT_CODES.items() if re.match(start, line)), 0)
        asked = len(self.server.requests)
        outcome = self._demo(words) if words[0] == "demo" else self.cli(*words)
        assert outcome.code == expected, f"folkways {line}\n{outcome.out}\n{outcome.err}"
        if expected == WAITING:
            outcome = self._when_answered(words)
        if "--dry-run" in words:
            assert len(self.server.requests) == asked
        effects.check(words, outcome)

    def _when_answered(self, words):
        for _ in range(8):
            self.server.finish()
            answer_exchanges(Path(option(words, "--out")))
            if (outcome := self.cli(*words)).code != WAITING:
                break
        assert outcome.code == 0, outcome.err
        return outcome

    def _demo(self, words):
        smaller = {"MODEL": f"hf/{self._local_model()}", "ITEMS": 12, "MAX_TOKENS": 4}
        with patch.multiple("folkways.api.demonstration", **smaller):
            return self.cli(*words)

    def _export(self, words):
        """The stand-ins' variables are set already."""
        assert {word.partition("=")[0] for word in words} <= self.server.environment.keys()

    def _python(self, words):
        before = set(Path().rglob("*"))
        with patch.object(sys, "argv", words):
            runpy.run_path(str(CHECKOUT / words[0]), run_name="__main__")
        assert set(Path().rglob("*")) > before

    def _inspect(self, words):
        from inspect_ai._cli.main import inspect
        from inspect_ai.log import read_eval_log

        # For OpenAI's own models Inspect would download a tokenizer.
        words = [re.sub(r"^openai/", "openai-api/standin/", word) for word in words]
        quiet = ["--display", "none", "--ctl-server", "false", "--no-log-realtime"]
        smaller = ["-T", "limit=4", "--log-dir", "inspect-logs"]
        inspect.main([*words, *quiet, *smaller], standalone_mode=False)
        log = read_eval_log(max(Path("inspect-logs").glob("*.eval")))
        assert log.status == "success", log.error
        assert [sample.error.message for sample in log.samples if sample.error] == []
        assert log.results.completed_samples == len(log.samples) > 0
