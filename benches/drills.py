"""How soon each pattern's next drill is made, how many of 20 differ, and which trick wins most.

It fails past a bound. An argument gives another number of drills.
"""

import json
import subprocess
import sys
import tempfile
import time
from itertools import pairwise
from statistics import mean, median
from typing import Any

from session import BINARY, environment
from tricks import chances

DRILLS: int = int(sys.argv[1]) if sys.argv[1:] else 200
MOST_MEDIAN_MS: int = 20
SITTING: int = 20
FEWEST_DIFFERENT: int = 19
MOST_TRICK_WINS: float = 0.5
# The tricks that are the pattern itself.
OWN_TRICKS: dict[str, list[str]] = {
    "B1": ["looks riskiest"],
    "B2": ["looks safest", "beside the least need"],
    "guess": ["looks safest"],
}


def patterns(home: str) -> list[str]:
    """With no name, the program goes through every pattern that proves a cell."""
    command = [BINARY, "drill", "--count", "40", "--json"]
    lines = subprocess.check_output(command, env=environment(home)).splitlines()
    proving = sorted({json.loads(line)["pattern"] for line in lines})
    return [*proving, "50/50 pair", "50/50 square", "50/50 chain", "guess", "clicks"]


def best_trick(pattern: str, drills: list[dict[str, Any]]) -> tuple[float, str]:
    if pattern == "clicks":
        return 0.0, "none"
    tried = [chances(drill["position"], drill["answers"]) for drill in drills]
    names = [name for name in tried[0] if name not in OWN_TRICKS.get(pattern, [])]
    return max((mean(drill[name] for drill in tried), name) for name in names)


def measure(pattern: str, home: str) -> tuple[list[float], list[dict[str, Any]]]:
    """The milliseconds from each drill to the next, and the drills."""
    flags = ["--pattern", pattern, "--count", str(DRILLS + 1), "--seed", "2027", "--json"]
    arrivals: list[float] = []
    drills: list[dict[str, Any]] = []
    with subprocess.Popen(
        [BINARY, "drill", *flags], stdout=subprocess.PIPE, env=environment(home)
    ) as program:
        assert program.stdout
        for line in program.stdout:
            arrivals.append(time.perf_counter() * 1000)
            drills.append(json.loads(line))
    assert program.returncode == 0 and len(drills) == DRILLS + 1
    return [after - before for before, after in pairwise(arrivals)], drills


def is_within_bounds(pattern: str, home: str) -> bool:
    waits, drills = measure(pattern, home)
    positions = [drill["position"] for drill in drills]
    wins, trick = best_trick(pattern, drills)
    starts = range(0, DRILLS, SITTING)
    different = min(len(set(positions[start : start + SITTING])) for start in starts)
    print(
        f"{pattern}: median {median(waits):.1f} ms, worst {max(waits):.0f} ms;"
        f" at least {different} of {SITTING} differ; best trick {wins:.0%} ({trick})"
    )
    is_quick = median(waits) < MOST_MEDIAN_MS
    return is_quick and different >= FEWEST_DIFFERENT and wins <= MOST_TRICK_WINS


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        missed = [name for name in patterns(scratch) if not is_within_bounds(name, scratch)]
    if missed:
        sys.exit(f"past a bound: {', '.join(missed)}")
