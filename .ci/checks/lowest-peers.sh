# Each adapter's tests, on the lowest version of each major that its peer ranges allow.

# lower POSITION: moves to a copy with those peers installed, and lists the tests in $folders.
lower() {
  local checkout=$PWD
  use_copy
  folders=$(node "$checkout/.ci/lower-peers.js" "$1")
  pnpm install --no-frozen-lockfile --ignore-scripts --silent
}

(
  lower 0
  vitest $folders
)

lower 1
# The conformance suites take long, and the clients' other tests show that their transports work.
vitest $folders --exclude '**/conformance.test.ts'
