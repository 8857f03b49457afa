name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  # The whole gate, real compilers included. GitHub sets CI, so a stage that is skipped fails it.
  linux:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    container:
      # Debian 12 has clang 22, and Ubuntu does not. tools/pins/rust-src.txt names the same Rust.
      image: rust:1.95.0-bookworm
      # The tests of process trees need an init to reap orphans. Wine needs addresses that are not
      # randomized, which Docker's default profile forbids.
      options: --init --security-opt seccomp=unconfined
    env:
      # No source is edited here, so it would only cost time and disk.
      CARGO_INCREMENTAL: "0"
      LANG: C.UTF-8
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: rustup component add clippy rustfmt
      - uses: mamba-org/setup-micromamba@v2
        with:
          micromamba-version: 2.9.0-0
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
      - run: .ci/run

  # The tests on Windows itself, with no real compiler.
  windows:
    runs-on: windows-latest
    timeout-minutes: 30
    env:
      RUSTUP_TOOLCHAIN: "1.95"
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: rustup toolchain install 1.95 --profile minimal --component clippy,rustfmt
      - run: cargo fmt --all --check
      - run: cargo clippy --workspace --all-targets --locked -- -D warnings
      - run: cargo clippy --no-default-features --all-targets --locked -- -D warnings
      - run: cargo test
      - run: cargo xtask bless --check
      - run: cargo xtask docs --check
