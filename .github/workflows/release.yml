# Builds the program for each platform from a tag such as v1.2.3, and publishes a release.
name: Release

on:
  push:
    tags: ["v*"]

permissions: {}

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      matrix:
        include:
          # The program may need a glibc as new as the one it was built with. Debian 11 has 2.31.
          - os: ubuntu-latest
            container: rust:1.95.0-bullseye
            target: x86_64-unknown-linux-gnu
          - os: macos-latest
            target: aarch64-apple-darwin
          - os: windows-latest
            target: x86_64-pc-windows-msvc
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 30
    permissions:
      contents: read
    env:
      RUSTUP_TOOLCHAIN: "1.95"
      # With this, the program needs no Visual C++ runtime to be installed.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
      TARGET: ${{ matrix.target }}
      NAME: rootsig-${{ github.ref_name }}-${{ matrix.target }}
      PROGRAM: rootsig${{ contains(matrix.target, 'windows') && '.exe' || '' }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target "$TARGET"

      - name: Check that the tag is the crate's version
        run: |
          id=$(cargo pkgid --locked --package rootsig)
          version=${id##*[#@]}
          if [[ $GITHUB_REF_NAME != "v$version" ]]; then
            echo "::error::the tag is $GITHUB_REF_NAME, but Cargo.toml has version $version"
            exit 1
          fi

      - name: Build
        run: |
          cargo build --release --locked --target "$TARGET" --bin rootsig
          mkdir "$NAME"
          cp "target/$TARGET/release/$PROGRAM" README.md LICENSE-APACHE LICENSE-MIT "$NAME"

      - name: Check that it runs with the glibc of Ubuntu 22.04
        if: runner.os == 'Linux'
        run: .ci/check-glibc "$NAME/$PROGRAM" 2.35

      - name: Run the built-in corpus
        working-directory: ${{ env.NAME }}
        run: |
          "./$PROGRAM" test

      - name: Pack
        run: |
          mkdir dist
          if [[ $RUNNER_OS == Windows ]]; then
            7z a "dist/$NAME.zip" "$NAME"
          else
            tar -czf "dist/$NAME.tar.gz" "$NAME"
          fi

      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.target }}
          path: dist/
          if-no-files-found: error

  # The only job that can write, and it runs none of the project's code or its dependencies'.
  publish:
    needs: build
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
      - run: sha256sum rootsig-* > SHA256SUMS
      - name: Publish
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          flags=(--verify-tag --generate-notes --title "rootsig ${GITHUB_REF_NAME#v}")
          if [[ $GITHUB_REF_NAME == *-* ]]; then
            flags+=(--prerelease)
          fi
          gh release create "$GITHUB_REF_NAME" "${flags[@]}" rootsig-* SHA256SUMS
