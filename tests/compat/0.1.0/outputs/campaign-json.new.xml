<?xml version="1.0" encoding="UTF-8"?>
<testsuites>
  <testsuite name="nimcert campaign" tests="1" failures="0">
    <testcase classname="campaign" name="gamma-exists">
      <system-out>20 cases; Fraenkel and Rahat, Infinite cyclic impartial games, Theorem 1</system-out>
    </testcase>
  </testsuite>
</testsuites>
