"""Print a workbook's cells as JSON. Run as a script, in a process of its own.

Calamine sets memory aside for the whole rectangle that a sheet's cells span, and aborts the process
when there is none. A few hundred bytes can ask for terabytes, so it never runs inside the server.
"""

import datetime
import io
import json
import re
import sys
from contextlib import suppress

TOO_LARGE = 3
TOO_MANY_ROWS = 4
UNREADABLE = 5
_MEMORY = 512 * 1024 * 1024


def _text(value: object) -> tuple[str, str | None]:
    """A cell's text, and the fault's code if that may not be what the sheet shows."""
    if isinstance(value, str):
        return value, None
    if isinstance(value, bool):
        return str(value).upper(), "unclear_cell"
    if isinstance(value, int | float):
        text = f"{value:.15g}"
        return text, None if text.lstrip("-").isdigit() else "decimal_cell"
    if isinstance(value, datetime.datetime):
        return value.isoformat(" "), "unclear_cell"
    return str(value), "unclear_cell"


def _dump(max_rows: int, max_cells: int, max_text: int) -> int:
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    book = CalamineWorkbook.from_filelike(io.BytesIO(sys.stdin.buffer.read()))
    sheets = []
    for about in book.sheets_metadata:
        if about.typ != SheetTypeEnum.WorkSheet or about.visible != SheetVisibleEnum.Visible:
            continue
        sheet = book.get_sheet_by_name(about.name)
        if sheet.start is None:
            continue
        max_cells -= sheet.height * sheet.width
        if max_cells < 0:
            return TOO_LARGE
        rows, altered = [], []
        for number, values in enumerate(sheet.to_python(), sheet.start[0] + 1):
            if values.count("") == len(values):
                continue
            cells = [_text(value) for value in values]
            rows.append((number, [text for text, _ in cells]))
            altered += [(number, text, code) for text, code in cells if code]
            max_text -= sum(len(text) for text, _ in cells)
            if len(rows) > max_rows or max_text < 0:
                return TOO_LARGE if max_text < 0 else TOO_MANY_ROWS
        sheets.append((about.name, rows, altered))
    sys.stdout.buffer.write(json.dumps(sheets, ensure_ascii=False).encode())
    return 0


def _main() -> int:
    if sys.platform != "win32":
        import resource

        for limit, most in ((resource.RLIMIT_CORE, 0), (resource.RLIMIT_AS, _MEMORY)):
            with suppress(ValueError, OSError):
                resource.setrlimit(limit, (most, most))
    try:
        return _dump(*map(int, sys.argv[1:]))
    except MemoryError:
        return TOO_LARGE
    except ImportError:
        raise
    except BaseException as error:  # A Rust panic is not an Exception.
        return TOO_LARGE if re.search("exceed|too large|too many|capacity", str(error), re.I) else UNREADABLE


if __name__ == "__main__":
    sys.exit(_main())
