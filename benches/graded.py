"""How fast graded boards are dealt or refused, and how random they look. It fails past a bound.

Usage: graded.py [DEALS]
"""

import json
import os
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from statistics import mean, median
from typing import Any

from session import BINARY, environment

DEALS: int = int(sys.argv[1]) if len(sys.argv) > 1 else 1000
MOST_MEDIAN_MS: int = 100
MOST_WORST_MS: int = 1000
MOST_REFUSAL_MS: int = 2000
# How far the mean 3BV may be from that of plain no-guess boards.
MOST_BBBV_CHANGE: float = 0.15
# This many mines in a straight line count as a wall.
WALL: int = 5

Size = tuple[int, int, int]
Board = dict[str, Any]

# Columns, rows and mines, and the fewest stops on a pair or chain board.
PRESETS: dict[str, tuple[Size, int]] = {
    "beginner": ((9, 9, 10), 1),
    "intermediate": ((16, 16, 40), 2),
    "expert": ((30, 16, 99), 4),
    "evil": ((30, 20, 130), 5),
}
# Boards on which no chain is found.
REFUSED: list[Size] = [
    (3, 3, 1),
    (200, 1, 40),
    (30, 16, 460),
    (30, 20, 20),
    (100, 100, 1),
    (100, 100, 300),
    (4096, 4096, 99),
]


@dataclass
class Run:
    milliseconds: float
    boards: list[Board]


def deal(home: str, size: Size, *args: str) -> Run:
    """Runs `deal` once. The time is the processor's, for the whole program."""
    cols, rows, mines = size
    command = [BINARY, "deal", "--json", f"--cols={cols}", f"--rows={rows}", f"--mines={mines}"]
    with tempfile.TemporaryFile("w+") as out:
        process = subprocess.Popen(
            [*command, *args], stdout=out, stderr=subprocess.DEVNULL, env=environment(home)
        )
        _, _, usage = os.wait4(process.pid, 0)
        out.seek(0)
        return Run((usage.ru_utime + usage.ru_stime) * 1000, [json.loads(line) for line in out])


def touching(rows: list[str]) -> float:
    """How many other mines a mine touches, on average."""
    mines = {(r, c) for r, row in enumerate(rows) for c, cell in enumerate(row) if cell == "*"}
    steps = [(0, 1), (1, -1), (1, 0), (1, 1)]
    pairs = sum((row + down, col + right) in mines for row, col in mines for down, right in steps)
    return 2 * pairs / len(mines)


def looks(boards: list[Board]) -> str:
    """Stripes would raise the mines in a board's fullest row or column."""
    by_row: list[list[str]] = [board["rows"] for board in boards]
    by_col = [["".join(col) for col in zip(*rows, strict=True)] for rows in by_row]
    fullest_row = mean(max(row.count("*") for row in rows) for rows in by_row)
    fullest_col = mean(max(col.count("*") for col in cols) for cols in by_col)
    walls = mean(
        sum("*" * WALL in line for line in rows + cols)
        for rows, cols in zip(by_row, by_col, strict=True)
    )
    return (
        f"3BV {mean_bbbv(boards):.1f}, touching {mean(map(touching, by_row)):.2f}, "
        f"fullest row {fullest_row:.1f} and column {fullest_col:.1f}, walls {walls:.2f}"
    )


def mean_bbbv(boards: list[Board]) -> float:
    return mean(float(board["bbbv"]) for board in boards)


def report(line: str, holds: bool) -> bool:
    print(line if holds else f"{line}  FAILED", flush=True)
    return holds


def measure_grade(home: str, name: str, logic: str, plain: list[Board]) -> bool:
    size, stops = PRESETS[name]
    runs = [deal(home, size, f"--logic={logic}", f"--seed={seed}") for seed in range(DEALS)]
    boards = [board for run in runs for board in run.boards if board["logic"] == logic]
    if logic in ("pair", "chain"):
        boards = [board for board in boards if board["stops"][logic] >= stops]
    if len(boards) < DEALS:
        return report(f"{name}, {logic}: {len(boards)} of {DEALS} have the grade", False)
    times = [run.milliseconds for run in runs]
    return report(
        f"{name}, {logic}: median {median(times):.0f} ms, worst {max(times):.0f}; {looks(boards)}",
        median(times) < MOST_MEDIAN_MS
        and max(times) < MOST_WORST_MS
        and abs(mean_bbbv(boards) / mean_bbbv(plain) - 1) < MOST_BBBV_CHANGE,
    )


def measure_preset(home: str, name: str) -> list[bool]:
    plain = deal(home, PRESETS[name][0], "--no-guess", "--seed=1", f"--count={DEALS}").boards
    print(f"{name}, no guess: {looks(plain)}")
    return [measure_grade(home, name, rung, plain) for rung in ["single", "pair", "chain", "count"]]


def measure_refusal(home: str, size: Size) -> bool:
    run = deal(home, size, "--logic=chain", "--seed=1")
    line = f"refusing chain on {size[0]}x{size[1]} with {size[2]} mines: {run.milliseconds:.0f} ms"
    return report(line, not run.boards and run.milliseconds < MOST_REFUSAL_MS)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        outcomes = [measure_refusal(scratch, size) for size in REFUSED]
        for preset in PRESETS:
            outcomes += measure_preset(scratch, preset)
    sys.exit(0 if all(outcomes) else 1)
