import math
import random


class TicTacToe:
    def __init__(self):
        self.board = [' ' for _ in range(9)]
        self.current_winner = None

    def available_moves(self):
        return [i for i, spot in enumerate(self.board) if spot == ' ']

    def num_empty(self):
        return self.board.count(' ')

    def make_move(self, square, letter):
        self.board[square] = letter
        if self.winner(square, letter):
            self.current_winner = letter

    def winner(self, square, letter):
        r, c = divmod(square, 3)
        want = [letter] * 3
        b = self.board
        return want in (b[r * 3:r * 3 + 3], b[c::3], b[0::4], b[2:7:2])


class SmartPlayer:
    def __init__(self, letter):
        self.letter = letter

    def get_move(self, game):
        if game.num_empty() == 9:
            return random.choice(game.available_moves())
        return self.minimax(game, self.letter)['position']

    def minimax(self, state, player):
        other = 'O' if player == 'X' else 'X'
        if state.current_winner == other:
            size = 10 - state.num_empty()
            return {'position': None, 'score': size if other == self.letter else -size}
        elif state.num_empty() == 0:
            return {'position': None, 'score': 0}

        if player == self.letter:
            best = {'position': None, 'score': -math.inf}
        else:
            best = {'position': None, 'score': math.inf}
        for possible in state.available_moves():
            state.make_move(possible, player)
            sim = self.minimax(state, other)
            state.board[possible] = ' '
            state.current_winner = None
            sim['position'] = possible
            if player == self.letter:
                if sim['score'] > best['score']:
                    best = sim
            elif sim['score'] < best['score']:
                best = sim
        return best


def choose(position):
    game = TicTacToe()
    game.board = list(position.cells.replace('.', ' '))
    return SmartPlayer(position.player).get_move(game) + 1
