"""The game in a pseudo-terminal: launch, keys, memory and wake-ups."""

import tempfile
from statistics import median

from session import BINARY, Session

ARROWS: list[bytes] = [b"\x1b[C", b"\x1b[D"]


def key_cost(session: Session, keys: list[bytes]) -> tuple[float, float]:
    """The median milliseconds and bytes of a key."""
    answers = [session.press(keys[index % len(keys)], quiet=0.01) for index in range(100)]
    return median(ms for ms, _ in answers), median(len(output) for _, output in answers)


def huge_boards(home: str) -> None:
    huge = [BINARY, "--rows", "4096", "--cols", "4096", "--seed", "1"]
    with Session([*huge, "--mines", "1"], home) as session:
        session.drain()
        ms, _ = session.press(b" ", until=b"win!")
        print(f"4096x4096/1, deal to result on screen: {ms:.0f} ms, peak {session.peak_mib():.0f} MiB")
    for name, command in [("9x9", [BINARY, "--seed", "3"]), ("30x16", [BINARY, "--expert", "--seed", "3"]), ("4096x4096", huge)]:
        with Session(command, home) as session:
            session.drain()
            stopped = session.wake_ups(3)
            session.press(b" L", quiet=0.6)
            move, flag = key_cost(session, ARROWS)[0], key_cost(session, [b"f"])[0]
            print(f"{name}: move {move:.2f} ms, flag {flag:.2f} ms; wake-ups a second: {stopped:.1f} stopped, {session.wake_ups(5):.1f} running")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        huge_boards(scratch)
