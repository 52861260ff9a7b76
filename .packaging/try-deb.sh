#!/usr/bin/env bash
# Unpacks a .deb without installing it, checks its menu entry, icon and file type, and plays a hand in its program.
set -euo pipefail
root=$(mktemp -d)
trap 'rm -rf "$root"' EXIT

dpkg-deb --extract "$1" "$root"
share=$root/usr/share
desktop-file-validate "$share/applications/make24.desktop"
test -s "$share/icons/hicolor/scalable/apps/make24.svg"
test -s "$share/doc/make24/licences/NOTICES.txt"
XDG_DATA_HOME=$share update-mime-database "$share/mime"
update-desktop-database "$share/applications"
type=$(sed -n 's/:\*\.make24$//p' "$share/mime/globs")
grep -qx "$type=make24.desktop;" "$share/applications/mimeinfo.cache"
test "$("$root/usr/bin/make24" --version)" = "make24 $(dpkg-deb --field "$1" Version)"
xvfb-run -a python3 "$(dirname "$0")/../tests/smoke.py" "$root/usr/bin/make24" --window
