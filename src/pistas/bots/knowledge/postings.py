"""An inverted index: the notes in which each term stands. A term is a number, for a word or for a few together."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Scores = NDArray[np.floating[Any]]
Rows = NDArray[np.integer[Any]]
Flags = NDArray[np.bool_]


class Postings:
    def __init__(self, terms: Rows, notes: Rows) -> None:
        """`notes` is in order. A term that a note repeats counts once."""
        order = np.argsort(terms, kind="stable")
        terms, notes = terms[order], notes[order]
        first = starts_a_run(terms) | starts_a_run(notes)
        self.terms, self.notes = terms[first], notes[first]

    def find(self, terms: Rows) -> tuple[Rows, Rows]:
        """Each place where one of `terms` stands: which of them it is, and in which note."""
        terms = terms.astype(self.terms.dtype)
        starts, ends = self.terms.searchsorted(terms), self.terms.searchsorted(terms, "right")
        return np.repeat(np.arange(len(terms)), ends - starts), self.notes[spans(starts, ends - starts)]


def starts_a_run(values: Rows) -> Flags:
    return np.diff(values, prepend=values[:1] - 1).astype(bool)


def spans(starts: Rows, counts: Rows) -> Rows:
    """The ranges that begin at `starts`, end to end."""
    cells: Rows = np.repeat(starts - (np.cumsum(counts) - counts), counts) + np.arange(counts.sum())
    return cells


def term_of(*words: Rows) -> Rows:
    """One term for up to three words, of a vocabulary of up to two million."""
    term = np.zeros(len(words[0]), np.int64)
    for word in words:
        term = term << 21 | (word + 1)
    return term


def pair_of(first: Rows, second: Rows) -> Rows:
    """Whichever comes first: "long neck" is also "its neck is long"."""
    return term_of(np.minimum(first, second), np.maximum(first, second))
