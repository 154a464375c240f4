"""Imports point one way, and the public names are what they seem."""

import ast
from pathlib import Path
from types import ModuleType

import networkx as nx
import pytest

import tutor

PACKAGE = Path(tutor.__file__).parent
LAYERS = ["games", "drawing", "search", "tracing", "checking", "practice", "widgets", "commands"]


def name_of(path):
    return ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts).removesuffix(
        ".__init__"
    )


def running(node):
    """Every node but those under `if TYPE_CHECKING`, which only name a type."""
    if not (isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING"):
        yield node
        for child in ast.iter_child_nodes(node):
            yield from running(child)


def import_graph():
    paths = {name_of(path): path for path in PACKAGE.glob("*/**/*.py")}
    graph = nx.DiGraph()
    for name, path in paths.items():
        for node in running(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.ImportFrom) and node.module in paths:
                for alias in node.names:
                    inner = f"{node.module}.{alias.name}"
                    graph.add_edge(name, inner if inner in paths else node.module)
    return graph


def test_no_module_imports_a_later_layer_or_closes_a_cycle():
    graph = import_graph()
    assert len(graph) > 50 and list(nx.simple_cycles(graph)) == []
    for edge in graph.edges:
        user, used = (LAYERS.index(name.split(".")[1]) for name in edge)
        assert used <= user and (user, used) != (1, 0), edge


def test_every_public_name_resolves_to_something_documented():
    for name in tutor.__all__:
        thing = getattr(tutor, name)
        assert thing.__doc__ and not isinstance(thing, ModuleType) and name in dir(tutor)
    with pytest.raises(AttributeError, match="no attribute 'negmax'"):
        _ = tutor.negmax
