"""Turns sheets into the bytes of a .png, .pdf or .gif file."""

from collections.abc import Iterator, Sequence
from io import BytesIO

from matplotlib import rc_context
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from PIL import Image

from tutor.drawing import figures
from tutor.drawing.shapes import Text
from tutor.drawing.sheets import Sheet

PRINT_DPI = 200
GIF_DPI = 120
GIF_PAUSE, GIF_LAST_PAUSE = 1200, 4000  # milliseconds
MAX_GIF_PIXELS = 400_000_000  # over all frames


def still(sheet: Sheet, kind: str) -> bytes:
    """Return one sheet as "png" or "pdf"."""
    figures.check_size(sheet)
    figure = Figure()
    figures.paint(sheet, figures.new_axes(sheet, figure))
    data = BytesIO()
    with rc_context({"pdf.fonttype": 42}):  # text that can be searched and copied
        figure.savefig(data, format=kind, dpi=PRINT_DPI)
    return data.getvalue()


def animation(sheets: Sequence[Sheet]) -> bytes:
    """Return the sheets as a GIF that loops."""
    first = sheets[0]
    figures.check_size(first)
    if len(sheets) * first.width * first.height > MAX_GIF_PIXELS:
        raise ValueError(
            f"An animation of {len(sheets):,} frames at this size is past the limit of"
            f" {MAX_GIF_PIXELS // 10**6} million pixels: use a smaller width=, or save .html."
        )
    palette = next(_images(sheets[-2:])).quantize(128, Image.Quantize.FASTOCTREE)
    images = (
        image.quantize(palette=palette, dither=Image.Dither.NONE) for image in _images(sheets)
    )
    pauses = [GIF_PAUSE] * (len(sheets) - 1) + [GIF_LAST_PAUSE]
    data = BytesIO()
    next(images).save(
        data, "GIF", save_all=True, append_images=images, duration=pauses, loop=0, optimize=False
    )
    return data.getvalue()


def _images(sheets: Sequence[Sheet]) -> Iterator[Image.Image]:
    """Paint each sheet on one canvas, keeping the labels that stay from one to the next."""
    figure = Figure(dpi=GIF_DPI)
    canvas = FigureCanvasAgg(figure)
    ax = figures.new_axes(sheets[0], figure)
    figures.paint(sheets[0]._replace(parts=[]), ax)
    labels: dict[figures.Placed, figures.ScaledText] = {}
    for sheet in sheets:
        placed = list(figures.visible(sheet))
        for gone in labels.keys() - set(placed):
            labels.pop(gone).remove()
        for item in placed:
            if isinstance(item[0], Text) and item not in labels:
                labels[item] = figures.add_text(ax, item[0], *item[1:])
        paths = figures.add_paths(ax, placed)
        canvas.draw()  # type: ignore[no-untyped-call]
        paths.remove()
        pixels = canvas.buffer_rgba()  # type: ignore[no-untyped-call]
        yield Image.frombuffer("RGBA", canvas.get_width_height(), pixels).convert("RGB")
