"""Files that are never half written, and streams that are never replaced."""
import os
import pathlib
import re
import tempfile

from ._games import Path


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


def write_whole(path: Path, content: bytes) -> None:
    """Replaces the file only once its new content is complete."""
    if link := _descriptor_link(path):
        is_ours = link.is_relative_to(pathlib.Path("/proc/self").resolve())
        with open(os.dup(int(link.name)) if is_ours else link, "ab") as stream:
            stream.write(content)
        return
    target = pathlib.Path(path).resolve()
    if target.exists() and not target.is_file():
        target.write_bytes(content)
        return
    with tempfile.TemporaryDirectory(dir=target.parent) as folder:
        (pathlib.Path(folder) / "new").write_bytes(content)
        os.replace(pathlib.Path(folder) / "new", target)
