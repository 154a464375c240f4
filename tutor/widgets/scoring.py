"""What the widgets ask of a search: its options, and its scores in words."""

from collections.abc import Callable
from inspect import signature

from tutor.drawing.shapes import typeset
from tutor.games import Move
from tutor.tracing import Trace
from tutor.tracing.bounds import worth_relation
from tutor.tracing.phrases import owned


def takes(search: Callable[..., object], keyword: str) -> bool:
    """Say whether a search has a parameter of that name."""
    return keyword in signature(search).parameters


def scores(run: Trace) -> dict[Move, str]:
    """Return each move's score, as in "≤ +2 for O"; none if it is not known whose they are."""
    return {
        child.move: typeset(owned(child.worth, run.root.viewpoint, worth_relation(child)))
        for child in run.root.children
        if run.root.viewpoint and child.move is not None and child.worth is not None
    }
