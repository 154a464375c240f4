"""Puts pictures into HTML: a stepper, a single board, or a whole page that works offline."""

import json
import re
from base64 import b64encode
from collections.abc import Mapping
from functools import cache
from html import escape
from pathlib import Path
from typing import Any
from zlib import crc32

from tutor.drawing import boards
from tutor.drawing.scene import Scene
from tutor.drawing.shapes import Box, Layer, Shape, Text, shortened
from tutor.drawing.sheets import FOCUS_MARGIN, Part, Sheet, sheets
from tutor.drawing.styles import COLOURS
from tutor.drawing.svg import stylesheet, svg
from tutor.drawing.trees import TreePicture

PLAYER = Path(__file__).with_name("player")
ASLEEP = "Run this cell to step through the search."  # seen only where the script may not run


def player_file(name: str) -> str:
    """Read a part of the player. Every saved stepper carries it, so comments and indents go."""
    text = (PLAYER / name).read_text(encoding="utf-8")
    return re.sub(r"^\s*(//.*\n|/\*.*\*/\n)?\s*", "", text, flags=re.MULTILINE)


@cache
def player_styles() -> str:
    """Return the player's CSS, whose colours follow the theme."""
    pens = stylesheet({name: f"var(--{name})" for name in COLOURS})
    return player_file("palette.css") + player_file("player.css") + pens


@cache
def player_script() -> str:
    """Return the player's JavaScript, which defines the class Player."""
    shell = f"<style>{player_styles()}</style>{player_file('player.html')}".replace("\n", "")
    parts = ("keys.js", "camera.js", "panel.js", "quiz.js", "player.js")
    return f"const SHELL = {json.dumps(shell)};\n{''.join(map(player_file, parts))}"


def player_data(scene: Scene, frame: int, predict: bool) -> dict[str, Any]:
    """Return all that the player needs, opened at one frame."""
    tree = TreePicture(scene.root)
    [still] = sheets(scene, tree, scene.frames[-1:])
    shared = ("titles", "frames", "steps", "listings", "verdict", "diffs", "why", "footer")
    return {name: getattr(scene, name) for name in shared} | {
        "firstDifference": scene.first_difference,
        "start": frame,
        "predict": predict,
        "size": [round(tree.width), round(tree.height)],
        "spots": [
            {"frames": spot.frames, "key": spot.key if spot.folded else None}
            for spot, _ in tree.spots
        ],
        "boxes": [
            [box and [round(n, 1) for n in box.grown(FOCUS_MARGIN)] for box in tree.boxes(panel)]
            for panel in range(len(scene.titles))
        ],
        "description": still.description,
        "image": _data_uri(svg(still, every_step=True)),
    }


def stepper_html(scene: Scene, frame: int, predict: bool) -> str:
    """Return a picture that its script turns into a stepper, wherever scripts may run."""
    data = player_data(scene, frame, predict)
    image = _image(data.pop("image"), data["description"])
    # A saved stepper may share a page with a newer one: each script starts only its own kind.
    kind = f"tutor-stepper-{crc32(player_script().encode()):08x}"
    payload = json.dumps(data, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")
    return (
        f'<div class="tutor-stepper {kind}">{image}<p><em>{ASLEEP}</em></p>'
        f'<script type="application/json">{payload}</script></div>'
        f'<script>(() => {{\n{player_script()}upgrade(".{kind}");\n}})();</script>'
    )


def board_html(rows: boards.Rows, notes: Mapping[int, str] | None = None, scale: float = 3) -> str:
    """Return an image of one position. notes writes in cells, counted from 0 in reading order."""
    rows = tuple(rows)
    box = Box(1, 1, *boards.picture_size(rows))
    shapes: list[Shape] = [boards.frame(rows, box, "box"), *boards.contents(rows, box)]
    columns = max(map(len, rows), default=1)
    for index, note in (notes or {}).items():
        row, column = divmod(index, columns)
        x, y = 1 + (column + 0.5) * box.width / columns, 1 + (row + 0.5) * box.height / len(rows)
        shapes.append(Text("note", x, y + 1.5, shortened(note, 6)))
    description = " / ".join(rows) + "".join(f"; {i + 1}: {t}" for i, t in (notes or {}).items())
    sheet = Sheet(box.width + 2, box.height + 2, [Part([Layer(shapes)])], description)
    return sheet_html(sheet, scale)


def sheet_html(sheet: Sheet, scale: float = 1) -> str:
    """Return a still picture as an image, which even an untrusted notebook shows."""
    size = f' width="{round(sheet.width * scale)}"'
    return _image(_data_uri(svg(sheet)), sheet.description, size)


def page(title: str, body: str) -> str:
    """Return a whole HTML page around body, which is HTML. It follows the reader's theme."""
    style = (PLAYER / "page.css").read_text(encoding="utf-8")
    return (
        '<!doctype html>\n<html lang="en"><head><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f'<link rel="icon" href="data:,"><title>{escape(title)}</title><style>{style}</style>'
        f"</head><body><main>{body}</main></body></html>\n"
    )


def _data_uri(document: str) -> str:
    return "data:image/svg+xml;base64," + b64encode(document.encode()).decode()


def _image(uri: str, description: str, size: str = "") -> str:
    return f'<img src="{uri}" alt="{escape(description)}"{size} style="max-width:100%">'
