# Bash completion for nimcert. Commands, flags and choices are read from --help.
_nimcert() {
  local word=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD - 1]} words
  if ((COMP_CWORD == 1)); then
    words=$("$1" --help | sed -n '/^Commands:/,/^$/s/^  \([a-z][a-z]*\) .*/\1/p')
  elif [[ $word == -* ]]; then
    words=$("$1" "${COMP_WORDS[1]}" --help 2>/dev/null | grep -oE -- '^  (-[a-z],)?--[a-z0-9-]+' | grep -oE -- '--.*')
  elif [[ $before =~ ^--[a-z-]+$ ]]; then
    words=$("$1" "${COMP_WORDS[1]}" --help 2>/dev/null | grep -oE -- "^  $before [a-z0-9]+(\|[a-z0-9]+)+" | sed 's/.* //; s/|/ /g')
  elif ((COMP_CWORD == 2)); then
    mapfile -t COMPREPLY < <(compgen -W "$("$1" games --format tsv | sed '1d; s/[:\t].*//')" -f -- "$word")
    return
  fi
  mapfile -t COMPREPLY < <(compgen -W "${words:-}" -- "$word")
}
complete -o default -o filenames -F _nimcert nimcert
