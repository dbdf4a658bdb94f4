"""The game in a pseudo-terminal, beside two other terminal Minesweepers."""

import os
import subprocess
import tempfile
import time
from contextlib import ExitStack
from dataclasses import dataclass
from statistics import median

from session import BINARY, Session, environment, launch_ms

ARROWS: list[bytes] = [b"\x1b[C", b"\x1b[D"]
HUGE: list[str] = [BINARY, "--rows", "4096", "--cols", "4096", "--seed", "1"]


@dataclass
class Program:
    name: str
    command: list[str]
    # The end of its first frame has this in it.
    ready: bytes
    moves: list[bytes]
    # The keys that lead from there to an expert board.
    menu: bytes = b""


EXPERT: list[Program] = [
    Program("pescamines", [BINARY, "--expert"], b"help", ARROWS),
    Program(
        "freesweep", ["freesweep", "-f", "-w", "30", "-h", "16", "-m", "99"], b"Time", [b"l", b"h"]
    ),
    Program("minesweepe-rs", ["minesweepe-rs"], b"Quit", ARROWS, menu=b"\rjj\r"),
    # The floor: the least that the system takes to start a program, and to pass a key through one.
    Program("cat", ["cat", "/proc/version", "-"], b"Linux", [b"\n"]),
]


def key_costs(sessions_and_keys: list[tuple[Session, list[bytes]]]) -> list[tuple[float, float]]:
    """For each session and its keys, the median milliseconds and bytes of one. They take turns."""

    def once(session: Session, key: bytes) -> tuple[float, int]:
        session.read_for(0.001)
        ms, output = session.press(key, quiet=0.005)
        return ms, len(output)

    rounds = [
        [once(session, keys[nth % len(keys)]) for session, keys in sessions_and_keys]
        for nth in range(500)
    ]
    return [
        (median(ms for ms, _ in own), median(size for _, size in own))
        for own in zip(*rounds, strict=True)
    ]


def beside_peers(home: str) -> None:
    launches = launch_ms([(program.command, home, program.ready) for program in EXPERT])
    with ExitStack() as stack:
        sessions = [stack.enter_context(Session(program.command, home)) for program in EXPERT]
        for session, program in zip(sessions, EXPERT, strict=True):
            session.drain(until=program.ready)
            os.write(session.master, program.menu)
            session.read_for(1)
        moves = key_costs(
            [(session, program.moves) for session, program in zip(sessions, EXPERT, strict=True)]
        )
        for program, session, launch, (ms, size) in zip(
            EXPERT, sessions, launches, moves, strict=True
        ):
            session.read_for(2)
            print(
                f"{program.name}: launch {launch:.2f} ms, move {ms:.3f} ms and {size:.0f} bytes, "
                f"peak {session.peak_mib():.1f} MiB, {session.wake_ups(5):.1f} wake-ups a second"
            )


def by_board_size(home: str) -> None:
    with Session([*HUGE, "--mines", "1"], home) as session:
        session.drain()
        ms, _ = session.press(b" ", until=b"win!")
        print(f"4096x4096/1, pick to result: {ms:.0f} ms, peak {session.peak_mib():.0f} MiB")
    small, expert = ([BINARY, level, "--seed", "3"] for level in ["--beginner", "--expert"])
    for name, command in [("9x9", small), ("30x16", expert), ("4096x4096", HUGE)]:
        with Session(command, home) as session:
            session.drain()
            session.press(b" ")
            session.read_for(2)
            [(move, _)] = key_costs([(session, ARROWS)])
            session.press(b"g1 1\r")

            [(flag, _)] = key_costs([(session, [b"f"])])
            print(
                f"{name}, under way: move {move:.3f} ms, flag {flag:.3f} ms, "
                f"peak {session.peak_mib():.1f} MiB, {session.wake_ups(5):.1f} wake-ups a second"
            )


def in_a_race(home: str) -> None:
    """The same board and keys with and without a rival, who has opened the whole board."""

    def run(*args: str, typed: str = "") -> str:
        env = environment(home)
        return subprocess.check_output([BINARY, *args], input=typed, env=env, cwd=home, text=True)

    rows = run("deal", "--expert", "--seed", "3").split()
    cells = [(row, col) for row in range(16) for col in range(30) if rows[row][col] == "."]
    picks = "".join(f"{row + 1} {col + 1}\n" for row, col in [(8, 15), *cells])
    run("--plain", "--expert", "--seed", "3", typed=picks)
    code = run("export", "1", "--format", "code").strip()
    with (
        Session([BINARY, "--board", code], home) as alone,
        Session([BINARY, "race", "1"], home) as race,
    ):
        for session in [alone, race]:
            session.drain()
            session.press(b" g1 1\r")
            session.read_for(1)
        for name, keys in [("move", ARROWS), ("flag", [b"f"])]:
            [(without, _), (racing, _)] = key_costs([(alone, keys), (race, keys)])
            print(f"a {name} in a race: {racing:.3f} ms, {racing / without:.2f} times as long")


def lag_ms(session: Session, per_second: int) -> float:
    """Holds a key down, and gives the time from its last press to the last byte."""
    end = time.perf_counter() + min(3, 600 / per_second)
    while time.perf_counter() < end:
        os.write(session.master, ARROWS[0])
        session.read_for(1 / per_second)
    return session.press(ARROWS[0], quiet=0.1)[0]


def held_key(home: str) -> None:
    """Scrolls at the fastest repeat that keyboards offer, then far faster."""
    for per_second in [60, 2000]:
        with Session(HUGE, home, cols=300, rows=80) as session:
            session.drain()
            session.press(b" 70l")
            session.read_for(2)
            # A tick of the clock just after the last key looks like lag, so the median counts.
            behind = median(lag_ms(session, per_second) for _ in range(5))
            print(
                f"4096x4096 at 300x80, {per_second} keys a second: "
                f"the last shows after {behind:.1f} ms"
            )


if __name__ == "__main__":
    for benchmark in [beside_peers, by_board_size, in_a_race, held_key]:
        with tempfile.TemporaryDirectory() as scratch:
            benchmark(scratch)
