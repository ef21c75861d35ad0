"""Games as texts and as dicts, and the built-in games. `**scope` stands for the keywords of `solve`."""
import os
from dataclasses import dataclass
from typing import Any, Literal

from . import _native
from ._errors import InputError
from ._games import game_in_scope, game_to_search
from ._output import Path, write_whole
from ._progress import working
from ._spelling import Params
from ._tables import Table, table_of_report
from ._whole import MarkedOptions, whole_of, with_marks

GraphFormat = Literal["game", "edges", "adjacency", "json", "dot", "graphml", "digraph6"]


@working("writing out")
def write_out(game: Any, **scope: Any) -> MarkedOptions:
    """The options of every position that can be reached. Every function takes it as a game, with its marks."""
    whole = whole_of(game, scope)
    return with_marks(whole.options(range(len(whole.positions))), whole.native, whole.positions)


@working("writing out")
def convert(game: Any, path: Path | None = None, *, to: GraphFormat | None = None, **scope: Any) -> str:
    """The graph as the text of a file: by default in the format of the path's extension, or else as a game file."""
    text = game_in_scope(game, scope)._for_files.graph_text(os.fsencode(path or "game.game"), to)
    if path is not None:
        write_whole(path, text.encode())
    return text


def games() -> Table:
    """An example of each built-in game, and its rules in a line."""
    return table_of_report(_native.games())


def rules_of(game: str, *, board: bool = False) -> str:
    """The rule text of a built-in game. With `board`, that which `search` uses for Cram and Node-Kayles."""
    if not board:
        return _native.built_in_rules(game)
    rules = _native.board_rules("builtin:" + game.removeprefix("builtin:"))
    if rules is None:
        raise InputError("board= is for cram:RxC and node-kayles:FILE")
    return rules


def rule_library() -> str:
    """The functions that all rules may use, in the rule language."""
    return _native.rule_library()


@dataclass(frozen=True)
class Outline:
    """The names of the coordinates, the start if there is one, and the cells if the game is a board."""
    coordinates: list[str]
    start: Any
    cells: list[Any] | None


def outline(game: Any, *, params: Params | None = None) -> Outline:
    """The form of the positions of rules. Nothing is solved."""
    given = game_to_search(game, params)
    if given is None or not given._has_rules:
        raise InputError("only rules have an outline")
    return Outline(*_native.outline(given._subject))
