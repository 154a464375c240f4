"""Whole games, worked out from a program's move on each position."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from tutor.checking import cards
from tutor.checking.verdict import Verdict
from tutor.games import TicTacToe

Verdicts = Mapping[TicTacToe, Verdict]


class Odds(NamedTuple):
    """The exact chance of each result."""

    win: Fraction
    draw: Fraction
    loss: Fraction

    def __repr__(self) -> str:
        return "wins {:.2%}, draws {:.2%}, loses {:.2%}".format(*map(float, self))


_WON, _DRAWN, _LOST = (Odds(*(Fraction(i == j) for j in range(3))) for i in range(3))


def odds(verdicts: Verdicts, side: str) -> Odds:
    """Play every game against a uniformly random opponent. No legal move forfeits the game."""

    @cache
    def from_here(position: TicTacToe) -> Odds:
        if position.is_over:
            return _DRAWN if not position.winner else _WON if position.winner == side else _LOST
        if position.player == side:
            move = verdicts[position].played
            return from_here(position.play(move)) if move in position.moves() else _LOST
        replies = [from_here(position.play(move)) for move in position.moves()]
        return Odds(
            *(Fraction(sum(chances), len(replies)) for chances in zip(*replies, strict=True))
        )

    return from_here(TicTacToe())


@dataclass(frozen=True, repr=False)
class Game:
    """A game from the empty board that a program loses. It prints as "X1 O3 X4 O5 X7"."""

    side: str  # the program's
    moves: tuple[int, ...]
    mistake: Verdict  # the move after which nothing could save it

    @property
    def positions(self) -> list[TicTacToe]:
        """The board after each move."""
        boards = [TicTacToe()]
        for move in self.moves:
            boards.append(boards[-1].play(move))
        return boards[1:]

    @property
    def sentence(self) -> str:
        """The game and where it went wrong."""
        return f"As {self.side} it loses {self}. The mistake: {self.mistake.sentence}"

    def __repr__(self) -> str:
        return " ".join(f"{'XO'[i % 2]}{move}" for i, move in enumerate(self.moves))

    def _repr_html_(self) -> str:
        steps = []
        for move, board in zip(str(self).split(), self.positions, strict=True):
            is_mistake = move == f"{self.side}{self.mistake.played}"
            label = f"{move} ✗ mistake" if is_mistake else f"{move} wins" if board.winner else move
            steps.append(cards.step(board, label))
        return cards.paragraph(self.sentence) + cards.row(steps)


def lost_game(verdicts: Verdicts, side: str) -> Game | None:
    """Return the shortest game that the program loses as that side, or None if it loses none."""
    games: dict[TicTacToe, tuple[int, ...]] = {TicTacToe(): ()}
    while games:
        longer: dict[TicTacToe, tuple[int, ...]] = {}
        for position, moves in games.items():
            if position.winner not in (None, side):
                return Game(side, moves, _mistake(verdicts, side, moves))
            for move in position.moves():
                if position.player != side or move == verdicts[position].played:
                    longer.setdefault(position.play(move), (*moves, move))
        games = longer
    return None


def _mistake(verdicts: Verdicts, side: str, moves: tuple[int, ...]) -> Verdict:
    position, blunders = TicTacToe(), []
    for move in moves:
        if position.player == side and verdicts[position].kind == "blunder":
            blunders.append(verdicts[position])
        position = position.play(move)
    return blunders[-1]
