# For a tag such as v0.1.0: builds the release, tries it on each system, and drafts a GitHub
# release for the owner to publish. Nothing goes to PyPI or crates.io.
name: Release

on:
  push:
    tags: ["v*"]
  # Started by hand on a branch, it does everything but the draft.
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  RUSTUP_TOOLCHAIN: "1.95"

jobs:
  build:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - name: The tag names the version in Cargo.toml
        if: github.ref_type == 'tag'
        run: grep -Fx "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml
      - run: sudo apt-get update && sudo apt-get install -y gcc-mingw-w64-x86-64
      - run: packaging/release dist
      - name: The Linux program runs with an empty environment
        run: |
          (cd dist && sha256sum --check SHA256SUMS)
          mkdir unpacked && tar -xzf dist/*-linux-x86_64.tar.gz -C unpacked
          test "$(env -i "$(find unpacked -type f -name mirrorbeam)" solve sample)" = 3
      - uses: actions/upload-artifact@v6
        with:
          name: release
          path: dist

  test:
    needs: build
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-24.04, windows-2025, macos-15, macos-15-intel]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - uses: actions/download-artifact@v7
        with:
          name: release
          path: dist
      - run: python packaging/try-wheel dist
      - name: Tests
        if: ${{ !cancelled() }}
        run: |
          rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
          cargo test --locked --no-fail-fast -- --include-ignored --skip pypy --skip fish_completes --skip "$ABSENT"
        env:
          # No runner has PyPy or fish. Ubuntu has no zsh, and Apple's bash is too old.
          ABSENT: ${{ runner.os == 'macOS' && 'bash_completes' || 'zsh_completes' }}

  draft:
    if: github.ref_type == 'tag'
    needs: test
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: release
          path: dist
      - run: gh release create "$GITHUB_REF_NAME" dist/* --draft --verify-tag --generate-notes
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
