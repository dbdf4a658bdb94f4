"""Plays the real game in real terminals, and saves what they show as the README's pictures.

Needs `cargo build --release`, and Debian's xvfb, xdotool, imagemagick, kitty, libgl1-mesa-dri,
xterm and fonts-dejavu-core.
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

HERE: Path = Path(__file__).resolve().parent
sys.path.append(str(HERE.parent.parent / "benches"))
from session import BINARY, environment  # noqa: E402

FONT: str = "DejaVu Sans Mono"
KITTY: list[str] = ["kitty", "--config", "NONE"] + [
    f"--override={option}"
    for option in [
        f"font_family={FONT}",
        "font_size=10",
        "remember_window_size=no",
        "initial_window_width=130c",
        "initial_window_height=40c",
    ]
]
XTERM: list[str] = [
    "xterm",
    "-b",
    "0",
    "-fa",
    FONT,
    "-fs",
    "13",
    "-geometry",
    "80x24+0+0",
    "-bg",
    "black",
    "-e",
]
BOARD: list[str] = ["--expert", "--logic", "pair", "--seed", "12"]


Cell = tuple[int, int]
# The seconds that the script waits before a move that one number settles, and before a harder one.
EASY_WAIT: float = 0.15
HARD_WAIT: float = 1.2


def run(home: str, *args: str, typed: str = "") -> str:
    env = environment(home)
    return subprocess.check_output([BINARY, *args], input=typed, cwd=home, env=env, text=True)


def reveal(shown: dict[Cell, str], mines: set[Cell], start: Cell) -> None:
    pending = [start]
    while pending:
        row, col = pending.pop()
        if shown.get((row, col)) == "H":
            around = [(row + down, col + right) for down in (-1, 0, 1) for right in (-1, 0, 1)]
            shown[row, col] = str(len(mines.intersection(around)))
            if shown[row, col] == "0":
                pending += around


def script(home: str) -> tuple[list[tuple[float, str]], Cell]:
    """Moves, each with its wait, up to a late point where a pair proves that mine."""
    board = json.loads(run(home, "deal", "--json", *BOARD))
    cells = [(row, col) for row in range(1, 17) for col in range(1, 31)]
    mines = {(row, col) for row, col in cells if board["rows"][row - 1][col - 1] == "*"}
    shown = dict.fromkeys(cells, "H")
    moves: list[tuple[float, str]] = []
    to_open, wait = [board["start"]], EASY_WAIT
    while True:
        for row, col in to_open:
            if shown[row, col] == "H":
                reveal(shown, mines, (row, col))
                moves.append((wait, f"open {row} {col}"))
                wait = EASY_WAIT
        lines = ["".join(shown[row, col] for col in range(1, 31)) for row in range(1, 17)]
        position = "\n".join(["30x16x99", *lines])
        steps = json.loads(run(home, "solve", "-", "--json", typed=position))["steps"]
        if steps[0]["logic"] != "single":
            wait = HARD_WAIT
            if steps[0]["mines"] and list(shown.values()).count("H") < len(cells) // 2:
                row, col = steps[0]["mines"][0]
                return moves, (row, col)
        for row, col in (mine for step in steps for mine in step["mines"]):
            if shown[row, col] == "H":
                shown[row, col] = "F"
                moves.append((wait, f"flag {row} {col}"))
                wait = EASY_WAIT
        to_open = steps[-1]["safe"]


def half_play(home: str) -> Cell:
    """Leaves that game unfinished, played at a person's pace, and gives the mine."""
    moves, mine = script(home)
    with subprocess.Popen(
        [BINARY, "--plain", *BOARD],
        stdin=subprocess.PIPE,
        stdout=subprocess.DEVNULL,
        cwd=home,
        env=environment(home),
        text=True,
    ) as game:
        for wait, line in moves:
            time.sleep(wait)
            print(line, file=game.stdin, flush=True)
    return mine


@contextmanager
def running(command: list[str], env: dict[str, str]) -> Iterator["subprocess.Popen[str]"]:
    with subprocess.Popen(
        command, env=env, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    ) as process:
        try:
            yield process
        finally:
            process.terminate()


def photograph(name: str, played: str, terminal: list[str], keys: list[str]) -> None:
    server = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1600x1000x24"]
    with tempfile.TemporaryDirectory() as home, running(server, dict(os.environ)) as screen:
        assert screen.stdout
        env = environment(home) | {"DISPLAY": f":{screen.stdout.readline().strip()}"}
        shutil.copytree(played, home, dirs_exist_ok=True)
        # xterm takes COLORTERM out of the environment.
        game = ["env", f"--chdir={home}", "COLORTERM=truecolor", BINARY, "--resume"]
        with running([*terminal, *game], env):
            search = ["xdotool", "search", "--sync", "--onlyvisible", "--class", terminal[0]]
            window = subprocess.check_output(search, env=env, text=True).split()[0]
            subprocess.check_call(
                ["xdotool", "windowfocus", window, "mousemove", "2", "2"], env=env
            )
            time.sleep(4)
            subprocess.check_call(["xdotool", "key", "--delay", "200", *keys], env=env)
            time.sleep(1)
            subprocess.check_call(["import", "-window", window, str(HERE / name)], env=env)


def main() -> None:
    with tempfile.TemporaryDirectory() as played:
        row, col = half_play(played)
        lose = ["g", *str(row), "space", *str(col), "Return", "space"]
        photograph("game.png", played, KITTY, ["Tab"])
        photograph("text.png", played, XTERM, ["Tab"])
        photograph("tip.png", played, KITTY, ["t", "t"])
        photograph("odds.png", played, XTERM, ["o"])
        photograph("report.png", played, XTERM, [*lose, "v"])
        photograph("drill.png", played, XTERM, [*lose, "v", "p"])


if __name__ == "__main__":
    main()
