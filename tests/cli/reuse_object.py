"""A compiler launcher for tests of how the project is built: it copies the object from the main build.

The arguments are the compiler's command line. It compiles what that build does not have.
"""
import os
import pathlib
import shutil
import sys

from harness import BUILD

target = pathlib.Path(sys.argv[sys.argv.index("-o") + 1]).absolute()
top = next(folder for folder in target.parents if (folder / "CMakeFiles/cmake.check_cache").exists()
           or (folder / "CMakeCache.txt").exists())
ready = BUILD / target.relative_to(top)
if ready.exists() and "nimcert_program.dir/Unity" not in str(ready):  # that one depends on NIMCERT_MPI
    shutil.copyfile(ready, target)
else:
    os.execvp(sys.argv[1], sys.argv[1:])
