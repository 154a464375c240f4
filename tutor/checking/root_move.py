"""The move of a tagged search, as `trace` gives it, without recording the whole tree."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from types import FunctionType
from typing import Any

from tutor.games import Move, Position, maximizer
from tutor.search import Choice, viewpoint_of
from tutor.tracing import Trace, trace
from tutor.tracing.recording import Recording
from tutor.tracing.replay import Replayer, rebound


def root_move(search: Callable[..., object], position: Position, reset: Callable[[], None]) -> Move:
    """Return trace(search, position).move. reset() must make the search forget what it has done.

    The move depends only on the root and its children, so the calls below those run unwatched.
    """
    function: Any = search
    args: tuple[Any, ...] = (position,)
    kwargs: dict[str, Any] = {}
    while isinstance(function, partial):
        function, args, kwargs = function.func, function.args + args, function.keywords | kwargs
    if isinstance(function, FunctionType) and function.__name__ in function.__code__.co_names:
        value, children = _top_of_tree(function, args, kwargs)
        if isinstance(value, Choice):
            return value.move
        reset()
        if children and all(isinstance(v, int | float) for v in (value, *children.values())):
            replayer = Replayer(function, {len(children): (args, kwargs)})
            replayer.recording = Recording(
                [*children, position],
                [*children.values(), value],
                [*range(len(children)), 0],
                replayer.detail,
                viewpoint_of(function),
                maximizer(position),
            )
            with suppress(ValueError):  # it does not repeat itself, so it cannot be replayed
                return Trace(replayer.recording, function).move
            reset()
    run = trace(search, position)
    if run.error:
        raise run.error
    return run.move


def _top_of_tree(
    search: FunctionType, args: tuple[Any, ...], kwargs: dict[str, Any]
) -> tuple[Any, dict[Any, Any]]:
    """Run a search, returning its value and that of each position that the root asks about."""
    calls = []

    def watched(*args: Any, **kwargs: Any) -> object:
        value = search(*args, **kwargs)
        calls.append((args[0] if args else None, value))
        return value

    value = rebound(search, watched)(*args, **kwargs)
    are_positions = all(type(child) is type(args[0]) for child, _ in calls)
    return value, dict(calls) if are_positions else {}
