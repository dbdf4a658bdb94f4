"""How soon progress opens on a long history."""

import tempfile
from statistics import median

from session import BINARY, Session
from storage import GAMES, SCREEN_TARGET_MS, command_ms, database, fill, run, win_expert

COMMAND_TARGET_MS: int = 150
# How far down the menu the entry is.
MENU_ROW: int = 12


def long_history(home: str) -> None:
    """Every game gets the logic of a real one, and the games are shared among six kinds."""
    win_expert(home, 0)
    with database(home) as db, db:
        db.execute("UPDATE games SET known = 0")
    run(home, "progress")
    fill(home)
    with database(home) as db, db:
        db.executescript("""
            UPDATE games SET outcome = 1 + id % 5 % 2, no_guess = id % 3 = 1, quick = id % 3 = 2,
                imported = id % 2 WHERE id > 1;
            INSERT INTO game_logic SELECT id, name, met, missed, times
                FROM games CROSS JOIN game_logic WHERE game = 1 AND id > 1;
            INSERT INTO game_reviews SELECT id, version, fatal
                FROM games CROSS JOIN game_reviews WHERE game = 1 AND id > 1;
        """)
        assert db.execute("SELECT count(*) FROM game_logic").fetchone()[0] > 3 * GAMES


def screen_ms(home: str) -> float:
    times: list[float] = []
    with Session([BINARY], home) as session:
        session.drain()
        for _ in range(9):
            session.press(b"m" + b"j" * MENU_ROW)
            times.append(session.press(b"\r", until=b"Trend")[0])
            session.press(b"mm")
    return median(times)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        long_history(scratch)
        for what, ms, target in [
            ("the progress screen opens", screen_ms(scratch), SCREEN_TARGET_MS),
            ("progress", command_ms(scratch, "progress"), COMMAND_TARGET_MS),
            ("progress --json", command_ms(scratch, "progress", "--json"), COMMAND_TARGET_MS),
        ]:
            print(f"with {GAMES} games, {what}: {ms:.0f} ms (target: under {target})")
