import operator

import pytest
from hypothesis import given
from hypothesis import strategies as st

import tutor
from tests.oracles import STARTERS, TREES, tree_value
from tutor import Tree, trace
from tutor.tracing.bounds import cut, relation

HOLDS = {"=": operator.eq, "≤": operator.le, "≥": operator.ge, "?": lambda *_: True}
CORRECT = [tutor.alphabeta, tutor.alphabeta_minimax]
BROKEN = [tutor.BUGS["bad-window"].broken, tutor.BUGS["pruned-tie"].broken]


def assert_true_bounds(run):
    for node in run.nodes:
        truth = tree_value(node.position.to_list(), node.player == "MAX")
        assert HOLDS[relation(node)](truth if node.viewpoint == "MAX" else -truth, node.value)


@pytest.mark.parametrize("search", CORRECT + BROKEN)
@given(data=TREES, player=STARTERS, strict=st.booleans())
def test_every_bound_is_true(search, data, player, strict):
    run = trace(search, Tree(data, player), strict=strict)
    assert_true_bounds(run)
    if search in CORRECT:
        assert "?" not in {relation(node) for node in run.nodes}
        assert run.move in run.scores


@pytest.mark.parametrize("search", CORRECT + BROKEN)
@pytest.mark.parametrize("strict", [False, True])
def test_bounds_are_true_in_big_trees(search, strict):
    for seed in range(3):
        assert_true_bounds(trace(search, Tree.random(7, 3, seed, -4, 4), strict=strict))


@pytest.mark.parametrize("search", CORRECT)
@given(data=st.integers(0, 10**6), player=STARTERS, strict=st.booleans())
def test_each_cut_names_an_earlier_move_that_is_at_least_as_good(search, data, player, strict):
    run = trace(search, Tree.random(4, (2, 3), data, -3, 3, player), strict=strict)
    for node in (node for node in run.nodes if node.skipped):
        other = cut(node).alternative
        assert other.parent in node.stack and other.parent.player != node.player
        assert other.returned_at < node.called_at
        values = [tree_value(n.position.to_list(), n.player == "MAX") for n in (other, node)]
        assert values[0] == (max if other.parent.player == "MAX" else min)(values)


def test_a_deep_cut_names_the_root():
    run = trace(tutor.alphabeta_minimax, Tree([5, [[[4, 9], 7]]]))
    [reason] = [step.sentence for step in run.steps if "skip" in step.sentence]
    assert (
        "α = +5 ≥ β = +4, so skip move 2: MAX can already get +5 with move 1 at the root" in reason
    )


def test_bounds_stay_out_of_the_scores():
    run = trace(tutor.alphabeta, Tree([[3, 12, 8], [2, 4, 6], [14, 5, 2]]))
    assert (run.scores, run.bounds) == ({1: 3, 3: 2}, {2: 2})
    assert repr(run.bounds) == "{2: ≤ 2}"
