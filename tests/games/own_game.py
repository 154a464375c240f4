"""A game as a user would write it."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Countdown:
    """Take 1, 2 or 3 from the pile. Whoever takes the last wins."""

    pile: int
    player: str = "Left"

    @property
    def is_over(self):
        return self.pile == 0

    def moves(self):
        return [take for take in (1, 2, 3) if take <= self.pile]

    def play(self, move):
        return type(self)(self.pile - move, "Right" if self.player == "Left" else "Left")

    def score(self, depth, player):
        return 0 if self.pile else -1 if player == self.player else 1
