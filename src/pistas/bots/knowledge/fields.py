"""Which field, such as film or sport, each entry and each note belongs to."""

from collections.abc import Sequence
from typing import get_args

import numpy as np

from pistas.bots.knowledge.lexicon import Entry
from pistas.bots.knowledge.notes import Kind, Notes
from pistas.bots.knowledge.postings import Postings, Rows, Scores
from pistas.table.cast import Field

FIELDS: tuple[Field | None, ...] = (None, *get_args(Field))
_OF_CATEGORY: dict[str, Field] = {
    "animals": "nature",
    "nature": "nature",
    "titles": "film",
    "characters": "film",
    "sports": "sport",
    "science": "science",
    "food": "cooking",
    "places": "travel",
    "people": "history",
    "objects": "home",
    "jobs": "home",
    "everyday": "home",
}
# How much a word tells of its field, by where it stands. Allusions come from every field.
_VOTES = {Kind.NAME: 8, Kind.DESCRIPTION: 2, Kind.ASSOCIATION: 1, Kind.ALLUSION: 0.3, Kind.GLOSS: 0, Kind.MENTION: 0}
# How far a note's words must lean to one field for it to be that field's.
_CLEAR_SHARE = 0.4


def fields_of_entries(entries: Sequence[Entry]) -> Rows:
    """As places in `FIELDS`."""
    return np.array([FIELDS.index(_OF_CATEGORY.get(entry.category)) for entry in entries], np.int8)


def fields_of_notes(notes: Notes, stems: Postings, rarity: Scores, of_entries: Rows) -> Rows:
    """A note's field is the one that uses its words elsewhere, or else its entry's: "Jaws" is film, for a shark too."""
    entry = notes.entry[stems.notes]
    kind, field = notes.kind[stems.notes], of_entries[entry]
    votes = np.array([*_VOTES.values()])[kind]
    _, link = np.unique(stems.terms.astype(np.int64) * len(of_entries) + entry, return_inverse=True)
    own = np.bincount(link, votes)[link]
    # One rare word, such as a name, outweighs a few common ones.
    telling = rarity[stems.terms] ** 3
    weight = telling / (np.bincount(stems.terms, votes)[stems.terms] - own + 0.5)
    leanings = np.empty((len(FIELDS), len(notes.entry)), np.float32)
    for at, leaning in enumerate(leanings):
        others = np.bincount(stems.terms, votes * (field == at))[stems.terms] - own * (field == at)
        leaning[:] = np.bincount(stems.notes, others * weight, len(leaning))
    clear = leanings.max(axis=0) > _CLEAR_SHARE * np.bincount(stems.notes, telling, len(notes.entry))
    best = leanings.argmax(axis=0)
    return np.where(clear & (best > 0), best, of_entries[notes.entry]).astype(np.int8)
