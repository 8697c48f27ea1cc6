# PyInstaller's recipe for one executable that needs no Python or Node. The client must have been built.
from importlib.util import find_spec
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules, copy_metadata

from pistas.language import LANGUAGES

PACKAGE = Path(find_spec("pistas").origin).parent
assert (PACKAGE / "web/static/index.html").is_file(), "Build the client first: npm --prefix client run build"


def is_wanted(name):
    """The word lists of the other forty languages would double the size."""
    path = Path(name)
    is_word_list = path.parts[0] in ("wordfreq", "simplemma") and "data" in path.parts
    return not is_word_list or path.name.split(".")[0].rpartition("_")[2] in LANGUAGES


analysis = Analysis(
    ["main.py"],
    pathex=[str(PACKAGE.parent)],
    hiddenimports=[*collect_submodules("pistas"), *collect_submodules("chardet")],
    datas=[
        *(file for package in ("pistas", "wordfreq", "simplemma", "chardet") for file in collect_data_files(package)),
        *copy_metadata("pistas"),
        (str(PACKAGE / "cards/formats/workbook_process.py"), "pistas/cards/formats"),
    ],
    # PostgreSQL is for clusters, which install the wheel. The rest are imported only by libraries' own tools.
    excludes=["asyncpg", "tkinter", "setuptools", "pytest", "mypy", "psutil", "yaml", "PIL", "gunicorn", "pydantic"],
)
EXE(
    PYZ(analysis.pure),
    analysis.scripts,
    analysis.binaries,
    [entry for entry in analysis.datas if is_wanted(entry[0])],
    name="pistas",
    upx=False,
)
