"""Positions as sets, and the games of sets and of values. `**scope` stands for the keywords of `solve`."""
import operator
from collections.abc import Iterable
from typing import Any

from . import _native
from ._errors import InputError
from ._games import listed, natural
from ._progress import working
from ._tables import Table
from ._values import UNKNOWN, Infinite
from ._whole import Options, options_at, whole_of


@working("working on the sets")
def braces(game: Any, position: Any, *, characters: int = 1_000_000, **scope: Any) -> str:
    """The position as the set of its options, such as "{{},{{}}}". A longer text raises LimitError."""
    whole = whole_of(game, scope, [position])
    return whole.native.braces(whole.places([position])[0], natural(characters))


@working("working on the sets")
def ackermann(game: Any, position: Any, *, characters: int = 1_000_000, **scope: Any) -> int:
    """The sum of 2 ** m over the numbers m of the options. A number with more digits raises LimitError."""
    whole = whole_of(game, scope, [position])
    return sum(1 << bit for bit in whole.native.ackermann_bits(whole.places([position])[0], natural(characters)))


@working("working on the sets")
def sets(game: Any, positions: Iterable[Any] | None = None, *, characters: int = 1_000_000, **scope: Any) -> Table:
    """The braces and the Ackermann number of these positions, or of all. What is too long is UNKNOWN."""
    roots = None if positions is None else listed(positions)
    whole = whole_of(game, scope, roots)
    places = list(range(len(whole.positions))) if roots is None else whole.places(roots)
    rows = []
    for place, (text, bits) in zip(places, whole.native.sets(places, natural(characters))):
        number = UNKNOWN if bits is None else sum(1 << bit for bit in bits)
        rows.append((whole.positions[place], UNKNOWN if text is None else text, number))
    return Table(["position", "braces", "ackermann"], rows)


def as_options(native: _native.WholeGame) -> Options:
    names = native.positions()
    return options_at(native, names, range(len(names)))


def game_of_set(given: str | int) -> Options:
    """Of a set in braces, or of its Ackermann number. The positions are strings, and the set is the first."""
    if isinstance(given, str):
        return as_options(_native.WholeGame.of_set(given))
    if operator.index(given) < 0:
        raise InputError("an Ackermann number is not negative")
    bits = [place for place, digit in enumerate(reversed(bin(given))) if digit == "1"]
    return as_options(_native.WholeGame.of_bits(bits))


def game_of_value(value: int | Infinite | str) -> Options:
    """Of a number, an Infinite, or a text such as "inf(0,2)". The positions are strings; the first has the value."""
    return as_options(_native.WholeGame.of_value(str(value if isinstance(value, (Infinite, str)) else natural(value))))
