"""Plays the real game, and saves what it shows as the README's pictures.

Needs `cargo build --release`, `pip install pyte pillow`, and the font DejaVu Sans Mono.
"""

import json
import os
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import pyte
from PIL import Image, ImageDraw, ImageFont

HERE: Path = Path(__file__).resolve().parent
sys.path.append(str(HERE.parent.parent / "benches"))
from session import BINARY, Session, environment  # noqa: E402

COLS, ROWS = 80, 24
WIDTH, HEIGHT, MARGIN = 11, 22, 12
FONTS: list[ImageFont.FreeTypeFont] = [
    ImageFont.truetype(name, 18) for name in ["DejaVuSansMono.ttf", "DejaVuSansMono-Bold.ttf"]
]


class Recorder:
    """Presses keys, and captures the screen."""

    def __init__(self, session: Session) -> None:
        self.session = session
        self.screen = pyte.Screen(COLS, ROWS)
        self.stream = pyte.ByteStream(self.screen)
        self.frames: list[tuple[Image.Image, float]] = []
        self.stream.feed(session.drain()[1])

    def press(self, keys: str) -> None:
        os.write(self.session.master, keys.encode())
        self.stream.feed(self.session.read_for(0.04))

    def text(self) -> str:
        return " ".join(" ".join(self.screen.display).split())

    def hold(self, seconds: float) -> None:
        """Keeps the screen as a frame. The game's clock runs meanwhile, as a viewer expects."""
        self.frames.append((self.picture(), seconds))
        time.sleep(seconds)

    def play(self, moves: int, seconds: float) -> None:
        """Makes the moves that the game's own tips lead to, and captures just the moves."""
        for _ in range(moves):
            while not (advice := re.search(r"(flag|Pick) row (\d+), column (\d+)", self.text())):
                self.press("t")
            self.press(f"g{advice[2]} {advice[3]}\r" + ("f" if advice[1] == "flag" else " "))
            self.hold(seconds)

    def picture(self) -> Image.Image:
        size = (COLS * WIDTH + 2 * MARGIN, ROWS * HEIGHT + 2 * MARGIN)
        image = Image.new("RGB", size, "#" + self.screen.buffer[0][0].bg)
        draw = ImageDraw.Draw(image)
        for row in range(ROWS):
            for col in range(COLS):
                cell = self.screen.buffer[row][col]
                foreground, background = (
                    f"#{colour}" for colour in [cell.fg, cell.bg][:: -1 if cell.reverse else 1]
                )
                x, y = MARGIN + col * WIDTH, MARGIN + row * HEIGHT
                draw.rectangle((x, y, x + WIDTH - 1, y + HEIGHT - 1), background)
                if cell.data == "▀":
                    draw.rectangle((x, y, x + WIDTH - 1, y + HEIGHT // 2 - 1), foreground)
                else:
                    draw.text((x, y), cell.data, foreground, FONTS[cell.bold])
        return image


def still(home: str) -> None:
    with Session([BINARY, "--expert", "--no-guess", "--seed", "12"], home) as session:
        recorder = Recorder(session)
        recorder.press(" ")
        recorder.play(190, 0.1)
        for _ in range(3):
            recorder.press("t")
        recorder.picture().save(HERE / "game.png", optimize=True)


def animation(home: str) -> None:
    board = ["--intermediate", "--seed", "10"]
    dealt = subprocess.check_output(
        [BINARY, "deal", "--json", *board], cwd=home, env=environment(home)
    )
    mines = [
        (row, col)
        for row, line in enumerate(json.loads(dealt)["rows"], 1)
        for col, cell in enumerate(line, 1)
        if cell == "*"
    ]
    with Session([BINARY, *board], home) as session:
        recorder = Recorder(session)
        recorder.hold(1.2)
        recorder.press(" ")
        recorder.hold(1)
        recorder.play(16, 0.3)
        for keys, seconds in [("t", 1.6), ("t", 2.2), ("t", 4)]:
            recorder.press(keys)
            recorder.hold(seconds)
        recorder.play(8, 0.3)
        for keys, seconds in [
            ("g{} {}\r".format(*mines[0]), 0.8),
            (" ", 4),
            ("v", 2.5),
            ("\t", 3),
            ("o", 4),
        ]:
            recorder.press(keys)
            recorder.hold(seconds)
        assert "needless guess" in recorder.text()
    first, *rest = (
        frame.quantize(256, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE)
        for frame, _ in recorder.frames
    )
    durations = [round(seconds * 1000) for _, seconds in recorder.frames]
    first.save(HERE / "review.gif", save_all=True, append_images=rest, duration=durations, loop=0)


if __name__ == "__main__":
    for make in [still, animation]:
        with tempfile.TemporaryDirectory() as scratch:
            make(scratch)
