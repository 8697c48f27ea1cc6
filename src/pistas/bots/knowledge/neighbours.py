"""Which entries resemble each other: the few nearest to each, by the cosine between their most telling stems."""

import numpy as np

from pistas.bots.knowledge.postings import Rows, Scores, spans

_NEAREST = 96
_STEMS_COMPARED = 64
# A stem that more entries have says little about which are alike, and is slow to compare by.
_TOO_COMMON = 250


class Neighbours:
    def __init__(self, stems: Rows, entries: Rows, strengths: Scores, size: int) -> None:
        """Takes each link between a stem and an entry, in the order of the stems."""
        counts = np.bincount(stems)
        starts = np.cumsum(counts) - counts
        values = np.sqrt(strengths) * np.log(size / counts[stems])
        values /= np.sqrt(np.bincount(entries, values**2, size))[entries] + 1e-9
        useful = np.flatnonzero((counts[stems] > 1) & (counts[stems] <= _TOO_COMMON))
        useful = useful[np.lexsort((-values[useful], entries[useful]))]
        nearest = min(_NEAREST, size)
        self._entries, self._cosines = np.zeros((size, nearest), np.int32), np.zeros((size, nearest), np.float32)
        for entry, links in enumerate(np.split(useful, entries[useful].searchsorted(np.arange(1, size)))):
            own = links[:_STEMS_COMPARED]
            cells = spans(starts[stems[own]], count := counts[stems[own]])
            cosines = np.bincount(entries[cells], values[cells] * np.repeat(values[own], count), size)
            cosines[entry] = 0
            self._entries[entry] = near = np.argpartition(-cosines, nearest - 1)[:nearest]
            self._cosines[entry] = cosines[near]
        pull = np.bincount(self._entries.ravel(), self._cosines.ravel(), size)
        self.pull: Scores = (pull / (pull.mean() or 1) + 0.2).astype(np.float32)
        """How much each entry resembles the others, where about 1 is usual."""

    def spread(self, entries: Rows, shares: Scores) -> Scores:
        """Passes these entries' shares on to those that resemble them more than they resemble most."""
        passed = (self._cosines[entries] * shares[:, None]).ravel()
        similar = np.bincount(self._entries[entries].ravel(), passed, len(self.pull)) / self.pull
        return np.log1p(similar * (float(shares.sum()) / (float(similar.mean()) or 1)), dtype=np.float32)
