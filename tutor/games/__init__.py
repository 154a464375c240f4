"""Games as immutable positions, behind one small protocol."""

from tutor.games.connect_four import ConnectFour
from tutor.games.contract import require_position
from tutor.games.nim import Nim
from tutor.games.position import Move, Position, look, maximizer
from tutor.games.tictactoe import TicTacToe
from tutor.games.tree import Tree

__all__ = [
    "ConnectFour",
    "Move",
    "Nim",
    "Position",
    "TicTacToe",
    "Tree",
    "look",
    "maximizer",
    "require_position",
]
