"""Record a game-tree search, step through it, and see each bug beside its fix."""

from importlib import import_module
from typing import TYPE_CHECKING

from tutor.games import ConnectFour, Nim, Position, TicTacToe, Tree
from tutor.search import (
    BUGS,
    Bug,
    alphabeta,
    alphabeta_minimax,
    centre_first,
    flat_score,
    minimax,
    negamax,
    viewpoint,
)
from tutor.tracing import Comparison, Trace, compare, trace

# The outer layers load on first use, so that `import tutor` stays quick.
_LAYERS = ("checking", "practice", "widgets")

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        for layer in _LAYERS if name[0] != "_" and name not in _LAYERS else ():
            try:
                module = import_module(f"tutor.{layer}")
            except ModuleNotFoundError:
                continue
            if name in getattr(module, "__all__", ()):
                return getattr(module, name)
        raise AttributeError(f"module 'tutor' has no attribute {name!r}")
