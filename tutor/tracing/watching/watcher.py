"""The sys.settrace hook: follows one run, and keeps the calls that may belong to a search."""

import dis
import sysconfig
from collections.abc import Callable
from dataclasses import dataclass, field
from inspect import CO_GENERATOR, CO_OPTIMIZED
from pathlib import Path
from types import CodeType, FrameType
from typing import Any

from tutor.tracing.observer import Observer
from tutor.tracing.purity import codes
from tutor.tracing.recording import Detail, TooManyCallsError
from tutor.tracing.watching import recursion
from tutor.tracing.watching.places import Place, find_places
from tutor.tracing.watching.restoring import Keeper
from tutor.tracing.watching.snapshots import Camera, Result

MAX_DEPTH = 200
TRIAL_CALLS = 100  # a function called this often without leading to recursion is a helper
STANDARD_LIBRARY = str(Path(sysconfig.get_path("stdlib")))


class Stop(BaseException):
    """Ends the run from inside the hook. The program's own `except Exception` lets it pass."""


@dataclass(eq=False)
class Family:
    """Functions that call one another."""

    is_inner: bool  # first met inside another family's call
    has_recursed: bool = False


@dataclass(eq=False)
class Routine:
    """What is known so far about one function."""

    code: CodeType
    is_ignored: bool = False
    family: Family | None = None
    places: list[Place] = field(default_factory=list)
    wraps: set[CodeType] = field(default_factory=set)  # functions that it holds under other names
    open_calls: int = 0
    idle_calls: int = 0


class Call:
    """One call. Its turn is its place among the calls that its caller's Detail lists, if any."""

    __slots__ = ("boards", "children", "detail", "result", "routine", "turn")
    detail: Detail

    def __init__(self, routine: Routine, boards: tuple[Any, ...]) -> None:
        self.routine = routine
        self.boards = boards  # what each of the routine's places held as it began
        self.children: list[Call] = []
        self.result: float | Result | None = None
        self.turn: int | None = None


def describe(error: BaseException) -> str:
    """Write an exception as the last line of a traceback does."""
    return f"{type(error).__name__}: {error}".removesuffix(": ")


def is_library(frame: FrameType) -> bool:
    """Say whether a call runs Python's own code, numpy's or the rules of one of our games."""
    file = frame.f_code.co_filename
    if file.startswith((STANDARD_LIBRARY, "<frozen")) and "-packages" not in file:
        return True
    module = f"{frame.f_globals.get('__name__')}."
    return module.startswith(("tutor.games.", "numpy.", "ipykernel.", "IPython."))


class Watcher:
    """Builds the tree of calls. With only_own, a recursive function's helpers are never entered."""

    def __init__(self, keeper: Keeper, only_own: bool, max_calls: int) -> None:
        self.top: Call | None = None
        self.last_boards: tuple[Any, ...] = ()  # the top call's, as it returned
        self.stopped_by: Exception | None = None
        self._keeper = keeper
        self._only_own = only_own
        self._calls_left = max_calls
        self._camera = Camera()
        self._routines: dict[int, Routine] = {}
        self._families: dict[CodeType, Family] = {}
        self._stack: list[tuple[Call, Observer]] = []
        self._shared: dict[Any, Any] = {}

    def on_call(self, frame: FrameType, _event: str, _arg: object) -> Callable[..., Any] | None:
        """Decide whether to follow a call that is beginning."""
        routine = self._routines.get(id(frame.f_code)) or self._meet(frame)
        if routine.is_ignored or (self.top and not self._is_wanted(routine, frame)):
            return None
        self._calls_left -= bool(routine.family)
        if self._calls_left < 0:
            self._stop(TooManyCallsError())
        if len(self._stack) >= MAX_DEPTH:
            self._stop(RecursionError(f"the search is {MAX_DEPTH} calls deep and still going"))
        if routine.open_calls and not routine.family:
            self._found_family(routine)
        call, observer = Call(routine, self._read(routine, frame)), self._observe(frame)
        if self._stack:
            self._stack[-1][0].children.append(call)
        self.top = self.top or call
        self._stack.append((call, observer))
        routine.open_calls += 1
        if routine.family:
            self._announce()
        return self._follower(observer)

    def close(self, error: BaseException | None) -> None:
        """End the calls that were cut short, which Python does not report."""
        while self._stack:
            self._finish(None, describe(error) if error else None)

    def _observe(self, frame: FrameType) -> Observer:
        return Observer(frame, self._camera.variables)

    def _follower(self, observer: Observer) -> Callable[..., Any]:
        raised = None

        def on_event(frame: FrameType, event: str, arg: Any) -> Any:
            nonlocal raised
            if event == "line":
                if observer.weighing:
                    observer.line()
            elif event == "exception":
                raised = describe(arg[1])
            else:
                step = dis.opname[frame.f_code.co_code[frame.f_lasti]] if raised else "RETURN"
                self._finish(arg, None if "RETURN" in step else raised)
            return frame.f_trace

        return on_event

    def _meet(self, frame: FrameType) -> Routine:
        code = frame.f_code
        routine = self._routines[id(code)] = Routine(code, is_ignored=True)
        if is_library(frame) or code.co_flags & CO_GENERATOR or not code.co_flags & CO_OPTIMIZED:
            return routine
        graph = recursion.call_graph(frame)
        callers = [call.routine.family for call, _ in self._stack if call.routine.family]
        if code not in self._families:
            family = Family(is_inner=bool(callers))
            self._families.update(dict.fromkeys(recursion.cycle(graph, code), family))
        routine.family = self._families.get(code)
        if not self.top:
            self._only_own &= bool(routine.family)
        elif not routine.family and (code.co_name[0] == "<" or self._is_read_in_full()):
            return routine
        routine.is_ignored = False
        mentioned = [name for reached in graph for name in recursion.names(reached).outer]
        scope = frame.f_globals
        self._keeper.note({name: scope[name] for name in mentioned if name in scope}, scope)
        if not self.top:
            self._keeper.note(dict(frame.f_locals))
        routine.places = find_places(frame, mentioned)
        for name, thing in recursion.free_variables(frame).items():
            if (held := recursion.plain_function(thing)) and held.__name__ != name:
                routine.wraps.add(held.__code__)
        return routine

    def _is_read_in_full(self) -> bool:
        """Say whether the running call's whole family is known from its bytecode."""
        return bool(self._stack) and self._stack[-1][0].routine.code in self._families

    def _is_wanted(self, routine: Routine, frame: FrameType) -> bool:
        if not self._stack:
            return False
        above, observer = self._stack[-1]
        family = above.routine.family
        if family and family is routine.family:
            family.has_recursed = True
            caller = frame.f_back
            if self._only_own and caller is not observer.frame:
                inner = [*codes(above.routine.code)][1:]
                while caller and caller.f_code in inner:
                    caller = caller.f_back
                return caller is observer.frame
            return True
        is_recursive_helper = family and family.has_recursed and routine.family
        return not (self._only_own or is_recursive_helper)

    def _found_family(self, routine: Routine) -> None:
        """Join up the functions between a call and an earlier, open call of the same one."""
        routines = [call.routine for call, _ in self._stack]
        first = routines.index(routine)
        known = [member.family for member in routines[first:] if member.family]
        family = known[0] if known else Family(any(above.family for above in routines[:first]))
        family.has_recursed = True
        for member in routines[first:]:
            member.family = family

    def _announce(self) -> None:
        """Tell each open call's caller about it, now that it is known to lead to a search."""
        for depth in range(len(self._stack) - 1, 0, -1):
            call, caller = self._stack[depth][0], self._stack[depth - 1][1]
            if call.turn is not None:
                break
            call.turn = len(caller.detail.calls)
            caller.child()

    def _read(self, routine: Routine, frame: FrameType) -> tuple[Any, ...]:
        boards = tuple([place.read(frame) for place in routine.places])
        is_cells = all(type(board) is tuple for board in boards)
        return self._shared.setdefault(boards, boards) if is_cells else boards

    def _finish(self, value: object, error: str | None) -> None:
        call, observer = self._stack[-1]
        routine, detail = call.routine, observer.finish()
        call.result = self._camera.result(value)
        if isinstance(call.result, Result):
            detail.returned = call.result.text
        detail.error = error
        moments = (detail.start, detail.end, *detail.calls, *detail.verdicts)
        call.detail = self._shared.setdefault((routine, detail.returned, error, *moments), detail)
        if call is self.top:
            self.last_boards = self._read(routine, observer.frame)
        elif call.turn is None:
            routine.idle_calls += 1
            routine.is_ignored = routine.idle_calls >= TRIAL_CALLS
        routine.open_calls -= 1
        self._stack.pop()

    def _stop(self, reason: Exception) -> None:
        self.stopped_by = reason
        self.close(reason)  # now, while the frames still say where they had got to
        raise Stop
