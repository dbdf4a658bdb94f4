"""Saving, a long history, and the review."""

import json
import os
import sqlite3
import subprocess
import tempfile
import time
from contextlib import closing
from pathlib import Path
from statistics import median

from session import BINARY, Session, environment, launch_ms

GAMES: int = 100_000
SCREEN_TARGET_MS: int = 60
FRAME_END: bytes = b"\x1b[?2026l"


def database(home: str) -> closing[sqlite3.Connection]:
    return closing(sqlite3.connect(Path(home) / ".local/share/pescamines/games.db"))


def run(home: str, *args: str, typed: str = "") -> str:
    return subprocess.run(
        [BINARY, *args],
        input=typed,
        cwd=home,
        env=environment(home),
        capture_output=True,
        text=True,
        check=True,
    ).stdout


def command_ms(home: str, *args: str) -> float:
    def once() -> float:
        began = time.perf_counter()
        subprocess.run(
            [BINARY, *args], cwd=home, env=environment(home), stdout=subprocess.DEVNULL, check=True
        )
        return (time.perf_counter() - began) * 1000

    return median(once() for _ in range(15))


def win_expert(home: str, seed: int) -> None:
    """Picks the safe cells in reading order, which makes for many guesses to judge."""
    board = json.loads(run(home, "deal", "--expert", "--seed", str(seed), "--json"))
    cells = (
        (row, col, cell)
        for row, line in enumerate(board["rows"], 1)
        for col, cell in enumerate(line, 1)
    )
    picks = "".join(f"{row} {col}\n" for row, col, cell in cells if cell == ".")
    assert "You win" in run(home, "--plain", "--board", board["code"], typed="board off\n" + picks)


def reviews(home: str) -> None:
    for seed in range(20):
        win_expert(home, seed)
    times = [command_ms(home, "review", str(game), "--json") for game in range(1, 21)]
    print(
        f"review of a won expert game, launch included: "
        f"median {median(times):.1f} ms, most {max(times):.1f} ms"
    )


def move_to_disk(home: str) -> None:
    with Session([BINARY, "--expert", "--seed", "3"], home) as session, database(home) as db:
        session.drain()
        session.press(b" \x1b[H\x1b[5~", quiet=0.3)
        count = "SELECT moves FROM games ORDER BY id DESC LIMIT 1"
        times: list[float] = []
        for _ in range(200):
            before, sent = db.execute(count).fetchone(), time.perf_counter()
            os.write(session.master, b"f")
            while db.execute(count).fetchone() == before:
                time.sleep(0.0001)
            times.append((time.perf_counter() - sent) * 1000)
            session.read_for(0.01)
    print(
        f"key to a move that another process reads: "
        f"median {median(times):.2f} ms, most {max(times):.1f} ms"
    )


def fill(home: str) -> None:
    """Copies the first game, moves and all, with other times and results."""
    with database(home) as db, db:
        first = db.execute("SELECT max(id) + 1 FROM games").fetchone()[0]
        db.executescript(f"""
            WITH RECURSIVE n(i) AS
                (SELECT {first} UNION ALL SELECT i + 1 FROM n WHERE i < {GAMES})
            INSERT INTO games (id, revision, played_at, width, height, mines, no_guess, known,
                assisted, outcome, time_ms, cursor, moves, bbbv, cleared, first_turn, last_turn,
                clicks, scored_by, no_flag)
            SELECT i, 1, played_at - ({GAMES} - i) * 60000, width, height, mines, 0, 0,
                0, i % 3, 60000 + i * 7919 % 90000, cursor, moves, bbbv, cleared, i, i,
                moves, 1000, i % 2
                FROM n, games WHERE id = 1;
            INSERT INTO layouts SELECT id, bitmap FROM games, layouts
                WHERE game = 1 AND id >= {first};
            INSERT INTO moves SELECT id, number, moves.kind, cell, ms, 0
                FROM games CROSS JOIN moves
                WHERE game = 1 AND id >= {first} AND number < 50;
        """)


def long_history(home: str, empty_home: str) -> None:
    fill(home)
    for what, quiet in [("first frame", 0), ("offer of the unfinished game", 0.02)]:
        full, empty = launch_ms(
            [([BINARY], folder, FRAME_END) for folder in [home, empty_home]], quiet
        )
        print(
            f"launch to {what}: {full:.2f} ms with {GAMES} games, "
            f"{empty:.2f} ms with none; {full / empty:.2f} times"
        )
    with Session([BINARY], home) as session:
        session.drain()
        times: list[float] = []
        for _ in range(9):
            # From the top of the menu, up past Settings.
            session.press(b"mkk")
            times.append(session.press(b"\r", until=b"Result")[0])
            session.press(b"mm")
        print(f"the list opens in {median(times):.0f} ms (target: under {SCREEN_TARGET_MS})")
    for args in [["stats"], ["games", "--json"], ["games"]]:
        print(f"{' '.join(args)}: {command_ms(home, *args):.0f} ms")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch, tempfile.TemporaryDirectory() as other:
        reviews(scratch)
        move_to_disk(scratch)
        long_history(scratch, other)
