"""NetworkX's graphs: as games, whose terminals may have marks as in GraphML, and as parameters."""
import numbers
from collections.abc import Callable, Iterable
from typing import Any

from ._errors import InputError, warn


class NTerminal(tuple[()]):
    """The options of a marked terminal: none. Native code reads the mark."""
    _nimcert_mark = "N"

    def __repr__(self) -> str:
        return "<terminal N>"


class PTerminal(tuple[()]):
    _nimcert_mark = "P"

    def __repr__(self) -> str:
        return "<terminal P>"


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


def has_integer_nodes(graph: Any) -> bool:
    return all(isinstance(node, numbers.Integral) for node in graph)


def vertices_of(graph: Any) -> list[Any]:
    """In the order of their numbers in the rules, which is that of a graph from a file."""
    return sorted(graph) if has_integer_nodes(graph) else list(graph)


def renumbering(name: str, graph: Any) -> str | None:
    """In words, if the rules know a vertex of this parameter by another name than the graph does."""
    vertices = vertices_of(graph)
    for number, vertex in enumerate(vertices):
        if vertex != number:
            order = "ascending order" if has_integer_nodes(graph) else "the order of its nodes"
            return (f"the vertices of {name} are numbered from 0, in {order}, so {vertex!r} is {number}; every "
                    "position, also one that you give, is written in these numbers")
    return None


def neighbour_sets(name: str, graph: Any) -> list[set[int]]:
    """Of a parameter. In a digraph the neighbours are the successors."""
    vertices = vertices_of(graph)
    if words := renumbering(name, graph):
        warn(words)
    number = {vertex: place for place, vertex in enumerate(vertices)}
    neighbours = graph.successors if graph.is_directed() else graph.neighbors
    return [{number[other] for other in neighbours(vertex)} for vertex in vertices]
