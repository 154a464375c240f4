"""Reads the source of the functions that ran, and finds where two searches differ."""

import inspect
import re
from collections.abc import Callable, Iterator, Mapping
from difflib import SequenceMatcher
from itertools import zip_longest
from linecache import getlines
from types import CodeType, FunctionType
from typing import Any

from tutor.drawing.scene import DiffLine
from tutor.tracing.purity import is_ours, outside_names

Pair = tuple[CodeType, CodeType]


def source(code: CodeType) -> dict[int, str]:
    """Return a function's lines by number, unindented; none if Python did not keep them."""
    block = inspect.getblock(getlines(code.co_filename)[code.co_firstlineno - 1 :] or [""])
    indent = re.compile(rf"^\s{{0,{len(block[0]) - len(block[0].lstrip())}}}" if block else "")
    lines = enumerate(block, code.co_firstlineno)
    return {number: indent.sub("", line.rstrip()).expandtabs(4) for number, line in lines if line}


def helpers(function: Callable[..., object], keywords: Mapping[str, Any]) -> dict[str, CodeType]:
    """Return the functions that a search relies on, by the names that it knows them by."""
    function = inspect.unwrap(getattr(function, "__func__", function))
    if not isinstance(function, FunctionType):
        return {}
    found = {"": function}
    parameters = inspect.signature(function).parameters.items()
    waiting = [(name, keywords.get(name, parameter.default)) for name, parameter in parameters]
    waiting += outside_names(function).items()
    for name, helper in waiting:
        if isinstance(helper, FunctionType) and helper not in found.values():
            found.setdefault(name, helper)
            if not is_ours(helper) and helper.__module__ == function.__module__:
                waiting += outside_names(helper).items()
    return {name: helper.__code__ for name, helper in found.items()}


def counterparts(left: dict[str, CodeType], right: dict[str, CodeType]) -> list[Pair]:
    """Pair the functions of two searches, leaving out those that they share."""
    pairs = [(left[name], right[name]) for name in left if name in right]
    left_only = [code for name, code in left.items() if name not in right]
    right_only = [code for name, code in right.items() if name not in left]
    if len(left_only) == len(right_only):
        pairs += zip(left_only, right_only, strict=True)
    return [(one, other) for one, other in pairs if one is not other]


def diff(pairs: list[Pair]) -> list[list[DiffLine]]:
    """Return the changed lines of each side, row for row, each change after a line of context."""
    rows: list[tuple[DiffLine, DiffLine]] = []
    for pair in pairs:
        left, right = (list(_statements(code)) for code in pair)
        keys = _keys(left, pair[0]), _keys(right, pair[1])
        for tag, a, b, c, d in SequenceMatcher(None, *keys, autojunk=False).get_opcodes():
            if tag == "equal":
                continue
            if a and c:
                rows.append((DiffLine(" ", [left[a - 1]]), DiffLine(" ", [right[c - 1]])))
            rows += [_changed(*both) for both in zip_longest(left[a:b], right[c:d], fillvalue="")]
    texts = ["".join(line.pieces) for row in rows for line in row]
    indent = min((len(text) - len(text.lstrip()) for text in texts if text), default=0)
    for row in rows:
        for line in row:
            line.pieces[0] = line.pieces[0][indent:]
    return [[row[side] for row in rows] for side in (0, 1)]


def _statements(code: CodeType) -> Iterator[str]:
    """Yield a function's body, each statement on one line, without docstring or signature."""
    text = re.sub(
        r'^\s*""".*?"""', "", "\n".join(source(code).values()), count=1, flags=re.S | re.M
    )
    statement = ""
    for line in text.splitlines():
        statement = f"{statement} {line.strip()}" if statement else line
        bare = statement.partition("#")[0]
        if sum(map(bare.count, "([{")) <= sum(map(bare.count, ")]}")):
            if bare.strip() and not re.match(r"@|def .*:\s*$", bare):
                yield statement
            statement = ""


def _keys(lines: list[str], code: CodeType) -> list[str]:
    """Twins differ in name, and that is not the edit."""
    return [re.sub(rf"\b{re.escape(code.co_name)}\(", "(", line).rstrip() for line in lines]


def _changed(left: str, right: str) -> tuple[DiffLine, DiffLine]:
    """Split two versions of a line into the words that they share and those that they do not."""
    words = [re.findall(r"\w+|\s+|.", line.lstrip()) for line in (left, right)]
    pieces = [[line[: len(line) - len(line.lstrip())]] for line in (left, right)]
    for tag, a, b, c, d in SequenceMatcher(None, words[0], words[1], autojunk=False).get_opcodes():
        for side, text in zip(
            pieces, ("".join(words[0][a:b]), "".join(words[1][c:d])), strict=True
        ):
            if tag == "equal":
                side[-1] += text
            else:
                side += [text, ""]
    return DiffLine("-" if left else " ", pieces[0]), DiffLine("+" if right else " ", pieces[1])
