"""A file that grows by whole lines, and from which a later run goes on, here or in the shell."""
import contextlib
import fcntl
import os
from collections.abc import Iterator
from typing import BinaryIO

from ._errors import InputError
from ._output import Path, is_stream


class Journal:
    """Without a file it has no earlier lines, and keeps none."""

    def __init__(self, file: BinaryIO | None) -> None:
        self._file = file
        content = b"" if file is None else file.read()
        self._whole = content.rfind(b"\n") + 1
        self.earlier = content[:self._whole].decode(errors="replace").split("\n")[:-1]
        if content and not self.earlier:
            self.earlier = [""]  # a first line is written in one piece, so without its end it is someone else's

    def accept(self) -> None:
        """The earlier lines are ours, so a last one that was cut short can go."""
        if self._file is not None:
            self._file.truncate(self._whole)

    def add(self, line: str) -> None:
        if self._file is not None:
            self._file.write(line.encode() + b"\n")
            self._file.flush()


@contextlib.contextmanager
def journal_at(path: Path | None) -> Iterator[Journal]:
    if path is None:
        yield Journal(None)
        return
    if is_stream(path):
        raise InputError(f"output= must be a regular file, and {os.fspath(path)} is none")
    with open(path, "a+b") as file:
        try:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise InputError(f"{os.fspath(path)} is being written by another run") from None
        file.seek(0)
        yield Journal(file)
