"""How soon progress opens on a long history."""

import tempfile
from statistics import median

from session import BINARY, Session
from storage import GAMES, SCREEN_TARGET_MS, command_ms, database, fill, run, win_expert

COMMAND_TARGET_MS: int = 150
# From the top of the menu, up past Settings and Your games.
TO_PROGRESS: bytes = b"mkkk"


def long_history(home: str) -> None:
    """The games are shared among three kinds, and the latest have the review of a real one."""
    win_expert(home, 0)
    with database(home) as db, db:
        db.execute("UPDATE games SET known = 0")
    run(home, "progress")
    fill(home)
    with database(home) as db, db:
        db.executescript(f"""
            UPDATE games SET outcome = 1 + id % 5 % 2, no_guess = id % 3 = 1, quick = id % 3 = 2,
                imported = id % 2 WHERE id > 1;
            INSERT INTO game_logic SELECT id, name, met, missed, times
                FROM games CROSS JOIN game_logic WHERE game = 1 AND id > 1;
            INSERT INTO game_reviews SELECT id, version, fatal, play
                FROM games CROSS JOIN game_reviews WHERE game = 1 AND id > max(1, {GAMES} - 5000);
        """)
        assert db.execute("SELECT count(*) FROM game_logic").fetchone()[0] > 3 * GAMES


def screen_ms(home: str, sign: bytes) -> float:
    """The time until `sign` is drawn."""
    times: list[float] = []
    with Session([BINARY], home) as session:
        session.drain()
        for _ in range(9):
            session.press(TO_PROGRESS)
            # With no quiet time, what fills in after the sign is not waited for.
            times.append(session.press(b"\r", quiet=0, until=sign)[0])
            session.read_for(0.5)
            session.press(b"mm")
    return median(times)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        long_history(scratch)
        for what, ms, target in [
            ("the progress screen opens", screen_ms(scratch, b"Trend"), SCREEN_TARGET_MS),
            ("its chart is drawn", screen_ms(scratch, b"average"), COMMAND_TARGET_MS),
            ("progress", command_ms(scratch, "progress"), COMMAND_TARGET_MS),
            ("progress --json", command_ms(scratch, "progress", "--json"), COMMAND_TARGET_MS),
        ]:
            print(f"with {GAMES} games, {what}: {ms:.0f} ms (target: under {target})")
