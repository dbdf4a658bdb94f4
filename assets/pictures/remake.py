"""Plays the real game, and saves what it shows as the README's pictures.

Needs `cargo build --release`, `pip install pyte pillow`, and the font DejaVu Sans Mono.
"""

import json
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


class Camera:
    """Presses keys, and photographs the screen."""

    def __init__(self, session: Session) -> None:
        self.session = session
        self.screen = pyte.Screen(COLS, ROWS)
        self.stream = pyte.ByteStream(self.screen)
        self.frames: list[tuple[Image.Image, float]] = []
        self.stream.feed(session.drain()[1])

    def press(self, keys: str) -> None:
        self.stream.feed(self.session.press(keys.encode(), quiet=0.05)[1])

    def shows(self, text: str) -> bool:
        return any(text in line for line in self.screen.display)

    def hold(self, seconds: float) -> None:
        """Keeps the screen as a frame. The game's clock runs meanwhile, as a viewer expects."""
        self.frames.append((self.picture(), seconds))
        time.sleep(seconds)

    def play(self, moves: int, seconds: float) -> None:
        """Goes from number to number, flagging and chording where the game accepts that."""
        while moves > 0:
            self.press("\t")
            for key in "f ":
                covered = self.screen.display[1:-3]
                self.press(key + "1\x7f")
                if self.screen.display[1:-3] != covered:
                    self.hold(seconds)
                    moves -= 1

    def picture(self) -> Image.Image:
        size = (COLS * WIDTH + 2 * MARGIN, ROWS * HEIGHT + 2 * MARGIN)
        image = Image.new("RGB", size, "#" + self.screen.buffer[0][0].bg)
        draw = ImageDraw.Draw(image)
        for row in range(ROWS):
            for col in range(COLS):
                cell = self.screen.buffer[row][col]
                ink, paper = (f"#{colour}" for colour in [cell.fg, cell.bg][:: -1 if cell.reverse else 1])
                x, y = MARGIN + col * WIDTH, MARGIN + row * HEIGHT
                draw.rectangle((x, y, x + WIDTH - 1, y + HEIGHT - 1), paper)
                if cell.data == "▀":
                    draw.rectangle((x, y, x + WIDTH - 1, y + HEIGHT // 2 - 1), ink)
                else:
                    draw.text((x, y), cell.data, ink, FONTS[cell.bold])
        return image


def still(home: str) -> None:
    with Session([BINARY, "--expert", "--no-guess", "--seed", "12"], home) as session:
        camera = Camera(session)
        camera.press(" ")
        camera.play(75, 0.3)
        camera.press("ttt")
        camera.press("t")
        camera.picture().save(HERE / "game.png", optimize=True)


def animation(home: str) -> None:
    board = ["--intermediate", "--seed", "5"]
    dealt = subprocess.check_output([BINARY, "deal", "--json", *board], cwd=home, env=environment(home))
    mines = [
        (row, col)
        for row, line in enumerate(json.loads(dealt)["rows"], 1)
        for col, cell in enumerate(line, 1)
        if cell == "*"
    ]
    with Session([BINARY, *board], home) as session:
        camera = Camera(session)
        camera.hold(1.2)
        camera.press(" ")
        camera.hold(1)
        camera.play(12, 0.35)
        for keys, seconds in [("tt", 1.6), ("t", 2.2), ("t", 4)]:
            camera.press(keys)
            camera.hold(seconds)
        camera.play(8, 0.35)
        for keys, seconds in [("g{} {}\r".format(*mines[-1]), 0.8), (" ", 4), ("v", 2.5), ("\t", 3), ("o", 4)]:
            camera.press(keys)
            camera.hold(seconds)
        assert camera.shows("needless guess")
    first, *rest = (frame.quantize(128, dither=Image.Dither.NONE) for frame, _ in camera.frames)
    durations = [round(seconds * 1000) for _, seconds in camera.frames]
    first.save(HERE / "review.gif", save_all=True, append_images=rest, duration=durations, loop=0)


if __name__ == "__main__":
    for make in [still, animation]:
        with tempfile.TemporaryDirectory() as scratch:
            make(scratch)
