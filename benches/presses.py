"""How many key presses clear an expert no-guess board. Usage: presses.py [BINARY]

The player flags and chords from numbers, always making the move that takes the fewest presses
next, with no counts and no typed places. When no number is ready, it asks `solve`.

It plans with its own idea of the keys, as a person does. The keys then go to the real program,
and count only if that makes the very moves that were planned, and wins.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections import deque
from collections.abc import Iterator
from statistics import mean

from session import BINARY, Session, environment
from storage import database

Cell = tuple[int, int]

PROGRAM: str = os.path.abspath(sys.argv[1]) if len(sys.argv) > 1 else BINARY
SEEDS: range = range(1, 21)
TARGETS: dict[bool, int] = {False: 480, True: 270}
DIRECTIONS: dict[str, Cell] = {"h": (0, -1), "j": (1, 0), "k": (-1, 0), "l": (0, 1)}
EDGES: dict[str, str] = {"h": "\x1b[H", "j": "\x1b[6~", "k": "\x1b[5~", "l": "\x1b[F"}
ROWS: int = 16
COLS: int = 30
CELLS: list[Cell] = [(row, col) for row in range(ROWS) for col in range(COLS)]
AROUND: dict[Cell, set[Cell]] = {
    (row, col): {near for near in CELLS if max(abs(near[0] - row), abs(near[1] - col)) == 1}
    for row, col in CELLS
}


def ask(home: str, *args: str, typed: str = "") -> str:
    command = [PROGRAM, *args, "--json"]
    return subprocess.check_output(command, input=typed, env=environment(home), text=True)


class Board:
    """What the player sees, and where they expect each key to lead."""

    def __init__(self, rows: list[str], quick: bool) -> None:
        self._mines: set[Cell] = {(row, col) for row, col in CELLS if rows[row][col] == "*"}
        self.quick: bool = quick
        self.numbers: dict[Cell, int] = {}
        self.flags: set[Cell] = set()
        self.unfinished: list[Cell] = []

    def is_won(self) -> bool:
        return len(self.numbers) + len(self._mines) == len(CELLS)

    def position(self) -> str:
        rows = (
            "".join(str(self.numbers.get((r, c), "H")) for c in range(COLS)) for r in range(ROWS)
        )
        return "\n".join([f"{COLS}x{ROWS}x{len(self._mines)}", *rows, ""])

    def unflagged(self, cell: Cell) -> set[Cell]:
        return {near for near in AROUND[cell] if near not in self.numbers} - self.flags

    def mines_missing(self, cell: Cell) -> int:
        return self.numbers[cell] - len(AROUND[cell] & self.flags)

    def ready(self) -> dict[Cell, str]:
        """The key that finishes each number that is ready."""
        keys: dict[Cell, str] = {}
        for cell in self.unfinished:
            if self.mines_missing(cell) == 0:
                keys[cell] = " "
            elif self.mines_missing(cell) == len(self.unflagged(cell)):
                keys[cell] = " " if self.quick else "f"
        return keys

    def _open(self, cells: set[Cell]) -> None:
        while cells:
            cell = cells.pop()
            self.numbers[cell] = len(AROUND[cell] & self._mines)
            if self.numbers[cell] == 0:
                cells |= self.unflagged(cell)

    def play(self, cell: Cell, key: str) -> None:
        flags: set[Cell] = set()
        if cell not in self.numbers and key == " ":
            self._open({cell})
        elif cell not in self.numbers:
            flags = {cell}
        elif self.mines_missing(cell) == 0:
            self._open(self.unflagged(cell))
        else:
            flags = self.unflagged(cell)
        self.flags |= flags
        if self.quick:
            beside = [near for flag in flags for near in AROUND[flag] if near in self.numbers]
            for number in [near for near in beside if self.mines_missing(near) == 0]:
                self._open(self.unflagged(number))
        self.unfinished = [cell for cell in self.numbers if self.unflagged(cell)]

    def hop(self, start: Cell, step: Cell) -> Cell:
        found: list[tuple[int, Cell]] = []
        for cell in self.unfinished:
            down, right = cell[0] - start[0], cell[1] - start[1]
            ahead, aside = down * step[0] + right * step[1], abs(down * step[1] + right * step[0])
            if ahead > 0 and aside <= ahead:
                found.append((ahead**2 + (2 * aside) ** 2, cell))
        if found:
            return min(found)[1]
        at = start
        while (at in self.numbers) == (start in self.numbers) and walk(at, step, 1) != at:
            at = walk(at, step, 1)
        return at

    def tab_stops(self, at: Cell) -> Iterator[Cell]:
        left = set(self.ready() if self.quick and self.ready() else self.unfinished) - {at}
        while left:
            at = min(left, key=lambda cell: ((cell[0] - at[0]) ** 2 + (cell[1] - at[1]) ** 2, cell))
            left.remove(at)
            yield at

    def route(self, start: Cell, goals: dict[Cell, str]) -> tuple[Cell, list[str]]:
        """The goal that the fewest keys reach, and those keys. Tab comes first or not at all."""
        stops = self.tab_stops(start)
        queue: deque[tuple[Cell, list[str]]] = deque([(start, [])])
        seen = {start}
        while True:
            at, keys = queue.popleft()
            if at in goals:
                return at, keys
            if set(keys) <= {"\t"} and (stop := next(stops, None)):
                queue.append((stop, [*keys, "\t"]))
            for key, step in DIRECTIONS.items():
                for pressed, to in [
                    (key, walk(at, step, 1)),
                    (key.upper(), self.hop(at, step)),
                    (EDGES[key], walk(at, step, COLS)),
                ]:
                    if to not in seen:
                        seen.add(to)
                        queue.append((to, [*keys, pressed]))


def walk(at: Cell, step: Cell, cells: int) -> Cell:
    row, col = at[0] + step[0] * cells, at[1] + step[1] * cells
    return min(max(row, 0), ROWS - 1), min(max(col, 0), COLS - 1)


def proved_moves(home: str, board: Board) -> dict[Cell, str]:
    solved = json.loads(ask(home, "solve", "-", typed=board.position()))
    return {(row - 1, col - 1): " " for row, col in solved["safe"]}


def plan(home: str, board: Board, at: Cell) -> tuple[list[str], list[Cell]]:
    """The keys that clear the board, and the cell of each move."""
    keys, cells = [" "], [at]
    board.play(at, " ")
    while not board.is_won():
        goals = board.ready() or proved_moves(home, board)
        at, route = board.route(at, goals)
        keys += [*route, goals[at]]
        cells.append(at)
        board.play(at, goals[at])
    return keys, cells


def presses(seed: int, quick: bool) -> tuple[int, int]:
    """The presses and the moves that win the board of this seed."""
    with tempfile.TemporaryDirectory() as home:
        dealt = json.loads(ask(home, "deal", "--expert", "--no-guess", "--seed", str(seed)))
        start = (dealt["start"][0] - 1, dealt["start"][1] - 1)
        keys, cells = plan(home, Board(dealt["rows"], quick), start)
        command = [PROGRAM, "--board", dealt["code"], *(["--quick"] if quick else [])]
        with Session(command, home) as session:
            session.drain(until=b"\x1b[?2026l")
            os.write(session.master, "".join([*keys, "q"]).encode())
            deadline = time.monotonic() + 60
            while session.process.poll() is None and time.monotonic() < deadline:
                try:
                    session.read_for(0.05)
                except OSError:
                    session.process.wait()
        game = json.loads(ask(home, "games"))
        with database(home) as db:
            made = db.execute("SELECT cell FROM moves WHERE NOT automatic ORDER BY number")
            as_planned = [divmod(cell, COLS) for (cell,) in made] == cells
        if not as_planned or (game["status"], game["quick"]) != ("won", quick):
            raise RuntimeError(f"seed {seed}: the program did not make the planned moves: {game}")
        return len(keys), len(cells)


if __name__ == "__main__":
    missed = False
    for is_quick, target in TARGETS.items():
        counts = [presses(seed, is_quick) for seed in SEEDS]
        average = mean(count[0] for count in counts)
        print(
            f"{'quick' if is_quick else 'ordinary'} play: {average:.0f} presses a board "
            f"(target {target}), {mean(count[1] for count in counts):.0f} of them moves"
        )
        missed |= average > target
    sys.exit(missed)
