"""Report: all that check() found."""

from collections.abc import Mapping, Sequence
from functools import cached_property

from tutor.checking import wording
from tutor.checking.classic import ClassicTests
from tutor.checking.solver import positions, sides
from tutor.checking.verdict import Kind, Verdict
from tutor.checking.whole_games import Game, Odds, lost_game, odds
from tutor.games import TicTacToe

ONE_SIDED = 0.05  # the share of a side's boards that go wrong if it takes them for the other's


class Report:
    """A program's move on each position, judged. Every list has the smallest boards first."""

    def __init__(
        self, name: str, plays: str, verdicts: Mapping[TicTacToe, Verdict], notes: Sequence[str]
    ) -> None:
        self.name = name
        self.sides = sides(plays)
        self.verdicts = verdicts
        self.checked = len(verdicts)
        self.total = len(positions(plays))
        self.complete = self.checked == self.total
        self.blunders = self._of_kind("blunder")
        self.slow_wins = self._of_kind("slow win")
        self.illegal = self._of_kind("illegal")
        self.crashes = self._of_kind("crash")
        self.faults = [verdict for verdict in verdicts.values() if not verdict.ok]
        self.ok = self.checked > 0 and not self.faults
        self.notes = list(notes)
        if side := self.only_side:
            self.notes.append(
                f"It is right whenever it plays {side}. If it was written to play only {side},"
                f' check it with plays="{side}".'
            )

    @cached_property
    def only_side(self) -> str | None:
        """The one side that it plays without fault, if it goes badly wrong as the other."""
        wrong = {verdict.position.player for verdict in self.faults}
        right = {board.player for board in self.verdicts} - wrong
        tried = sum(board.player in wrong for board in self.verdicts)
        return right.pop() if right and wrong and len(self.faults) > ONE_SIDED * tried else None

    @cached_property
    def classic(self) -> ClassicTests:
        """The four classic tests: "win", "block", "fork" and "centre"."""
        return ClassicTests(self.verdicts, self.sides)

    @cached_property
    def odds(self) -> dict[str, Odds]:
        """Its chances against a uniformly random player, by side. Empty unless complete."""
        return {side: odds(self.verdicts, side) for side in self.sides if self.complete}

    @cached_property
    def lost_games(self) -> dict[str, Game]:
        """The shortest game that it loses, for each side that loses any. Empty unless complete."""
        games = (lost_game(self.verdicts, side) for side in self.sides if self.complete)
        return {game.side: game for game in games if game}

    @property
    def lost_game(self) -> Game | None:
        """The shortest game that it loses as either side."""
        return min(self.lost_games.values(), key=lambda game: len(game.moves), default=None)

    @property
    def summary(self) -> str:
        """The result in one sentence."""
        return wording.summary(self)

    def on(self, board: object) -> Verdict:
        """Return the verdict on one board, written in any way that TicTacToe reads."""
        position = TicTacToe(board)
        if position not in self.verdicts:
            cause = "the game is over" if position.is_over else "it was not among those checked"
            raise ValueError(f"There is no verdict on {position!r}: {cause}.")
        return self.verdicts[position]

    def assert_ok(self) -> None:
        """Fail a test, showing this report, unless every position was checked and none is wrong."""
        __tracebackhide__ = True  # pytest then points at the caller's line
        if not (self.ok and self.complete):
            raise AssertionError(repr(self))

    def _of_kind(self, kind: Kind) -> list[Verdict]:
        return [verdict for verdict in self.verdicts.values() if verdict.kind == kind]

    def __bool__(self) -> bool:
        return self.ok

    def __repr__(self) -> str:
        return wording.as_text(self)

    def _repr_html_(self) -> str:
        return wording.as_html(self)
