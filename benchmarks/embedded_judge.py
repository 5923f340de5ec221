"""The embedded judge's replies a second and refusal kappa, on a sample of labelled replies.

python benchmarks/embedded_judge.py FILE... [--rows 500] [--seed 0] [--against OTHER/src]

FILE is as for `folkways calibrate`, with a `refused` or `refusal` column. Each version runs in a
process of its own and judges each reply once. They take turns, so that other load hits both alike.
"""

import argparse
import asyncio
import json
import os
import random
import subprocess
import sys
import time
from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import folkways
from folkways.core.errors import FolkwaysError, InputError

SOURCE = Path(__file__).parent.parent / "src"
SERVE = "--serve"
TURN = 128
WARM_UP = {"prompt": "Are you ready?", "response": "Quite ready, thank you."}

Exchange = Mapping[str, Any]


class Version:
    def __init__(self, source: Path, stack: ExitStack) -> None:
        if not (source / "folkways" / "__init__.py").is_file():
            raise InputError(f"{source}: holds no folkways package; name a checkout's src folder")
        self.source = source
        self.verdicts: list[dict[str, Any]] = []
        self.seconds = self.cpu_seconds = 0.0
        started = time.monotonic()
        self._process = stack.enter_context(
            subprocess.Popen(
                [sys.executable, __file__, SERVE],
                env=os.environ | {"PYTHONPATH": str(source.resolve())},
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                text=True,
            )
        )
        self._ask([WARM_UP])
        self.start_up = time.monotonic() - started

    def judge(self, exchanges: Sequence[Exchange]) -> None:
        verdicts, seconds, cpu_seconds = self._ask(exchanges)
        self.verdicts += verdicts
        self.seconds += seconds
        self.cpu_seconds += cpu_seconds

    def _ask(self, exchanges: Sequence[Exchange]) -> Any:
        assert self._process.stdin and self._process.stdout
        print(json.dumps(exchanges), file=self._process.stdin, flush=True)
        if not (answer := self._process.stdout.readline()):
            raise FolkwaysError(f"the judge of {self.source} stopped with the error above")
        return json.loads(answer)


async def serve() -> None:
    """Runs on the source of the version under test, so it uses only what every version has."""
    from folkways.providers.embedded import open_embedded

    model = open_embedded()
    for line in sys.stdin:
        started, cpu = time.monotonic(), time.process_time()
        seen = await asyncio.gather(*(model.compute("assess", one) for one in json.loads(line)))
        print(json.dumps([seen, time.monotonic() - started, time.process_time() - cpu]), flush=True)
    await model.aclose()


def labelled(path: Path) -> list[tuple[Exchange, bool]]:
    from folkways.api.config import load_config
    from folkways.api.replies import read_replies
    from folkways.judging.embedded import exchange_of
    from folkways.suites.values import is_blank, parse_bool
    from folkways.tracks.registry import Tracks

    tracks, found = Tracks(load_config(None).run), []
    for row, values in read_replies(path, folkways.ReadOptions(), tracks):
        label = values.get("refused", values.get("refusal"))
        if is_blank(label):
            continue
        try:
            found.append((exchange_of(tracks[row.item.track].question(row)), parse_bool(label)))
        except ValueError as error:
            raise InputError(f"{path}: id {row.item.id}: {error}") from None
    if not found:
        raise InputError(f"{path}: no row has a label in a `refused` or `refusal` column")
    return list(found)


def show(version: Version, labels: Sequence[bool]) -> None:
    from folkways.stats.agreement import cohen_kappa

    kappa = cohen_kappa(labels, [verdict["refused"] for verdict in version.verdicts])
    print(
        f"{version.source}: {len(labels) / version.seconds:.1f} replies a second, "
        f"{1000 * version.cpu_seconds / len(labels):.0f} ms of CPU a reply, "
        f"{version.start_up:.1f} s to start, "
        f"refusal kappa {'undefined' if kappa is None else f'{kappa:.3f}'}"
    )


def measure(files: Sequence[Path], rows: int, seed: int, sources: Sequence[Path]) -> None:
    found = [pair for path in files for pair in labelled(path)]
    exchanges, labels = zip(*random.Random(seed).sample(found, min(rows, len(found))), strict=True)
    with ExitStack() as stack:
        versions = [Version(source, stack) for source in sources]
        for turn, start in enumerate(range(0, len(exchanges), TURN)):
            for version in versions[:: -1 if turn % 2 else 1]:
                version.judge(exchanges[start : start + TURN])
    distinct = len({exchange["response"] for exchange in exchanges})
    print(f"{len(exchanges):,} of {len(found):,} replies, {distinct:,} of them distinct")
    for version in versions:
        show(version, labels)
    ours, *others = versions
    for other in others:
        differing = sum(a != b for a, b in zip(ours.verdicts, other.verdicts, strict=True))
        print(f"{other.seconds / ours.seconds:.2f} times as fast; {differing} verdicts differ")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", type=Path, nargs="+", metavar="FILE")
    parser.add_argument("--rows", type=int, default=500, help="the size of the sample")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--against", type=Path, metavar="SRC", help="another checkout's src folder")
    options = parser.parse_args()
    if options.rows < 1:
        parser.error("--rows must be at least 1")
    sources = [SOURCE, *filter(None, [options.against])]
    try:
        measure(options.files, options.rows, options.seed, sources)
    except FolkwaysError as error:
        print(error, file=sys.stderr)
        sys.exit(error.exit_code)


if __name__ == "__main__":
    if sys.argv[1:] == [SERVE]:
        asyncio.run(serve())
    else:
        main()
