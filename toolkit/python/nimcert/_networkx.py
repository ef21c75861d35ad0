"""NetworkX's digraphs, whose terminals may have marks as in GraphML."""
from collections.abc import Callable, Iterable
from typing import Any

from ._errors import InputError


class NTerminal(tuple[()]):
    """The options of a marked terminal: none. Native code reads the mark."""
    _nimcert_mark = "N"


class PTerminal(tuple[()]):
    _nimcert_mark = "P"


TERMINALS = {"N": NTerminal(), "P": PTerminal()}


def is_networkx(game: Any) -> bool:
    return hasattr(game, "is_directed")


def marks_of(graph: Any) -> dict[Any, str]:
    """The graph's default, which `read_graphml` keeps, is for the terminals without a mark of their own."""
    if not (hasattr(graph, "nodes") and hasattr(graph, "graph")):
        return {}
    default = graph.graph.get("node_default", {}).get("mark")
    marks = {}
    for node, attributes in graph.nodes(data=True):
        given = attributes.get("mark", default)
        mark = given.strip() if isinstance(given, str) else None
        if mark not in ("N", "P"):
            continue
        if graph.out_degree(node) == 0:
            marks[node] = str(mark)
        elif "mark" in attributes:
            raise InputError(f"{node!r} has a mark, and a move")
    return marks


def options_in(graph: Any) -> Callable[[Any], Iterable[Any]]:
    if not graph.is_directed():
        raise InputError("the graph is undirected; for a move each way, pass graph.to_directed()")
    successors: Callable[[Any], Iterable[Any]] = graph.successors
    marks = marks_of(graph)
    if not marks:
        return successors
    return lambda node: TERMINALS[marks[node]] if node in marks else successors(node)
