"""The solver's win rates, and how far they are above those of an older build on the same boards.

Usage: wins.py [--older BINARY] [--games N] [BOARD...]
"""

import argparse
import json
import subprocess
from math import sqrt
from statistics import mean, stdev

from session import BINARY

BOARDS: list[str] = ["beginner", "intermediate", "expert"]
# Games are played in batches, each from one seed. Both builds get the same boards from a seed, so
# the luck of the deal drops out of the difference between their wins.
BATCH: int = 500
# The solver was not tuned on the boards of this seed or of those after it.
FIRST_SEED: int = 83_000_000
# The standard deviations that hold 95% of a normal distribution.
Z: float = 1.96


def rates(binary: str, board: str, rule: str, games: int) -> list[float]:
    """The percentage won of each batch."""
    command = [binary, "autoplay", "--config", "/dev/null", "--json", f"--{board}"]
    command += ["--first-pick", rule, "--games", str(BATCH), "--seed"]
    seeds = range(FIRST_SEED, FIRST_SEED + games // BATCH)
    outputs = (subprocess.check_output([*command, str(seed)]) for seed in seeds)
    return [100 * json.loads(output)["wins"] / BATCH for output in outputs]


def margin(batches: list[float]) -> float:
    """Half the width of the 95% interval of the mean."""
    return Z * stdev(batches) / sqrt(len(batches))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--older", help="the binary to compare with")
    parser.add_argument("--games", type=int, default=100_000)
    parser.add_argument("boards", nargs="*", default=BOARDS)
    args = parser.parse_args()
    if args.games < 2 * BATCH:
        parser.error(f"an interval needs at least {2 * BATCH} games")
    for board in args.boards:
        for rule in ["safe", "opening"]:
            ours = rates(str(BINARY), board, rule, args.games)
            line = f"{board}, {rule}: {mean(ours):.2f}% ± {margin(ours):.2f}"
            if args.older:
                older = rates(args.older, board, rule, args.games)
                gains = [new - old for new, old in zip(ours, older, strict=True)]
                line += f"; older {mean(older):.2f}%; gain {mean(gains):+.2f} ± {margin(gains):.2f}"
            print(line, flush=True)


if __name__ == "__main__":
    main()
