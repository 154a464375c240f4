"""Pieces of HTML for reports. Styles are inline and colours inherited, so they suit any theme."""

from collections.abc import Iterable
from html import escape

from tutor.drawing import board_html
from tutor.games import TicTacToe

LEGEND = "✓ marks a right square, and ✗ a wrong one that was played."


def board(position: TicTacToe, wrong: int | None = None, right: Iterable[int] = ()) -> str:
    """Draw a board with its empty squares numbered, ticking the right ones."""
    notes = {move - 1: str(move) for move in position.moves()}
    if wrong in position.moves():
        notes[wrong - 1] = f"{wrong}✗"
    notes |= {move - 1: f"{move}✓" for move in right}
    return board_html(position.look(), notes=notes)


def card(picture: str, heading: str, *lines: str) -> str:
    """Put plain text under a picture."""
    body = [f"<b>{text(heading)}</b>"] * bool(heading) + [text(line) for line in lines if line]
    return (
        '<div style="display:inline-block;vertical-align:top;width:13em;margin:0 16px 10px 0;'
        f'line-height:1.35;overflow-wrap:break-word"><div>{picture}</div>{"<br>".join(body)}</div>'
    )


def step(position: TicTacToe, label: str) -> str:
    """Show one move of a game."""
    return (
        '<div style="display:inline-block;text-align:center;margin:0 8px 6px 0">'
        f"<div>{board_html(position.look(), scale=2)}</div>{text(label)}</div>"
    )


def row(cards: Iterable[str]) -> str:
    """Put cards side by side."""
    return f"<div>{''.join(cards)}</div>"


def headline(words: str) -> str:
    """Start a report."""
    return f'<p style="margin:0 0 6px;font-size:1.15em"><b>{text(words)}</b></p>'


def heading(words: str) -> str:
    """Start a section."""
    return f'<p style="margin:14px 0 6px"><b>{text(words)}</b></p>'


def paragraph(words: str) -> str:
    """Set plain text."""
    return f'<p style="margin:0 0 6px">{text(words)}</p>'


def sentence(words: str) -> str:
    """Give a phrase a capital and a full stop."""
    return f"{words[0].upper()}{words[1:]}." if words else ""


def text(words: str) -> str:
    """Escape text. The span keeps a notebook from reading two dollar signs as mathematics."""
    return escape(words).replace("$", "<span>$</span>")
