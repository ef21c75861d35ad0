"""Solves impartial games, cycles included, with certificates that an independent checker verifies.

>>> result = solve(lambda n: range(max(n - 2, 0), n), start=10)
>>> result[10].value, result[10].move
(1, 9)
"""
from ._category import Congruence, coequaliser, equaliser, join, kernel, meet, quotient_by, subgame
from ._checking import Verdict, check
from ._errors import InputError, LimitError, Refuted
from ._games import Game, load
from ._heaps import Period, Sequence, period, sequence
from ._monoids import Monoid, monoid
from ._moves import BestMove, Move, move
from ._native import version as __version__
from ._results import Quotient, Result, Row, solve
from ._search import Found, search
from ._sets import ackermann, braces, game_of_set, game_of_value
from ._valuations import mex_labellings, valuation
from ._values import UNKNOWN, Advice, Infinite, Sum, Unknown

__all__ = ["Advice", "BestMove", "Congruence", "Found", "Game", "Infinite", "InputError", "LimitError", "Monoid",
           "Move", "Period", "Quotient", "Refuted", "Result", "Row", "Sequence", "Sum", "UNKNOWN", "Unknown", "Verdict",
           "__version__", "ackermann", "braces", "check", "coequaliser", "equaliser", "game_of_set", "game_of_value",
           "join", "kernel", "load", "meet", "mex_labellings", "monoid", "move", "period", "quotient_by", "search",
           "sequence", "solve", "subgame", "valuation"]
