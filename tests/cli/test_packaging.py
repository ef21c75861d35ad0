"""The installed package, add_subdirectory, and what is linked."""
import re
import unittest

from harness import BUILD, Case, ROOT


class Packaging(Case):
    def build_example(self, source, *settings):
        self.call("cmake", "-S", source, "-B", "link", *settings)
        self.call("cmake", "--build", "link", "-j", "2", "--target", "link")
        output = self.call(self.dir / "link/link").stdout
        self.assertIn("0 has value 0\n1 has value inf(0)\n2 has value 0\n", output)
        self.assertTrue(output.endswith("s VERIFIED gamma\n"))

    def test_installed_copy(self):
        prefix = self.dir / "prefix"
        self.call("cmake", "--install", BUILD, "--prefix", prefix)
        self.build_example(ROOT / "examples/link", f"-DCMAKE_PREFIX_PATH={prefix}")
        self.call(prefix / "bin/nimcert", "solve", "examples/detour.game", "--cert", "c")
        self.call(prefix / "bin/nimcert", "verify", "examples/detour.game", "c")
        headers = sorted((prefix / "include").rglob("*.hpp"))
        self.write("all.cpp", "".join(f'#include "{header}"\n' for header in headers))
        self.call("c++", "-std=c++20", "-fsyntax-only", "-I", prefix / "include", "all.cpp")

    def test_the_installed_kernel_needs_no_library(self):
        prefix = self.dir / "prefix"
        self.call("cmake", "--install", BUILD, "--prefix", prefix)
        self.build_example(ROOT / "examples/link", f"-Dnimcert_DIR={next(prefix.rglob('cmake/nimcert'))}",
                           "-DCMAKE_FIND_ROOT_PATH=/nowhere", "-DCMAKE_FIND_ROOT_PATH_MODE_PACKAGE=ONLY",
                           "-DCMAKE_FIND_ROOT_PATH_MODE_LIBRARY=ONLY", "-DCMAKE_EXE_LINKER_FLAGS=-Wl,--no-as-needed")
        self.assertNotRegex(self.call("ldd", "link/link").stdout, "tbb|cgraph|expat|gmp")

    def test_the_deb_and_the_tarball(self):
        self.call("cpack", "--config", BUILD / "CPackConfig.cmake", "-B", self.dir)
        self.call("dpkg-deb", "-x", *self.dir.glob("*.deb"), "deb")
        self.assertIn("libcgraph", self.call("dpkg-deb", "-f", *self.dir.glob("*.deb"), "Depends").stdout)
        self.call("tar", "-xf", *self.dir.glob("*.tar.gz"))
        for prefix in (self.dir / "deb/usr", *self.dir.glob("nimcert-*-Linux")):
            program = prefix / "bin/nimcert"
            self.call(program, "solve", "chomp:2x3", "--cert", "c")
            self.call(program, "verify", "chomp:2x3", "c")
            self.call(program, "draw", prefix / "share/doc/nimcert/examples/detour.game", "-o", "p.png")
            self.assertIn(".SS nimcert monoid", (prefix / "share/man/man1/nimcert.1").read_text())
            for words, expected in [("quo", "quotient"), ("solve --ce", "--cert"), ("solve x --play mis", "misere"),
                                    ("solve wyt", "wythoff")]:
                script = (f'source "$1"; COMP_WORDS=(nimcert {words}); COMP_CWORD={len(words.split())}; '
                          '_nimcert "$2"; echo "${COMPREPLY[@]}"')
                completion = prefix / "share/bash-completion/completions/nimcert"
                self.assertEqual(self.call("bash", "-c", script, "-", completion, program).stdout, expected + "\n")

    def test_add_subdirectory_needs_no_package(self):
        text = (ROOT / "examples/link/CMakeLists.txt").read_text()
        text = text.replace("find_package(nimcert REQUIRED)", f'add_subdirectory("{ROOT}" nimcert)')
        self.write("CMakeLists.txt", text.replace("main.cpp", "examples/link/main.cpp"))
        self.build_example(".", "-DCMAKE_FIND_ROOT_PATH=/nowhere",
                           "-DCMAKE_FIND_ROOT_PATH_MODE_PACKAGE=ONLY")

    def test_the_kernel_has_no_io_and_no_global_state(self):
        for source in (ROOT / "kernel").rglob("*.?pp"):
            self.assertNotRegex(source.read_text(), r"<(\w*stream|cstdio|filesystem)>", source)
        symbols = self.call("nm", "-C", BUILD / "kernel/libnimcert_kernel.a").stdout
        self.assertIn("nimcert::Gamma", symbols)
        self.assertEqual(re.findall(r"^\w+ [bBdDu] .*nimcert.*", symbols, re.M), [])

    def test_nimcert_links_neither_z3_nor_rapidcheck(self):
        self.assertNotIn("z3", self.call("ldd", BUILD / "bin/nimcert").stdout)
        self.assertNotIn(" rc::", self.call("nm", "-C", BUILD / "bin/nimcert").stdout)


if __name__ == "__main__":
    unittest.main()
