"""A line that shows how a long run is going, and then goes away."""

import sys
import time
from typing import Any, Self

DELAY = 2.0  # seconds before anything shows
INTERVAL = 0.25


class Progress:
    """Shows only to someone who is watching: at a terminal, or in a live notebook."""

    def __init__(self) -> None:
        self._due = time.monotonic() + DELAY
        self._terminal = sys.stderr if sys.stderr and sys.stderr.isatty() else None
        self._display: Any = None
        self._width = 0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_error: object) -> None:
        if self._display:
            self._display.update({}, raw=True)
        elif self._terminal and self._width:
            print("\r" + " " * self._width, end="\r", file=self._terminal, flush=True)

    def show(self, what: str, done: int, total: int) -> None:
        """Update the line, if it is time to."""
        if time.monotonic() < self._due:
            return
        self._due = time.monotonic() + INTERVAL
        line = f"Checked {done:,} of {total:,} {what}"
        if _is_live_notebook():
            if not self._display:
                display = sys.modules["IPython.display"].display
                self._display = display({}, raw=True, display_id=True)
            self._display.update({"text/plain": line}, raw=True)
        elif self._terminal:
            self._width = max(self._width, len(line))
            print("\r" + line.ljust(self._width), end="", file=self._terminal, flush=True)


def _is_live_notebook() -> bool:
    """Tools that run a notebook to save or compare it offer no keyboard; a person does."""
    ipython = sys.modules.get("IPython")
    request = getattr(ipython and ipython.get_ipython(), "parent_header", {})
    return bool(request.get("content", {}).get("allow_stdin"))
