"""How fast the fewest clicks are proved, and the worst cases. It fails past a bound.

Usage: clicks.py [BOARDS]
"""

import json
import os
import random
import subprocess
import sys
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from statistics import mean, median

from session import BINARY, environment

BOARDS: int = int(sys.argv[1]) if len(sys.argv) > 1 else 1000
LEAST_PROVED: float = 0.99
MOST_MEDIAN_MS: int = 20
MOST_MS: int = 2000
MOST_MIB: int = 300
MOST_REFUSAL_MS: int = 100
LARGEST_SIDE: int = 256

# Columns, rows and mines.
Size = tuple[int, int, int]

EXPERT: Size = (30, 16, 99)
# Fewer boards are tried of each of these.
OTHERS: list[Size] = [(9, 9, 10), (16, 16, 40), (30, 20, 130), (30, 16, 170)]
LARGE: list[Size] = [
    (30, 30, 250),
    (50, 50, 500),
    (100, 100, 2000),
    (4096, 16, 13_500),
    *((LARGEST_SIDE, LARGEST_SIDE, mines) for mines in [1, 6000, 9000, 13_000, 30_000, 45_000]),
]
# Regular boards have many solutions that tie, and few chords that can be dropped.
PATTERNS: dict[str, Callable[[int, int], bool]] = {
    "a mine in every 2x2": lambda row, col: row % 2 == col % 2 == 0,
    "a mine in every 3x3": lambda row, col: row % 3 == col % 3 == 1,
    "a mine in every 4x4": lambda row, col: row % 4 == col % 4 == 1,
    "knight's moves": lambda row, col: (row * 2 + col) % 5 == 0,
    "stripes": lambda row, _: row % 3 == 1,
    "a chessboard": lambda row, col: (row + col) % 2 == 0,
}


@dataclass
class Run:
    milliseconds: float
    mib: float
    # None of these is set for a board that was refused.
    proved: bool = False
    fewest: int = 0
    zini: int = 0


def drawn(cols: int, rows: int, is_mine: Callable[[int, int], bool]) -> str:
    return "\n".join("".join(".*"[is_mine(r, c)] for c in range(cols)) for r in range(rows))


def dealt(size: Size, seed: int) -> str:
    """The search was tuned on other boards than these."""
    cols, rows, count = size
    mines = set(random.Random(seed).sample(range(cols * rows), count))
    return drawn(cols, rows, lambda row, col: row * cols + col in mines)


def run(home: str, board: str) -> Run:
    """The time is the processor's, for the whole program."""
    file = Path(home, "board.txt")
    file.write_text(board)
    with tempfile.TemporaryFile("w+") as out:
        command = [BINARY, "clicks", "--json", str(file)]
        process = subprocess.Popen(command, stdout=out, stderr=out, env=environment(home))
        _, status, usage = os.wait4(process.pid, 0)
        cost = ((usage.ru_utime + usage.ru_stime) * 1000, usage.ru_maxrss / 1024)
        out.seek(0)
        if status != 0:
            assert "up to 65536 cells" in out.read()
            return Run(*cost)
        answer = json.load(out)
        return Run(*cost, answer["proved"], answer["fewest"], answer["zini"])


def report(line: str, holds: bool) -> bool:
    print(line if holds else f"{line}  FAILED", flush=True)
    return holds


def is_in_bounds(one: Run) -> bool:
    return one.milliseconds < MOST_MS and one.mib < MOST_MIB and 0 < one.fewest <= one.zini


def name(size: Size) -> str:
    return f"{size[0]}x{size[1]}/{size[2]}"


def measure_many(home: str, size: Size, boards: int) -> bool:
    runs = [run(home, dealt(size, seed)) for seed in range(boards)]
    times = sorted(one.milliseconds for one in runs)
    proved = sum(one.proved for one in runs)
    meets_target = proved >= LEAST_PROVED * boards and median(times) < MOST_MEDIAN_MS
    return report(
        f"{name(size)}: {proved} of {boards} proved; median {median(times):.1f} ms, "
        f"mean {mean(times):.1f}, worst {times[-1]:.0f}; "
        f"{mean(one.fewest for one in runs):.1f} clicks, ZiNi {mean(one.zini for one in runs):.1f}",
        all(map(is_in_bounds, runs)) and (meets_target or size != EXPERT),
    )


def measure_one(home: str, what: str, board: str) -> bool:
    one = run(home, board)
    return report(
        f"{what}: {one.milliseconds:.0f} ms, {one.mib:.0f} MiB; {one.fewest} clicks, "
        f"{'proved' if one.proved else 'not proved'}; ZiNi {one.zini}",
        is_in_bounds(one),
    )


def measure_refusal(home: str) -> bool:
    one = run(home, dealt((LARGEST_SIDE, LARGEST_SIDE + 1, 13_000), 0))
    holds = one.fewest == 0 and one.milliseconds < MOST_REFUSAL_MS
    return report(f"refusing a board one row too large: {one.milliseconds:.0f} ms", holds)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        outcomes = [measure_many(scratch, EXPERT, BOARDS), measure_refusal(scratch)]
        outcomes += [measure_many(scratch, size, max(1, BOARDS // 10)) for size in OTHERS]
        outcomes += [measure_one(scratch, name(size), dealt(size, 0)) for size in LARGE]
        for pattern, is_mine in PATTERNS.items():
            for side in [24, LARGEST_SIDE]:
                board = drawn(side, side, is_mine)
                outcomes.append(measure_one(scratch, f"{pattern}, {side}x{side}", board))
    sys.exit(0 if all(outcomes) else 1)
