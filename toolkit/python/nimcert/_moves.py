"""The options of a position, and the best move in a sum of tokens, in one game or several."""
import itertools
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from . import _native
from ._claims import prove
from ._errors import InputError, LimitError, warn
from ._games import NOT_GIVEN, Game, game_of, game_to_search, natural
from ._options import function_of, require_positions_of
from ._progress import working
from ._spelling import Params, expression
from ._values import Outcome, Play, Unknown, Value


class Move(NamedTuple):
    """The token on `position` goes to `option`. `summand` is 0 for the first game, and counts on through `plus`."""
    position: Any
    option: Any
    summand: int = 0


@dataclass(frozen=True)
class BestMove:
    """`move` wins or holds the draw, or is None. `moves` has all such moves, if they were asked for.

    `method` names how each game was settled: "formula", "period", "monoid", "search", "table" or "claim".
    With `use_claim`, `claim` is "proved" if every claim is, and else "given": the answer is only as true as they are.
    """
    value: Value | None
    outcome: Outcome
    move: Move | Unknown | None
    moves: list[Move] | Unknown | None
    method: str
    claim: Literal["proved", "given"] | None = field(default=None, repr=False)


def summand_of(game: Any, positions: Sequence[Any], params: Params | None, limit: int | None) -> tuple[Game, list[str]]:
    given = game_to_search(game, params)
    if given is None:
        if not positions:
            raise InputError("name a position of the game")
        require_positions_of(game, positions)
        explored = game_of(game, starts=positions, limit=limit)
        return explored, [str(explored._for_native_code(position)) for position in positions]
    if not given._has_rules:
        return given, [str(position) for position in positions]
    return game_of(given, limit=limit), [expression(position) for position in positions]


def is_claim_proved(game: Game) -> bool:
    """After a short attempt. Raises InputError if the claim is refuted."""
    claim = f"the claim of {game._title}"
    try:
        proof = prove(game, play="normal", timeout=0.5)
    except (FileNotFoundError, LimitError):
        proof = None
    if proof is not None and proof.status == "refuted":
        raise InputError(f"{claim} is refuted: {proof.reason}")
    if not proof:
        warn(f"{claim} is taken as given, and the answer is only as true as that")
    elif proof.counter is not None:
        warn(f"{claim} is proved, but the move is sure to make progress only with the line 'counter {proof.counter}'")
    return bool(proof)


@working("finding the move")
def move(game: Any, *positions: Any, plus: Iterable[Sequence[Any]] = (), play: Play | None = None,
         all_moves: bool = False, use_claim: bool = False, params: Params | None = None,
         limit: int | None = None) -> BestMove:
    """For a token on each of the positions, or on the game's start, by the cheapest method that is sound.

    game:       whatever `solve` takes
    plus:       further games, each followed by its positions, as in plus=[("nim", 3), ("kayles", 5, 7)]
    use_claim:  takes the values from the rules' `claim value`, after a short attempt to prove it
    params:     for the first game; give any other as `load(game, params=...)`
    """
    summands = [summand_of(game, positions, params, limit)]
    for further in plus:
        if isinstance(further, str):
            raise TypeError(f"plus= takes a list of games with their positions, as in plus=[({further!r}, 3)]")
        summands.append(summand_of(further[0], further[1:], None, limit))
    games = [given for given, _ in summands]
    play_asked = play or ("mixed" if any(given._play(None) == "mixed" for given in games) else "normal")
    claim: Literal["proved", "given"] | None = None
    if use_claim and play_asked == "normal":
        proved = [is_claim_proved(given) for given in games if _native.claims_a_value(given._subject)]
        claim = "proved" if all(proved) else "given"
    value, outcome, best, moves, method = _native.best_move(
        [(given._subject, tokens) for given, tokens in summands], play_asked, all_moves, use_claim)

    def for_the_user(plain: "_native.PlainMove") -> Move:
        summand, position, parts = plain
        return Move(games[summand]._position(position), games[summand]._option(parts), summand)

    return BestMove(value, outcome, for_the_user(best) if isinstance(best, tuple) else best,
                    list(map(for_the_user, moves)) if isinstance(moves, list) else moves, method, claim)


@working("listing the options")
def options(game: Any, position: Any = NOT_GIVEN, *, params: Params | None = None, limit: int = 1_000_000) -> list[Any]:
    """Of a position, or of the game's start. Nothing is solved. More than `limit` raise LimitError."""
    given = game_to_search(game, params)
    if given is None:
        if position is NOT_GIVEN:
            raise InputError("name a position of the game")
        require_positions_of(game, [position])
        found = list(itertools.islice(function_of(game)(position), natural(limit) + 1))
        if len(found) > limit:
            raise LimitError(f"the position has more than {limit} options; limit= raises that")
        return found
    given, tokens = summand_of(given, [] if position is NOT_GIVEN else [position], None, None)
    return [given._option(parts) for parts in _native.options((given._subject, tokens), natural(limit))]
