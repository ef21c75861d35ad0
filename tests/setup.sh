# Sourced by ./run, ./install, tests/run and .ci/run: the one list of the Debian packages that each part
# needs, and the one way to build. Everything here writes to standard error.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

program_packages=(g++ cmake make libcli11-dev nlohmann-json3-dev libgmp-dev libexpat1-dev libtbb-dev
  libcsv-dev libutf8proc-dev libgraphviz-dev libcairo2-dev libnauty2-dev fonts-dejavu-core)
props_packages=(librapidcheck-dev libz3-dev libboost-dev mona)
test_packages=(libgtest-dev libgmock-dev libbenchmark-dev libboost-dev cvc5 python3 file dpkg-dev
  texlive-latex-base graphviz nauty)
narrow_packages=(g++-multilib googletest)  # for the 32-bit checker, on x86-64
python_packages=(python3-dev pybind11-dev python3-numpy python3-networkx python3-pip python3-setuptools
  python3-wheel python3-venv python3-build python3-pandas python3-nbclient python3-ipykernel git)
mpi_packages=(libopenmpi-dev openmpi-bin)
coq_packages=(coq libcoq-stdlib)  # to check the proof of a claim
proof_packages=("${coq_packages[@]}" libcoq-core-ocaml-dev libsha-ocaml-dev ocaml-findlib)
lint_packages=(git clang-format-16 clang-tidy-16 flake8 mypy)
web_test_packages=(chromium googletest)
fuzz_packages=(clang-16 libclang-rt-16-dev)

# Debian's python3-* packages serve its own interpreter, which need not be the first on the PATH.
python=$([ -f /etc/debian_version ] && echo /usr/bin/python3 || command -v python3 || true)

say() { printf '%s\n' "$*" >&2; }

install_packages() {
  local package missing=() sudo=()
  if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
    [ -x "$root/build/bin/nimcert" ] ||
      say "This system has no apt. Install its equivalents of these Debian packages: $*"
    return
  fi
  for package in "$@"; do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] ||
      missing+=("$package")
  done
  [ ${#missing[@]} -gt 0 ] || return 0
  if [ "$(id -u)" -ne 0 ]; then
    if ! command -v sudo >/dev/null; then
      say "There is no sudo. As root, run: apt-get install ${missing[*]}"
      return 4
    fi
    sudo=(sudo)
  fi
  say "Installing ${missing[*]}${sudo:+ (through sudo)}"
  "${sudo[@]}" apt-get update -qq >&2 </dev/null || say "apt-get update failed; trying the old lists"
  "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2 </dev/null
}

# Debian's Emscripten is too old for C++20's ranges, so the web page's tools come from conda-forge. The
# JSON headers have a folder of their own, since the compiler's holds headers of this machine's libc.
web_tools=${NIMCERT_WEB_TOOLS:-$root/build/web-tools}
web_compiler_packages=(emscripten=4.0.9 'nodejs>=22.17' cmake ninja python)

# install_from_conda_forge DIR PACKAGE...: does nothing if DIR already has these.
install_from_conda_forge() {
  local dir=$1 installer
  shift
  [ "$(cat "$dir/.packages" 2>/dev/null)" != "$*" ] || return 0
  installer=$(command -v micromamba || command -v mamba || command -v conda) || {
    say "The web page is compiled by Emscripten, from conda-forge. To fetch it, one of micromamba, mamba"
    say "and conda must be on the PATH, and none is. Install one of them, and run this again."
    return 4
  }
  say "Installing $* from conda-forge into $dir"
  "$installer" create --yes --quiet --prefix "$dir" --override-channels --channel conda-forge "$@" >&2 </dev/null
  echo "$*" >"$dir/.packages"
}

# Also puts them on the PATH.
install_web_tools() {
  install_from_conda_forge "$web_tools/compiler" "${web_compiler_packages[@]}"
  install_from_conda_forge "$web_tools/json" nlohmann_json
  PATH=$web_tools/compiler/bin:$PATH
  local web=$root/toolkit/web
  [ "$web/node_modules/.package-lock.json" -nt "$web/package-lock.json" ] ||
    npm --prefix "$web" ci --loglevel error >&2 </dev/null
}

# configure_wasm DIR SOURCE [NAME=VALUE...]: for Emscripten. It does nothing if DIR is configured.
configure_wasm() {
  local dir=$1 source=$2
  shift 2
  [ -f "$dir/build.ninja" ] ||
    emcmake cmake -S "$source" -B "$dir" -G Ninja --log-level=WARNING "${@/#/-D}" >&2 </dev/null
}

# configure DIR [NAME=VALUE...]: does nothing if DIR already has these settings.
configure() {
  local dir=$1 setting fresh=yes
  shift
  [ -f "$dir/Makefile" ] || [ -f "$dir/build.ninja" ] || fresh=
  for setting in "$@"; do
    grep -qsx "${setting%%=*}:[A-Z]*=${setting#*=}" "$dir/CMakeCache.txt" || fresh=
  done
  [ -n "$fresh" ] || cmake -S "$root" -B "$dir" --log-level=WARNING "${@/#/-D}" >&2 </dev/null
}

# compile DIR [TARGET...]: silent when there is nothing to do.
compile() {
  local dir=$1
  shift
  cmake --build "$dir" -j "$(getconf _NPROCESSORS_ONLN)" ${1:+--target "$@"} 2>&1 </dev/null |
    { grep --line-buffered -vE 'Built target|no work to do|Re-checking globbed' || true; } >&2
}
