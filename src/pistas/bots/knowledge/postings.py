"""An inverted index: which entries each term is linked to, how strongly, and from which part of the entry."""

from array import array
from enum import IntEnum
from typing import Any

import numpy as np
from numpy.typing import NDArray

Scores = NDArray[np.float32]
Rows = NDArray[np.integer[Any]]


class Source(IntEnum):
    """Where in an entry a word stands."""

    ALONE = 0
    """The word is a whole association."""
    IN_PHRASE = 1
    DESCRIPTION = 2
    NAME = 3
    REVERSE = 4
    """The word names another entry, whose associations name this one."""


class Postings:
    """Filled with `add`, and read once it is built."""

    def __init__(self) -> None:
        self.ids: dict[str, int] = {}
        self._added = (array("i"), array("i"), array("f"), array("b"))

    def add(self, term: str, entry: int, strength: float, source: Source) -> None:
        terms, entries, strengths, sources = self._added
        terms.append(self.ids.setdefault(term, len(self.ids)))
        entries.append(entry)
        strengths.append(strength)
        sources.append(source)

    def build(self, size: int) -> None:
        """A term that an entry repeats grows stronger, but by less each time."""
        terms, entries, strengths, sources = (np.asarray(column) for column in self._added)
        del self._added
        cells, where = np.unique(terms * size + entries, return_inverse=True)
        self.entries = (cells % size).astype(np.int32)
        self.strengths = np.sqrt(np.bincount(where, strengths**2)).astype(np.float32)
        self.sources = np.zeros((len(cells), len(Source)), bool)
        self.sources[where, sources] = True
        self.starts = np.searchsorted(cells // size, np.arange(len(self.ids) + 1))

    def terms(self) -> Rows:
        """The term of each link."""
        return np.repeat(np.arange(len(self.ids), dtype=np.int32), np.diff(self.starts))

    def span(self, term: str) -> slice:
        """Where a term's links are in `entries`, `strengths` and `sources`."""
        at = self.ids.get(term)
        return slice(0) if at is None else slice(self.starts[at], self.starts[at + 1])
