"""The rules agree with OpenSpiel's, move by move, on seeded random games."""

from random import Random

import pyspiel
import pytest

from tutor.games import ConnectFour, Nim, TicTacToe


@pytest.mark.parametrize(
    "name, start, action",
    [
        ("tic_tac_toe", TicTacToe(), lambda square: square - 1),
        ("connect_four", ConnectFour(), lambda column: column - 1),
        ("connect_four(columns=5,rows=4)", ConnectFour(columns=5, rows=4), lambda c: c - 1),
        (
            "nim(is_misere=False,pile_sizes=1;3;5;7)",
            Nim(1, 3, 5, 7),
            lambda move: 4 * (move.take - 1) + move.heap - 1,
        ),
    ],
)
def test_random_games(name, start, action):
    game = pyspiel.load_game(name)
    for seed in range(300):
        random, state, position = Random(seed), game.new_initial_state(), start
        while not state.is_terminal():
            assert not position.is_over and position.winner is None
            assert (position.player != start.player) == state.current_player()
            assert sorted(map(action, position.moves())) == state.legal_actions()
            move = random.choice(position.moves())
            position = position.play(move)
            state.apply_action(action(move))
        score = position.score(0, start.player)
        assert position.is_over and (score > 0) - (score < 0) == state.returns()[0]
