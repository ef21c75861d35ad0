"""pip installs from a git URL and from the source distribution, and the package works far from the checkout."""
import os
import shutil
import sys
import unittest

from harness import Case, copy_of_the_project, reusing_objects

USE = """
import nimcert, pathlib
result = nimcert.solve("wythoff", upto=(5, 5))
result.write_game("w.rules")
result.write_certificate("w.cert")
package = pathlib.Path(nimcert.__file__).parent
print(result[3, 5].outcome, result.verify().status, "site-packages" in package.parts, (package / "py.typed").exists())
"""


class Install(Case):
    def setUp(self):
        super().setUp()
        copy_of_the_project(self.dir / "origin")
        self.call(sys.executable, "-m", "venv", "--system-site-packages", "venv")

    def pip(self, command, source, environment):
        self.call("venv/bin/pip", command, "--no-index", "--no-build-isolation", "--no-cache-dir", source,
                  env={**environment, "PYTHONPATH": ""})

    def use(self):
        environment = {**os.environ, "PYTHONPATH": ""}
        self.assertEqual(self.call("venv/bin/python", "-c", USE, env=environment).stdout, "P verified True True\n")
        self.assertIn("s VERIFIED gamma", self.call("venv/bin/nimcert-check", "w.rules", "w.cert",
                                                    env=environment).stdout)

    def test_from_a_git_url(self):
        for command in (["init"], ["add", "-A"], ["-c", "user.name=test", "-c", "user.email=test", "commit", "-m",
                                                  "All"]):
            self.call("git", "-C", "origin", *command)
        self.pip("install", f"git+file://{self.dir}/origin", reusing_objects())
        shutil.rmtree(self.dir / "origin")
        self.use()

    def test_a_wheel_from_the_source_distribution(self):
        self.call(sys.executable, "-m", "build", "--sdist", "--no-isolation", "--outdir", self.dir, "origin")
        shutil.rmtree(self.dir / "origin")
        environment = {**os.environ, "CMAKE_ARGS": "-DCMAKE_BUILD_TYPE=None"}  # quick to compile
        self.pip("wheel", *self.dir.glob("nimcert-*.tar.gz"), environment)
        self.pip("install", *self.dir.glob("nimcert-*.whl"), environment)
        self.use()


if __name__ == "__main__":
    unittest.main()
