"""Reads a reply to a lesson's exercise: is it there yet, and does it say the same thing?"""

import ast
import inspect
import textwrap
from collections.abc import Collection, Mapping, Sequence, Set
from numbers import Real
from typing import Any

from tutor.practice.values import read_value
from tutor.search import unwrapped


def has_gap(function: Any) -> bool:
    """Say whether a ... still stands in for some or all of a function."""
    function = unwrapped(function)[0]
    try:
        syntax = ast.parse(textwrap.dedent(inspect.getsource(function)))
    except (OSError, TypeError, SyntaxError):
        return function is ...
    return any(isinstance(part, ast.Constant) and part.value is ... for part in ast.walk(syntax))


def is_blank(answer: object) -> bool:
    """Say whether an answer is missing, or still has a ... in it."""
    if isinstance(answer, str):
        return not answer.strip()
    return answer is None or _holds_gap(answer)


def _holds_gap(answer: object, levels: int = 20) -> bool:
    parts = list(answer.values()) if isinstance(answer, dict) else answer
    if levels and isinstance(parts, list | tuple | set):
        return any(_holds_gap(part, levels - 1) for part in parts)
    return answer is ...


def same(answer: Any, expected: Any) -> bool:
    """Compare as a teacher would: "+3" is 3, "x" is "X", and a list will do for a tuple."""
    try:
        if isinstance(expected, str):
            return str(answer).strip().casefold() == expected.casefold()
        if isinstance(expected, Real) and not isinstance(expected, bool):
            given, wanted = read_value(answer), read_value(expected)
            return given.same_number(wanted) and given.relation == wanted.relation
        if isinstance(expected, Mapping):
            same_keys = answer.keys() == expected.keys()
            return same_keys and all(same(answer[key], expected[key]) for key in expected)
        if isinstance(expected, Set | Sequence):
            parts = answer.replace(",", " ").split() if isinstance(answer, str) else answer
            parts = list(parts) if isinstance(parts, Collection) else [parts]
            if isinstance(expected, Set):
                found = all(any(same(part, item) for part in parts) for item in expected)
                return found and len(parts) == len(expected)
            return len(parts) == len(expected) and all(map(same, parts, expected))
        return bool(answer == expected)
    except (ValueError, TypeError, AttributeError):
        return False
