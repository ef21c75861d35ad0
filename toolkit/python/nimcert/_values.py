"""What the answers are made of."""
import enum
from dataclasses import dataclass
from typing import Any, Literal, NoReturn


class Unknown(enum.Enum):
    """What the explored part of a game does not settle. It is neither true nor false."""
    UNKNOWN = "?"

    def __bool__(self) -> NoReturn:
        raise ValueError("this answer is unknown; test for it with `is nimcert.UNKNOWN`")

    def __repr__(self) -> str:
        return "UNKNOWN"

    __str__ = __repr__


UNKNOWN = Unknown.UNKNOWN


@dataclass(frozen=True)
class Infinite:
    """The value of a position that equals no Nim heap, with the finite values of its options."""
    finite_options: frozenset[int]

    def __str__(self) -> str:
        return f"inf({','.join(map(str, sorted(self.finite_options)))})"


@dataclass(frozen=True, init=False)
class Sum:
    """An option that is a sum of positions: `Sum(a, b)`. Without parts, the empty sum."""
    parts: tuple[Any, ...]

    def __init__(self, *parts: Any) -> None:
        object.__setattr__(self, "parts", parts)

    def __repr__(self) -> str:
        return f"Sum({', '.join(map(repr, self.parts))})"


Play = Literal["normal", "misere", "mixed"]
Stability = int | Literal["all", "none"]
"""The greatest k for which a game is k-stable; "all" if it is so for every k, and "none" if it has draws."""
Value = int | Infinite | Unknown
Outcome = Literal["P", "N", "D"] | Unknown


@dataclass(frozen=True)
class Advice:
    """For a sum of tokens. The move is a token's position and its option, or None if none helps."""
    value: Value | None
    outcome: Outcome
    move: tuple[Any, Any] | Unknown | None
