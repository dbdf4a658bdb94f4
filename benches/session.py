"""A program in a pseudo-terminal, and the means to time it."""

import fcntl
import os
import select
import signal
import struct
import subprocess
import termios
import time
from pathlib import Path
from statistics import median

BINARY: str = str(Path(__file__).resolve().parent.parent / "target/release/pescamines")


def environment(home: str) -> dict[str, str]:
    terminal = {"TERM": "xterm-256color", "COLORTERM": "truecolor"}
    return {"HOME": home, "LANG": "C.UTF-8", "PATH": os.environ["PATH"], **terminal}


class Session:
    def __init__(
        self,
        command: list[str],
        home: str,
        cols: int = 80,
        rows: int = 24,
        cell_pixels: tuple[int, int] = (0, 0),
    ) -> None:
        self.master, slave = os.openpty()
        size = struct.pack("4H", rows, cols, cols * cell_pixels[0], rows * cell_pixels[1])
        fcntl.ioctl(slave, termios.TIOCSWINSZ, size)
        self.began: float = time.perf_counter()
        self.process: subprocess.Popen[bytes] = subprocess.Popen(
            command,
            stdin=slave,
            stdout=slave,
            stderr=slave,
            cwd=home,
            env=environment(home),
            start_new_session=True,
            preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0),
        )
        os.close(slave)

    def __enter__(self) -> "Session":
        return self

    def __exit__(self, *_: object) -> None:
        self.process.send_signal(signal.SIGKILL)
        self.process.wait()
        os.close(self.master)

    def drain(self, quiet: float = 0.02, until: bytes = b"") -> tuple[float, bytes]:
        """Reads until `until` has come and the output pauses. Gives the last byte's time."""
        output, last, deadline = b"", 0.0, time.perf_counter() + 30
        while select.select([self.master], [], [], quiet if output and until in output else 30)[0]:
            try:
                output += os.read(self.master, 1 << 16)
            except OSError:
                break
            if (last := time.perf_counter()) > deadline:
                raise RuntimeError(f"{self.process.args!r} never pauses")
        if not output or until not in output:
            raise RuntimeError(f"{self.process.args!r} never wrote {until!r}: {output[-300:]!r}")
        return last, output

    def press(self, keys: bytes, quiet: float = 0.02, until: bytes = b"") -> tuple[float, bytes]:
        """Milliseconds from the keys to the last byte of the answer, and the answer."""
        sent = time.perf_counter()
        os.write(self.master, keys)
        last, output = self.drain(quiet, until)
        return (last - sent) * 1000, output

    def read_for(self, seconds: float) -> bytes:
        output, end = b"", time.perf_counter() + seconds
        while (left := end - time.perf_counter()) > 0:
            if select.select([self.master], [], [], left)[0]:
                output += os.read(self.master, 1 << 16)
        return output

    def peak_mib(self) -> float:
        return self._sum_of("VmHWM", [Path(f"/proc/{self.process.pid}/status")]) / 1024

    def wake_ups(self, seconds: float) -> float:
        """How often a second any of its threads wakes while no key comes."""
        threads = list(Path(f"/proc/{self.process.pid}/task").glob("*/status"))
        before = self._sum_of("voluntary_ctxt_switches", threads)
        self.read_for(seconds)
        return (self._sum_of("voluntary_ctxt_switches", threads) - before) / seconds

    @staticmethod
    def _sum_of(field: str, files: list[Path]) -> int:
        lines = (line for file in files for line in file.read_text().splitlines())
        return sum(int(line.split()[1]) for line in lines if line.startswith(field))


def launch_ms(launches: list[tuple[list[str], str, bytes]], quiet: float = 0.02) -> list[float]:
    """For each command, home and last word of a first frame: the median time to that frame.

    With a `quiet` time, frames that follow within it count too. They take turns,
    so that a busy moment slows them alike.
    """

    def once(command: list[str], home: str, ready: bytes) -> float:
        with Session(command, home) as session:
            return (session.drain(quiet, ready)[0] - session.began) * 1000

    rounds = [[once(*launch) for launch in launches] for _ in range(100)]
    return [median(times) for times in zip(*rounds, strict=True)]
