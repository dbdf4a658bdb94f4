"""The analysis board, the chance to win and drawn layouts. It fails if one misses its target.

With a number as its argument, it tries only that many positions of each kind.
"""

import json
import os
import random
import select
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median
from typing import Any

from bounds import Cell, around, lattice, measure
from session import BINARY, Session, environment

EXPERT: tuple[int, int, int] = (30, 16, 99)


def solve(position: str, home: Path, *flags: str) -> tuple[dict[str, Any], float, float]:
    """The answer, the seconds that it took, and the seconds of processor time."""
    began, before = time.perf_counter(), os.times()
    command = [BINARY, "solve", "-", "--json", *flags]
    answer = subprocess.check_output(command, input=position, text=True, env=environment(str(home)))
    after = os.times()
    used = after.children_user + after.children_system
    used -= before.children_user + before.children_system
    return json.loads(answer), time.perf_counter() - began, used


def written(spec: tuple[int, int, int], numbers: dict[Cell, int]) -> str:
    cols, rows, mines = spec
    lines = ["".join(str(numbers.get((r, c), "H")) for c in range(cols)) for r in range(rows)]
    return "\n".join([f"{cols}x{rows}x{mines}", *lines])


def guesses(spec: tuple[int, int, int], seed: int, home: Path) -> list[str]:
    """The positions in one game of the solver in which nothing is safe."""
    cols, rows, total = spec
    cells = [(row, col) for row in range(rows) for col in range(cols)]
    mines = set(random.Random(seed).sample(cells[1:], total))
    numbers: dict[Cell, int] = {}
    stuck: list[str] = []
    picks = [cells[0]]
    while picks and not mines.intersection(picks):
        numbers.update({cell: len(mines.intersection(around(*cell))) for cell in picks})
        answer = solve(written(spec, numbers), home)[0]
        if answer["best"] and not answer["safe"]:
            stuck.append(written(spec, numbers))
        chosen = answer["safe"] or [answer["best"]] * bool(answer["best"])
        picks = [(row - 1, col - 1) for row, col in chosen]
    return stuck


def report(name: str, figures: list[float], most: float, unit: str) -> bool:
    holds = max(figures) <= most
    note = "" if holds else f"  FAILED: the target is {most} {unit}"
    print(f"{name}, {len(figures)} tries: median {median(figures):.2f} {unit},", end=" ")
    print(f"worst {max(figures):.2f} {unit}{note}", flush=True)
    return holds


def exact(name: str, positions: list[str], home: Path) -> bool:
    runs = [solve(position, home, "--win") for position in positions]
    missed = sum(not answer["win"]["exact"] for answer, _, _ in runs)
    if missed:
        print(f"{name}: FAILED, {missed} of {len(runs)} are not exact")
    return report(f"exact chances, {name}", [run[1] for run in runs], 2, "s") and not missed


def five_by_five(home: Path, count: int) -> bool:
    """The positions with the most layouts are the hardest: those with at most one number."""
    cells = [(row, col) for col in range(3) for row in range(col + 1)]
    shown = [{cell: number} for number in [1, 2] for cell in cells]
    positions = [written((5, 5, 4), numbers) for numbers in [{}, *shown]]
    return exact("5x5 with 4 mines", positions[:count], home)


def endgames(positions: list[str], home: Path, count: int) -> bool:
    """Drawing 10,000 layouts finds at least six in seven of up to 5,000."""

    def is_small(position: str) -> bool:
        command = [BINARY, "deal", "--from", "-", "--count", "10000", "--seed", "1"]
        env = environment(str(home))
        drawn = subprocess.check_output(command, input=position, text=True, env=env)
        return len(set(drawn.strip().split("\n\n"))) < 4400

    small = [position for position in positions if position.count("H") < 160 and is_small(position)]
    return exact("expert with up to 5,000 layouts", small[:count], home)


def estimates(positions: list[str], home: Path) -> bool:
    runs = [solve(position, home, "--win") for position in positions]
    intervals = [cell["interval"] for run in runs for cell in run[0]["win"]["cells"]]
    margins = [50 * (interval[1] - interval[0]) for interval in intervals if interval]
    narrow = report("margins in mid-expert", margins, 2, "points")
    return report("five guesses, on two cores", [run[2] / 2 for run in runs], 10, "s") and narrow


def edits(position: str, home: Path) -> bool:
    """From a key that covers a cell, or undoes that, until the solver's answer is on the screen."""
    (home / "edited.mine").write_text(position)
    times = []
    with Session([BINARY, "analyse", "edited.mine", "--graphics", "off"], str(home)) as session:
        last_output(session, 1)
        for key in [b" ", b"u"] * 25:
            began = time.perf_counter()
            os.write(session.master, key)
            times.append(1000 * (last_output(session, 0.05) - began))
    return report("an edit on expert", times, 16, "ms")


def last_output(session: Session, quiet_s: float) -> float:
    """When the program last wrote, before it was quiet for so long."""
    last = time.perf_counter()
    while select.select([session.master], [], [], quiet_s)[0]:
        os.read(session.master, 1 << 16)
        last = time.perf_counter()
    return last


def draws(position: str, home: Path) -> bool:
    (home / "expert.mine").write_text(position)
    mines, numbers = lattice(16)
    (home / "lattice.mine").write_text(written((16, 16, len(mines)), numbers))
    (home / "huge.mine").write_text("\n".join(["4096x4096x3000000", "1" + "H" * 4095, ""]))
    with (home / "huge.mine").open("a") as file:
        file.writelines("H" * 4096 + "\n" for _ in range(4095))
    deal = ["deal", "--from"]
    results = [
        measure("1,000 layouts on expert", 1, home, *deal, "expert.mine", "--count", "1000"),
        measure("a layout on a lattice of 16x16", 1, home, *deal, "lattice.mine"),
        measure("a layout on 4096x4096, read and printed", 2, home, *deal, "huge.mine"),
    ]
    return all(results)


if __name__ == "__main__":
    tries = int(sys.argv[1]) if sys.argv[1:] else 20
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        stuck_at = [at for seed in range(5 * tries) for at in guesses(EXPERT, seed, folder)]
        middle = [at for at in stuck_at if 220 < at.count("H") < 400]
        outcomes = [
            edits(middle[0], folder),
            draws(middle[0], folder),
            five_by_five(folder, tries),
            endgames(stuck_at, folder, 5 * tries),
            estimates(middle[: tries // 2], folder),
        ]
    sys.exit(0 if all(outcomes) else 1)
