"""pip builds a wheel from a git URL, and the wheel works far from the checkout."""
import os
import shutil
import sys
import unittest

from harness import Case, ROOT

USE = """
import nimcert, pathlib
result = nimcert.solve("wythoff", upto=(5, 5))
result.write_game("w.rules")
result.write_certificate("w.cert")
package = pathlib.Path(nimcert.__file__).parent
print(result[3, 5].outcome, result.verify().status, "site-packages" in package.parts, (package / "py.typed").exists())
"""


class Install(Case):
    def test_from_a_git_url(self):
        shutil.copytree(ROOT, self.dir / "origin", ignore=shutil.ignore_patterns("build", "build-*", ".git", "tests"))
        for command in (["init"], ["add", "-A"], ["-c", "user.name=test", "-c", "user.email=test", "commit", "-m",
                                                  "All"]):
            self.call("git", "-C", "origin", *command)
        self.call(sys.executable, "-m", "venv", "--system-site-packages", "venv")
        environment = {**os.environ, "PYTHONPATH": "", "CMAKE_ARGS": "-DCMAKE_BUILD_TYPE=None"}  # quick to compile
        self.call("venv/bin/pip", "wheel", "--no-index", "--no-build-isolation", "--no-cache-dir",
                  f"git+file://{self.dir}/origin", env=environment)
        shutil.rmtree(self.dir / "origin")
        self.call("venv/bin/pip", "install", "--no-index", *self.dir.glob("nimcert-*.whl"), env=environment)
        self.assertEqual(self.call("venv/bin/python", "-c", USE, env=environment).stdout, "P verified True True\n")
        self.assertIn("s VERIFIED gamma", self.call("venv/bin/nimcert-check", "w.rules", "w.cert",
                                                    env=environment).stdout)


if __name__ == "__main__":
    unittest.main()
