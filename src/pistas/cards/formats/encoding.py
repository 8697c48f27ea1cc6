"""Turn a text file's bytes into text."""

import re

from pistas.cards.fault import DeckError, fault
from pistas.cards.limits import MAX_BYTES

# The last three are Excel's "CSV", "CSV (Macintosh)" and "CSV (MS-DOS)".
_ENCODINGS = "utf-8 utf-8-sig utf-16 utf-16-le utf-16-be utf-32 cp1252 mac-roman cp850"


def decode(data: bytes) -> str:
    """The text, with every line ending as a line feed."""
    # Imported here so that importing the package stays quick.
    import chardet

    encoding = chardet.detect(data, include_encodings=_ENCODINGS.split(), max_bytes=MAX_BYTES)["encoding"]
    if encoding is None:
        raise DeckError(fault(0, "unreadable", "binary"))
    try:
        return re.sub("\r\n?", "\n", data.decode(encoding).lstrip("\ufeff"))
    except UnicodeDecodeError as error:
        near = data[max(error.start - 12, 0) : error.start + 12].decode(encoding, "replace")
        raise DeckError(fault(data.count(b"\n", 0, error.start) + 1, "unknown_encoding", near)) from None
