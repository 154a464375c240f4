"""Two searches of one position, side by side."""

from collections.abc import Callable, Sequence
from functools import cached_property, partial
from typing import Any

from tutor.drawing.scene import DiffLine, Scene
from tutor.games import TicTacToe
from tutor.search import BUGS, alphabeta
from tutor.tracing import edits, sources
from tutor.tracing.differences import Difference, find_differences
from tutor.tracing.node import Node
from tutor.tracing.phrases import counted, outcome, plain
from tutor.tracing.recorder import trace
from tutor.tracing.run import Trace
from tutor.tracing.showing.outline import Branch, Key
from tutor.tracing.showing.staging import columns, stage
from tutor.tracing.showing.view import WIDTH, Viewable, checked_step


def compare(
    left: Callable[..., object],
    right: Callable[..., object],
    /,
    *args: Any,
    titles: Sequence[str] | None = None,
    **kwargs: Any,
) -> "Comparison":
    """Trace two searches with the same arguments, the suspect first, and set them side by side."""
    if titles is None:
        is_bug = any(left is bug.broken and right is bug.fixed for bug in BUGS.values())
        titles = ("Bug", "Fix") if is_bug else (_title(left, right), _title(right, left))
    return Comparison(trace(left, *args, **kwargs), trace(right, *args, **kwargs), titles)


def _title(search: Callable[..., object], other: Callable[..., object]) -> str:
    """Name a search, with the keywords that set it apart."""
    if not isinstance(search, partial):
        return getattr(search, "__name__", type(search).__name__)
    shared = other.keywords if isinstance(other, partial) else {}
    own = {name: v for name, v in search.keywords.items() if shared.get(name, ...) != v}
    settings = ", ".join(f"{name}={getattr(v, '__name__', plain(v))}" for name, v in own.items())
    return _title(search.func, other) + (f"({settings})" if settings else "")


class Comparison(Viewable):
    """Two traces on one layout. With mystery, their code is kept out of sight."""

    def __init__(
        self, left: Trace, right: Trace, titles: Sequence[str], *, mystery: bool = False
    ) -> None:
        if isinstance(titles, str) or len(titles) != 2:
            raise ValueError('A comparison needs two titles, such as titles=("Mine", "Yours").')
        self.left, self.right, self.mystery = left, right, mystery
        self.titles = [str(title) for title in titles]
        if titles[0] == titles[1]:
            self.titles = [f"{titles[0]} (left)", f"{titles[1]} (right)"]

    @cached_property
    def differences(self) -> list[Difference]:
        """The calls whose values differ, in the order in which they returned."""
        return list(find_differences(self.left.root, self.right.root))

    @cached_property
    def first_difference(self) -> Difference | None:
        """The first of them: where the trouble starts."""
        return next(find_differences(self.left.root, self.right.root), None)

    @cached_property
    def verdict(self) -> str:
        """One line on what each search plays, and what comes of it."""
        left, right = self.left, self.right
        if left.move != right.move or left.error or right.error:
            both = zip(self.titles, (left, right), strict=True)
            return "; ".join(f"{title} {_conduct(run)}" for title, run in both) + "."
        moves = "Neither plays a move" if left.move is None else f"Both play {left.move}"
        values = "but some values differ" if self.first_difference else "and no value differs"
        sizes = left.root.size, right.root.size
        calls = f" ({counted(sizes[0], 'call')} against {sizes[1]:,})" * (sizes[0] != sizes[1])
        return f"{moves}, {values}{calls}."

    @cached_property
    def _edited(self) -> list[sources.Pair]:
        found = [sources.helpers(run.function, run.keywords) for run in (self.left, self.right)]
        return [] if self.mystery else sources.counterparts(*found)

    @cached_property
    def _diffs(self) -> list[list[DiffLine]]:
        return edits.diff(self._edited)

    @property
    def diff(self) -> str:
        """The lines in which the two searches, or their helpers, differ."""
        rows = zip(*self._diffs, strict=True)
        lines = [line for row in rows for line in row if line.mark != " "]
        return "\n".join(f"{mark} {''.join(pieces)}" for mark, pieces in lines)

    def __repr__(self) -> str:
        lines = [self.verdict, self.diff]
        if self.first_difference:
            lines.append(f"First difference. {self.first_difference}")
        for title, run in zip(self.titles, (self.left, self.right), strict=True):
            lines.append(f"{title} scores {run.scores | run.bounds}")
        return "\n".join(filter(None, lines))

    def scene(
        self, step: int | None = None, width: float = WIDTH, branch: Key | None = None
    ) -> tuple[Scene, int]:
        root = Branch([self.left.root, self.right.root])
        parting = self._parting()
        room = columns(root, width / 2)
        root.fill(room)
        if any(tip.can_open and not tip.shown for tip in root.walk()):
            # Too wide for all of it: show the root's moves and the way to the first difference.
            root = Branch(root.nodes)
            root.fill(0 if parting else room)
        first = root.open_to(root.key_of(*parting)) if parting else None
        if first and self.first_difference and first.can_open:
            first.open()  # its children are what explain it
        opened = root.open_to(branch or ())
        if branch is not None:
            opened.fill(room)

        edited = [[pair[side] for pair in self._edited] for side in (0, 1)]
        scene, reel = stage(root, self.titles, edited, width / 2)
        scene.verdict, scene.diffs = self.verdict, self._diffs
        if first:
            scene.first_difference = reel.spans[first][1] + (self.first_difference is None)
        if self.first_difference:
            scene.footer = f"Boxed values differ. {scene.footer}"
        if self.mystery:
            scene.listings = []
        if branch is not None and opened in reel.spans:
            return scene, reel.spans[opened][0]
        return scene, checked_step(-1 if step is None else step, scene.steps)

    def _parting(self) -> tuple[Node, int] | None:
        """Return the call at which the searches part, and its side."""
        if self.first_difference:
            return self.first_difference.left, 0
        if self.left.move == self.right.move:
            return None
        # The values agree, so they part where one of them takes the later of the two moves.
        picks = [(run.root.best, side) for side, run in enumerate((self.left, self.right))]
        made = [(best, side) for best, side in picks if best]
        return max(made, key=lambda pick: pick[0].place, default=None)


def _conduct(run: Trace) -> str:
    """Say what a search plays and, where that is quick to work out, how best play then ends."""
    board = run.root.position
    if run.error or run.move is None:
        return "crashes" if run.error else "plays no move"
    if not isinstance(board, TicTacToe) or run.move not in board.moves():
        return f"plays {run.move}" + f", worth {outcome(run.root)}" * bool(run.root.viewpoint)
    value = -alphabeta(board.play(run.move), depth=1)
    moves = int(10 - abs(value))
    when = "now" if moves == 1 else f"in {moves} moves"
    return f"plays {run.move} and " + (
        f"{'wins' if value > 0 else 'loses'} {when}" if value else "draws"
    )
