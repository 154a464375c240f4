"""Stops a call that runs too long, on any platform and in any thread."""

import ctypes
import signal
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import NoReturn, TypeVar

T = TypeVar("T")
TICK = 0.02  # seconds between looks at the clock
WAKE = getattr(signal, "SIGURG", None)  # ignored by default, so a stray one does no harm


class Stopped(BaseException):
    """Raised inside a program to end it. Not an Exception, which the program might catch."""


class OutOfTime(Stopped):
    """The program used up its time."""


class WantedInput(Stopped):
    """The program asked for keyboard input."""


@dataclass(eq=False)
class _Alarm:
    thread: int
    deadline: float
    error: type[Stopped] = OutOfTime
    armed: bool = True


_alarms: list[_Alarm] = []
_watcher: threading.Thread | None = None
_lock = threading.Lock()


def within(seconds: float, function: Callable[[], T]) -> T:
    """Return function(), or raise OutOfTime from inside it once the seconds have passed."""
    global _watcher
    alarm = _Alarm(threading.get_ident(), time.monotonic() + seconds)
    try:
        with _lock:
            _alarms.append(alarm)
            if _watcher is None or not _watcher.is_alive():
                _watcher = threading.Thread(target=_watch, name="tutor watchdog", daemon=True)
                _watcher.start()
        return function()
    finally:
        alarm.armed = False  # first, and with no call: a call is where an error could land
        _alarms.remove(alarm)


def refuse_input(*_prompt: object) -> NoReturn:
    """Stand in for input(), ending the current call even if a bare `except:` asks again."""
    for alarm in reversed(_alarms):
        if alarm.thread == threading.get_ident():
            alarm.error, alarm.deadline = WantedInput, min(alarm.deadline, time.monotonic() + TICK)
            break
    raise WantedInput


@contextmanager
def waking_sleepers() -> Iterator[None]:
    """Let `within` end a call that is asleep or blocked, too, where the platform has signals."""
    if WAKE is None or threading.current_thread() is not threading.main_thread():
        yield
        return
    previous = signal.signal(WAKE, lambda *_: None)  # any Python code lets a pending error in
    try:
        yield
    finally:
        signal.signal(WAKE, previous)


def _watch() -> None:
    global _watcher
    while True:
        time.sleep(TICK)
        with _lock:
            if not _alarms:
                _watcher = None
                return
        for alarm in list(_alarms):
            thread, error = ctypes.c_ulong(alarm.thread), ctypes.py_object(alarm.error)
            # On every tick, because a bare `except:` can swallow any one of them.
            if time.monotonic() > alarm.deadline and alarm.armed:
                ctypes.pythonapi.PyThreadState_SetAsyncExc(thread, error)
                if WAKE is not None and alarm.thread == threading.main_thread().ident:
                    signal.pthread_kill(alarm.thread, WAKE)
