import pytest

from tests.oracles import square_values
from tutor import BUGS, TicTacToe, Tree, compare, trace

DAWDLES = TicTacToe("OXX.O..X.")


@pytest.mark.parametrize(
    "name, board, broken, fixed",
    [
        ("perspective-flip", "...OOXXOX", [-10, -10, -10], [-10, 0, 10]),
        ("perspective-flip", DAWDLES, [-10] * 4, [10] * 4),
        ("non-zero-sum", DAWDLES, [13, 13, 13, 11], [7, 7, 7, 9]),
        ("non-zero-sum", "..OOXXXOX", [0, 8], [0, -8]),
        ("shared-identity", DAWDLES, [-7, -7, -7, -9], [7, 7, 7, 9]),
    ],
)
def test_scores_of_the_three_headline_bugs(name, board, broken, fixed):
    assert list(trace(BUGS[name].broken, TicTacToe(board)).scores.values()) == broken
    assert list(trace(BUGS[name].fixed, TicTacToe(board)).scores.values()) == fixed


@pytest.mark.parametrize("bug", BUGS.values(), ids=list(BUGS))
def test_each_bug_plays_worse_on_its_boards_and_is_one_small_edit(bug):
    for board in bug.positions.values():
        truth = square_values(board.cells, board.player)
        both = compare(bug.broken, bug.fixed, board)
        assert truth[both.left.move] < truth[both.right.move] == max(truth.values())
        assert len(both.right.nodes) <= 40
        assert 1 <= len(both.diff.splitlines()) <= 4


def test_shared_identity_is_perfect_against_a_human():
    bug = BUGS["shared-identity"]
    assert (
        compare(bug.broken, bug.fixed, TicTacToe("X...O...."), opponent="human").differences == []
    )


def test_the_flip_hides_when_every_leaf_is_at_an_even_depth():
    bug = BUGS["perspective-flip"]
    assert not compare(bug.broken, bug.fixed, Tree([[3, 12], [2, 4]])).differences
    assert compare(bug.broken, bug.fixed, Tree([[3, 12], 4])).differences


def test_names_are_read_as_people_type_them():
    assert BUGS[" Non_Zero sum"] is BUGS["non-zero-sum"]
    with pytest.raises(KeyError, match=r"^There is no bug.*did you mean 'perspective-flip'\?$"):
        BUGS["perspectve-flip"]
    with pytest.raises(KeyError, match="choose one of perspective-flip, non-zero-sum"):
        BUGS[7]
