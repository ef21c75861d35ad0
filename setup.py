"""Has CMake build the Python package. CMAKE_ARGS in the environment adds to its settings."""
import os
import pathlib
import re
import shlex
import shutil
import subprocess
import sys

import setuptools
from setuptools.command.build_ext import build_ext

ROOT = pathlib.Path(__file__).resolve().parent


class CMakeBuild(build_ext):  # type: ignore[misc]
    def run(self) -> None:
        build = pathlib.Path(self.build_temp).resolve()
        try:
            subprocess.run(["cmake", "-S", ROOT, "-B", build, "-DNIMCERT_PYTHON=ON", "-DNIMCERT_PROPS=ON",
                            f"-DPython3_EXECUTABLE={sys.executable}",
                            *shlex.split(os.environ.get("CMAKE_ARGS", ""))], check=True)
        except (OSError, subprocess.CalledProcessError):
            sys.exit("nimcert: a tool or a library is missing; docs/python.md lists what the build needs")
        subprocess.run(["cmake", "--build", build, "--target", "nimcert-python", "-j", str(os.cpu_count() or 1)],
                       check=True)
        shutil.copytree(build / "python/nimcert", pathlib.Path(self.build_lib) / "nimcert", dirs_exist_ok=True)


setuptools.setup(
    version=re.findall(r"project\(nimcert VERSION (\S+)", (ROOT / "CMakeLists.txt").read_text())[0],
    packages=["nimcert"],
    package_dir={"": "toolkit/python"},
    ext_modules=[setuptools.Extension("nimcert._native", sources=[])],
    cmdclass={"build_ext": CMakeBuild},
)
