"""What is known about one program of a class."""

from dataclasses import dataclass
from typing import Literal

Status = Literal[
    "ok", "ok so far", "faulty", "hangs", "died", "cannot load", "no program", "helper"
]
COLUMNS = (
    "file", "status", "bug", "lines", "board", "played", "right", "blunders", "slow_wins",
    "illegal", "crashes", "checked", "positions", "message", "report",
)  # fmt: skip


@dataclass
class Row:
    """One line of the CSV, with the report that goes with it."""

    file: str
    status: Status
    message: str
    bug: str = ""
    lines: str = ""
    board: str = ""
    played: int | None = None
    right: str = ""
    blunders: int | None = None
    slow_wins: int | None = None
    illegal: int | None = None
    crashes: int | None = None
    checked: int | None = None
    positions: int | None = None
    report: str = ""  # the path of its page
    text: str = ""
    html: str = ""

    @property
    def is_fault(self) -> bool:
        """Whether it makes the run fail."""
        return self.status not in ("ok", "ok so far", "helper")

    @property
    def group(self) -> str:
        """The heading that it goes under in the summary."""
        if self.status == "faulty":
            return self.bug or "faulty, cause unknown"
        return f"{self.status}, with advice: {self.bug}" if self.bug else self.status
