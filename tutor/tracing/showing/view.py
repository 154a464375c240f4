"""What a trace and a comparison can both do: display themselves, draw and save."""

import os
from abc import ABC, abstractmethod
from dataclasses import dataclass
from html import escape
from numbers import Integral, Real
from pathlib import Path
from typing import TYPE_CHECKING

from tutor.drawing.files import write_whole
from tutor.drawing.pages import page, stepper_html
from tutor.drawing.scene import Scene
from tutor.drawing.sheets import Sheet, sheets
from tutor.drawing.svg import svg
from tutor.drawing.trees import TreePicture
from tutor.tracing.showing.outline import Key

if TYPE_CHECKING:
    from matplotlib.axes import Axes

WIDTH = 900  # of a notebook, in pixels
PAGE_WIDTH = 1400
FORMATS = (".html", ".svg", ".png", ".pdf", ".gif")


@dataclass(frozen=True, repr=False)
class Stepper:
    """A stepper, ready for a notebook to display."""

    html: str
    text: str

    def __repr__(self) -> str:
        return self.text

    def _repr_html_(self) -> str:
        return self.html


class Viewable(ABC):
    """In each method, step counts from 0 (or back from -1), and width is the room for the tree
    in pixels: what does not fit is folded."""

    @abstractmethod
    def scene(
        self, step: int | None = None, width: float = WIDTH, branch: Key | None = None
    ) -> tuple[Scene, int]:
        """Return the scene with a step or a branch unfolded, and the frame to open it at."""

    def show(
        self, step: int | None = None, *, width: float = WIDTH, predict: bool = False
    ) -> Stepper:
        """Return the stepper, opened at a step. With predict it asks before each value."""
        return Stepper(self._html(step, checked_width(width), predict), repr(self))

    def _repr_html_(self) -> str:
        return self._html(None, WIDTH, predict=False)

    def _html(self, step: int | None, width: float, predict: bool) -> str:
        scene, frame = self.scene(step, width)
        if any(spot.folded for spot, _ in scene.root.walk()):
            scene.footer += " tutor.explore opens any branch."
        return stepper_html(scene, 0 if predict and step is None else frame, predict)

    def draw(self, ax: "Axes | None" = None, *, step: int = -1, width: float = WIDTH) -> "Axes":
        """Draw one step, by default the last, with matplotlib."""
        import matplotlib.pyplot as plt  # slow to import

        from tutor.drawing import figures

        sheet = self.sheet(step, width)
        figures.check_size(sheet)
        ax = ax or figures.new_axes(sheet, plt.figure())
        figures.paint(sheet, ax)
        return ax

    def sheet(self, step: int = -1, width: float = WIDTH) -> Sheet:
        """Return one step as a still picture, for a painter."""
        scene, frame = self.scene(step, checked_width(width))
        return sheets(scene, TreePicture(scene.root), [scene.frames[frame]])[0]

    def save(
        self, path: str | os.PathLike[str], *, step: int | None = None, width: float | None = None
    ) -> Path:
        """Save a stepper (.html), one step (.svg, .png, .pdf) or an animation (.gif) from step."""
        suffix = Path(path).suffix.lower()
        if suffix not in FORMATS:
            raise ValueError(f"Cannot save {Path(path).name!r}: end it with {', '.join(FORMATS)}.")
        if width is None:
            width = PAGE_WIDTH if suffix == ".html" else WIDTH
        return write_whole(path, self._encode(suffix, step, checked_width(width)))

    def _encode(self, suffix: str, step: int | None, width: float) -> bytes:
        if suffix == ".html":
            scene, frame = self.scene(step, width)
            title = " beside ".join(scene.titles)
            body = f"<h1>{escape(title)}</h1>{stepper_html(scene, frame, predict=False)}"
            return page(title, body).encode()
        if suffix == ".svg":
            return svg(self.sheet(-1 if step is None else step, width)).encode()
        from tutor.drawing import exports  # loads matplotlib

        if suffix == ".gif":
            scene, frame = self.scene(step or 0, width)
            return exports.animation(sheets(scene, TreePicture(scene.root), scene.frames[frame:]))
        return exports.still(self.sheet(-1 if step is None else step, width), suffix[1:])


def checked_width(width: float) -> float:
    """Return a width, if it is one."""
    if not isinstance(width, Real) or not width >= 100:
        raise ValueError(f"width={width!r} is no room for a tree: give pixels, such as width=900.")
    return min(width, 1e9)


def checked_step(step: int, steps: int) -> int:
    """Return a step's number, if there is such a step."""
    if not isinstance(step, Integral) or not -steps <= step < steps:
        raise ValueError(f"There is no step {step!r}: choose from 0 to {steps - 1:,}.")
    return int(step) % steps
