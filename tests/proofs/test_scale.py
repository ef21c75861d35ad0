"""The verified checker on large games: past the size at which Coq's arrays stop, and with a great many options."""
import resource
import unittest

from both import Both, PROVED, REJECTED, UNDECIDED, VERIFIED

ARRAY_LIMIT = 4_194_303


class Scale(Both):
    def path(self, size, kind, row):
        """Each position moves to the one before it."""
        game = "0:\n" + "".join(f"{u}:{u - 1}\n" for u in range(1, size))
        return game, f"nimcert 1 {kind} {size}\n" + "".join(f"{u} {row(u)}\n" for u in range(size)) + "end\n"

    def past_the_limit(self, kind, row, forged_row, condition):
        last = ARRAY_LIMIT + 5
        game, certificate = self.path(last + 1, kind, row)
        self.assertEqual(self.agree(*self.files(game, certificate), "--tokens", str(last)), VERIFIED)
        self.write("the.cert", certificate.replace(f"\n{last} {row(last)}\n", f"\n{last} {forged_row}\n"))
        self.assertIn(f'condition {condition} fails at position "{last}"',
                      self.call(PROVED, "the.game", "the.cert", status=REJECTED).stdout)

    def test_gamma_past_the_limit(self):
        self.past_the_limit("gamma", lambda u: f"{u % 2} {u}", "0 0", "B")

    def test_outcomes_past_the_limit(self):
        self.past_the_limit("outcome-normal", lambda u: f"{'PN'[u % 2]} {u}", "P 2", "remoteness")

    def test_many_arcs_into_a_position_with_many_options(self):
        """Recursion along the options would overflow the stack, and a scan of them for each arc would take hours."""
        width = 500_000
        game = ("hub: " + " ".join(f"t{i}" for i in range(width)) + "\n"
                + "".join(f"t{i}:\np{i}: hub\n" for i in range(width)))
        for counter, status in (0, VERIFIED), (1, REJECTED):
            rows = "".join(f"t{i} 0 {counter if i == width - 1 else 1}\np{i} 0 1\n" for i in range(width))
            self.assertEqual(self.agree_on(game, f"nimcert 1 gamma {2 * width + 1}\nhub 1 0\n{rows}end\n"), status)

    def test_a_very_long_set(self):
        self.assertEqual(self.agree_on("a: a\n", f"nimcert 1 gamma 1\na inf({','.join(map(str, range(10**6)))})\nend"),
                         REJECTED)

    def test_running_out_of_memory_is_undecided(self):
        files = self.files(*self.path(300_000, "gamma", lambda u: f"{u % 2} {u}"))
        statuses = set()
        for megabytes in 32, 48, 64, 80, 96, 112, 128, 160, 512:
            done = self.call(PROVED, *files, status=(VERIFIED, UNDECIDED),
                             preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (megabytes << 20,) * 2))
            ending = "out of memory.*\ns UNDECIDED" if done.returncode else "s VERIFIED gamma"
            self.assertRegex(done.stdout, ending + "\n$")
            statuses.add(done.returncode)
        self.assertEqual(statuses, {VERIFIED, UNDECIDED})


if __name__ == "__main__":
    unittest.main()
