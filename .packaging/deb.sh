#!/usr/bin/env bash
# After the folder build: writes dist/make24.deb. Any arguments go to dpkg-deb, such as -Znone to save time.
set -euo pipefail
cd "$(dirname "$0")/.."
umask 022

root=$(mktemp -d)
trap 'rm -rf "$root"' EXIT

mkdir -p "$root/DEBIAN" "$root/usr/bin" "$root/usr/lib"
cp -a dist/make24-folder "$root/usr/lib/make24"
ln -s ../lib/make24/make24 "$root/usr/bin/make24"
install -Dm644 resources/make24.desktop "$root/usr/share/applications/make24.desktop"
install -Dm644 resources/icon.svg "$root/usr/share/icons/hicolor/scalable/apps/make24.svg"
install -Dm644 .packaging/make24-mime.xml "$root/usr/share/mime/packages/make24.xml"
install -Dm644 LICENSE "$root/usr/share/doc/make24/copyright"
ln -s ../../../lib/make24/_internal/resources/licences "$root/usr/share/doc/make24/licences"
chmod -R u+w,go-w,a+rX "$root"

# It depends on the libraries that PyInstaller leaves to the system. Triggers of other packages refresh the menu,
# the icons and the file types, so it needs no scripts.
cat >"$root/DEBIAN/control" <<END
Package: make24
Version: $(sed -n 's/^__version__ = "\(.*\)"$/\1/p' desktop/__init__.py)
Architecture: $(dpkg --print-architecture)
Maintainer: The Make 24 project
Section: games
Priority: optional
Installed-Size: $(du -sk "$root/usr" | cut -f1)
Depends: libc6 (>= $(getconf GNU_LIBC_VERSION | cut -d' ' -f2)), libegl1, libgl1, libxcb1, libcups2 | libcups2t64,
 libwayland-client0, libwayland-cursor0, fontconfig-config, hicolor-icon-theme, shared-mime-info
Recommends: fonts-noto-cjk, libpulse0
Description: the 24 game, in English and Chinese
 Combine the cards to make 24. It teaches a child the game, prints worksheets
 for a class, and solves any hand exactly. It works offline.
END
dpkg-deb --root-owner-group "$@" --build "$root" dist/make24.deb
