name: Release

on:
  push:
    branches: [main]

concurrency: release

permissions:
  contents: write
  pull-requests: write

jobs:
  # It keeps a pull request with the next versions open, and publishes when that is merged.
  release:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0
      - uses: actions/setup-node@v5
        with:
          node-version: 26
          package-manager-cache: false
          registry-url: https://registry.npmjs.org
      - run: ./setup.sh pnpm build
      - uses: changesets/action@v1
        with:
          version: ./setup.sh pnpm changeset version
          publish: ./setup.sh pnpm publish --recursive --no-git-checks
        env:
          GITHUB_TOKEN: ${{ secrets.GITHUB_TOKEN }}
          NODE_AUTH_TOKEN: ${{ secrets.NPM_TOKEN }}
