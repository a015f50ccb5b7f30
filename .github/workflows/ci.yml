# This workflow has not been run on GitHub. The jobs that it calls run on Debian 12, as root.
name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  list:
    runs-on: ubuntu-latest
    outputs:
      jobs: ${{ steps.list.outputs.jobs }}
    steps:
      - uses: actions/checkout@v4
      # The check of the specification needs the network, so it is not among those that .ci/run finds in ci/.
      - id: list
        run: echo "jobs=$(find ci scripts/check-specification -maxdepth 1 -type f | sort | jq -cnR '[inputs]')" >>"$GITHUB_OUTPUT"

  check:
    needs: list
    name: ${{ matrix.job }}
    strategy:
      fail-fast: false
      matrix:
        job: ${{ fromJSON(needs.list.outputs.jobs) }}
    runs-on: ubuntu-latest
    timeout-minutes: 30
    container:
      image: rust:1.95-bookworm
      # Some jobs mount /proc in a 32-bit chroot, or hide OpenCL in a mount namespace.
      options: --privileged
    steps:
      - uses: actions/checkout@v4
        with:
          # The tests of stability read the released commit.
          fetch-depth: 0
      - uses: mamba-org/setup-micromamba@v2
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
      - run: rustup component add clippy rustfmt
      # The runner's user owns the checkout, and the container's root reads it.
      - run: git config --global --add safe.directory '*'
      - run: ${{ matrix.job }}

  quick-tests:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v4
      - run: cargo test
      - run: cargo test --features query,dynamic,meta,full
