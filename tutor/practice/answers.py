"""An answer to a problem: values at named nodes, and the leaves that are never read."""

from collections.abc import Iterator
from itertools import count, product
from string import ascii_uppercase
from typing import Any, NamedTuple

from tutor.games import Tree
from tutor.practice.values import Value
from tutor.tracing import Trace


class Answer(NamedTuple):
    """values maps each node that is searched to its value; pruned holds leaf numbers."""

    values: dict[str, Value]
    pruned: frozenset[int] = frozenset()

    def __repr__(self) -> str:
        values = ", ".join(f"{name}: {value}" for name, value in self.values.items())
        leaves = ", ".join(map(str, sorted(self.pruned)))
        return f"{values}." + f" Pruned leaves: {leaves}." * bool(leaves)


def walk(tree: Tree) -> Iterator[Tree]:
    """Yield every node, parents first and from left to right."""
    yield tree
    for move in tree.moves():
        yield from walk(tree.play(move))


def leaves_under(tree: Tree) -> frozenset[int]:
    """Return the numbers of the leaves at or below a node."""
    return frozenset(node.leaf_number for node in walk(tree) if node.leaf_number)


def name_nodes(tree: Tree) -> dict[str, Tree]:
    """Name the inner nodes A, B, C... level by level, unless they have names, and number leaves."""
    inner = sorted((node for node in walk(tree) if not node.is_over), key=lambda n: len(n.path))
    names = [node.name or "" for node in inner]
    usable = all(0 < len(name) <= 8 and name.isprintable() and name[0].isalpha() for name in names)
    if not usable or len({name.casefold() for name in names}) < len(names):
        letters = ("".join(word) for n in count(1) for word in product(ascii_uppercase, repeat=n))
        names = [next(letters) for _ in inner]
    leaves = {str(node.leaf_number): node for node in walk(tree) if node.is_over}
    return dict(zip(names, inner, strict=True)) | leaves


def unread(run: Trace, tree: Tree) -> frozenset[int]:
    """Return the leaves of a tree that a search of it never read."""
    read = {getattr(position, "leaf_number", None) for position in run.root.recording.positions}
    return leaves_under(tree) - read


def answer_of(run: Trace, nodes: dict[str, Tree]) -> Answer:
    """Return what someone who follows that search would write down, bounds aside."""
    found = {call.path: call.value for call in run.nodes if call.size > 1}
    values = {
        name: Value(value)
        for name, node in nodes.items()
        if (value := found.get(node.path)) is not None
    }
    root: Any = run.root.position
    return Answer(values, unread(run, root))
