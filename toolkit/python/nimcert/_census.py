"""How many small games there are, and which."""
import decimal
import json
from collections.abc import Iterator
from dataclasses import dataclass

from . import _native
from ._display import shown
from ._errors import InputError, warn
from ._games import natural, within
from ._progress import working
from ._tables import Table, table_of
from ._values import UNKNOWN, Unknown
from ._whole import Options


@dataclass(frozen=True)
class Counts:
    """Of the simple rulegraphs, and of those among them that have one source."""
    rulegraphs: int | Unknown
    gamegraphs: int

    def __repr__(self) -> str:
        rulegraphs = self.rulegraphs if self.rulegraphs is UNKNOWN else shown(self.rulegraphs)
        return f"Counts(rulegraphs={rulegraphs}, gamegraphs={shown(self.gamegraphs)})"


def census(positions: int | None, birthday: int | None) -> tuple[bool, int]:
    """Whether it is by birthday, and the number."""
    if positions is not None and birthday is None:
        return False, within("positions", positions, 1, 10 ** 9)
    if birthday is not None and positions is None:
        return True, within("birthday", birthday, 0, 10 ** 9)
    raise InputError("give either positions= or birthday=")


def number_in(digits: str) -> int:
    return int(decimal.Decimal(digits))  # int refuses a text of over 4,300 digits


@working("counting")
def count(positions: int | None = None, *, birthday: int | None = None, limit: int = 200) -> Counts:
    """Up to isomorphism, with exactly so many positions, or exactly this birthday. `limit` is the most positions."""
    rulegraphs, why_not, gamegraphs = _native.count(*census(positions, birthday), within("limit", limit, 1, 100_000))
    if rulegraphs is None:
        warn(why_not)
    return Counts(UNKNOWN if rulegraphs is None else number_in(rulegraphs), number_in(gamegraphs))


def of_digraph6(line: str) -> Options:
    """Of at most 62 positions."""
    size = ord(line[1]) - 63
    bits = "".join(f"{ord(letter) - 63:06b}" for letter in line[2:])
    return {u: [v for v in range(size) if bits[u * size + v] == "1"] for u in range(size)}


@working("enumerating")
def enumerate_games(positions: int | None = None, *, birthday: int | None = None, gamegraphs: bool = False,
                    limit: int = 10_000_000) -> Iterator[Options]:
    """Each simple rulegraph once, or only the gamegraphs. More than `limit` raise LimitError beforehand."""
    return map(of_digraph6, _native.enumerate(*census(positions, birthday), gamegraphs, natural(limit)).split())


@working("counting")
def count_lattices(positions: int, *, limit: int | None = None) -> Table:
    """All rulegraphs with so many positions, simple or not, by their lattice of congruences. An example is a game."""
    most = None if limit is None else natural(limit)
    summary, text = _native.count_lattices(within("positions", positions, 1, 10 ** 9), most)
    return table_of([{**row, "example": of_digraph6(row["example"])} for row in json.loads(text)["rows"]], summary)
