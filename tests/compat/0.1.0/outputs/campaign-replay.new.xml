<?xml version="1.0" encoding="UTF-8"?>
<testsuites>
  <testsuite name="nimcert campaign" tests="1" failures="1">
    <testcase classname="campaign" name="solver">
      <failure type="counterexample" message="the program prints the value of every position">position 0 has value 1, but the program says 0
nimcert 1 game
0: 1
1:
saved as solver-1.game
replay: nimcert campaign --solver 'sed '\''s/:.*/\t0/'\''' --timeout 60 --replay solver-1.game
</failure>
      <system-out>1 cases; play beside Nim heaps</system-out>
    </testcase>
  </testsuite>
</testsuites>
