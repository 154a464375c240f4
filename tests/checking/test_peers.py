"""Other people's searches, unmodified, pass."""

import pytest

import tutor


def test_easyai_negamax():
    easyai = pytest.importorskip("easyAI")
    game_class = pytest.importorskip("easyAI.games").TicTacToe
    search = easyai.Negamax(9)

    def choose(position):
        game = game_class([None, None])
        game.board = [".XO".index(cell) for cell in position.cells]
        game.current_player = ".XO".index(position.player)
        return search(game)

    tutor.check(choose).assert_ok()


def test_openspiel_alpha_beta_search():
    game = pytest.importorskip("pyspiel").load_game("tic_tac_toe")
    minimax = pytest.importorskip("open_spiel.python.algorithms.minimax")

    def choose(position):
        state = game.new_initial_state()
        marks = [[i for i, cell in enumerate(position.cells) if cell == mark] for mark in "XO"]
        for turn in range(9 - len(position.moves())):
            state.apply_action(marks[turn % 2].pop())
        return minimax.alpha_beta_search(game, state)[1]  # counted from 0

    report = tutor.check(choose)
    report.assert_ok()
    assert "from 0" in str(report)
