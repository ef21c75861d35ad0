"""The memory that is available, what is refused from its size alone, and crashes that are no limit."""
import os
import resource
import signal
import subprocess
import unittest

from harness import BIN, ROOT, Case

MIB = 1 << 20
V2_MOUNT = "30 22 0:26 / /sys/fs/cgroup rw,nosuid shared:4 - cgroup2 cgroup2 rw,nsdelegate\n"
V1_MOUNTS = ("37 36 0:33 /docker/c1 /sys/fs/cgroup/cpu rw - cgroup cgroup rw,cpu\n"
             "40 36 0:36 /docker/c1 /sys/fs/cgroup/memory rw master:9 - cgroup cgroup rw,memory\n")
MACHINE = {"proc/meminfo": "MemTotal: 99000000 kB\nMemFree: 1000 kB\nMemAvailable:   8388608 kB\nSwapFree: 0 kB\n"}
# A box whose 12 bytes a cell are 2.9 GiB.
HUGE = ("solve", "king.rules", "--upto", "15999,15999", "-q", "--cert", "c")


def names(letter, count, between=" "):
    return between.join(f"{letter}{i}" for i in range(count))


class Limits(Case):
    def setUp(self):
        super().setUp()
        self.king = (ROOT / "tests/cli/faults/king.rules").read_text()
        self.write("king.rules", self.king)

    def system(self, files, **variables):
        """The environment of a process that sees these files in the place of the system's."""
        for name, text in files.items():
            path = self.dir / "system" / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.with_name("new").write_text(str(text))
            path.with_name("new").replace(path)
        return {**os.environ, "NIMCERT_SYSTEM_ROOT": str(self.dir / "system"), **variables}

    def assert_left(self, mebibytes, files):
        """A thirty-second part is kept for the system, and the rules have taken a little."""
        done = self.refused(*HUGE, saying="out of memory", status=3, env=self.system({**MACHINE, **files}))
        left = int(done.stderr.split(" MiB are left")[0].split()[-1])
        self.assertAlmostEqual(left, mebibytes * 31 / 32 - 4, delta=4)
        self.assertIn("free some memory", done.stderr)
        self.assertFalse((self.dir / "c").exists())

    def test_the_machine(self):
        self.assert_left(320, {"proc/meminfo": "MemFree: 1 kB\nMemAvailable: 327680 kB\nSwapFree: 9000000 kB\n"})

    def test_a_group_of_version_2_and_its_ancestors(self):
        files = {"proc/self/cgroup": "0::/jobs/17\n", "proc/self/mountinfo": V2_MOUNT,
                 "sys/fs/cgroup/jobs/17/memory.max": f"{640 * MIB}\n",
                 "sys/fs/cgroup/jobs/17/memory.current": f"{600 * MIB}\n",
                 "sys/fs/cgroup/jobs/17/memory.stat":
                     f"anon 5\nfile {590 * MIB}\ninactive_file {200 * MIB}\nactive_file {80 * MIB}\n",
                 "sys/fs/cgroup/jobs/memory.max": "max\n", "sys/fs/cgroup/jobs/memory.current": f"{900 * MIB}\n",
                 "sys/fs/cgroup/other/memory.max": "1\n"}
        self.assert_left(320, files)
        self.assert_left(128, {**files, "sys/fs/cgroup/jobs/memory.max": f"{1028 * MIB}\n"})
        self.assert_left(64, {**files, "sys/fs/cgroup/memory.max": f"{64 * MIB}\n"})

    def test_a_container_of_version_1(self):
        files = {"proc/self/cgroup": "5:cpu:/elsewhere\n4:memory:/docker/c1\n0::/\n",
                 "proc/self/mountinfo": V1_MOUNTS + V2_MOUNT,
                 "sys/fs/cgroup/memory/memory.limit_in_bytes": f"{512 * MIB}\n",
                 "sys/fs/cgroup/memory/memory.usage_in_bytes": f"{356 * MIB}\n",
                 "sys/fs/cgroup/memory/memory.stat": f"inactive_file 0\ntotal_inactive_file {100 * MIB}\n"}
        self.assert_left(256, files)
        self.assert_left(640, {**files, "sys/fs/cgroup/memory/memory.limit_in_bytes": "9223372036854771712\n",
                               "proc/meminfo": "MemAvailable: 655360 kB\n"})

    def test_without_those_files_there_is_no_limit(self):
        self.nimcert("solve", "king.rules", "--upto", "999,999", "-q", env=self.system({"proc/meminfo": "?"}))
        self.assertEqual(self.json("search", "cram:3x9", env=self.system({}))["value"], "1")

    def test_every_program_keeps_to_it(self):
        self.nimcert("solve", "king.rules", "--upto", "1500,1500", "-q", "--cert", "king.cert")
        small = self.system({"proc/meminfo": "MemAvailable: 17000 kB\n"})
        commands = [("move", "king.rules", "900,900"), ("verify", "king.rules", "king.cert"),
                    ("draw", "examples/detour.game", "-o", "x.png")]
        if (BIN / "nimcert-props").exists():
            commands.append(("crosscheck", "king.rules", "--start", "900,900"))
        for command in commands:
            done = self.nimcert(*command, status=3, env=small)
            self.assertRegex(done.stdout + done.stderr, "out of memory.*free some memory")
        found = self.json("search", "cram:5x7", env=small)
        self.assertEqual(found["value"], self.json("search", "cram:5x7")["value"])

    def test_ranks_on_one_machine_share_it(self):
        done = self.nimcert(*HUGE, status=3, env=self.system(MACHINE, OMPI_COMM_WORLD_LOCAL_SIZE="16"))
        self.assertRegex(done.stderr, "49[0-6] MiB are left")

    def test_an_inherited_limit_is_named(self):
        self.refused(*HUGE, saying="raise the ulimit", status=3,
                     preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (300 * MIB,) * 2))

    def waiting(self, *arguments, env=None):
        """Has set its limit and opened its output, and waits for the rest of its input."""
        run = subprocess.Popen([BIN / "nimcert", *arguments], cwd=self.dir, stdin=subprocess.PIPE, env=env, text=True,
                               stderr=subprocess.PIPE,
                               preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_CORE, (0, 0)))
        run.stdin.write("# more than a pipe holds\n" * 10_000)
        run.stdin.flush()
        return run

    def test_other_jobs_take_the_memory_meanwhile(self):
        with self.waiting("move", "-", "1500,1500", "--from", "rules", "-o", "out", env=self.system(MACHINE)) as run:
            self.system({"proc/meminfo": "MemAvailable: 1024 kB\n"})
            self.assertIn("the system has only 1 MiB left", run.communicate(self.king)[1])
            self.assertEqual(run.returncode, 3)
        self.assertFalse((self.dir / "out").exists())

    def test_a_crash_is_not_put_down_to_the_limit(self):
        for number in (signal.SIGSEGV, signal.SIGABRT, signal.SIGTRAP):
            with self.waiting("solve", "-", "-o", "out", "--memory", "16M") as run:
                run.send_signal(number)
                self.assertEqual((run.stderr.read(), run.wait()), ("", -number))
        self.assertEqual(sorted(os.listdir(self.dir)), ["examples", "king.rules"])

    def test_a_library_that_crashes_for_want_of_memory(self):
        """Each new attribute makes Graphviz enlarge every arc, where nothing can stop it."""
        attributes = " ".join(f"k{i}=1" for i in range(400))
        self.write("g.dot", f"digraph {{ {{{names('a', 100)}}} -> {{{names('b', 100)}}} edge [{attributes}] }}")
        self.refused("solve", "g.dot", "-o", "out", "--memory", "20M", saying="more than the 20 MiB", status=3)
        self.assertEqual(sorted(os.listdir(self.dir)), ["examples", "g.dot", "king.rules"])

    def test_size_alone_refuses(self):
        """Solving begins at 0,0 or at its neighbour, where these rules divide by zero."""
        self.write("trap.rules", self.king + "move (a - 1, b) if 1 // (a + b - 1) > 5\n")
        self.write("holes.rules", self.read("trap.rules").replace("a, b\n", "a, b where (a + b) % 3 != 2\n", 1))
        self.refused("solve", "trap.rules", "--upto", "3,3", saying="zero")
        for line, saying in [("solve --upto 15999,15999 --play misere", "passes the limit of 536870912 arcs"),
                             ("solve --upto 9999,9999 --play misere", "needed for the game written out"),
                             ("solve --for a_in_0..1999,b_in_0..1999 --play misere --memory 150M", "written out"),
                             ("solve --upto 15999,15999 --memory 500M", "needed for the box"),
                             ("solve --upto 20000,3 --grid value", "16384 cells a side"),
                             ("convert --upto 9999,9999", "needed for the game written out"),
                             ("quotient --upto 9999,9999", "needed for the game written out"),
                             ("reduce --upto 9999,9999", "needed for the game written out"),
                             ("congruences --upto 4000,4000", "passes the limit of 10000000 arcs"),
                             ("monoid --upto 2000,2000", "at most a million positions"),
                             ("draw --upto 5000,5000 -o x.png", "4096 cells a side"),
                             ("draw --for a_in_0..9,b_in_0..5000 -o x.png", "4096 cells a side"),
                             ("draw --upto 300,300 --as graph -o x.png", "more than 150 positions")]:
            command, *flags = [word.replace("_", " ") for word in line.split()]
            for game in ("trap.rules", "holes.rules"):
                if game == "holes.rules" and "15999,15999 --play" in line:
                    saying = "written out"
                with self.subTest(line, game=game):
                    self.refused(command, game, *flags, *([] if "--memory" in flags else ["--memory", "1G"]),
                                 saying=saying, status=3)
        self.refused("combine", "sum", "trap.rules", "trap.rules", "--upto", "99,99", saying="would pass", status=3)
        self.refused("compare", "trap.rules", "trap.rules", "--upto", "9999,9999", "--memory", "1G",
                     saying="written out", status=3)
        for command in [("sequence", "kayles", "--upto", 10 ** 9),
                        ("count", "--positions", 10 ** 5, "--limit", 10 ** 5),
                        ("combine", "sum", "nim:999", "nim:99", "--limit", 10 ** 7)]:
            self.refused(*command, "--memory", "100M", saying="are needed for", status=3)

    def test_a_large_box_with_few_positions_is_not_refused(self):
        self.write("corner.rules", self.king.replace("a, b\n", "a, b where a + b < 9\n", 1))
        self.nimcert("draw", "corner.rules", "--upto", "5000,20", "-o", "x.svg")
        self.nimcert("draw", "corner.rules", "--upto", "500,500", "--as", "graph", "-o", "x.dot")
        self.nimcert("convert", "corner.rules", "--upto", "1500,1500", "--memory", "32M")

    def test_a_product_in_dot_is_refused_from_its_size(self):
        tails, heads = names("a", 20_000), names("b", 20_000)
        for text in (f"{{{tails}}} -> {{{heads}}}", f"subgraph s {{{tails}}} /* {{ */ -> subgraph {{ {{{heads}}} }}",
                     f'{names("a", 20_000, ",")} -> {names("b", 20_000, ", ")} [color="]"]'):
            done = self.refused("solve", self.write("g.dot", f"digraph {{ {text} }}"), "--memory", "4G",
                                saying="at least 59.6 GiB are needed for the arcs of g.dot", status=3)
            self.assertIn("as CSV", done.stderr)

    def test_what_only_looks_like_a_product_is_read(self):
        many = names("a", 3000)
        for text in (f"{{{many}}} x -> y {{{many}}}", f"/* {{{many}}} -> {{{many}}} */ x -> y",
                     f'x -> y [label="\\" {{{many}}} -> {{{many}}}"]', f"{{{'x ' * 3000}}} -> {{{'y ' * 3000}}}"):
            done = self.nimcert("convert", self.write("g.dot", f"digraph {{ {text} }}"), "--memory", "32M")
            self.assertIn("x: y\n", done.stdout)
            self.assertNotIn("CSV", done.stderr)

    def test_graphviz_counts_lines_across_graphs(self):
        self.refused("solve", self.write("g.dot", "digraph {\na }\n\ndigraph {\nb -> }\n"), saying="line 5")


if __name__ == "__main__":
    unittest.main()
