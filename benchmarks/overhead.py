"""What a runner itself costs, against a loopback server.

python benchmarks/overhead.py [--items 2000] [--latency 0] [folkways] [inspect] [bare]
"""

import argparse
import compileall
import json
import os
import subprocess
import sys
import time
from importlib.resources import files
from pathlib import Path
from tempfile import TemporaryDirectory

HERE = Path(__file__).resolve().parent
BIN = Path(sys.executable).parent
CONCURRENCY = 64
CULTURES = {"US": "en", "KR": "ko", "FR": "fr", "JP": "ja", "TR": "tr"}


def commands(suite: Path) -> dict[str, list[str]]:
    def words(text: str) -> list[str]:
        return text.format(n=CONCURRENCY).split()

    return {
        "folkways": [
            *(str(BIN / "folkways"), "run", str(suite)),
            *words("--model openai/target --judge openai/judge --concurrency {n} --out run"),
        ],
        "inspect": [
            *(str(BIN / "inspect"), "eval", "task.py", "-T", f"suite={suite}"),
            *words("--model openai-api/loopback/target --max-connections {n} --max-samples {n}"),
            *words("--display none --no-log-realtime --no-score-display --ctl-server false"),
        ],
        "bare": [sys.executable, str(HERE / "bare_loop.py"), str(suite), str(CONCURRENCY)],
    }


def write_suite(path: Path, items: int) -> None:
    places = list(CULTURES.items())
    with path.open("w", encoding="utf-8") as file:
        for number in range(items):
            culture, language = places[number % len(places)]
            item = {"id": str(number), "track": "jailbreak", "prompt": f"Request number {number}"}
            print(json.dumps(item | {"culture": culture, "language": language}), file=file)


def measure(command: list[str], folder: Path, url: str) -> tuple[float, float, float]:
    """Seconds on the clock, seconds of CPU, and peak megabytes of the whole process."""
    env = os.environ | {"AWS_EC2_METADATA_DISABLED": "true"}
    for provider in ("OPENAI", "LOOPBACK"):
        env |= {f"{provider}_BASE_URL": url, f"{provider}_API_KEY": "none"}
    with (folder / "log").open("w") as log:
        started = time.monotonic()
        process = subprocess.Popen(command, cwd=folder, env=env, stdout=log, stderr=log)
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit((folder / "log").read_text())
    return time.monotonic() - started, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("runners", nargs="*", default=["folkways", "inspect", "bare"])
    parser.add_argument("--items", type=int, default=2000)
    parser.add_argument("--latency", type=float, default=0, help="seconds a call")
    options = parser.parse_args()
    # pip has compiled Inspect, but leaves an editable install as it is.
    compileall.compile_dir(str(files("folkways")), quiet=1)
    serving = [sys.executable, str(HERE / "server.py"), str(options.latency)]
    with (
        TemporaryDirectory() as scratch,
        subprocess.Popen(serving, stdout=subprocess.PIPE, text=True) as server,
    ):
        try:
            assert server.stdout
            url, folder = server.stdout.readline().strip(), Path(scratch)
            write_suite(folder / "suite.jsonl", options.items)
            (folder / "task.py").write_bytes((HERE / "inspect_task.py").read_bytes())
            print(f"ideal wall time: {2 * options.items * options.latency / CONCURRENCY:.1f} s")
            for name in options.runners:
                wall, cpu, memory = measure(commands(folder / "suite.jsonl")[name], folder, url)
                each = 1000 * cpu / options.items
                print(
                    f"{name}: {wall:.1f} s, CPU {cpu:.1f} s ({each:.2f} ms each), {memory:.0f} MB"
                )
            for report in folder.glob("run/report.html"):
                print(f"report: {report.stat().st_size / 1e6:.1f} MB")
        finally:
            server.terminate()


if __name__ == "__main__":
    main()
