import pytest

import tutor
from tests.games.own_game import Countdown
from tutor.widgets import opponent

BOARD = tutor.TicTacToe("OXX.O..X.")


def test_a_search_opens_in_the_centre_and_its_trace_has_the_same_order():
    game = tutor.play(tutor.alphabeta, you="o")
    assert game.position.cells == "....X...."
    assert [node.move for node in game.view.root.children] == [5, 1, 3, 7, 9, 2, 4, 6, 8]
    assert "Square 5, X, 0 for X, the last reply" in game.controls
    assert "Square 1, empty, ≤ 0 for X" in game.controls


def test_undo_takes_back_a_move_and_its_reply():
    game = tutor.play(tutor.alphabeta, you="O")
    opening, run = game.position, game.view
    game.move(1)
    assert game.position.cells.count(".") == 6
    for _ in range(2):
        game.undo()
        assert (game.position, game.view) == (opening, run)


def test_a_bug_plays_its_bad_move_and_keywords_reach_the_search():
    assert tutor.play(tutor.BUGS["non-zero-sum"], BOARD, you="X").view.move == 7
    assert "You lose" in repr(tutor.play(tutor.negamax, BOARD, you="X"))
    assert tutor.play(tutor.negamax, BOARD, you="X", score=tutor.flat_score).view.move == 7
    with pytest.raises(TypeError, match="limt="):
        tutor.play(tutor.negamax, limt=2)
    with pytest.raises(ValueError, match="use X or O"):
        tutor.play(tutor.negamax, you="Z")


@tutor.viewpoint("mover")
def plain_search(position, depth=0):
    if position.is_over:
        return position.score(depth, position.player)
    return max(-plain_search(position.play(move), depth + 1) for move in position.moves())


def test_a_learners_search_needs_no_order_and_a_choose_may_count_from_zero():
    assert tutor.play(plain_search, BOARD, you="X").position.winner == "O"
    game = tutor.play(lambda position: position.cells.index("."))
    game.move(5)
    assert game.position.cells == "O...X...."


def test_a_choose_with_a_search_inside_shows_its_trace():
    def choose(position):
        return min(position.moves(), key=lambda move: plain_search(position.play(move), 1))

    game = tutor.play(choose, BOARD, you="X")
    assert game.position.winner == "O" and len(game.view.leaves) == 19


def forever(position):
    while True:
        pass


@pytest.mark.parametrize(
    "choose, words",
    [
        (lambda position: 1 / 0, "raises ZeroDivisionError"),
        (lambda position: 5, "answers 5, but the legal moves are 1, 2, 3, 4, 6"),
        (lambda position: None, "answers None"),
        (lambda position: input(), "asks for keyboard input"),
        (forever, "does not finish"),
    ],
)
def test_a_failing_program_is_reported_and_loses_nothing(choose, words, monkeypatch):
    monkeypatch.setattr(opponent, "PATIENCE", 0.3)
    game = tutor.play(choose)
    game.move(5)
    assert words in repr(game) and game.position.cells == "....X...."
    game.undo()
    assert game.position == tutor.TicTacToe()


@pytest.mark.parametrize(
    "start", [tutor.Nim(1, 2, 3), tutor.ConnectFour(), tutor.Tree([[3, 12], [2, 4]]), Countdown(8)]
)
def test_other_games_play_to_the_end(start):
    game = tutor.play(tutor.alphabeta, start, limit=4)
    while not game.position.is_over:
        game.move(next(iter(game.position.moves())))
    assert ("ends on +3 for MAX" if isinstance(start, tutor.Tree) else "You lose") in repr(game)


def test_a_search_past_the_call_limit_says_so(monkeypatch):
    monkeypatch.setattr("tutor.tracing.replay.MAX_CALLS", 1000)
    game = tutor.play(tutor.negamax, tutor.ConnectFour(), you="O")
    assert "limit=4" in game.controls and game.position == tutor.ConnectFour()


def test_a_double_click_plays_one_move():
    game = tutor.play(tutor.alphabeta)
    game.click(1, 0)
    game.click(1, 0)
    assert game.position.cells == "X...O...."
