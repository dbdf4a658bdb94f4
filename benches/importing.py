"""Importing a long history: time and memory, and how they grow.

Usage: importing.py [GAMES]
"""

import json
import os
import random
import struct
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from session import BINARY, environment

Cell = tuple[int, int]

GAMES: int = 8000
MOST_SECONDS: float = 30
MOST_MIB: float = 100
# Four times the games may take this many times as long for each.
MOST_GROWTH: float = 1.5
SIZES: list[str] = ["beginner", "intermediate", "expert"]
CELL_PIXELS: int = 16
MOVE, LEFT_DOWN, LEFT_UP, END = 1, 2, 3, 255
# A real recording is mostly movement of the mouse.
MOVES_PER_CLICK: int = 20


def neighbours(rows: list[str], cell: Cell) -> list[Cell]:
    return [
        (row, col)
        for row in range(max(cell[0] - 1, 0), min(cell[0] + 2, len(rows)))
        for col in range(max(cell[1] - 1, 0), min(cell[1] + 2, len(rows[0])))
    ]


def winning_clicks(rows: list[str], start: Cell) -> list[Cell]:
    """Opens safe cells outwards from the start, so that most clicks are next to a number."""
    clicks: list[Cell] = []
    opened: set[Cell] = set()
    queue = [start]
    queue_end = [(row, col) for row in range(len(rows)) for col in range(len(rows[0]))]
    while queue or queue_end:
        click = queue.pop(0) if queue else queue_end.pop()
        if click in opened or rows[click[0]][click[1]] == "*":
            continue
        clicks.append(click)
        pending = [click]
        while pending:
            cell = pending.pop()
            if cell not in opened:
                opened.add(cell)
                near = neighbours(rows, cell)
                is_number = any(rows[row][col] == "*" for row, col in near)
                (queue if is_number else pending).extend(near)
    return clicks


def evf(rows: list[str], clicks: list[Cell], seed: int) -> bytes:
    """EVF version 3. The 3BV and time in its header are left at 0, as they are not read."""
    rng = random.Random(seed)
    bits = "".join(rows).replace("*", "1").replace(".", "0")
    length = (len(bits) + 7) // 8
    began_us = rng.randrange(1_400_000_000, 1_700_000_000) * 1_000_000
    header = struct.pack(">5BHB7x", 3, 0, 0, len(rows), len(rows[0]), bits.count("1"), CELL_PIXELS)
    texts = ["Benchmark", "Anna", "", "", str(began_us), "", "XX", ""]
    parts = [header, *(text.encode() + b"\0" for text in texts)]
    parts.append(int(bits.ljust(8 * length, "0"), 2).to_bytes(length))
    ms = 0
    for row, col in clicks:
        when_and_where = ms.to_bytes(3) + struct.pack(">2H", col * CELL_PIXELS, row * CELL_PIXELS)
        parts.append((bytes([MOVE]) + when_and_where) * MOVES_PER_CLICK)
        parts += [bytes([code]) + when_and_where for code in (LEFT_DOWN, LEFT_UP)]
        ms += rng.randrange(100, 700)
    return b"".join(parts) + bytes([END])


def write_replays(folder: Path, games: int) -> None:
    """Wins on distinct boards of the three sizes, shared out among four folders."""
    for offset, size in enumerate(SIZES):
        numbers = range(offset, games, len(SIZES))
        deal = [BINARY, "deal", f"--{size}", "--seed", "1", "--count", str(len(numbers)), "--json"]
        lines = subprocess.check_output(deal, env=environment(str(folder))).splitlines()
        for number, line in zip(numbers, lines, strict=True):
            board = json.loads(line)
            clicks = winning_clicks(board["rows"], (board["start"][0] - 1, board["start"][1] - 1))
            path = folder / str(number % 4) / f"{number}.evf"
            path.parent.mkdir(exist_ok=True)
            path.write_bytes(evf(board["rows"], clicks, number))


def measure(home: str, folder: Path, counted: str) -> tuple[float, float]:
    """Imports `folder` on two cores. Gives the seconds, and the most memory in MiB."""
    began = time.perf_counter()
    cores = ",".join(map(str, sorted(os.sched_getaffinity(0))[:2]))
    command = ["taskset", "-c", cores, BINARY, "import", "--json", str(folder)]
    with subprocess.Popen(command, env=environment(home), stdout=subprocess.PIPE) as process:
        _, status, usage = os.wait4(process.pid, 0)
        seconds, mib = time.perf_counter() - began, usage.ru_maxrss / 1024
        games = json.loads(process.communicate()[0])[counted]
    assert status == 0 and games == len(list(folder.rglob("*.evf")))
    print(
        f"{games} {counted}: {seconds:.1f} s, {1000 * seconds / games:.2f} ms each, {mib:.0f} MiB"
    )
    return seconds, mib


def main(games: int) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch) / "replays"
        folder.mkdir()
        write_replays(folder, games)
        quarter_seconds, _ = measure(f"{scratch}/quarter", folder / "0", "imported")
        seconds, mib = measure(f"{scratch}/whole", folder, "imported")
        measure(f"{scratch}/whole", folder, "duplicates")
    growth = seconds / (4 * quarter_seconds)
    print(f"four times the games take {growth:.2f} times as long for each")
    if seconds > MOST_SECONDS * games / GAMES or mib > MOST_MIB or growth > MOST_GROWTH:
        sys.exit("importing missed its target")


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else GAMES)
