"""Files that are never half written, and streams that are never replaced."""
import os
import pathlib
import re
import secrets
import shutil
import tempfile
from collections.abc import Callable

Path = str | os.PathLike[str]
Fill = Callable[[bytes], object]
"""Writes the whole content to the file of this name."""


def _descriptor_link(path: Path) -> pathlib.Path | None:
    """The entry of /proc/PID/fd through which a path such as /dev/stderr leads."""
    step = pathlib.Path(path).absolute()
    for _ in range(40):
        step = step.parent.resolve() / step.name
        if re.fullmatch(r"/proc/[^/]+(/task/[^/]+)?/fd/\d+", str(step)):
            return step
        if not step.is_symlink():
            break
        step = step.parent / step.readlink()
    return None


def is_stream(path: Path) -> bool:
    return _descriptor_link(path) is not None or (os.path.exists(path) and not os.path.isfile(path))


def replace(path: bytes, draft_stem: bytes, fill: Fill) -> None:
    """Of a regular file. Native code calls it too."""
    target = os.path.realpath(path)
    draft = os.path.join(os.path.dirname(target), draft_stem + secrets.token_hex(6).encode())
    try:
        descriptor = os.open(draft, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o666)
    except OSError as error:
        raise OSError(error.errno, error.strerror, os.fsdecode(path)) from None
    try:
        fill(draft)
        os.fsync(descriptor)
        os.replace(draft, target)
    finally:
        os.close(descriptor)
        pathlib.Path(os.fsdecode(draft)).unlink(missing_ok=True)


def write_filled(path: Path, fill: Fill) -> None:
    """Replaces the file only once its new content is complete."""
    if not is_stream(path):
        return replace(os.fsencode(path), b".nimcert-", fill)
    link = _descriptor_link(path)
    with tempfile.NamedTemporaryFile() as draft:
        fill(os.fsencode(draft.name))
        is_ours = link is not None and link.is_relative_to(pathlib.Path("/proc/self").resolve())
        with open(os.dup(int(link.name)) if link and is_ours else path, "ab") as stream:
            shutil.copyfileobj(draft, stream)


def write_whole(path: Path, content: bytes) -> None:
    write_filled(path, lambda draft: pathlib.Path(os.fsdecode(draft)).write_bytes(content))
