"""Runs programs side by side, each in its own process and scratch folder."""

import json
import multiprocessing
import os
import signal
import subprocess
import sys
import tempfile
import time
from collections import deque
from collections.abc import Generator, Iterator, Mapping
from contextlib import contextmanager, suppress
from multiprocessing.connection import wait
from pathlib import Path
from typing import Any

from tutor.checking.classroom import worker
from tutor.checking.classroom.rows import Row
from tutor.checking.classroom.worker import RESULT, Settings

ENVIRONMENT = {
    "PYTHONHASHSEED": "0",  # sets of strings come in the same order on every run
    "PYTHONSAFEPATH": "1",  # a student's random.py in the current folder is not ours
    "OPENBLAS_NUM_THREADS": "1",  # numpy would reserve memory for every core
    "MPLBACKEND": "Agg",
    "SDL_VIDEODRIVER": "dummy",
}


def run_all(files: Mapping[str, Path], settings: Settings, jobs: int) -> Generator[Row, None, None]:
    """Yield a row for each file as it finishes. Closing the generator ends those still running."""
    context = _context()
    waiting = deque(files.items())
    running: list[_Job] = []
    try:
        while waiting or running:
            while waiting and len(running) < jobs:
                running.append(_Job(context, *waiting.popleft(), settings))
                running[-1].start()
            wait([job.process.sentinel for job in running], timeout=0.2)
            for job in [job for job in running if job.is_late or not job.process.is_alive()]:
                row = job.row()
                job.close()
                running.remove(job)
                yield row
    finally:
        for job in running:
            job.close()


class _Job:
    def __init__(self, context: Any, name: str, file: Path, settings: Settings) -> None:
        self.name = name
        self.limit = settings.hard_limit
        self.scratch = tempfile.TemporaryDirectory(prefix="tutor-", ignore_cleanup_errors=True)
        arguments = name, file.absolute(), settings, Path(self.scratch.name)
        self.process = context.Process(target=worker.work, args=arguments)

    def start(self) -> None:
        with _environment():
            self.process.start()
        self.started = time.monotonic()

    @property
    def is_late(self) -> bool:
        return time.monotonic() - self.started > self.limit

    def row(self) -> Row:
        with suppress(OSError, ValueError):
            return Row(**json.loads(Path(self.scratch.name, RESULT).read_bytes()))
        if self.process.is_alive():
            return Row(self.name, "hangs", f"It was still running after {self.limit:g} seconds.")
        code = self.process.exitcode
        how = f"was ended by signal {-code}" if code < 0 else f"exited with status {code}"
        return Row(self.name, "died", f"Its process {how} before the check was done.")

    def close(self) -> None:
        """End the process and whatever it started, and delete the scratch folder."""
        if pid := self.process.pid:
            if sys.platform != "win32":
                with suppress(ProcessLookupError, PermissionError):
                    os.killpg(pid, signal.SIGKILL)
            elif self.process.is_alive():
                subprocess.run(["taskkill", "/F", "/T", "/PID", str(pid)], capture_output=True)
            self.process.kill()
            self.process.join()
        self.process.close()
        self.scratch.cleanup()


def _context() -> Any:
    if sys.platform == "win32":
        return multiprocessing.get_context("spawn")
    # Forking from a server that has imported tutor saves starting Python for each program.
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload([worker.__name__])
    return context


@contextmanager
def _environment() -> Iterator[None]:
    before = {name: os.environ[name] for name in ENVIRONMENT if name in os.environ}
    os.environ.update(ENVIRONMENT)
    try:
        yield
    finally:
        for name in ENVIRONMENT:
            del os.environ[name]
        os.environ.update(before)
