# What every check in .ci/checks can use.

tools=$PWD/.tools
package_manager=$(node -p "require('./package.json').packageManager")

# The suites that every Redis client must pass.
conformance=(packages/*/test/conformance.test.ts)

pnpm() { npx -y "$package_manager" "$@"; }
vitest() { node_modules/.bin/vitest run "$@"; }

# from_debian PROGRAM PACKAGE: installs the package with apt, unless the program is on PATH.
from_debian() {
  command -v "$1" >/dev/null && return
  local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq)
  ((EUID == 0)) || apt=(sudo "${apt[@]}")
  "${apt[@]}" update
  "${apt[@]}" install -y --no-install-recommends "$2" >/dev/null
}

# from_conda FOLDER PROGRAM PACKAGE: installs conda-forge's package as $tools/FOLDER/bin/PROGRAM.
from_conda() {
  [[ -x $tools/$1/bin/$2 ]] && return
  micromamba create -qy -p "$tools/$1" --override-channels -c conda-forge "$3"
}

# Runs the rest of the check in a copy of the built checkout, whose dependencies it may change.
use_copy() {
  copy=$(mktemp -d)
  trap 'rm -rf "$copy"' EXIT
  tar --exclude={node_modules,.git,.tools,.turbo} -c . | tar -C "$copy" -x
  cd "$copy"
}
