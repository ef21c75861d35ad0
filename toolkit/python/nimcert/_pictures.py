"""Pictures of games, and of the phases of random trees."""
import os
from collections.abc import Callable
from typing import Any, Literal

from . import _native
from ._errors import InputError
from ._games import NOT_GIVEN, Explored, Game, coordinates_of, game_in_scope, natural
from ._output import Path, write_whole
from ._progress import working
from ._values import Play

Kind = Literal["graph", "lattice", "values", "outcomes", "sequence"]


class Picture:
    """A notebook shows it."""

    def __init__(self, render: Callable[[bytes], bytes], path: Path | None) -> None:
        self._render = render
        self._png: bytes | None = None
        if path is None:
            self._repr_png_()  # so that an error comes from the call that caused it
        else:
            self.write(path)

    @working("drawing")
    def write(self, path: Path) -> None:
        """By the extension: .svg, .png or .pdf; for a graph or a lattice also .dot."""
        write_whole(path, self._render(os.fsencode(path)))

    def _repr_png_(self) -> bytes:
        if self._png is None:
            self._png = self._render(b"picture.png")
        return self._png

    def __repr__(self) -> str:
        return "<nimcert.Picture>"


def subject_to_plot(game: Game) -> _native.Subject:
    """A plot reads the coordinates off the names of the positions."""
    if not isinstance(game, Explored):
        return game._subject
    return game._subject.renamed([",".join(map(str, place)) for place in coordinates_of(game._positions)])


def picture_of(game: Game, path: bytes, kind: str, play: str, classes: bool = False, near: Any = NOT_GIVEN,
               radius: int = 2, title: str | None = None) -> bytes:
    if kind != "graph" and (classes or near is not NOT_GIVEN):
        raise InputError('classes= and near= go with kind="graph"')
    subject = game._for_files if kind in ("graph", "lattice") else subject_to_plot(game)
    centre = None if near is NOT_GIVEN else game._name_in_files(near)
    return subject.draw(path, kind, game._title, play, classes, centre, natural(radius), title)


@working("drawing")
def draw(game: Any, path: Path | None = None, kind: Kind | None = None, *, play: Play | None = None,
         classes: bool = False, near: Any = NOT_GIVEN, radius: int = 2, title: str | None = None,
         for_: str | None = None, at: str | None = None, **scope: Any) -> Picture:
    """Draws a game, which is given as for `solve`. With a path, the picture is also written.

    kind:          by default a plot for rules with `upto` or `for_`, and else the graph
    classes:       frames the positions that the minimum quotient merges
    near, radius:  only what so many moves reach from that position
    """
    given = game_in_scope(game, scope, for_, at)
    chosen = given._play(play)
    usual = "graph" if classes or near is not NOT_GIVEN else given._subject.usual_picture(chosen)
    return Picture(lambda name: picture_of(given, name, kind or usual, chosen, classes, near, radius, title), path)


@working("drawing")
def draw_phases(family: str, path: Path | None = None, *, play: Literal["normal", "misere"] = "normal",
                title: str | None = None) -> Picture:
    """The outcome of a random tree as the parameter of its family varies, as in draw_phases("poisson")."""
    return Picture(lambda name: _native.draw_phases(family, name, play, title or family), path)
