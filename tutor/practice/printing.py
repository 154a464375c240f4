"""Prints many sheets as one PDF, quickly."""

from collections.abc import Iterable
from functools import cache
from io import BytesIO

from matplotlib import font_manager, style
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.backend_bases import RendererBase
from matplotlib.backends.backend_pdf import PdfPages
from matplotlib.figure import Figure

from tutor.drawing import figures
from tutor.drawing.shapes import Text
from tutor.drawing.sheets import Sheet

Paper = tuple[float, float]  # inches
SHIFTS = {"start": 0, "middle": 0.5, "end": 1}  # of a label's width


def can_print(text: str) -> bool:
    """Say whether the sheets' font has every letter of a text."""
    return set(map(ord, text)) <= _letters()


@cache
def _letters() -> set[int]:
    fonts = (
        font_manager.FontProperties(family="DejaVu Sans", weight=w) for w in ("normal", "bold")
    )
    plain, bold = (font_manager.get_font(font_manager.findfont(f)).get_charmap() for f in fonts)
    return plain.keys() & bold.keys()


class Labels(Artist):
    """All the text of a page. An artist for each label would take most of the time."""

    def __init__(self, ax: Axes) -> None:
        super().__init__()
        self.placed: list[figures.Placed] = []
        self._ax = ax
        self._models: dict[str, figures.ScaledText] = {}  # a label in each font, to copy
        self._widths: dict[tuple[str, str, float], float] = {}

    def draw(self, renderer: RendererBase) -> None:
        right, top = renderer.get_canvas_width_height()
        scale = right / self._ax.get_xlim()[1]
        pen = renderer.new_gc()
        for label, x, y, _ in self.placed:
            if not isinstance(label, Text):
                continue
            model = self._model(label)
            font = model.get_fontproperties()
            font.set_size(model.pixels * scale)
            if (key := (label.text, label.font, scale)) not in self._widths:
                self._widths[key] = renderer.get_text_width_height_descent(label.text, font, False)[
                    0
                ]
            left = (x + label.x) * scale - SHIFTS[label.anchor] * self._widths[key]
            pen.set_foreground(model.get_color())
            renderer.draw_text(pen, left, top - (y + label.y) * scale, label.text, font, 0)
        pen.restore()

    def _model(self, label: Text) -> figures.ScaledText:
        if label.font not in self._models:
            self._models[label.font] = figures.add_text(self._ax, label, 0, 0, dim=False)
            self._models[label.font].remove()
        return self._models[label.font]


def pdf(pages: Iterable[Sheet], paper: Paper) -> bytes:
    """Return the pages, which have the paper's proportions, as one document."""
    data = BytesIO()
    # The user's own matplotlib settings might crop the pages or darken the paper.
    with style.context(["default", {"pdf.fonttype": 42}]), PdfPages(data) as document:
        figure = Figure(figsize=paper)
        ax = figure.add_axes((0, 0, 1, 1))
        labels = Labels(ax)
        labels.set_zorder(1)
        figure.add_artist(labels)
        for sheet in pages:
            figures.paint(sheet._replace(parts=[]), ax)
            labels.placed = list(figures.visible(sheet))
            figures.add_paths(ax, labels.placed)
            document.savefig(figure)
            for lines in list(ax.collections):
                lines.remove()
    return data.getvalue()
