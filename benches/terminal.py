"""The game in a pseudo-terminal, beside two other terminal Minesweepers."""

import os
import tempfile
import time
from dataclasses import dataclass
from statistics import median

from session import BINARY, Session, launch_ms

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
    Program("freesweep", ["freesweep", "-f", "-w", "30", "-h", "16", "-m", "99"], b"Time", [b"l", b"h"]),
    Program("minesweepe-rs", ["minesweepe-rs"], b"Quit", ARROWS, menu=b"\rjj\r"),
]


def key_cost(session: Session, keys: list[bytes]) -> tuple[float, float]:
    """The median milliseconds and bytes of a key."""
    answers = [session.press(keys[index % len(keys)], quiet=0.01) for index in range(200)]
    return median(ms for ms, _ in answers), median(len(output) for _, output in answers)


def beside_peers(home: str) -> None:
    launches = [(program.command, home, program.ready) for program in EXPERT]
    *programs, empty = launch_ms([*launches, (["echo", "ready"], home, b"ready")])
    with Session(["sh", "-c", "stty raw -echo; echo ready; exec cat"], home) as session:
        session.drain()
        print(f"an empty program: launch {empty:.2f} ms, move {key_cost(session, ARROWS)[0]:.3f} ms")
    for program, launch in zip(EXPERT, programs):
        with Session(program.command, home) as session:
            session.drain(until=program.ready)
            if program.menu:
                session.press(program.menu)
                session.read_for(1)
            ms, size = key_cost(session, program.moves)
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
            move, _ = key_cost(session, ARROWS)
            session.press(b"g1 1\r")

            flag, _ = key_cost(session, [b"f"])
            print(
                f"{name}, under way: move {move:.3f} ms, flag {flag:.3f} ms, "
                f"peak {session.peak_mib():.1f} MiB, {session.wake_ups(5):.1f} wake-ups a second"
            )


def held_key(home: str) -> None:
    """Scrolls at the fastest repeat that keyboards offer, then far faster."""
    for per_second in [60, 2000]:
        with Session(HUGE, home, cols=300, rows=80) as session:
            session.drain()
            session.press(b" 70l")
            session.read_for(2)
            end = time.perf_counter() + min(3, 1500 / per_second)
            while time.perf_counter() < end:
                os.write(session.master, ARROWS[0])
                session.read_for(1 / per_second)
            behind, _ = session.press(ARROWS[0], quiet=0.1)
            print(f"4096x4096 at 300x80, {per_second} keys a second: the last shows after {behind:.1f} ms")


if __name__ == "__main__":
    for benchmark in [beside_peers, by_board_size, held_key]:
        with tempfile.TemporaryDirectory() as scratch:
            benchmark(scratch)
