name: Test, build and release

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - os: ubuntu-24.04
            # The executable needs a glibc no older than it was built on.
            container: debian:12
          - os: windows-latest
          - os: macos-15 # Apple silicon, as the README says
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    defaults:
      run:
        shell: bash
    steps:
      - name: Install Python and Git
        if: runner.os == 'Linux'
        run: |
          apt-get update -qq
          apt-get install -y -qq --no-install-recommends ca-certificates git libpython3.11 python3-venv unzip zip
        env:
          DEBIAN_FRONTEND: noninteractive
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        if: runner.os != 'Linux'
        with:
          python-version: "3.11"
      - name: Lint, test, build and try it
        if: runner.os == 'Linux'
        run: bash .ci/run
      - name: Test and build
        if: runner.os != 'Linux'
        run: |
          pip install -e ".[speech,test,build]"
          pytest
          pyinstaller --noconfirm build.spec -- --both
      - name: Install NSIS
        if: runner.os == 'Windows'
        run: |
          choco install nsis --yes --no-progress
          printf '%s\n' 'C:\Program Files (x86)\NSIS' >>"$GITHUB_PATH"
      - name: Pack it, and try what was packed
        run: bash .github/pack.sh
      - uses: actions/upload-artifact@v7
        with:
          name: make24-${{ runner.os }}
          path: dist/release/*
          if-no-files-found: error

  release:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: release
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" release/* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
