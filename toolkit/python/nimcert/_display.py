"""How answers are written for a reader, and the HTML that a notebook shows. Every text in it is escaped."""
import base64
import decimal
import html
from collections.abc import Iterable, Sequence
from typing import Any

from ._values import UNKNOWN, Sum

SHOWN_ROWS = 30
MOST_PLOTTED = 10_000


def shown(cell: Any) -> str:
    """As in a paper: sets in braces, sums with signs. "?" is unknown, and "-" does not apply."""
    if cell is None:
        return "-"
    if cell is UNKNOWN:
        return "?"
    if isinstance(cell, Sum):
        return " + ".join(map(shown_within, cell.parts)) or "()"
    if isinstance(cell, (set, frozenset)):
        return "{" + ", ".join(map(shown_within, in_order(cell))) + "}"
    if type(cell) is tuple:
        return "(" + ", ".join(map(shown_within, cell)) + (",)" if len(cell) == 1 else ")")
    if type(cell) is int:
        return str(decimal.Decimal(cell))  # str refuses a number of over 4,300 digits
    return f"{cell:f}" if isinstance(cell, decimal.Decimal) else str(cell)


def shown_within(item: Any) -> str:
    return repr(item) if isinstance(item, str) or item is None else shown(item)


def in_order(items: Iterable[Any]) -> list[Any]:
    by_text = sorted(items, key=shown)
    try:
        return sorted(by_text)
    except TypeError:
        return by_text


def as_html(*parts: str) -> str:
    return f'<div class="tex2jax_ignore mathjax_ignore">{"".join(parts)}</div>'


def paragraph(text: str, lead: str = "") -> str:
    return f"<p>{f'<b>{html.escape(lead)}.</b> ' if lead else ''}{html.escape(text)}</p>"


def preformatted(text: str) -> str:
    return f'<pre style="white-space: pre-wrap">{html.escape(text)}</pre>'


def image(png: bytes, description: str) -> str:
    return (f'<img alt="{html.escape(description)}" style="max-height: 32em; max-width: 100%" '
            f'src="data:image/png;base64,{base64.b64encode(png).decode()}">')


def html_table(columns: Sequence[Any], rows: Sequence[Sequence[Any]], count: int) -> str:
    """Of the first rows, out of so many."""
    def line(tag: str, cells: Sequence[Any]) -> str:
        return "<tr>" + "".join(f"<{tag}>{html.escape(shown(cell))}</{tag}>" for cell in cells) + "</tr>"

    rest = paragraph(f"and {count - len(rows):,} more") if count > len(rows) else ""
    return f"<table>{line('th', columns)}{''.join(line('td', row) for row in rows)}</table>{rest}"
