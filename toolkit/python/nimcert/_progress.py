"""What long work says about itself, and how many threads it takes. Native code calls `stage` and `tick`."""
import contextlib
import sys
import threading
import time
from collections.abc import Callable, Iterator
from typing import Literal

from . import _native
from ._errors import InputError

Progress = bool | Literal["auto"] | Callable[[str], object]

QUIET_SECONDS = 1.0
SECONDS_BETWEEN_REPORTS = 0.5
WIDEST = 66

_progress: Progress = "auto"


def configure(*, progress: Progress | None = None, threads: int | None = None) -> None:
    """Settings for the rest of the process.

    progress:  whether work of over a second shows a line on standard error. With "auto" it does on a terminal and in
               a notebook. A function gets each line instead, and may raise an exception to stop the work
    threads:   the most threads to use; by default, one for each core
    """
    global _progress
    if not (progress is None or isinstance(progress, bool) or progress == "auto" or callable(progress)):
        raise InputError('progress= is True, False, "auto" or a function')
    if threads is not None:
        if not 1 <= threads <= 1024:
            raise InputError("threads= is from 1 to 1024")
        _native.limit_threads(threads)
        thread_flags[:] = ["--threads", str(threads)]
    if progress is not None:
        _progress = progress


thread_flags: list[str] = []
"""For the programs that the package runs."""


def is_watched() -> bool:
    return "ipykernel" in sys.modules or (sys.stderr is not None and sys.stderr.isatty())


class Line:
    """Of one call of the package. A notebook knows no control character but the carriage return."""

    def __init__(self, text: str) -> None:
        self.text = text
        self._start = time.monotonic()
        self._due = self._start + QUIET_SECONDS
        self._width = 0

    def show_if_due(self) -> None:
        now = time.monotonic()
        if now < self._due:
            return
        self._due = now + SECONDS_BETWEEN_REPORTS
        line = f"{self.text[:WIDEST]} ({now - self._start:.0f} s)"
        if callable(_progress):
            _progress(line)
        elif _progress is True or (_progress == "auto" and is_watched()):
            print(f"\r{line:{self._width}}", end="", file=sys.stderr, flush=True)
            self._width = len(line)

    def clear(self) -> None:
        if self._width > 0:
            print(f"\r{'':{self._width}}\r", end="", file=sys.stderr, flush=True)


class OfThisThread(threading.local):
    line: Line | None = None


_current = OfThisThread()


@contextlib.contextmanager
def working(text: str) -> Iterator[None]:
    """Also a decorator. Work within other work shares its line."""
    if _current.line is not None:
        stage(text)
        yield
        return
    line = _current.line = Line(text)
    try:
        yield
    finally:
        _current.line = None
        line.clear()


def stage(text: str) -> None:
    if _current.line is not None and text:
        _current.line.text = text


def tick() -> None:
    if _current.line is not None:
        _current.line.show_if_due()
