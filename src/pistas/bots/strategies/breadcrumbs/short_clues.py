"""Clues as a person gives them, a few words each, from what the lexicon knows of the secret."""

import re
from functools import lru_cache
from random import Random

import numpy as np

from pistas.bots.knowledge.guesser import Guesser
from pistas.bots.knowledge.index import Index
from pistas.bots.knowledge.notes import Kind
from pistas.language import clue_fault, is_rude

MOST_WORDS = 7
_WEIGHED = 14
# An entry's last associations are far-fetched, and would mislead a person.
_FIRST_ASSOCIATIONS = 16
# A person is less likely than the lexicon to get a deep note. In log-odds, for a depth of 1.
_DEPTH_HIDES = 5


@lru_cache(maxsize=64)
def short_clues(index: Index, entry: int, count: int, seed: str) -> tuple[str, ...]:
    """Up to `count` of them, from oblique to plain. Another `seed` gives others."""
    usable = usable_notes(index, entry)
    notes = list(usable)
    notes = notes[:3] + Random(seed).sample(notes[3:], max(min(len(notes), _WEIGHED) - 3, 0))
    guesser = Guesser(index)

    def plainness(note: int) -> float:
        scores = guesser.score([usable[note]])
        return float(scores[entry] - np.logaddexp.reduce(scores) - _DEPTH_HIDES * index.notes.depth[note])

    notes.sort(key=plainness)
    spread = np.linspace(0, len(notes) - 1, min(count, len(notes))).round().astype(int)
    return tuple(usable[notes[at]] for at in spread)


def usable_notes(index: Index, entry: int) -> dict[int, str]:
    """The entry's notes that can serve as clues, as they would be said. Its plainest associations come first."""
    notes, answer = index.notes, index.answers[entry]
    own = np.flatnonzero(notes.entry == entry)
    associations = own[notes.kind[own] == Kind.ASSOCIATION][:_FIRST_ASSOCIATIONS]
    others = own[np.isin(notes.kind[own], (Kind.DESCRIPTION, Kind.ALLUSION))]
    usable: dict[int, str] = {}
    said: list[set[str]] = []
    for note in (*associations, *others):
        text = re.sub(rf"\b{re.escape(answer)}(?![\w'’])", "…", notes.texts[note], flags=re.IGNORECASE)
        stems = {word.stem for word in index.vocabulary.read_known(text)}
        if (
            len(text.split()) <= MOST_WORDS
            and stems.isdisjoint(index.name_stems[entry])
            # "sleeps" tells nothing new after "sleeps all day".
            and not any(stems <= other or other <= stems for other in said)
            and clue_fault(text, answer, (), (), lang=index.lang) is None
            and not is_rude(text, index.lang)
        ):
            usable[int(note)] = text
            said.append(stems)
    return usable
