"""The minimum quotient."""
from collections.abc import Iterator, Mapping
from typing import Any

from ._checking import Certified
from ._errors import InputError
from ._games import Game, game_in_scope
from ._output import Path, write_whole
from ._progress import working
from ._tables import Table, Tabular


class Quotient(Mapping[Any, Any], Certified, Tabular):
    """The minimum quotient. It maps each position to the first of its class."""

    def __init__(self, game: Game) -> None:
        self._game = game
        found = game._subject.quotient()
        classes = [(game._position(position), number) for position, number in found.classes()]
        first: dict[int, Any] = {}
        self._first = {position: first.setdefault(number, position) for position, number in classes}
        self.options = {position: [first[option] for option in found.options(number)]
                        for number, position in first.items()}
        """The quotient as a game, without marks."""

    def __getitem__(self, position: Any) -> Any:
        return self._first[self._game._canonical(position)]

    def __iter__(self) -> Iterator[Any]:
        return iter(self._first)

    def __len__(self) -> int:
        return len(self._first)

    def _summary(self) -> str:
        return f"{len(self):,} positions in {len(self.options):,} classes"

    def __repr__(self) -> str:
        return f"<nimcert.Quotient: {self._summary()}>"

    def table(self) -> Table:
        return Table(["position", "class"], self._first.items(), [self._summary()])

    def _write_certificate(self, path: Path) -> None:
        if self._game._has_rules and (self._game._has_family or self._game._listed is not None):
            raise InputError("the certificate of a quotient of rules needs start= or upto=")
        write_whole(path, self._game._for_files.quotient().certificate().encode())


@working("finding the quotient")
def quotient(game: Any, **scope: Any) -> Quotient:
    """Merges the positions that are the same, move for move. `**scope` stands for the keywords of `solve`."""
    return Quotient(game_in_scope(game, scope))
