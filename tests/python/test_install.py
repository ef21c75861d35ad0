"""pip installs from a git URL and from the source distribution, and the package works far from the checkout."""
import os
import shutil
import sys
import tarfile
import unittest

from harness import Case, ROOT, copy_of_the_project, reusing_objects

USE = """
import nimcert, pathlib
result = nimcert.solve("wythoff", upto=(5, 5))
result.write_game("w.rules")
result.write_certificate("w.cert")
package = pathlib.Path(nimcert.__file__).parent
print(result[3, 5].outcome, result.verify().status, "site-packages" in package.parts, (package / "py.typed").exists())
"""

PROVE = """
import nimcert
found = nimcert.guess("position n\\nmove (n - k) for k in 1..2")
proof = nimcert.prove(found)
proof.write_certificate("proof.v")
print(found.claim, proof.status, nimcert.verify("wythoff", "w.cert").status)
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
        self.assertEqual(self.call("venv/bin/python", "-c", PROVE, env={**os.environ, "PYTHONPATH": ""}).stdout,
                         "claim value = n % 3 proved verified\n")

    def test_a_wheel_from_the_source_distribution(self):
        (self.dir / "origin/toolkit/web/node_modules").mkdir(exist_ok=True)
        self.write("origin/toolkit/web/node_modules/module.js", "")
        self.call(sys.executable, "-m", "build", "--sdist", "--no-isolation", "--outdir", self.dir, "origin")
        shutil.rmtree(self.dir / "origin")
        with tarfile.open(*self.dir.glob("nimcert-*.tar.gz")) as archive:
            names = {name.partition("/")[2] for name in archive.getnames()}
        provers = {str(path.relative_to(ROOT)) for path in (ROOT / "props").rglob("*")}
        self.assertEqual((provers - names, [name for name in names if "node_modules" in name]), (set(), []))
        environment = {**os.environ, "CMAKE_ARGS": "-DCMAKE_BUILD_TYPE=None -DNIMCERT_PROPS=OFF"}  # quick to compile
        self.pip("wheel", *self.dir.glob("nimcert-*.tar.gz"), environment)
        self.pip("install", *self.dir.glob("nimcert-*.whl"), environment)
        self.use()
        done = self.call("venv/bin/python", "-c", PROVE, env={**os.environ, "PYTHONPATH": ""}, status=1)
        self.assertIn("built without nimcert-props; install it again with CMAKE_ARGS=-DNIMCERT_PROPS=ON", done.stderr)


if __name__ == "__main__":
    unittest.main()
