"""Rules of thumb that a lazy player might try on a drill. The last six are unknown to its maker."""

from collections.abc import Callable

Cell = tuple[int, int]


def chances(position: str, answers: list[list[int]]) -> dict[str, float]:
    """For each rule, the share of the cells that it would choose that are answers."""
    rows = position.splitlines()[1:]
    cells = {(y, x): shown for y, row in enumerate(rows, 1) for x, shown in enumerate(row, 1)}

    def around(at: Cell, symbols: str) -> list[Cell]:
        near = ((at[0] + down, at[1] + right) for down in (-1, 0, 1) for right in (-1, 0, 1))
        return [cell for cell in near if cell != at and cells.get(cell, "?") in symbols]

    covered = [at for at, shown in cells.items() if shown == "H"]
    numbers = {at: around(at, "012345678") for at in covered}
    beside = [at for at in covered if numbers[at]]

    def values(at: Cell) -> list[int]:
        return [int(cells[number]) for number in numbers[at]]

    def needs(at: Cell) -> list[int]:
        return [int(cells[number]) - len(around(number, "F")) for number in numbers[at]]

    def rooms(at: Cell) -> list[int]:
        return [len(around(number, "H")) for number in numbers[at]]

    def risk(at: Cell) -> float:
        return max(need / room for need, room in zip(needs(at), rooms(at), strict=True))

    def from_middle(at: Cell) -> float:
        return (2 * at[0] - len(rows) - 1) ** 2 + (2 * at[1] - len(rows[0]) - 1) ** 2

    def lowest(rank: Callable[[Cell], float]) -> list[Cell]:
        least = min(map(rank, beside))
        return [at for at in beside if rank(at) == least]

    choices = {
        "touches no number": [at for at in covered if not numbers[at]],
        "touches any number": beside,
        "beside the smallest number": lowest(lambda at: min(values(at))),
        "beside the largest number": lowest(lambda at: -max(values(at))),
        "beside the least need": lowest(lambda at: min(needs(at))),
        "beside the most covered": lowest(lambda at: -max(rooms(at))),
        "beside the fewest covered": lowest(lambda at: min(rooms(at))),
        "touches the fewest numbers": lowest(lambda at: len(numbers[at])),
        "touches the most numbers": lowest(lambda at: -len(numbers[at])),
        "smallest sum": lowest(lambda at: sum(values(at))),
        "looks safest": lowest(risk),
        "looks riskiest": lowest(lambda at: -risk(at)),
        "nearest the middle": lowest(from_middle),
        "at the edge": lowest(lambda at: len(around(at, "012345678HF"))),
        "beside a flag": lowest(lambda at: not around(at, "F")),
        "away from flags": lowest(lambda at: bool(around(at, "F"))),
        "first in reading order": beside[:1],
        "farthest from the middle": lowest(lambda at: -from_middle(at)),
        "largest sum": lowest(lambda at: -sum(values(at))),
        "touches only 1s": lowest(lambda at: max(values(at))),
        "fewest covered neighbours": lowest(lambda at: len(around(at, "H"))),
        "most covered neighbours": lowest(lambda at: -len(around(at, "H"))),
    }
    return {
        name: sum(list(at) in answers for at in chosen) / max(len(chosen), 1)
        for name, chosen in choices.items()
    }
