"""Formulas for all positions: guessing one, proving it, and having Coq check the proof."""
import ast
import os
import pathlib
import re
from dataclasses import dataclass, field
from typing import Any, Literal

from ._checking import Verdict, verdict_of, write_game
from ._display import as_html, html_table, paragraph, preformatted
from ._errors import InputError, LimitError, warn
from ._games import Game, coordinates, load, natural
from ._output import Path, write_whole
from ._programs import Copies, Run, flags
from ._progress import stage, working
from ._spelling import Params
from ._tables import Table, table_of
from ._values import UNKNOWN, Infinite, Play, Unknown


@dataclass(frozen=True)
class Box:
    """Where a claim was compared with play: so many `positions` up to a corner, of which some may be `unsettled`."""
    upto: Any
    positions: int
    unsettled: int
    least: Any = None
    """The other corner, if that is known."""


def position_spelled(text: str) -> Any:
    """As a report in JSON has it: 5, "3,5", "[3,1]" or "2,{1,4}"."""
    def value(node: ast.expr) -> Any:
        if isinstance(node, ast.Dict):
            return frozenset()
        if isinstance(node, (ast.Set, ast.List, ast.Tuple)):
            return (frozenset if isinstance(node, ast.Set) else tuple)(map(value, node.elts))
        return node.id == "true" if isinstance(node, ast.Name) else ast.literal_eval(node)

    return value(ast.parse(text, mode="eval").body) if text else None


def box_of(given: dict[str, Any] | None) -> Box | None:
    if given is None:
        return None
    return Box(position_spelled(given["upto"]), given["positions"], given["unsettled"],
               position_spelled(given.get("from", "")))


def answer_spelled(text: str) -> int | Infinite | str:
    if infinite := re.fullmatch(r"inf\(([\d,]*)\)", text):
        return Infinite(frozenset(map(int, re.findall(r"\d+", infinite[1]))))
    return int(text) if re.fullmatch(r"-?\d+", text) else text


@dataclass(frozen=True)
class Counterexample:
    """At this position the claim gives one value or outcome, and solving the game another."""
    position: Any
    claimed: int | Infinite | str
    truth: int | Infinite | str


def rules_of_claims(game: Any, params: Params | None) -> Game:
    if isinstance(game, (str, os.PathLike)):
        game = load(game, params=params)
    elif params is not None:
        raise InputError("params= does not apply to this game")
    if not (isinstance(game, Game) and game._has_rules):
        raise InputError("a formula for all positions needs a game that is given by rules")
    return game


def arguments_for(game: Game, copies: Copies) -> list[str]:
    rules = copies.file("game.rules", "<rules>", game._subject.rules() or "")
    return [str(rules), *copies.flags_for(game._subject.settings())]


def corner(upto: Any) -> str | None:
    return None if upto is None else ",".join(map(str, coordinates(upto) or ()))


MEANINGS = {"proved": "It holds at every position, if the provers are trusted. No checker has verified it yet.",
            "observed": "It agrees with play as far as that was solved. It is not proved.",
            "refuted": "The claim is false.",
            "unknown": "Nothing is settled."}


def agreement(box: Box | None) -> str:
    return "" if box is None else paragraph(f"Play was solved at {box.positions - box.unsettled:,} positions.")


@dataclass(frozen=True)
class Proof:
    """What became of a claim. True only if it is proved, which rests on the provers that are `trusted`.

    `obligations` has the steps of the induction, and `obligation` names the first that was not shown. `counter` is a
    measure of progress that had to be found.
    """
    status: Literal["proved", "refuted", "observed", "unknown"]
    reason: str
    play: str
    counterexample: Counterexample | None
    obligation: str | None = field(repr=False)
    checked: Box | None = field(repr=False)
    counter: str | None = field(repr=False)
    trusted: tuple[str, ...] = field(repr=False)
    obligations: Table = field(repr=False, compare=False)
    _game: Game = field(repr=False, compare=False)
    _flags: list[str] = field(repr=False, compare=False)

    def __bool__(self) -> bool:
        return self.status == "proved"

    def _repr_html_(self) -> str:
        steps = self.obligations
        return as_html(paragraph(MEANINGS[self.status], lead=self.status.upper()),
                       paragraph(f"In {self.play} play: {self.reason}"), "" if self else agreement(self.checked),
                       html_table(steps.columns, steps.rows, len(steps)) if steps.rows else "")

    def _for_coq(self, copies: Copies) -> pathlib.Path:
        if not self:
            raise InputError(f"the status is {self.status}, so there is no proof for Coq")
        path = copies.path("proof.v", "<proof>")
        run = copies.ask_provers("prove", *arguments_for(self._game, copies), *self._flags, "--coq", path)
        run.answer()
        if run.status != 0:
            raise LimitError(run.notes[-1] if run.notes else "no proof for Coq is written")
        return path

    @working("writing the proof for Coq")
    def write_certificate(self, path: Path) -> None:
        """The theorem and its proof, as a .v file. That needs no Coq. A claim that is not linear raises LimitError."""
        with Copies() as copies:
            write_whole(path, self._for_coq(copies).read_bytes())

    def write_game(self, path: Path) -> None:
        """The .rules file that goes with it."""
        write_game(self._game, path)

    @working("writing the proof for Coq")
    def verify(self, *, timeout: float | None = None) -> Verdict:
        """Has Coq, which must be installed, check that proof. The verdict rests on no prover."""
        with Copies() as copies:
            proof = self._for_coq(copies)
            rules, *parameters = arguments_for(self._game, copies)
            stage("Coq is checking the proof")
            run = copies.run("nimcert-check-coq", rules, proof, *parameters, *flags(play=self.play, timeout=timeout))
            return verdict_of(run, copies)


@dataclass(frozen=True)
class Guess:
    """A formula, as `claim` lines; or UNKNOWN. True only if it is proved, and not if it is only observed.

    `observed_values` is a claim about values that is only observed, beside a proved one about P-positions. `rules` is
    the rule text with the claim, and with the parameters written in. A guess along a family has none, but `rows`.
    """
    status: Literal["proved", "observed", "unknown"]
    claim: str | Unknown
    reason: str
    play: str = field(repr=False)
    observed_values: str | None = field(repr=False)
    counter: str | None = field(repr=False)
    trusted: tuple[str, ...] = field(repr=False)
    fitted: Box | None = field(repr=False)
    checked: Box | None = field(repr=False)
    rules: str | None = field(repr=False)
    rows: Table | None = field(repr=False, compare=False)

    def __bool__(self) -> bool:
        return self.status == "proved"

    def _repr_html_(self) -> str:
        values = "" if self.observed_values is None else paragraph(self.observed_values, lead="Only observed")
        return as_html("" if self.claim is UNKNOWN else preformatted(str(self.claim)),
                       paragraph(MEANINGS[self.status], lead=self.status.upper()),
                       paragraph(f"In {self.play} play: {self.reason}"), "" if self else agreement(self.checked),
                       values)


def play_of(game: Game, play: str | None) -> str:
    return game._play("misere" if play == "misère" else play)


def pass_new_notes_on(run: Run) -> None:
    """What concerns the rules was said when they were read."""
    notes = [note for note in run.notes if "<rules>" not in note and not note.startswith("there is no claim")]
    for note in notes:
        warn(note)


@working("guessing")
def guess(game: Any, *, upto: Any = None, params: Params | None = None, play: Play | None = None,
          for_: str | None = None, at: str | None = None, timeout: float | None = None) -> Guess:
    """Finds a closed form for the values or the P-positions of rules, and tries to prove it.

    upto:      the box to fit; by default ever larger ones
    for_, at:  guesses along this family, as in for_="n in 0..", at="(1, n)"
    timeout:   the prover's work on each obligation, in seconds that are counted in steps; by default 3
    """
    given = rules_of_claims(game, params)
    chosen = play_of(given, play)
    with Copies() as copies:
        heap_game = given._subject.native_name()
        arguments = [f"builtin:{heap_game}"] if heap_game else arguments_for(given, copies)
        claimed = copies.path("claimed.rules", "<claimed rules>")
        run = copies.ask_provers("guess", *arguments, *flags(upto=corner(upto), play=chosen, for_=for_, at=at,
                                                             timeout=timeout, output=for_ is None and claimed))
        found = run.answer()
        rules = claimed.read_text(encoding="utf-8") if claimed.exists() else None
    pass_new_notes_on(run)
    return Guess(found["status"], found["claim"] or UNKNOWN, found["reason"], chosen, found["observed_values"],
                 found["counter"], tuple(found["trusted"]), box_of(found["fitted"]), box_of(found["checked"]), rules,
                 table_of(found["rows"]) if "rows" in found else None)


@working("proving")
def prove(game: Any, *, params: Params | None = None, play: Play | None = None, upto: Any = None,
          limit: int | None = None, timeout: float | None = None, smt2: Path | None = None) -> Proof:
    """Settles the claim of some rules, or that of a Guess, for all positions.

    upto:     only compares the claim with play in this box
    limit:    how many positions to explore beyond a box
    timeout:  the work on each obligation, in seconds that are counted in steps; by default 10
    smt2:     a folder, which gets each obligation for any solver
    """
    asked: str | None = play
    if isinstance(game, Guess):
        if game.rules is None:
            raise InputError("this guess has no claim about all positions")
        asked = play or game.play
        game = game.rules
    given = rules_of_claims(game, params)
    chosen = play_of(given, asked)
    options = flags(play=chosen, upto=corner(upto), limit=None if limit is None else natural(limit), timeout=timeout)
    with Copies() as copies:
        run = copies.ask_provers("prove", *arguments_for(given, copies), *options, *flags(smt2=smt2))
    found = run.answer()
    pass_new_notes_on(run)
    counterexample = None
    if found["counterexample"] is not None:
        counterexample = Counterexample(position_spelled(found["counterexample"]), answer_spelled(found["claimed"]),
                                        answer_spelled(found["truth"]))
    steps = table_of(found.get("rows", []), columns=["obligation", "result", "statement"])
    return Proof(found["status"], found["reason"], chosen, counterexample, found["obligation"],
                 box_of(found["checked"]), found["counter"], tuple(found["trusted"]), steps, given, options)
