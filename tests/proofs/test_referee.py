"""The two ways in which a referee comes by the verified checker: from a clone, and from a package."""
import os
import unittest

from harness import BUILD, Case, copy_of_the_project, reusing_objects

ANSWERS = [("search", "examples/dominoes.rules"), ("period", "kayles"), ("monoid", "subtraction:1,2"),
           ("gamma", "examples/detour.game")]


class Referee(Case):
    def verifies_each_answer(self, program, **settings):
        for kind, game in ANSWERS:
            self.nimcert("solve" if kind == "gamma" else kind, game, "--cert", "c")
            report = self.call(program, "verify", game, "c", "--verified", **settings).stdout
            self.assertIn("extracted from Coq", report)
            self.assertTrue(report.endswith(f"\ns VERIFIED {kind}\n"), report)

    def test_run_from_a_fresh_clone(self):
        copy_of_the_project(self.dir / "clone")
        self.verifies_each_answer("clone/run", env=reusing_objects())

    def test_the_packages_carry_the_program_and_need_no_coq(self):
        self.call("cpack", "--config", BUILD / "CPackConfig.cmake", "-B", self.dir)
        package, = self.dir.glob("*.deb")
        self.call("dpkg-deb", "-x", package, "deb")
        self.assertNotRegex(self.call("dpkg-deb", "-f", package, "Depends").stdout, "coq|ocaml")
        self.call("tar", "-xf", *self.dir.glob("*.tar.gz"))
        unpacked, = self.dir.glob("nimcert-*-Linux")
        for prefix in self.dir / "deb/usr", unpacked:
            self.assertNotRegex(self.call("ldd", prefix / "bin/nimcert-check-verified").stdout, "coq|ocaml|sha")
            self.assertIn("THE VERIFIED CHECKER", (prefix / "share/man/man1/nimcert.1").read_text())
            self.verifies_each_answer(prefix / "bin/nimcert", env={**os.environ, "PATH": "/nowhere"})


if __name__ == "__main__":
    unittest.main()
