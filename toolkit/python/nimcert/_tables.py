"""Tables: for a notebook, for pandas, and in the formats of the command line."""
import abc
import decimal
import json
import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Literal

from . import _native
from ._display import SHOWN_ROWS, as_html, html_table, paragraph, shown
from ._errors import InputError
from ._output import Path, write_whole
from ._values import UNKNOWN, Infinite

if TYPE_CHECKING:
    import pandas

Format = Literal["table", "tsv", "csv", "json", "latex", "markdown", "bfile"]

EXTENSIONS: dict[str, Format] = {".tsv": "tsv", ".csv": "csv", ".json": "json", ".tex": "latex", ".md": "markdown"}


def format_of(path: Path, otherwise: Format) -> Format:
    return EXTENSIONS.get(os.path.splitext(path)[1].lower(), otherwise)


def typed_text(cell: Any) -> str:
    """For native code: a letter for its type, and then its text. No name can pass for a dash or a question mark."""
    text = shown(cell).encode(errors="backslashreplace").decode()
    if cell is None:
        return "-" + text
    if type(cell) in (int, float, decimal.Decimal):
        return "#" + text
    if cell is UNKNOWN or isinstance(cell, Infinite):
        return "t" + text
    return ("n" if text in ("-", "?") else "s") + text


class Table:
    """Its `rows` are tuples, with a cell for each of its `columns`. To go through it gives each row as a dict.

    A cell is UNKNOWN if it is not settled, and None if it does not apply. `summary` holds lines about the whole.
    """

    def __init__(self, columns: Iterable[Any], rows: Iterable[Iterable[Any]], summary: Iterable[str] = ()) -> None:
        self.columns = list(columns)
        self.rows = [tuple(row) for row in rows]
        self.summary = list(summary)

    @property
    def complete(self) -> bool:
        """Whether nothing is left open."""
        return not any(cell is UNKNOWN for row in self.rows for cell in row)

    def __len__(self) -> int:
        return len(self.rows)

    def __iter__(self) -> Iterator[dict[Any, Any]]:
        return (dict(zip(self.columns, row)) for row in self.rows)

    def __getitem__(self, column: Any) -> list[Any]:
        """The cells of a column."""
        index = self._index(column)
        return [row[index] for row in self.rows]

    def _index(self, column: Any) -> int:
        if self.columns.count(column) != 1:
            raise KeyError(f"{column!r} does not name one of the columns {', '.join(map(shown, self.columns))}")
        return self.columns.index(column)

    def grid(self, column: str) -> "Table":
        """Lays a column out, with the first column going down and the second across."""
        if self._index(column) < 2 or not all(type(cell) is int for row in self.rows for cell in row[:2]):
            raise InputError("a grid needs two coordinates or variables that are numbers, in the first columns")
        cells = {(row[0], row[1]): cell for row, cell in zip(self.rows, self[column])}
        if len(cells) < len(self):
            raise InputError(f"a grid needs one row for each pair of {self.columns[0]} and {self.columns[1]}")
        down = sorted({first for first, _ in cells})
        across = sorted({second for _, second in cells})
        return Table([f"{self.columns[0]}\\{self.columns[1]}", *across],
                     ([first, *(cells.get((first, second)) for second in across)] for first in down), self.summary)

    def to_pandas(self) -> "pandas.DataFrame":
        """A column with UNKNOWN, None or an infinite value keeps them as objects, so that no sum passes over them."""
        import pandas

        def series(cells: list[Any]) -> "pandas.Series":
            is_plain = set(map(type, cells)) in ({int}, {float}, {bool})
            return pandas.Series(cells, dtype=None if is_plain else object)

        frame = pandas.DataFrame({i: series([row[i] for row in self.rows]) for i in range(len(self.columns))})
        frame.columns = self.columns
        return frame

    def to_text(self, format: Format = "table") -> str:
        """Only the format "table" has the summary."""
        if format == "bfile":
            self._require_two_numbers()
        summary = "".join(line + "\n" for line in [*self.summary, ""]) if format == "table" and self.summary else ""
        return summary + self._text(self.rows, format)

    def _require_two_numbers(self) -> None:
        if len(self.columns) != 2:
            raise InputError(f"a b-file has two columns, and this table has {len(self.columns)}")
        for row in self.rows:
            if not all(type(cell) is int for cell in row):
                raise InputError(f"a b-file holds numbers only, and a row is {shown(row)}")

    def _text(self, rows: Sequence[Sequence[Any]], format: Format) -> str:
        lines = [[typed_text(cell) for cell in row] for row in rows]
        return _native.table_text([shown(title) for title in self.columns], lines, format, self.complete)

    def write(self, path: Path, format: Format | None = None) -> None:
        """By default in the format of the extension: .tsv, .csv, .json, .tex or .md."""
        write_whole(path, self.to_text(format or format_of(path, "table")).encode())

    def __repr__(self) -> str:
        lines = [*self.summary, ""] if self.summary else []
        lines.append(self._text(self.rows[:SHOWN_ROWS], "table").rstrip("\n"))
        if len(self) > SHOWN_ROWS:
            lines.append(f"and {len(self) - SHOWN_ROWS:,} more")
        return "\n".join(lines)

    def _repr_html_(self) -> str:
        return as_html(*map(paragraph, self.summary), html_table(self.columns, self.rows[:SHOWN_ROWS], len(self)))


class Tabular(abc.ABC):
    """An answer that has a table."""

    @abc.abstractmethod
    def table(self) -> Table:
        ...

    def to_pandas(self) -> "pandas.DataFrame":
        return self.table().to_pandas()

    def _repr_html_(self) -> str:
        return self.table()._repr_html_()


WORDS = {"?": UNKNOWN, "yes": True, "no": False}


def table_of(rows: Sequence[Mapping[str, Any]], summary: Iterable[str] = (), columns: Iterable[str] = ()) -> Table:
    """Of the rows of a report in JSON that holds no names of positions. `columns` are for a table without rows."""
    def cell(given: Any) -> Any:
        return WORDS.get(given, given) if isinstance(given, str) else given

    return Table(rows[0] if rows else columns, (map(cell, row.values()) for row in rows), summary)


def table_of_report(report: "_native.PlainReport", columns: Iterable[str] = ()) -> Table:
    summary, text = report
    return table_of(json.loads(text)["rows"], summary, columns)
