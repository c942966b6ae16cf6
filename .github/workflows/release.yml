name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

env:
  RUSTUP_TOOLCHAIN: "1.95"

defaults:
  run:
    shell: bash

jobs:
  programs:
    strategy:
      fail-fast: false
      matrix:
        include:
          # A program needs the C library that it was built with, or a later one. This image has glibc 2.35.
          - { system: ubuntu-24.04, image: "ubuntu:22.04" }
          - { system: ubuntu-24.04-arm, image: "ubuntu:22.04" }
          - { system: macos-15 }
          - { system: macos-15-intel }
          - { system: windows-2025 }
    runs-on: ${{ matrix.system }}
    container: ${{ matrix.image }}
    steps:
      - if: matrix.image
        run: |
          apt-get update
          DEBIAN_FRONTEND=noninteractive apt-get install -y build-essential ca-certificates curl git python3-venv
          curl --proto '=https' -sSf https://sh.rustup.rs | sh -s -- -y --default-toolchain none
          echo "$HOME/.cargo/bin" >>"$GITHUB_PATH"
      - uses: actions/checkout@v6
      - if: ${{ !matrix.image }}
        uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: scripts/package
      - uses: actions/upload-artifact@v6
        with:
          name: release-${{ matrix.system }}
          path: dist
          if-no-files-found: error

  lab:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target wasm32-unknown-unknown
      - run: scripts/build-lab
      - uses: actions/upload-artifact@v6
        with:
          name: release-lab
          path: dist
          if-no-files-found: error
      - run: mkdir site && cp dist/hilo-lab.html site/index.html
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site

  pages:
    needs: lab
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5

  publish:
    needs: [programs, lab]
    # One system that fails to build must not hold back the others.
    if: ${{ !cancelled() }}
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: release-*
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
