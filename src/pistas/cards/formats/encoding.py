"""Turn a text file's bytes into text.

Old encodings are told apart by which reading spells like Spanish or English. A general detector
needs more accents than a short list has, and a wrong guess would misspell answers silently.
"""

import codecs
import re

from pistas.cards.fault import DeckError, fault

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
# Excel's "CSV", "CSV (Macintosh)" and "CSV (MS-DOS)". The first wins a tie.
_OLD_ENCODINGS = ("cp1252", "mac_roman", "cp850")
_SPELLING = (
    (3, re.compile(r"(?<=[a-zA-Z])(?<![Pp]a)(?<!Par)(?<!\b[Aa]n)’(?=(?:s|t|m|d|ll|re|ve|clock)\b)")),
    (2, re.compile(r"(?<=[a-zA-Z])[áéíóúñü]|(?<!\w)[áéíóúñ](?=[a-zñ])")),
    (2, re.compile(r"(?<![a-z])[ÁÉÍÓÚÑ](?=[a-zA-Z])|(?<=[A-Z]{2})[ÁÉÍÓÚÑ]")),
    (2, re.compile(r"(?<!\w)[¿¡“‘«]|(?<=\S)[”’»…](?!\w)|(?<=\d)[ºª°€]|[£€](?=\d)|(?<![^\s\d])[–—•·€]")),
    (2, re.compile(r"(?<=[a-z]{3})—(?=[a-zA-Z]{3})|(?<=[!-~])\xa0(?=[!-~])")),
    (1, re.compile(r"(?<=[a-zA-Z])[àèìòùâêîôûäëïöçãõåøß]")),
    (-2, re.compile(r"[^\x00-\x7f](?=[^\x00-\x7f]{3})|\ufffd")),
)
_UTF8_LETTER = re.compile(rb"\xc3[\x81\x89\x8d\x91\x93\x9a\xa1\xa9\xad\xb1\xb3\xba\xbc]|\xe2\x80[\x93-\xa6]")
_ACCENTED_WORD = re.compile(rb"[!-~]{0,12}[\x80-\xff][!-\xff]{0,24}")
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19]")
_SAMPLE = 4096


def decode(data: bytes) -> str:
    """The text, with every line ending as a line feed."""
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), None) or _unmarked_utf16(data)
    if not encoding:
        _refuse_binary(data[:_SAMPLE].decode("latin-1"))
    try:
        text = data.decode(encoding or "utf-8")
    except UnicodeDecodeError as error:
        old = None if encoding or _UTF8_LETTER.search(data) else _old_encoding(data)
        if old is None:
            before = data[: error.start].decode(encoding or "utf-8", "replace")
            after = data[error.start : error.start + 12].decode("ascii", "replace")
            near = before[-20:].rpartition("\n")[2] + after.partition("\n")[0]
            raise DeckError(fault(before.count("\n") + 1, "unknown_encoding", near)) from None
        text = data.decode(old, "replace")
    _refuse_binary(text[:_SAMPLE])
    return re.sub("\r\n?", "\n", text.lstrip("\ufeff"))


def _refuse_binary(sample: str) -> None:
    if len(_CONTROL.findall(sample)) > 2 + len(sample) // 25:
        raise DeckError(fault(0, "unreadable", "binary"))


def _unmarked_utf16(data: bytes) -> str | None:
    sample = data[:_SAMPLE]
    even, odd = sample[::2].count(0), sample[1::2].count(0)
    if max(even, odd) <= len(sample) / 4 or min(even, odd) > len(sample) / 20:
        return None
    return "utf-16-le" if odd > even else "utf-16-be"


def _old_encoding(data: bytes) -> str | None:
    first = re.search(rb"[\x80-\xff]", data)
    start = max(first.start() - 12, 0) if first else 0
    words = b" ".join(_ACCENTED_WORD.findall(data[start : start + 64 * _SAMPLE]))

    def score(encoding: str) -> int:
        text = words.decode(encoding, "replace")
        return sum(points * len(pattern.findall(text)) for points, pattern in _SPELLING)

    best = max(_OLD_ENCODINGS, key=score)
    return best if score(best) >= 0 else None
