"""PyInstaller's recipe.

pyinstaller build.spec               one file: dist/make24, or dist/make24.exe; on macOS, dist/Make 24.app
pyinstaller build.spec -- --folder   a folder, which starts sooner: dist/make24-folder/
pyinstaller build.spec -- --both     the two, from one analysis
"""

import argparse
import json
import re
import runpy
import shutil
import subprocess
import sys
from importlib.metadata import distribution
from importlib.util import find_spec
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE
from PyInstaller.config import CONF
from PyInstaller.depend.bindepend import get_imports
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

ROOT = Path(CONF["specpath"])
VERSION = runpy.run_path(str(ROOT / "desktop/__init__.py"))["__version__"]
LOCALES = [json.loads(path.read_bytes())["locale"] for path in ROOT.glob("resources/translations/*.json")]
LINUX, WINDOWS, MAC = (sys.platform == name for name in ("linux", "win32", "darwin"))

UNUSED_MODULES = [
    *("PySide6.QtNetwork", "PySide6.QtDBus", "PySide6.QtOpenGL", "ssl", "_ssl", "_hashlib", "tkinter", "readline"),
    *("numpy", "PIL", "lxml", "pandas", "scipy"),  # openpyxl takes these if they happen to be installed
    "PySide6.QtMultimediaWidgets",
    *(["PySide6.QtTextToSpeech"] if LINUX else []),  # it would bring PulseAudio's libraries, and many more
]
UNUSED_FILES = re.compile(
    r"plugins/(tls|networkinformation|generic|egldeviceintegrations|xcbglintegrations|wayland-graphics-[^/]*)/"
    r"|plugins/platforms/(lib)?q(eglfs|linuxfb|vnc|vkkhrdisplay|minimal|direct2d|wayland-egl)"
    r"|plugins/platformthemes/libqgtk3|virtualkeyboard|opengl32sw"
    r"|plugins/imageformats/(?!(lib)?qsvg)"
    r"|qtexttospeech_mock|ffmpegmediaplugin|(^|/)(lib)?(av(codec|format|util)|sw(resample|scale))[-.]"
    r"|Qt6?(Pdf|VirtualKeyboard|Quick|Qml)"  # only plugins that are pruned above need these
    rf"|translations/(?!\w+\.json|qtbase_({'|'.join(LOCALES)}))"
)


def prune(entries):
    return [entry for entry in entries if not UNUSED_FILES.search(Path(entry[0]).as_posix())]


def without_orphans(binaries):
    """Drop the libraries that only the pruned plugins needed."""
    roots = [entry for entry in binaries if entry[2] == "EXTENSION" or re.search("plugins/|libpython", entry[0])]
    needed = {Path(entry[0]).name for entry in roots}
    # The printing plugin must talk to the system's own CUPS, so it takes that library from the system.
    roots = [entry for entry in roots if "printsupport/" not in entry[0]]
    needed |= {Path(name).name for _, source, _ in roots for name, _ in get_imports(source)}
    return [entry for entry in binaries if Path(entry[0]).name in needed], needed


def debian_packages(binaries):
    """The system's packages that these files were taken from."""
    # dpkg may know a file under /lib or under /usr/lib, which are one folder.
    patterns = ["*" + str(Path(source).resolve()).removeprefix("/usr") for _, source, _ in binaries]
    owners = subprocess.run(["dpkg-query", "--search", *patterns], capture_output=True, text=True).stdout
    return sorted(set(re.findall(r"^([^\s:,]+)\S*: ", owners, re.MULTILINE)))


def debian_notices(binaries):
    packages = debian_packages(binaries)
    versions = subprocess.check_output(["dpkg-query", "--show", *packages], text=True)
    texts = {}  # by path, because packages of one source share theirs
    for package in packages:
        path = Path("/usr/share/doc", package, "copyright").resolve()
        texts[path] = path.read_text("utf-8")
    for name in sorted(set(re.findall(r"common-licenses/([\w.-]*\w)", "".join(texts.values())))):
        path = Path("/usr/share/common-licenses", name).resolve()
        if path.exists():
            texts[path] = path.read_text("utf-8")
    opening = f"Libraries from these packages are included. `apt-get source` fetches their source.\n\n{versions}"
    return "\n\n".join([opening, *(f"======== {path}\n\n{text}" for path, text in texts.items())])


def system_notices(binaries):
    """What is taken from the system depends on where the build is made, so its notices are gathered here."""
    windows_licence = Path(sys.base_prefix, "LICENSE.txt")  # python.org's, with Microsoft's terms
    if LINUX and shutil.which("dpkg-query"):
        text = debian_notices(binaries)
    elif WINDOWS and windows_licence.exists():
        text = windows_licence.read_text("utf-8", errors="replace")
    else:
        if not MAC:
            print("WARNING: no notices were found for the system's libraries; do not publish this build")
        return []
    path = Path(CONF["workpath"], "System_libraries.txt")
    path.write_text(text, "utf-8")
    return [(str(Path("resources/licences", path.name)), str(path), "DATA")]


def mac_properties():
    wheel = distribution("PySide6_Essentials").read_text("WHEEL")
    major, minor = re.search(r"macosx_(\d+)_(\d+)", wheel).groups()
    return {
        # macOS offers a program, and its own panels within it, only the languages that are declared.
        "CFBundleDevelopmentRegion": "en",
        "CFBundleLocalizations": ["en", "zh-Hans"],
        "LSMinimumSystemVersion": f"{major}.{minor}",  # an older one then says so, where Qt would crash
    }


def icon_file(ending):
    image = QImage(*[512 if MAC else 256] * 2, QImage.Format.Format_ARGB32)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        QSvgRenderer(str(ROOT / "resources/icon.svg")).render(painter)
    path = str(Path(CONF["workpath"], f"icon.{ending}"))
    if not image.save(path):
        sys.exit(f"Qt could not write {path}")
    return path


def draw_installer_picture():
    """Draw the side of the installer's first and last pages, at twice NSIS's size for sharp screens."""
    image = QImage(328, 628, QImage.Format.Format_RGB888)
    image.fill("#0f4c43")
    with QPainter(image) as painter:
        QSvgRenderer(str(ROOT / "resources/icon.svg")).render(painter, QRectF(36, 150, 256, 256))
    image.save(str(Path(CONF["workpath"], "installer.bmp")))


def windows_version():
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, VERSION.split(".")), 0)
    texts = {"ProductName": "Make 24", "FileDescription": "Make 24 (算24点)", "OriginalFilename": "make24.exe"}
    texts |= {"FileVersion": VERSION, "ProductVersion": VERSION, "LegalCopyright": "MIT licence"}
    table = info.StringTable("040904B0", [info.StringStruct(*item) for item in texts.items()])
    language = info.VarFileInfo([info.VarStruct("Translation", [0x409, 1200])])
    return info.VSVersionInfo(info.FixedFileInfo(numbers, numbers), [info.StringFileInfo([table]), language])


parser = argparse.ArgumentParser()
parser.add_argument("--folder", action="store_true")
parser.add_argument("--both", action="store_true")
options = parser.parse_args()
if not (LINUX or find_spec("PySide6.QtTextToSpeech")):
    sys.exit('This build must be able to read aloud. First run: pip install ".[speech]"')

resources = [path for path in ROOT.glob("resources/**/*.*") if path.suffix not in (".py", ".pyc")]
found = Analysis(
    [str(ROOT / "desktop/__main__.py")],
    pathex=[str(ROOT)],
    datas=[(str(path), str(path.parent.relative_to(ROOT))) for path in resources],
    hiddenimports=["resources", "_cffi_backend"],  # miniaudio's compiled part imports the second
    excludes=UNUSED_MODULES,
)
binaries, datas = prune(found.binaries), prune(found.datas)
if LINUX:
    binaries, needed = without_orphans(binaries)
    datas = [entry for entry in datas if entry[2] != "SYMLINK" or Path(entry[0]).name in needed]
datas += system_notices(binaries)

modules = PYZ(found.pure)


def executable(as_folder):
    return EXE(
        modules,
        found.scripts,
        *([] if as_folder else [binaries, datas]),
        exclude_binaries=as_folder,
        name="make24",
        console=False,
        strip=LINUX,
        # Unpacking is most of a single file's start-up, and there is room under 65 MB to leave some of it plain.
        cdict={kind: kind != "EXTENSION" for kind in ("BINARY", "DATA", "EXTENSION", "PYMODULE", "PYSOURCE")},
        upx=False,  # it makes antivirus false alarms likelier
        icon=icon_file("ico") if WINDOWS else None,
        version=windows_version() if WINDOWS else None,
    )


if not (options.folder or MAC):
    executable(as_folder=False)
if options.folder or options.both or MAC:
    folder = COLLECT(executable(as_folder=True), binaries, datas, name="make24-folder", strip=LINUX, upx=False)
    if WINDOWS:
        draw_installer_picture()
    if MAC:
        BUNDLE(
            folder,
            name="Make 24.app",
            icon=icon_file("icns"),
            version=VERSION,
            bundle_identifier="make24",
            info_plist=mac_properties(),
        )
