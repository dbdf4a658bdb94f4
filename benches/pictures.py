"""What picture tiles cost in bytes, memory and lag. Exits with 1 if a target is missed."""

import os
import select
import sys
import tempfile
import time
from dataclasses import dataclass
from statistics import median

from session import BINARY, Session

CELL_PIXELS: tuple[int, int] = (10, 22)
RIGHT: bytes = b"\x1b[C"
FRAME_BEGIN: bytes = b"\x1b[?2026h"
FRAME_END: bytes = b"\x1b[?2026l"
# About what a slow terminal takes in. The script alone would read far faster than any.
BYTES_PER_SECOND: int = 2_000_000
KEYS_PER_SECOND: int = 30


@dataclass
class Protocol:
    name: str
    # The answers to the first batch of questions, and to the second.
    answers: tuple[bytes, bytes]
    most_for_frame: int
    most_for_move: int


PROTOCOLS: list[Protocol] = [
    Protocol(
        "kitty",
        (b"\x1bP>|kitty(0.26.5)\x1b\\\x1b[?62;c", b"\x1b_Gi=31;OK\x1b\\\x1b[?62;c"),
        most_for_frame=80_000,
        most_for_move=600,
    ),
    Protocol(
        "sixel",
        (b"\x1bP>|XTerm(379)\x1b\\\x1b[?63;4c", b"\x1b[?1;0;256S\x1b[?63;4c"),
        most_for_frame=200_000,
        most_for_move=4_000,
    ),
]


def report(what: str, value: float, most: float | None = None) -> bool:
    """Prints a figure, and tells whether it meets its target."""
    is_met = most is None or value <= most
    target = "" if most is None else f" (at most {most:,}{'' if is_met else ': MISSED'})"
    print(f"  {what}: {round(value, 1):,}{target}")
    return is_met


def change_over(session: Session, protocol: Protocol) -> bytes:
    """Answers the game's questions, and gives its first frame with pictures."""
    session.drain(until=b"\x1b[c")
    session.press(protocol.answers[0], until=b"\x1b[c")
    return session.press(protocol.answers[1], until=FRAME_END)[1]


def expert(protocol: Protocol, home: str) -> list[bool]:
    with Session([BINARY, "--expert", "--seed", "3"], home, 130, 40, CELL_PIXELS) as session:
        first = change_over(session, protocol)
        wake_ups = session.wake_ups(2)
        session.press(b" ")
        moves = [len(session.press(bytes([key]))[1]) for key in b"lllljjhhhhhhhhkkkkllll" * 4]
        # Picking along two rows loses the game, after which every cell has a symbol.
        session.press(b" l" * 10 + b"jjj" + b" h" * 20, quiet=0.5)
        session.press(b"m", until=FRAME_END)
        full = session.press(b"\x1b", until=FRAME_END)[1]
        return [
            report("bytes of a first expert frame at 130x40", len(first), protocol.most_for_frame),
            report("bytes of the whole board after a loss", len(full)),
            report("bytes of a cursor move, median", median(moves), protocol.most_for_move),
            report("bytes of a cursor move, most", max(moves)),
            report("peak MiB", session.peak_mib(), 16),
            report("wake-ups a second before the clock runs", wake_ups, 0),
        ]


def hold_key(session: Session, seconds: int) -> float:
    """Holds a key before a slow terminal. Gives the most ms from a press to a frame's end."""
    waiting_since: float | None = None
    longest, tail, is_in_frame = 0.0, b"", False
    for _ in range(seconds * KEYS_PER_SECOND):
        os.write(session.master, RIGHT)
        pressed = time.perf_counter()
        waiting_since = waiting_since or pressed
        while (left := pressed + 1 / KEYS_PER_SECOND - time.perf_counter()) > 0:
            if select.select([session.master], [], [], left)[0]:
                output = os.read(session.master, 4096)
                time.sleep(len(output) / BYTES_PER_SECOND)
                tail = tail[-len(FRAME_END) :] + output
                # A small frame has no marks around it, and comes whole.
                begun, ended = tail.rfind(FRAME_BEGIN), tail.rfind(FRAME_END)
                is_in_frame = is_in_frame if begun == ended else begun > ended
                if waiting_since and not is_in_frame:
                    longest = max(longest, time.perf_counter() - waiting_since)
                    waiting_since = None
    return 1000 * max(longest, time.perf_counter() - waiting_since if waiting_since else 0)


def scrolling(protocol: Protocol, home: str) -> list[bool]:
    # So few mines that the first pick opens most of the board, and every step changes many tiles.
    command = [BINARY, "--rows", "200", "--cols", "600", "--mines", "9000", "--seed", "1"]
    with Session(command, home, 200, 60, CELL_PIXELS) as session:
        change_over(session, protocol)
        session.press(b" ", quiet=0.5)
        lag = hold_key(session, seconds=5)
        session.read_for(1)
        # Now the very first press scrolls, before anything shows that the key is held.
        first_lag = hold_key(session, seconds=1)
        return [
            report("most ms behind a held key, scrolling at 200x60", lag, 100),
            report("the same if its first press already scrolls", first_lag),
        ]


if __name__ == "__main__":
    results: list[bool] = []
    for each in PROTOCOLS:
        print(each.name)
        for benchmark in [expert, scrolling]:
            with tempfile.TemporaryDirectory() as scratch:
                results += benchmark(each, scratch)
    sys.exit(0 if all(results) else 1)
