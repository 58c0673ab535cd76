name: Install
description: Installs Node, pnpm and the workspace's dependencies for a release.

runs:
  using: composite
  steps:
    - uses: actions/setup-node@v7
      with:
        node-version: 26
        # A release uses nothing that another run could have written.
        package-manager-cache: false
    - shell: bash
      run: |
        npm install --global "$(node -p "require('./package.json').packageManager")"
        pnpm install --frozen-lockfile
