"""How a search says whose side its values are on, and which move it chose."""

from collections.abc import Callable
from functools import partial
from typing import Any, Literal, Self, TypeVar

from tutor.games import Move

Search = Callable[..., float]
Viewpoint = Literal["mover", "maximizer"]
Function = TypeVar("Function", bound=Callable[..., object])


def viewpoint(whose: Viewpoint) -> Callable[[Function], Function]:
    """Tag a search as answering for the "mover" (negamax) or the "maximizer" (minimax)."""
    if whose not in ("mover", "maximizer"):
        raise ValueError(
            f'{whose!r} is not a viewpoint: write @viewpoint("mover") for negamax'
            ' or @viewpoint("maximizer") for minimax.'
        )

    def tag(search: Function) -> Function:
        vars(search)["viewpoint"] = whose
        return search

    return tag


def viewpoint_of(function: object) -> Viewpoint | None:
    """Return the tag of a search, or None for any other callable."""
    whose = getattr(unwrapped(function)[0], "viewpoint", None)
    return whose if whose in ("mover", "maximizer") else None


def unwrapped(
    function: Any, /, *args: Any, **kwargs: Any
) -> tuple[Any, tuple[Any, ...], dict[str, Any]]:
    """Return the function inside any functools.partial, and all the arguments of a call to it."""
    while isinstance(function, partial):
        function, args, kwargs = function.func, function.args + args, function.keywords | kwargs
    return function, args, kwargs


class Choice(float):
    """A value that remembers its move, for a search that picks the move itself."""

    move: Move

    def __new__(cls, value: float, move: Move = None) -> Self:
        choice = super().__new__(cls, value)
        choice.move = move
        return choice
