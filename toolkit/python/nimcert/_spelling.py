"""Python's values as those of the rule language."""
import operator
import os
from collections.abc import Iterable, Mapping, Set
from typing import Any

from ._errors import InputError
from ._networkx import is_networkx, neighbour_sets
from ._values import Sum

Params = Mapping[str, Any]


def expression(value: Any) -> str:
    """A number; a set; any other collection as a list; or a string, which is an expression already."""
    if isinstance(value, str):
        return value
    if isinstance(value, Sum):
        raise InputError(f"{value!r} is a sum, and one position is wanted here")
    if not isinstance(value, Iterable):
        return str(operator.index(value))
    members = list(value)
    if isinstance(value, Set) and all(isinstance(member, int) for member in members):
        members.sort()  # a verdict quotes it
    items = ",".join(map(expression, members))
    return f"{{{items}}}" if isinstance(value, Set) else f"[{items}]"


def setting(name: str, value: Any) -> str:
    """Plain numbers get commas between, so that they suit a parameter that is a set or one that is a list."""
    if isinstance(value, os.PathLike):
        return f"{name}=@{os.fspath(value)}"
    if is_networkx(value):
        return f"{name}={expression(neighbour_sets(name, value))}"
    if isinstance(value, Mapping):
        raise InputError(f"give the graph {name} as a NetworkX graph, as the list of the sets of neighbours, or as a "
                         "pathlib.Path")
    if isinstance(value, str) or not isinstance(value, Iterable):
        return f"{name}={value}"
    items = list(value)
    if items and not any(isinstance(item, Iterable) for item in items):
        return f"{name}={','.join(map(str, items))}"
    return f"{name}={expression(value if isinstance(value, Set) else items)}"


def settings(params: Params | None) -> list[str]:
    return [setting(name, value) for name, value in (params or {}).items()]


def frozen(position: Any) -> Any:
    """As a result has it: lists are tuples, sets are frozensets, and the parts of a sum are left as they are."""
    if isinstance(position, Sum):
        return Sum(*map(frozen, position.parts))
    if isinstance(position, (set, frozenset)):
        return frozenset(map(frozen, position))
    return tuple(map(frozen, position)) if isinstance(position, (list, tuple)) else position
