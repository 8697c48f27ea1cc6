"""The bots' lexicon as it is written: one folder a language, one file a category, one line an answer."""

from sys import intern

from msgspec import Struct

from pistas.content import FALLBACK, folder_of

FEWEST_ENTRIES = 32
"""A search needs this many to compare."""


class Entry(Struct, frozen=True):
    answer: str
    description: str
    associations: tuple[str, ...]
    """From the plainest give-away to the most oblique."""


def read_entries(lang: str) -> list[Entry]:
    """A language whose lexicon is missing or barely begun borrows the fallback's."""
    own = _read_folder(lang)
    if len(own) >= FEWEST_ENTRIES:
        return own
    known = {entry.answer for entry in own}
    return own + [entry for entry in _read_folder(FALLBACK) if entry.answer not in known]


def _read_folder(lang: str) -> list[Entry]:
    entries = []
    for path in sorted((folder_of(lang) / "lexicon").glob("*.txt")):
        for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), start=1):
            if not line.strip():
                continue
            fields = [field.strip() for field in line.split("|")]
            if len(fields) != 3 or not all(fields):
                raise ValueError(f"{lang}/{path.name}, line {number}: expected `answer | description | associations`")
            answer, description, associations = fields
            entries.append(Entry(answer, description, _listed(associations)))
    return entries


def _listed(text: str) -> tuple[str, ...]:
    """Interned, because most associations stand in many entries."""
    return tuple([intern(item) for part in text.split(",") if (item := part.strip())])
