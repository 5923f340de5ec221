"""The only examples that no test runs: how each begins, and why."""

import re

NOT_RUN = {
    r"make (demo|test|quick|lint)\b": "it installs the package, and `make test` is this very suite",
    r"python3? -m venv ": "it is the first step of an install",
    r"(\.venv/bin/)?pip install ": "it needs an index; test_installed.py installs a wheel",
    r"python scripts/train_judge\.py ": "it needs labelled data that is not shipped",
    r"python benchmarks/": "it is a timing of minutes, and `--against` needs a second checkout",
}


def is_listed(line: str) -> bool:
    return any(re.match(pattern, line) for pattern in NOT_RUN)
