# PyInstaller's recipe for one executable that needs no Python or Node. The client must have been built.
from importlib.metadata import files
from importlib.util import find_spec
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules, copy_metadata

from pistas.language import LANGUAGES

PACKAGE = Path(find_spec("pistas").origin).parent
# mypyc puts their code in a library with a made-up name, and hides what they import.
COMPILED = ("chardet", "openskill")
assert (PACKAGE / "web/static/index.html").is_file(), "Build the client first: npm --prefix client run build"


def is_wanted(name):
    """The word lists of the other forty languages would double the size."""
    path = Path(name)
    is_word_list = path.parts[0] in ("wordfreq", "simplemma") and "data" in path.parts
    return not is_word_list or path.name.split(".")[0].rpartition("_")[2] in LANGUAGES


analysis = Analysis(
    ["main.py"],
    pathex=[str(PACKAGE.parent)],
    hiddenimports=[
        "tzdata",
        *(module for package in ("pistas", *COMPILED) for module in collect_submodules(package)),
        *(file.name.split(".")[0] for name in COMPILED for file in files(name) if "__mypyc" in file.parts[0]),
    ],
    datas=[
        *(file for package in ("pistas", "wordfreq", "simplemma", "chardet") for file in collect_data_files(package)),
        *copy_metadata("pistas"),
        (str(PACKAGE / "cards/formats/workbook_process.py"), "pistas/cards/formats"),
    ],
    # PostgreSQL is for clusters, which install the wheel. The rest are imported only by libraries' own tools.
    excludes=["asyncpg", "tkinter", "setuptools", "pytest", "mypy", "psutil", "yaml", "hypothesis", "rich", "pygments"],
)
EXE(
    PYZ(analysis.pure),
    analysis.scripts,
    analysis.binaries,
    [entry for entry in analysis.datas if is_wanted(entry[0])],
    name="pistas",
    upx=False,
)
