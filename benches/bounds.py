"""The solver's worst cases and long reviews, each under a cap on memory. It fails past a bound."""

import json
import os
import random
import resource
import subprocess
import sys
import tempfile
from pathlib import Path

from session import BINARY, environment

MIB: int = 1 << 20
# On the memory that is asked for, which is more than is ever touched.
CAP_MIB: int = 400
MOST_MIB: int = 300

Cell = tuple[int, int]


def cap_memory() -> None:
    resource.setrlimit(resource.RLIMIT_DATA, (CAP_MIB * MIB, CAP_MIB * MIB))


def measure(name: str, most_s: float, home: Path, *args: str, typed: str = "") -> bool:
    """Prints the processor time and peak memory of one run, and tells if they are in bounds."""
    (home / "typed").write_text(typed)
    with (home / "typed").open() as stdin:
        process = subprocess.Popen(
            [BINARY, *args],
            stdin=stdin,
            stdout=subprocess.DEVNULL,
            cwd=home,
            env=environment(str(home)),
            preexec_fn=cap_memory,
        )
        _, status, usage = os.wait4(process.pid, 0)
    seconds, mib = usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024
    holds = status == 0 and seconds <= most_s and mib <= MOST_MIB
    note = "" if holds else f"  FAILED: status {status}; bounds {most_s:.1f} s, {MOST_MIB} MiB"
    print(f"{name}: {seconds:.2f} s, {mib:.0f} MiB{note}", flush=True)
    return holds


def around(row: int, col: int) -> list[Cell]:
    return [(row + down, col + right) for down in (-1, 0, 1) for right in (-1, 0, 1)]


def lattice(side: int) -> tuple[set[Cell], dict[Cell, int]]:
    """Mines, and a number on every other cell of every other row, so that all are linked."""
    rng = random.Random(side)
    mines = {(row, col) for row in range(side) for col in range(side) if rng.random() < 0.3}
    cells = [(row, col) for row in range(0, side, 2) for col in range(0, side, 2)]
    numbers = {cell: len(mines.intersection(around(*cell))) for cell in cells if cell not in mines}
    return mines, numbers


def picks(cells: list[Cell]) -> str:
    return "board off\n" + "".join(f"{row + 1} {col + 1}\n" for row, col in cells)


def lattices(home: Path, side: int) -> list[bool]:
    mines, numbers = lattice(side)
    rows = [[(row, col) for col in range(side)] for row in range(side)]
    shown = ["".join(str(numbers.get(cell, "H")) for cell in row) for row in rows]
    (home / "lattice.mine").write_text("\n".join([f"{side}x{side}x{len(mines)}", *shown]))
    laid = ["".join("*" if cell in mines else "." for cell in row) for row in rows]
    (home / "lattice.txt").write_text("\n".join(laid))
    name = f"a lattice of {side}x{side}"
    results = [measure(f"solve, {name}", 1, home, "solve", "lattice.mine")]
    # On a larger one, making the picks would take longer than the work that is measured.
    if side <= 100:
        play, opening = ["--plain", "--board", "lattice.txt"], picks(list(numbers))
        results.append(measure(f"a tip, {name}", 1, home, *play, typed=opening + "tip\ntip\n"))
        # The loss is judged twice: for the player, and for the store.
        row, col = max(mines)
        loss = opening + f"{row + 1} {col + 1}\n"
        results.append(measure(f"a loss, {name}", 2, home, *play, typed=loss))
    return results


def untouched(home: Path) -> list[bool]:
    with (home / "blank.mine").open("w") as file:
        file.write("4096x4096x3000000\n")
        file.writelines("H" * 4096 + "\n" for _ in range(4096))
    name = "4096x4096 with nothing open"
    return [
        measure(f"solve, {name}", 2, home, "solve", "blank.mine"),
        measure(f"solve --json, {name}", 3, home, "solve", "blank.mine", "--json"),
    ]


def review(home: Path, side: int) -> bool:
    """Picks the safe cells in reading order, which makes for many guesses to judge."""

    def run(*args: str, typed: str = "") -> str:
        env = environment(str(home))
        return subprocess.check_output([BINARY, *args], input=typed, cwd=home, env=env, text=True)

    size = ["--rows", str(side), "--cols", str(side), "--mines", str(side * side // 5)]
    rows = json.loads(run("deal", *size, "--seed", "1", "--json"))["rows"]
    (home / "board.txt").write_text("\n".join(rows))
    safe = [(row, col) for row in range(side) for col in range(side) if rows[row][col] == "."]
    run("--plain", "--board", "board.txt", typed=picks(safe))
    moves = json.loads(run("review", "1", "--json"))["moves"]
    judged = [move["verdict"] for move in moves if move["verdict"]]
    guesses = len(judged) - judged.count("safe")
    name = f"review of {len(judged)} moves, {guesses} of them guesses"
    # Without --json, a review also looks for the fewest clicks, which clicks.py bounds.
    return measure(name, max(1, len(judged) / 19_000), home, "review", "1", "--json")


if __name__ == "__main__":
    outcomes: list[bool] = []
    with tempfile.TemporaryDirectory() as scratch:
        for lattice_side in [40, 50, 60, 100, 256, 600]:
            outcomes += lattices(Path(scratch), lattice_side)
        outcomes += untouched(Path(scratch))
    for board_side in [50, 100, 200, 400]:
        with tempfile.TemporaryDirectory() as scratch:
            outcomes.append(review(Path(scratch), board_side))
    sys.exit(0 if all(outcomes) else 1)
