"""What a learner is told about an answer."""

from dataclasses import dataclass
from html import escape
from typing import Literal

Status = Literal["right", "wrong", "unanswered"]

# A sign and a word as well as a colour. The text takes the theme's own colour.
LOOKS = {
    "right": ("✓", "Right.", "#2b7de9"),
    "wrong": ("✗", "Not quite.", "#d9690a"),
    "unanswered": ("○", "Not answered yet.", "#8f8f8f"),
}


@dataclass(frozen=True, repr=False)
class Feedback:
    """A verdict, some words, and perhaps a picture: anything that a notebook can display."""

    status: Status
    message: str = ""
    picture: object = None

    @property
    def ok(self) -> bool:
        """Whether the answer is right."""
        return self.status == "right"

    def __bool__(self) -> bool:
        return self.ok

    def __repr__(self) -> str:
        words = f"{LOOKS[self.status][1]} {self.message}".strip()
        return words if self.picture is None else f"{words}\n{self.picture!r}"

    def _repr_html_(self) -> str:
        sign, heading, colour = LOOKS[self.status]
        style = (
            f"border-left:4px solid {colour};padding:0.4em 0.8em;margin:0.2em 0 0.4em;"
            "line-height:1.45;text-align:left;white-space:pre-line;overflow-wrap:anywhere"
        )
        # tex2jax_ignore keeps a $ in the message from starting a formula.
        words = (
            f'<div class="tex2jax_ignore mathjax_ignore" style="{style}">'
            f"<strong>{sign} {heading}</strong> {escape(self.message)}</div>"
        )
        if self.picture is None:
            return words
        html = getattr(self.picture, "_repr_html_", None)
        return words + (html() if html else f"<pre>{escape(repr(self.picture))}</pre>")
