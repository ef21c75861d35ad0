#!/bin/sh
# manual.sh BIN VERSION OUTPUT: the manual page, from what the programs' --help says.
set -eu
bin=$1

verbatim() {
  printf '%s\n.nf\n' "$1"
  printf '%s\n' "$2" | sed -e 's/\\/\\e/g' -e 's/-/\\-/g' -e 's/^/\\\&/'
  echo .fi
}

{
  echo ".TH NIMCERT 1 \"\" \"nimcert $2\""
  printf '%s\n' '.SH NAME' 'nimcert, nimcert\-check \- solve impartial games, and verify the certificates'
  overview=$("$bin/nimcert" --help)
  verbatim '.SH DESCRIPTION' "$overview"
  echo '.SH COMMANDS'
  for command in $(echo "$overview" | sed -n '/^Commands:/,/^$/s/^  \([a-z][a-z]*\) .*/\1/p'); do
    # A command whose program is not built has no help.
    if help=$("$bin/nimcert" "$command" --help 2>/dev/null); then verbatim ".SS nimcert $command" "$help"; fi
  done
  verbatim '.SH THE CHECKER' "$("$bin/nimcert-check" --help)"
  if [ -x "$bin/nimcert-check-verified" ]; then
    verbatim '.SH THE VERIFIED CHECKER' "$("$bin/nimcert-check-verified" --help)"
  fi
  verbatim '.SH THE CHECKER OF PROOFS' "$("$bin/nimcert-check-coq" --help)"
  printf '%s\n' '.SH SEE ALSO' 'The full manual and the examples are in share/doc/nimcert.'
} >"$3.new"
mv "$3.new" "$3"
