"""Follows one running call, line by line, and notes the moments that steps show."""

from collections.abc import Callable, Mapping
from types import FrameType

from tutor.tracing.recording import Detail, Moment

Snapshot = Callable[[FrameType], Mapping[str, object]]


class Observer:
    """Fills in a Detail from the events that sys.settrace reports for one frame."""

    def __init__(
        self, frame: FrameType, snapshot: Snapshot, arguments: Mapping[str, object] | None = None
    ) -> None:
        self.frame = frame
        self.snapshot = snapshot
        start = self._now() if arguments is None else Moment(frame.f_lineno, arguments)
        self.detail = Detail(frame.f_code, start, start)
        self.weighing: list[int] = []  # lines run since a child was called
        self.offset = 0

    def line(self) -> None:
        """Note a line that is about to run."""
        if not self.weighing:
            return
        if self.frame.f_lasti < self.offset:  # back at the top of the loop
            self._close_verdict()
        else:
            self.weighing.append(self.frame.f_lineno)
            self.offset = self.frame.f_lasti

    def child(self) -> None:
        """Note that the call is making a call of its own."""
        self._close_verdict()
        self.detail.calls.append(self._now())
        self.weighing = [self.frame.f_lineno]
        self.offset = self.frame.f_lasti

    def finish(self) -> Detail:
        """Note that the call is returning."""
        if len(self.weighing) > 1:
            self.weighing.pop()  # the return line has a step of its own
        self._close_verdict()
        self.detail.end = self._now()
        return self.detail

    def _close_verdict(self) -> None:
        if self.weighing:
            *ran, line = self.weighing
            self.detail.verdicts.append(Moment(line, self.snapshot(self.frame), tuple(ran)))
            self.weighing = []

    def _now(self) -> Moment:
        return Moment(self.frame.f_lineno, self.snapshot(self.frame))
