"""The best move in a sum of tokens, in one game or several."""
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from . import _native
from ._errors import InputError
from ._games import Game, Params, game_of
from ._results import Play
from ._search import game_to_search
from ._spelling import expression
from ._values import Outcome, Unknown, Value


class Move(NamedTuple):
    """The token on `position` goes to `option`. `summand` is 0 for the first game, and counts on through `plus`."""
    position: Any
    option: Any
    summand: int = 0


@dataclass(frozen=True)
class BestMove:
    """`move` wins or holds the draw, or is None. `moves` has all such moves, if they were asked for.

    `method` names how each game was settled: "formula", "period", "monoid", "search", "table" or "claim".
    """
    value: Value | None
    outcome: Outcome
    move: Move | Unknown | None
    moves: list[Move] | Unknown | None
    method: str


def summand_of(game: Any, positions: Sequence[Any], params: Params | None, limit: int | None) -> tuple[Game, list[str]]:
    given = game_to_search(game, params)
    if given is None:
        if not positions:
            raise InputError("name a position of the game")
        explored = game_of(game, starts=positions, limit=limit)
        return explored, [str(explored._for_native_code(position)) for position in positions]
    if not given._has_rules:
        return given, [str(position) for position in positions]
    return game_of(given, limit=limit), [expression(position) for position in positions]


def move(game: Any, *positions: Any, plus: Iterable[Sequence[Any]] = (), play: Play | None = None,
         all_moves: bool = False, use_claim: bool = False, params: Params | None = None,
         limit: int | None = None) -> BestMove:
    """For a token on each of the positions, or on the game's start, by the cheapest method that is sound.

    game:       whatever `solve` takes
    plus:       further games, each followed by its positions, as in plus=[("nim", 3), ("kayles", 5, 7)]
    use_claim:  takes the values from the rules' `claim value`, as given: nothing here proves it
    params:     for the first game; give any other as `load(game, params=...)`
    """
    summands = [summand_of(game, positions, params, limit)]
    for further in plus:
        if isinstance(further, str):
            raise TypeError(f"plus= takes a list of games with their positions, as in plus=[({further!r}, 3)]")
        summands.append(summand_of(further[0], further[1:], None, limit))
    games = [given for given, _ in summands]
    play_asked = play or ("mixed" if any(given._play(None) == "mixed" for given in games) else "normal")
    value, outcome, best, moves, method = _native.best_move(
        [(given._subject, tokens) for given, tokens in summands], play_asked, all_moves, use_claim)

    def for_the_user(plain: "_native.PlainMove") -> Move:
        summand, position, parts = plain
        return Move(games[summand]._position(position), games[summand]._option(parts), summand)

    return BestMove(value, outcome, for_the_user(best) if isinstance(best, tuple) else best,
                    list(map(for_the_user, moves)) if isinstance(moves, list) else moves, method)
