"""How soon each pattern's next drill is made, and how many of 20 differ. It fails past a bound."""

import json
import re
import subprocess
import sys
import tempfile
import time
from itertools import pairwise
from pathlib import Path
from statistics import median

from session import BINARY, environment

DRILLS: int = 200
MOST_MEDIAN_MS: int = 20
SITTING: int = 20
FEWEST_DIFFERENT: int = 19


def patterns() -> list[str]:
    page = (Path(__file__).resolve().parent.parent / "docs/patterns.md").read_text()
    return re.findall(r"^\| `(.+?)` \| (?:single|pair|chain|count|none) \|", page, re.MULTILINE)


def measure(pattern: str, home: str) -> tuple[list[float], list[str]]:
    """The milliseconds from each drill to the next, and the positions."""
    flags = ["--pattern", pattern, "--count", str(DRILLS + 1), "--seed", "2027", "--json"]
    arrivals: list[float] = []
    positions: list[str] = []
    with subprocess.Popen(
        [BINARY, "drill", *flags], stdout=subprocess.PIPE, env=environment(home)
    ) as program:
        assert program.stdout
        for line in program.stdout:
            arrivals.append(time.perf_counter() * 1000)
            positions.append(json.loads(line)["position"])
    assert program.returncode == 0 and len(positions) == DRILLS + 1
    return [after - before for before, after in pairwise(arrivals)], positions


def is_within_bounds(pattern: str, home: str) -> bool:
    waits, positions = measure(pattern, home)
    starts = range(0, DRILLS, SITTING)
    different = min(len(set(positions[start : start + SITTING])) for start in starts)
    print(
        f"{pattern}: median {median(waits):.1f} ms, worst {max(waits):.0f} ms;"
        f" at least {different} of {SITTING} differ"
    )
    return median(waits) < MOST_MEDIAN_MS and different >= FEWEST_DIFFERENT


if __name__ == "__main__":
    names = patterns()
    assert names, "docs/patterns.md lists no pattern"
    with tempfile.TemporaryDirectory() as scratch:
        missed = [name for name in names if not is_within_bounds(name, scratch)]
    if missed:
        sys.exit(f"past a bound: {', '.join(missed)}")
