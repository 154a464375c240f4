from math import ceil

import pytest
from hypothesis import given
from hypothesis import strategies as st

import tutor
from tests.oracles import STARTERS, TREES, square_values, tree_value
from tutor import TicTacToe, Tree, trace

SEARCHES = [tutor.minimax, tutor.negamax, tutor.alphabeta, tutor.alphabeta_minimax]
PRUNING = SEARCHES[2:]
UNFINISHED = [board for board in TicTacToe.all() if not board.is_over]


@pytest.mark.parametrize("search", SEARCHES)
def test_value_and_move_agree_with_a_solver_on_every_position(search):
    assert len(UNFINISHED) == 4520
    for board in UNFINISHED:
        truth = square_values(board.cells, board.player)
        run = trace(search, board)
        assert (run.value, run.move) == (max(truth.values()), max(truth, key=truth.get))
        assert run.scores.items() <= truth.items()
        assert all(truth[move] <= bound for move, bound in run.bounds.items())
        assert run.scores.keys() | run.bounds.keys() == truth.keys()


@pytest.mark.parametrize("search", SEARCHES)
@given(data=TREES, player=STARTERS, strict=st.booleans())
def test_value_and_move_agree_with_a_solver_on_trees(search, data, player, strict):
    options = {"strict": strict} if search in PRUNING else {}
    truth = tree_value(data, player == "MAX")
    sign = -1 if player == "MIN" and search in (tutor.negamax, tutor.alphabeta) else 1
    run = trace(search, Tree(data, player), **options)
    assert run.value == search(Tree(data, player), **options) == sign * truth
    assert run.move == [tree_value(child, player != "MAX") for child in data].index(truth) + 1


def test_calls_from_the_empty_board():
    for search in SEARCHES[:2]:
        run = trace(search, TicTacToe())
        assert (len(run.nodes), len(run.leaves)) == (549_946, 255_168)
        assert run.scores == dict.fromkeys(range(1, 10), 0)
    for search in PRUNING:
        assert len(trace(search, TicTacToe()).nodes) == 20_866
        assert len(trace(search, TicTacToe(), score=tutor.flat_score).nodes) == 18_297


@pytest.mark.parametrize("search", PRUNING)
@pytest.mark.parametrize(
    "data, value, pruned, pruned_strictly",
    [
        ([[3, 12, 8], [2, 4, 6], [14, 5, 2]], 3, [5, 6], [5, 6]),
        ([[10], [10, 0]], 10, [3], []),
        ([3, [[2, 1], [4, [7, -2]]], 0], 3, [4, 5, 6], [4, 5, 6]),
        (
            [[[[5, 6], [7, 4, 5]], [[3]]], [[[6], [6, 9]], [[7]]], [[[5]], [[9, 8], [6]]]],
            6,
            [5, 9, 12, 13, 14],
            [5, 12, 13, 14],
        ),
    ],
)
def test_textbook_trees(search, data, value, pruned, pruned_strictly):
    tree = Tree(data)
    leaves = range(1, len(trace(tutor.minimax, tree).leaves) + 1)
    for strict, expected in ((False, pruned), (True, pruned_strictly)):
        run = trace(search, tree, strict=strict)
        read = {leaf.position.leaf_number for leaf in run.leaves}
        assert (run.value, [n for n in leaves if n not in read]) == (value, expected)


@pytest.mark.parametrize("b, d, leaves", [(2, 4, 7), (3, 3, 11), (3, 4, 17), (4, 5, 79)])
def test_the_best_move_first_reads_the_fewest_leaves(b, d, leaves):
    def best_first(position):
        return sorted(position.moves(), key=lambda move: tutor.negamax(position.play(move)))

    run = trace(tutor.alphabeta, Tree.random(d, b, seed=b + d), order=best_first)
    assert len(run.leaves) == leaves == b ** ceil(d / 2) + b ** (d // 2) - 1


@pytest.mark.parametrize("search", SEARCHES)
def test_a_limit_stops_at_that_depth(search):
    run = trace(search, tutor.ConnectFour(), limit=3)
    assert {leaf.depth for leaf in run.leaves} == {3}
    assert run.value == tutor.minimax(tutor.ConnectFour(), limit=3)


def test_centre_first_opens_in_the_centre():
    assert trace(tutor.alphabeta, TicTacToe(), order=tutor.centre_first).move == 5
    assert list(tutor.centre_first(tutor.ConnectFour())) == [4, 3, 5, 2, 6, 1, 7]


def test_a_win_stays_a_win_after_more_than_ten_moves():
    assert tutor.alphabeta(tutor.Nim([1] * 11), order=lambda nim: nim.moves()[:1]) > 0
    assert trace(tutor.alphabeta, tutor.Nim(3, 4, 5)).move == (1, 2)


def test_a_viewpoint_only_tags():
    def search(position):
        return 0

    assert tutor.viewpoint("mover")(search) is search
    with pytest.raises(ValueError, match=r"mover.*maximizer"):
        tutor.viewpoint(search)
