"""Adding a bug of one's own."""

from functools import partial

import pytest

import tutor
from tests.checking.samples import perfect
from tutor import BUGS, TicTacToe
from tutor.checking.solver import right_moves, wins_now

QUICK = partial(tutor.negamax, limit=1)


def test_add_bug_finds_the_smallest_blunder():
    pair = BUGS["non-zero-sum"]
    try:
        bug = tutor.add_bug("My Bug", pair.broken, pair.fixed, "A loss scores above a draw.")
        assert BUGS["my bug"] is bug
    finally:
        BUGS.pop("my-bug", None)
    [board] = bug.positions.values()
    assert len(board.moves()) == 2
    assert tutor.trace(bug.broken, board).move not in right_moves(board)


def test_a_worse_move_beats_a_merely_different_one():
    slow, lost = TicTacToe("OXX/.O./.X."), TicTacToe("X../.../...")

    def last(position, **mistakes):
        moves = wins_now(position) or right_moves(position)
        return {slow: mistakes.get("slow"), lost: mistakes.get("lost")}.get(position) or moves[-1]

    assert tutor.smallest_difference(partial(last, slow=4, lost=2), perfect) is lost
    assert tutor.smallest_difference(partial(last, slow=4), perfect) is slow
    assert len(tutor.smallest_difference(last, perfect).moves()) == 2


def test_different_values_will_do():
    doubled = partial(QUICK, score=lambda *args: 2 * TicTacToe.score(*args))
    board = tutor.smallest_difference(doubled, QUICK)
    assert len(board.moves()) == 1 and doubled(board) == 2 * QUICK(board) != 0


def test_refusals():
    with pytest.raises(ValueError, match="do the same on all 4,520"):
        tutor.add_bug("none", perfect, perfect, "Nothing.")
    with pytest.raises(ValueError, match="already has"):
        tutor.add_bug("Slow Win", QUICK, tutor.negamax, "Taken.")
    with pytest.raises(TypeError, match="two functions"):
        tutor.add_bug(QUICK, tutor.negamax, "name", "In the wrong order.")
    assert "none" not in BUGS
