"""The installed package, add_subdirectory, and what is linked."""
import pathlib
import re
import unittest

from harness import BUILD, Case, ROOT, copy_of_the_project, reusing_objects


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

    def find(self, components, *settings, status=0):
        """Of a project that asks for these components: its output, and the libraries that it looked for."""
        self.write("CMakeLists.txt", "cmake_minimum_required(VERSION 3.21)\nproject(user CXX)\n"
                   f"find_package(nimcert REQUIRED COMPONENTS {components})\n")
        done = self.call("cmake", "-S", ".", "-B", "user", "-UNIMCERT_*", "-Urapidcheck_DIR", *settings,
                         f"-DCMAKE_PREFIX_PATH={self.dir / 'prefix'}", status=status)
        sought = re.findall(r"^(?:NIMCERT_(\w+):FILEPATH|(rapidcheck)_DIR)", self.read("user/CMakeCache.txt"), re.M)
        return " ".join(done.stderr.split()), {"".join(names).lower() for names in sought}

    def test_each_component_looks_for_its_own_libraries(self):
        self.call("cmake", "--install", BUILD, "--prefix", "prefix")
        games = {"tbb", "expat", "cgraph", "csv", "utf8proc"}
        render = games | {"gmp", "nauty"}
        needs = {"kernel certs checker": set(), "games": games, "theory": games | {"gmp"}, "render": render,
                 "draw": render | {"cairo", "gvc"}}
        if (BUILD / "bin/nimcert-props").exists():
            needs["props"] = render | {"z3", "rapidcheck"}
        for components, libraries in needs.items():
            self.assertEqual(self.find(components)[1], libraries, components)
        self.assertIn("nimcert::pictures is not installed", self.find("kernel pictures", status=1)[0])
        no_library = ["-DCMAKE_FIND_ROOT_PATH=/nowhere", "-DCMAKE_FIND_ROOT_PATH_MODE_LIBRARY=ONLY"]
        self.assertRegex(self.find("theory", *no_library, status=1)[0], "theory needs what was not found: .*gmp")
        self.find("kernel OPTIONAL_COMPONENTS theory", *no_library)

    def test_a_library_outside_the_systems_folders_is_linked(self):
        self.call("cmake", "--install", BUILD, "--prefix", "prefix")
        expat = re.search(r"^NIMCERT_EXPAT:FILEPATH=(.*)", (BUILD / "CMakeCache.txt").read_text(), re.M)[1]
        (self.dir / "prefix/lib").mkdir(exist_ok=True)
        (self.dir / "prefix/lib/libexpat.so").write_bytes(pathlib.Path(expat).read_bytes())
        self.write("CMakeLists.txt", "cmake_minimum_required(VERSION 3.21)\nproject(user CXX)\n"
                   "find_package(nimcert REQUIRED COMPONENTS games)\nadd_executable(user user.cpp)\n"
                   "target_link_libraries(user nimcert::games)\n")
        self.write("user.cpp", "int main() {}\n")
        self.call("cmake", "-S", ".", "-B", "user", f"-DCMAKE_PREFIX_PATH={self.dir / 'prefix'}")
        self.assertIn("prefix/lib/libexpat.so", self.call("cmake", "--build", "user", "--verbose").stdout)

    def test_the_readme_installs_after_run(self):
        copy_of_the_project(self.dir / "clone")
        environment = {**reusing_objects(), "HOME": str(self.dir / "home")}
        self.call("clone/run", "prove", "examples/subtraction.rules", env=environment)
        command, = re.findall(r"^\./install.*", (ROOT / "README.md").read_text(), re.M)
        self.call("bash", "-c", f"cd clone && {command}", env=environment)
        (self.dir / "clone").rename(self.dir / "gone")
        program = self.dir / "home/.local/bin/nimcert"
        self.assertIn("proved", self.call(program, "prove", "examples/subtraction.rules").stdout)
        self.call(program, "draw", "examples/detour.game", "-o", "detour.png")
        self.assertTrue((self.dir / "home/.local/share/man/man1/nimcert.1").exists())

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
