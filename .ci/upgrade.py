"""Makes a config, a theme and games with an old binary, and opens them with a new one.

`.ci/upgrade` runs it. It prints each difference, and fails on any that is not a corrected result.
"""

import json
import re
import shutil
import string
import subprocess
import sys
import tempfile
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from session import Session, environment

ROOT: Path = Path(__file__).resolve().parent.parent
CONFIG: str = ".config/pescamines/config.toml"
FRAME_END: bytes = b"\x1b[?2026l"
# As tests/frozen/theme-1.0.toml sets it.
CURSOR_COLOUR: bytes = b"2;1;2;3"
GAMES: int = 19

# The fields whose values CHANGELOG.md says have been corrected.
CORRECTED: set[str] = {
    *("games.lost_to", "stats.lost_to_guesses", "stats.lost_to_mistakes"),
    *("stats.streak", "stats.best_streak"),
    *("games.efficiency", "games.bbbv_per_second"),
    *(f"review.moves.{field}" for field in ("best", "verdict", "safe", "lowest", "poor")),
    *(f"review.moves.{field}" for field in ("logic", "pattern", "missed")),
}

FILES: dict[str, str] = {
    "small.txt": ".....*.\n.......\n.....*.\n*......\n",
    "luck.txt": "*.\n..\n",
    "poor.txt": ".*....*\n*......\n",
    "position.mine": "5x3x3\nHHHHH\n112HH\n001HH\n",
    "impossible.mine": "2x2x1\n3H\nHH\n",
    "bad.toml": "[board]\nrowz = 3\n",
}
# Their exit codes and all that they print must stay the same.
SAME_OUTPUT: list[str] = [
    "deal --seed 1",
    "deal --expert --seed 2 --start 1,1 --first-pick safe --count 3",
    "deal --intermediate --seed 3 --first-pick any",
    "deal --beginner --seed 4 --no-guess",
    "deal --rows 7 --cols 31 --mines 40 --seed 5",
    "deal -d lunch --seed 6",
    "deal --difficulty hard --daily",
    "deal --board 7x5:4,4,m43cceb010",
    "deal --board pm1AiHscEuKSoN9",
    *(f"export 1 --format {name}" for name in ("code", "text", "mbf", "evf")),
]
# Their JSON must keep each field and its value.
SAME_JSON: list[str] = [
    "games --json",
    "stats --json",
    "deal --expert --no-guess --seed 7 --count 2 --json",
    "deal --board small.txt --json",
    "solve position.mine --json",
    "autoplay --beginner --no-guess --games 50 --jobs 1 --seed 8 --json",
    "review game.evf --json",
]
SAME_EXIT_CODE: list[str] = [
    *("--version", "man", "config path", "games", "stats", "review 1", "solve position.mine"),
    *(f"completions {shell}" for shell in ("bash", "elvish", "fish", "powershell", "zsh")),
    *(f"stats --theme {name}" for name in ("dark", "light", "classic", "contrast", "mine")),
    *(f"stats --lang {code}" for code in ("en", "ca", "es")),
    *("export 1 -o game.evf", "export 1 -o game.evf --force", "config init", "review 999"),
    *("solve impossible.mine", "solve missing", "deal --rows 0", "deal --config bad.toml", "--nil"),
]


@dataclass
class Program:
    binary: str
    home: Path

    def run(self, args: str, typed: str = "") -> subprocess.CompletedProcess[bytes]:
        return subprocess.run(
            [self.binary, *args.split()],
            input=typed.encode(),
            cwd=self.home,
            env=environment(str(self.home)),
            capture_output=True,
            timeout=120,
        )

    def text(self, args: str, typed: str = "") -> str:
        done = self.run(args, typed)
        if done.returncode != 0:
            sys.exit(f"{self.binary} {args}: exit {done.returncode}: {done.stderr.decode()}")
        return done.stdout.decode()

    def json(self, args: str) -> list[dict[str, object]]:
        return [json.loads(line) for line in self.text(args).splitlines()]

    def full_screen(self, args: str, *keys: bytes) -> bytes:
        with Session([self.binary, *args.split()], str(self.home)) as session:
            shown = session.drain(0.3, FRAME_END)[1]
            return shown + b"".join(session.press(key, 0.3)[1] for key in keys)

    def copy(self, binary: str, name: str) -> "Program":
        home = self.home.with_name(name)
        shutil.copytree(self.home, home, dirs_exist_ok=True)
        return Program(binary, home)

    def moves_opening(self, game: object, kind: str) -> str:
        """Picks of each safe cell (.) or mine (*). A copy is asked, as a look marks the game."""
        rows = self.copy(self.binary, "look").text(f"export {game} --format text").split()
        shutil.rmtree(self.home.with_name("look"))
        return "".join(
            f"{row} {col}\n"
            for row, line in enumerate(rows, 1)
            for col, cell in enumerate(line, 1)
            if cell == kind
        )

    def finish_last_game(self, kind: str) -> None:
        game = next(game for game in self.json("games --json") if game["status"] == "unfinished")
        self.text("--plain --resume", "board off\n" + self.moves_opening(game["id"], kind))


def write_settings(old: Program) -> None:
    for name, text in FILES.items():
        (old.home / name).write_text(text)
    old.text("config init")
    # An action is given every free letter, so that any new default key meets one of the user's.
    bindings = tomllib.loads(old.text("config show"))["keys"]
    taken = {key for keys in bindings.values() for key in keys}
    letters = string.ascii_lowercase
    free = [key for key in [*letters, *(f"shift+{one}" for one in letters)] if key not in taken]
    with (old.home / CONFIG).open("a") as config:
        config.write("\n[presets.lunch]\nrows = 12\ncols = 14\nmines = 20\n")
    (old.home / "config.toml").write_text(
        f"# pescamines\n[rules]\nquestion_marks = true\n[display]\ntheme = 'mine'\n"
        f"[keys]\nflag = {['f', *free]}\n"
    )
    theme = (ROOT / "tests/frozen/theme-1.0.toml").read_text()
    themes = (old.home / CONFIG).with_name("themes")
    themes.mkdir()
    (themes / "mine.toml").write_text(theme)


def settings(program: Program) -> dict[str, dict[str, object]]:
    return tomllib.loads(program.text("config show"))


def play_games(old: Program) -> None:
    """Won, lost and unfinished; dealt, no-guess, daily and known; with help and without."""
    old.text("--plain --board small.txt", "f 4 1\n1 1\nf 1 6\nf 3 6\n2 5\n2 6\n4 5\n4 6\n4 7\n")
    old.text("--plain --board small.txt", "1 1\n4 1\n")
    old.text("--plain --board small.txt", "1 1\ntip\nodds\n4 1\nundo\n")
    old.text("--plain --board luck.txt", "2 2\n1 1\n")
    # Three that are now judged or scored otherwise: a poor guess, a pick on a flag, and an opening
    # that a wrong flag holds back.
    old.text("--plain --board poor.txt", "1 1\n1 2\n")
    old.text("--plain --board small.txt", "1 1\nf 2 6\n2 6\n4 1\n")
    old.text("--plain --board small.txt", "f 1 1\n1 3\n4 1\n")
    old.text("--plain --seed 1 --beginner", "5 5\n")
    old.finish_last_game(".")
    for board in ("--intermediate", "--expert --no-guess", "-d lunch"):
        for kind in ".*":
            old.text(f"--plain {board}", "5 5\n")
            old.finish_last_game(kind)
    # A win, and then a game that is left for another.
    for is_won in (True, False, True):
        old.text("--plain --rows 20 --cols 20 --mines 70", "5 5\n")
        if is_won:
            old.finish_last_game(".")
    start = old.copy(old.binary, "daily").json("deal --daily --json")[0]["start"]
    old.text("--plain --daily", re.sub(r"[][,]", "", str(start)) + "\n")
    old.finish_last_game(".")
    # A flag, a question mark and a pick, left by a killed program.
    old.full_screen("--expert", b"\x1b[H", b"f", b"l", b"f", b"f", b"9l", b" ")
    old.text("export 1 -o game.evf")
    statuses = [game["status"] for game in old.json("games --json")]
    assert len(statuses) == GAMES and set(statuses) == {"won", "lost", "unfinished"}, statuses


def changes(old: object, new: object, path: str) -> Iterator[tuple[str, str]]:
    """The path of each value in `old` that `new` lacks or has changed, and how."""
    if isinstance(old, dict) and isinstance(new, dict):
        for key, value in old.items():
            if key in new:
                yield from changes(value, new[key], f"{path}.{key}")
            else:
                yield f"{path}.{key}", "it is gone"
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for before, after in zip(old, new, strict=True):
            yield from changes(before, after, path)
    elif isinstance(old, float) and isinstance(new, float):
        if abs(old - new) > 1e-9 and not path.endswith(".seconds"):
            yield path, f"{old} is now {new}"
    elif old != new:
        yield path, f"{old!r:.200} is now {new!r:.200}"


def unversioned(output: bytes) -> bytes:
    """An exported replay names the release that wrote it."""
    return re.sub(rb"Pescamines [0-9.]+", b"Pescamines", output)


def flags(program: Program, command: str) -> set[str]:
    return set(re.findall(r"(?<![\w-])--?[a-zA-Z][\w-]*", program.text(f"{command} --help")))


def differences(old: Program, new: Program) -> Iterator[tuple[str, str]]:
    yield from changes(settings(old), settings(new), "config show")
    listed = old.text("--help").split("Commands:\n")[1].split("\n\n")[0]
    for command in {"", *(line.split()[0] for line in listed.splitlines())} - {"help"}:
        for flag in flags(old, command) - flags(new, command):
            yield f"{command} --help", f"{flag} is gone"
    reviews = [f"review {game['id']} --json" for game in old.json("games --json")]
    for args in SAME_JSON + reviews:
        yield from changes(old.json(args), new.json(args), args.split()[0])
    columns = [one.text("games --csv").splitlines()[0].split(",") for one in (old, new)]
    yield from changes(columns[0], columns[1][: len(columns[0])], "games --csv")
    for args in SAME_OUTPUT + SAME_EXIT_CODE:
        before, after = old.run(args), new.run(args)
        yield from changes(before.returncode, after.returncode, f"{args}: the exit code")
        if args in SAME_OUTPUT:
            assert before.returncode == 0, before
            yield from changes(unversioned(before.stdout), unversioned(after.stdout), args)


def faults_in_play(new: Program) -> Iterator[tuple[str, str]]:
    if CURSOR_COLOUR not in new.full_screen("--resume"):
        yield "--resume", "the cursor lacks the theme's colour"
    new.full_screen("replay 1")
    for _ in range(3):
        new.finish_last_game(".")
    statuses = [game["status"] for game in new.json("games --json")]
    if len(statuses) != GAMES or "unfinished" in statuses:
        yield "--resume", f"after winning each unfinished game, the list has {statuses}"


def main() -> None:
    old_binary, new_binary = (str(Path(name).resolve()) for name in sys.argv[1:])
    with tempfile.TemporaryDirectory() as folder:
        old = Program(old_binary, Path(folder) / "old")
        old.home.mkdir()
        write_settings(old)
        play_games(old)
        new = old.copy(new_binary, "new")
        found = [*differences(old, new), *faults_in_play(new)]
    for path, change in found:
        print("corrected:" if path in CORRECTED else "BROKEN:", f"{path}: {change}")
    if any(path not in CORRECTED for path, _ in found):
        sys.exit(1)
    print("All that the old release made still works.")


if __name__ == "__main__":
    main()
