# npm trusts this workflow by its file name. To rename it, see docs/releasing.md.
name: Release

on:
  push:
    branches: [main]

concurrency: release

permissions:
  contents: read

jobs:
  test:
    uses: ./.github/workflows/ci.yml

  # While changesets are pending, keeps a pull request open that applies them.
  version:
    needs: test
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: write
      pull-requests: write
    outputs:
      pending: ${{ steps.changesets.outputs.has-changesets }}
    steps:
      - uses: actions/checkout@v7
      - uses: ./.github/actions/install
      - uses: changesets/action@v2
        id: changesets
        with:
          pr-title: Version the packages
          commit-message: Version the packages
          version-script: pnpm release:version

  # Once none are, publishes. Only this job can ask for the identity token that npm accepts.
  publish:
    needs: version
    if: needs.version.outputs.pending == 'false'
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: write
      id-token: write
    steps:
      - uses: actions/checkout@v7
      - uses: ./.github/actions/install
      - uses: changesets/action@v2
        with:
          publish-script: pnpm release:publish --provenance
        env:
          REPOSITORY_URL: ${{ github.server_url }}/${{ github.repository }}
