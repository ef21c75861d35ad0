"""Solves impartial games, cycles included, with certificates that an independent checker verifies.

>>> result = solve(lambda n: range(max(n - 2, 0), n), start=10)
>>> result[10].value, result[10].move
(1, 9)
"""
from ._campaigns import Campaign, Crosscheck, Failure, campaign, crosscheck, crosscheck_conditions, theorems
from ._category import Congruence, coequaliser, equaliser, join, kernel, meet, quotient_by, subgame
from ._census import Counts, count, count_lattices, enumerate_games
from ._checking import Verdict, check
from ._claims import Box, Counterexample, Guess, Proof, guess, prove
from ._errors import InputError, LimitError, Refuted
from ._files import Outline, convert, games, outline, rule_library, rules_of, write_out
from ._games import Game, load
from ._heaps import Period, Sequence, period, sequence
from ._monoids import Monoid, monoid
from ._moves import BestMove, Move, move, options
from ._native import version as __version__
from ._pictures import Picture, draw, draw_phases
from ._progress import configure
from ._quotients import Quotient, quotient
from ._results import Result, Row, solve
from ._search import Found, search
from ._sets import ackermann, braces, game_of_set, game_of_value, sets
from ._structure import Lattice, Reduction, Sublattice, congruences, reduce
from ._sweeps import Sweep, Verdicts, sweep
from ._tables import Table
from ._trees import Chances, Confirmation, Escape, Tree, confirm_tree, stable_law, tree, tree_sweep, tree_thresholds
from ._two_games import Comparison, Map, check_map, combine, compare, find_map
from ._valuations import mex_labellings, valuation
from ._values import UNKNOWN, Advice, Infinite, Outcome, Play, Sum, Unknown, Value
from ._verifying import join_shards, verify

__all__ = ["Advice", "BestMove", "Box", "Campaign", "Chances", "Comparison", "Confirmation", "Congruence",
           "Counterexample", "Counts", "Crosscheck", "Escape", "Failure", "Found", "Game", "Guess", "Infinite",
           "InputError", "Lattice", "LimitError", "Map", "Monoid", "Move", "Outcome", "Outline", "Period", "Picture",
           "Play", "Proof", "Quotient", "Reduction", "Refuted", "Result", "Row", "Sequence", "Sublattice", "Sum",
           "Sweep", "Table", "Tree", "UNKNOWN", "Unknown", "Value", "Verdict", "Verdicts", "__version__", "ackermann",
           "braces", "campaign", "check", "check_map", "coequaliser", "combine", "compare", "configure", "confirm_tree",
           "congruences", "convert", "count", "count_lattices", "crosscheck", "crosscheck_conditions", "draw",
           "draw_phases", "enumerate_games", "equaliser", "find_map", "game_of_set", "game_of_value", "games", "guess",
           "join", "join_shards", "kernel", "load", "meet", "mex_labellings", "monoid", "move", "options", "outline",
           "period", "prove", "quotient", "quotient_by", "reduce", "rule_library", "rules_of", "search", "sequence",
           "sets", "solve", "stable_law", "subgame", "sweep", "theorems", "tree", "tree_sweep", "tree_thresholds",
           "valuation", "verify", "write_out"]
