"""Where the built program starts."""

import runpy
import sys
from pathlib import Path

if sys.argv[1:2] == ["-P"]:
    # Workbooks are read in a process of their own, by `python -P SCRIPT`. Here this program is the only Python.
    del sys.argv[1:3]
    runpy.run_path(str(Path(__file__).parent / "pistas/cards/formats/workbook_process.py"), run_name="__main__")
else:
    from pistas.cli import main

    main(sys.argv[1:] or ["app"], prog_name="pistas")
