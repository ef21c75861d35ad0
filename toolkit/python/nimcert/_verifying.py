"""The verdict on a stored certificate, for a game in any form."""
import os
from collections.abc import Iterable
from typing import Any

from . import _native, _progress
from ._checking import STATUSES, Verdict, verdict_of
from ._errors import InputError
from ._games import NOT_GIVEN, Game, game_of, is_name, is_rule_text, listed
from ._options import is_function, require_positions_of
from ._output import Path
from ._programs import Copies, Run, as_argument, flags, program
from ._progress import working
from ._spelling import Params, expression, settings
from ._values import Play


def as_arguments(game: Any, params: Params | None, copies: Copies, role: str) -> list[str]:
    """The game for a command, and the flags with which it is read. A file is passed on as it is."""
    if is_name(game):
        return [as_argument(game), *copies.flags_for(settings(params))]
    if is_rule_text(game):
        return [str(copies.file(f"{role}.rules", "<rules>", game)), *copies.flags_for(settings(params))]
    given = game_of(game, params=params)
    if given._source is not None:
        return [*given._source, *copies.flags_for(given._subject.settings())]
    if rules := given._subject.rules():
        return [str(copies.file(f"{role}.rules", "<rules>", rules)), *copies.flags_for(given._subject.settings())]
    return [graph_file(given, copies, role)]


def graph_file(game: Game, copies: Copies, role: str) -> str:
    return str(copies.file(f"{role}.game", f"<{role}>", game._for_files.graph_text(b"", "game")))


def name_of(game: Any, position: Any) -> str:
    if isinstance(game, (str, os.PathLike, Game)):
        return expression(position)
    require_positions_of(game, [position])
    return game_of(game)._name_in_files(position)


@working("checking")
def verify(game: Any, certificate: Path, *, expect: str | None = None, params: Params | None = None,
           start: Any = NOT_GIVEN, upto: Any = None, for_: str | None = None, at: str | None = None,
           tokens: Iterable[Any] = (), target: Any = None, play: Play | None = None, timeout: float | None = None,
           verified: bool = False, shard: tuple[int, int] | None = None) -> Verdict:
    """Chooses the checker for a certificate or a proof in Coq, and converts the game if that checker cannot read it.

    game:                   a path, a built-in name, rule text, what `load` returned, a dict or a NetworkX digraph
    expect:                 demands this kind of certificate
    start, upto, for_, at:  demand that these positions are settled
    tokens:                 has the verdict state the outcome of this sum
    target:                 for a map, the game that it leads to
    play, timeout:          for a proof in Coq: the play that is demanded, and the seconds that Coq may take
    verified:               runs the checker that is proved in Coq
    shard:                  (i, k) checks every kth row of a search, from the ith on; see `join_shards`
    """
    if verified:
        program("nimcert-check-verified")
    if is_function(game):
        raise InputError("the checker cannot call a function; verify the file that `write_game` has written")
    demands = flags(expect=expect, start=None if start is NOT_GIVEN else expression(start), for_=for_, at=at,
                    upto=None if upto is None else expression(upto).strip("[]"), play=play, timeout=timeout,
                    verified=verified, shard=None if shard is None else "{}/{}".format(*shard))
    sum_of = [name_of(game, token) for token in listed(tokens)]
    with Copies() as copies:
        name, *reading = as_arguments(game, params, copies, "graph")
        if is_name(target):
            demands += ["--target", as_argument(target)]
        elif target is not None:
            demands += ["--target", graph_file(game_of(target), copies, "target")]
        run = copies.run("nimcert", "verify", name, as_argument(certificate), *reading, *demands,
                         *_progress.thread_flags, *(["--tokens", *sum_of] if sum_of else []))
        return verdict_of(run, copies)


def join_shards(verdicts: Iterable[Verdict]) -> Verdict:
    """Of the shards 1 to k, in order. It is an acceptance only if each holds, and all have read the same files."""
    codes = {status: code for code, status in STATUSES.items()}
    status, report = _native.verdict_of_shards([(codes[verdict.status], verdict.report) for verdict in verdicts])
    return verdict_of(Run(status, report, ""))
