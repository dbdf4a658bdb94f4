"""Plays the real game in real terminals, and saves what they show as the README's pictures.

Needs `cargo build --release`, and Debian's xvfb, xdotool, imagemagick, kitty, libgl1-mesa-dri,
xterm and fonts-dejavu-core.
"""

import json
import os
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
XTERM: list[str] = ["xterm", "-b", "0", "-fa", FONT, "-fs", "13", "-geometry", "80x24+0+0", "-e"]
BOARD: list[str] = ["--expert", "--logic", "pair", "--seed", "12"]


def run(home: str, *args: str, typed: str = "") -> str:
    env = environment(home)
    return subprocess.check_output([BINARY, *args], input=typed, cwd=home, env=env, text=True)


def half_play(home: str) -> None:
    """Leaves a game unfinished at a point, past its middle, where one number is not enough."""
    board = json.loads(run(home, "deal", "--json", *BOARD))
    rows: list[str] = board["rows"]
    cells = [(row, col) for row in range(len(rows)) for col in range(len(rows[0]))]
    mines = {(row, col) for row, col in cells if rows[row][col] == "*"}
    shown = dict.fromkeys(cells, "H")
    commands: list[str] = []
    to_open = [(board["start"][0] - 1, board["start"][1] - 1)]
    while True:
        for row, col in to_open:
            if shown.get((row, col)) == "H":
                around = [(row + down, col + right) for down in (-1, 0, 1) for right in (-1, 0, 1)]
                shown[row, col] = str(len(mines.intersection(around)))
                commands.append(f"open {row + 1} {col + 1}")
        lines = ["".join(shown[row, col] for col in range(30)) for row in range(16)]
        solved = json.loads(
            run(home, "solve", "-", "--json", typed="\n".join(["30x16x99", *lines]))
        )
        steps = solved["steps"]
        if steps[0]["logic"] == "pair" and len(commands) > len(cells) // 2:
            break
        for row, col in (mine for step in steps for mine in step["mines"]):
            if shown[row - 1, col - 1] == "H":
                shown[row - 1, col - 1] = "F"
                commands.append(f"flag {row} {col}")
        to_open = [(row - 1, col - 1) for row, col in steps[-1]["safe"]]
    run(home, "--plain", *BOARD, typed="\n".join(["board off", *commands]))


@contextmanager
def running(command: list[str], env: dict[str, str]) -> Iterator["subprocess.Popen[str]"]:
    with subprocess.Popen(
        command, env=env, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    ) as process:
        try:
            yield process
        finally:
            process.terminate()


def photograph(name: str, terminal: list[str], keys: list[str]) -> None:
    server = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1600x1000x24"]
    with tempfile.TemporaryDirectory() as home, running(server, dict(os.environ)) as screen:
        assert screen.stdout
        env = environment(home) | {"DISPLAY": f":{screen.stdout.readline().strip()}"}
        half_play(home)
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
            time.sleep(0.5)
            subprocess.check_call(["import", "-window", window, str(HERE / name)], env=env)


if __name__ == "__main__":
    photograph("game.png", KITTY, ["t", "t"])
    photograph("odds.png", XTERM, ["o"])
