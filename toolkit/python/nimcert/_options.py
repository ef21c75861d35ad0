"""Games that are given by their options: a function, a dict or a NetworkX digraph."""
from collections.abc import Callable, Iterable, Iterator, Mapping, MutableMapping
from typing import Any

from ._errors import InputError
from ._networkx import NTerminal, PTerminal, is_networkx, marks_of, options_in
from ._values import Sum


def is_function(game: Any) -> bool:
    return callable(game) and not isinstance(game, Mapping) and not is_networkx(game)


def options_in_dict(lists: Mapping[Any, Iterable[Any]], position: Any) -> Iterable[Any]:
    """A stored iterator would be empty when it is read again, so a list takes its place."""
    options = lists.get(position, ())
    if not isinstance(options, Iterator) or lists[position] is not options:
        return options
    if not isinstance(lists, MutableMapping):
        raise InputError(f"the options of {position!r} are an iterator, which can be read only once; give a list")
    kept = list(options)
    lists[position] = kept
    return kept


def function_of(game: Any) -> Callable[[Any], Iterable[Any]]:
    if is_networkx(game):
        return options_in(game)
    if isinstance(game, Mapping):
        return lambda position: options_in_dict(game, position)
    if not callable(game):
        raise TypeError("a game is a function, a dict, a NetworkX digraph, rule text, a built-in name or a path")
    options: Callable[[Any], Iterable[Any]] = game
    return options


def default_play(game: Any) -> str:
    if is_networkx(game):
        return "mixed" if marks_of(game) else "normal"
    lists = game.values() if isinstance(game, Mapping) else ()
    return "mixed" if any(isinstance(options, (NTerminal, PTerminal)) for options in lists) else "normal"


def stranger_among(positions: Iterable[Any], game: Any) -> str | None:
    """Words on the first that a dict or a digraph does not have. In a dict, it would pass for a terminal."""
    if is_function(game):
        return None
    options = function_of(game)
    keyless = [position for position in positions if position not in game and not isinstance(position, Sum)]
    if not keyless:
        return None
    known = {option for position in list(game) for option in options(position)}
    known |= {part for option in known if isinstance(option, Sum) for part in option.parts}
    return next((f"the game has no position {position!r}" for position in keyless if position not in known), None)


def require_positions_of(game: Any, positions: Iterable[Any]) -> None:
    if words := stranger_among(positions, game):
        raise InputError(words)
