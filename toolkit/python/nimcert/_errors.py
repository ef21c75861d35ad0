"""The errors, and their hints in Python's words."""
import contextlib
import os
import sys
import warnings
from typing import Any, TypeVar

SortOfError = TypeVar("SortOfError", bound="Error")

# What stands here for a command or a flag of the shell, if it has another name.
FUNCTIONS = {"quotient": "Result.quotient"}
KEYWORDS = {"for": "for_", "set": "params", "family": "families", "symbolic": "positions"}
KEYWORDS_OF_LOAD = ("format", "first_line", "undirected", "graph", "comments", "names")


class Error(Exception):
    """Its message is the `cause`, and then the `hint` if there is one: what to do about it."""
    hint = ""

    @property
    def cause(self) -> str:
        return str(self).removesuffix(f"; {self.hint}") if self.hint else str(self)

    @classmethod
    def with_hint(cls: type[SortOfError], cause: bytes, hint: str) -> SortOfError:
        message = cause.decode(errors="backslashreplace")
        error = cls(f"{message}; {hint}" if hint else message)
        error.hint = hint
        return error


class InputError(Error, ValueError):
    """The input is wrong, or what is asked does not apply to it."""
    __module__ = "nimcert"


class Refuted(InputError):
    """What was given as a congruence, or as an option-preserving map, is none.

    For a partition, `witness` has a "position", its "option", and an "other" of its class that cannot match the move.
    For a map it has a "position", and either an "extra" option of that or a "missing" option of its image.
    """
    __module__ = "nimcert"
    witness: dict[str, Any]


class LimitError(Error, RuntimeError):
    """Nothing is wrong, but a stated limit stands in the way."""
    __module__ = "nimcert"


def warn(message: str) -> None:
    """In the name of the line that called the package."""
    ours = (os.path.dirname(__file__) + os.sep, contextlib.__file__)
    frame = sys._getframe()
    level = 1
    while frame.f_back is not None and frame.f_code.co_filename.startswith(ours):
        frame = frame.f_back
        level += 1
    warnings.warn(message, stacklevel=level)


def warn_of_choices_without_a_row(count: int) -> None:
    if count > 0:
        warn(f"{count:,} of the choices gave no position, and so no row")


def literal(keyword: str, value: str) -> str:
    if keyword == "params":
        name, numbers = value.split("=")
        return f'{{"{name}": [{numbers.replace(",", ", ")}]}}'
    if keyword in ("start", "upto"):
        return f"({value.replace(',', ', ')})" if "," in value else value
    return '"' + value.strip("'") + '"'


def worded(name: str, value: str, is_question: bool) -> str:
    """One term of a hint: a keyword, perhaps with a value, or another question."""
    if is_question:
        return FUNCTIONS.get(name, f"nimcert.{name}")
    setting = f"{KEYWORDS.get(name, name)}={literal(name, value) if value else ''}"
    return f"load(..., {setting})" if name in KEYWORDS_OF_LOAD else setting
