#!/usr/bin/env bash
# After `pyinstaller build.spec -- --both`: packs a release in dist/release/, and tries it unpacked.
set -euo pipefail
cd "$(dirname "$0")/.."
export PATH="$PWD/.venv/bin:$PATH"

# On GitHub's runners, hdiutil often fails with "Resource busy".
retry() {
    for _ in 1 2 3 4 5 6 7 8 9; do
        "$@" && return
        sleep 10
    done
    "$@"
}

rm -rf dist/release dist/unpacked
mkdir dist/release dist/unpacked

case "$(uname)" in
Linux)
    .packaging/deb.sh -Zxz
    .packaging/try-deb.sh dist/make24.deb
    cd dist
    cp make24.deb release/
    cp ../resources/make24.desktop .
    cp ../resources/icon.svg make24.svg
    cp make24.desktop make24.svg make24-folder/
    tar -czf release/make24-linux.tar.gz make24 make24.desktop make24.svg
    zip -qr --symlinks release/make24-linux-folder.zip make24-folder
    tar -xzf release/make24-linux.tar.gz -C unpacked
    unzip -q release/make24-linux-folder.zip -d unpacked
    xvfb-run -a python ../tests/smoke.py unpacked/make24 --window
    xvfb-run -a python ../tests/smoke.py unpacked/make24-folder/make24 --window
    ;;
Darwin) # the .app is a folder build already
    cd dist
    ditto "Make 24.app" "unpacked/image/Make 24.app"
    ln -s /Applications unpacked/image/Applications
    retry hdiutil create -ov -volname "Make 24" -srcfolder unpacked/image -fs HFS+ -format UDZO release/make24-macos.dmg
    mkdir unpacked/mounted
    retry hdiutil attach -readonly -nobrowse -mountpoint unpacked/mounted release/make24-macos.dmg
    python ../tests/smoke.py "unpacked/mounted/Make 24.app/Contents/MacOS/make24"
    retry hdiutil detach unpacked/mounted
    ;;
*) # Windows
    makensis -V2 -INPUTCHARSET UTF8 "$(cygpath -aw .packaging/windows.nsi)"
    cd dist
    cp make24.exe make24-setup.exe release/
    python -m zipfile --create release/make24-windows-folder.zip make24-folder
    python -m zipfile --extract release/make24-windows-folder.zip unpacked
    python ../tests/smoke.py release/make24.exe
    python ../tests/smoke.py unpacked/make24-folder/make24.exe
    if [ -n "${CI:-}" ]; then # it would replace a developer's own installation
        MSYS2_ARG_CONV_EXCL='*' release/make24-setup.exe /S # or the shell takes /S for a path
        python ../tests/smoke.py "$LOCALAPPDATA/Programs/Make 24/make24.exe"
    fi
    ;;
esac
