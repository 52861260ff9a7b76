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
          # An older Linux, because the executable needs at least the glibc that it was built on.
          - { os: ubuntu-22.04, program: dist/make24, archive: make24-linux.tar.gz }
          - { os: windows-latest, program: dist/make24.exe, archive: make24.exe }
          - { os: macos-latest, program: dist/Make 24.app/Contents/MacOS/make24, archive: make24-macos.zip }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - name: Lint, test, build and try it
        if: runner.os == 'Linux'
        run: bash .ci/run
      - name: Test, build and try it
        if: runner.os != 'Linux'
        run: |
          pip install -e ".[test,build]"
          pytest
          pyinstaller --noconfirm build.spec
          python tests/smoke.py "${{ matrix.program }}"
      - name: Pack
        run: |
          case "$RUNNER_OS" in
            Linux)
              cp resources/make24.desktop dist/
              cp resources/icon.svg dist/make24.svg
              tar -czf "${{ matrix.archive }}" -C dist make24 make24.desktop make24.svg ;;
            Windows) cp dist/make24.exe . ;;
            macOS) ditto -c -k --keepParent "dist/Make 24.app" "${{ matrix.archive }}" ;;
          esac
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.archive }}
          path: ${{ matrix.archive }}

  release:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: release
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" release/* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
