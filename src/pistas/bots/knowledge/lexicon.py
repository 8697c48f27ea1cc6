"""The bots' lexicon as it is written: in each language's `lexicon/`, `allusions/` and `glosses/`."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from sys import intern

from msgspec import Struct
from msgspec.structs import replace

from pistas.content import FALLBACK, folder_of

FEWEST_ENTRIES = 32
"""A search needs this many to compare."""


class Entry(Struct, frozen=True):
    answer: str
    description: str
    associations: tuple[str, ...]
    """From the plainest give-away to the most oblique."""
    allusions: tuple[str, ...] = ()
    """Quotations, sayings, famous bearers, scenes, riddles' images and other descriptions."""
    category: str = ""
    """Its file's name, up to any dash."""
    glosses: tuple[str, ...] = ()
    """Definitions, formal and plain, and synonyms."""


def read_entries(lang: str) -> list[Entry]:
    """A language whose lexicon is missing or barely begun borrows the fallback's."""
    own = _read_language(lang)
    if len(own) < FEWEST_ENTRIES:
        own |= {key: entry for key, entry in _read_language(FALLBACK).items() if key not in own}
    return list(own.values())


def _read_language(lang: str) -> dict[str, Entry]:
    """The lines for one answer add up. Allusions or glosses for an answer with no entry make one."""
    entries: dict[str, Entry] = {}

    def add(new: Entry) -> None:
        old = entries.setdefault(key := new.answer.casefold(), new)
        if old is not new:
            entries[key] = replace(
                old,
                associations=_listed((*old.associations, *new.associations)),
                allusions=_listed((*old.allusions, new.description, *new.allusions)),
                glosses=_listed((*old.glosses, *new.glosses)),
            )

    for category, (answer, description, associations) in _lines(lang, "lexicon", "description", "associations"):
        add(Entry(answer, description, _listed(associations.split(",")), (), category))
    for category, (answer, allusions) in _lines(lang, "allusions", "allusions"):
        add(Entry(answer, "", (), _listed(allusions.split(";")), category))
    for category, (answer, glosses) in _lines(lang, "glosses", "glosses"):
        add(Entry(answer, "", (), (), category, _listed(glosses.split(";"))))
    return entries


def _lines(lang: str, folder: str, *columns: str) -> Iterator[tuple[str, list[str]]]:
    for path in sorted((folder_of(lang) / folder).glob("*.txt"), key=_plain_names_first):
        for number, line in enumerate(path.read_text(encoding="utf-8-sig").splitlines(), start=1):
            if not line.strip():
                continue
            fields = [field.strip() for field in line.split("|")]
            if len(fields) != 1 + len(columns) or not all(fields):
                expected = " | ".join(("answer", *columns))
                raise ValueError(f"{lang}/{folder}/{path.name}, line {number}: expected `{expected}`")
            yield path.stem.partition("-")[0], fields


def _plain_names_first(path: Path) -> tuple[bool, str]:
    return "-" in path.stem, path.stem


def _listed(items: Iterable[str]) -> tuple[str, ...]:
    """Interned, because most associations stand in many entries."""
    return tuple(dict.fromkeys(map(intern, filter(None, map(str.strip, items)))))
