"""What a clue says for each entry, from the notes that a guesser knows. `weights` names the features."""

from collections.abc import Callable

import numpy as np

from pistas.bots.knowledge.index import Index
from pistas.bots.knowledge.matching import ClueMatches, RunHits
from pistas.bots.knowledge.notes import Kind
from pistas.bots.knowledge.postings import Flags, Rows, Scores, starts_a_run

Knows = Callable[[Rows], Flags]
"""Which of these notes a guesser knows."""

_IDF_SCALE = 0.3
_WHOLE_NOTE = 0.95


def features_of(index: Index, matched: ClueMatches, knows: Knows) -> dict[str, Scores]:
    """Each has a cell for each entry."""
    words = max(len(matched.trust), 1)
    features = _of_words(index, matched, knows) | _of_notes(index, matched, knows)
    for name, hits in (("pair", matched.pairs), ("two_in_a_row", matched.twos), ("three_in_a_row", matched.threes)):
        features[name] = _of_runs(index, hits, knows)
    covered = features["best_idf"] > 0
    return features | {
        "covered": covered.astype(np.float32),
        "mean_idf": features["idf"] / words,
        "root_mean_idf": features["idf"] / words**0.5,
        "share_squared": features["share"] ** 2,
        "mean_in_a_row": (features["two_in_a_row"] + features["three_in_a_row"]) / words,
        "similar": matched.similar,
        "mean_similar": matched.similar / words,
        "similar_and_linked": matched.similar * covered / words,
        "names_similar": matched.names_similar / words**0.5,
        "chance_hits": index.chance_hits * len(matched.trust) ** 0.5,
    }


def note_fits(index: Index, matched: ClueMatches, knows: Knows) -> tuple[Rows, Scores, Scores]:
    """The known notes that share words with the clue, the rarity of those words, and the cosine of clue and note."""
    known = knows(matched.words.note)
    notes, hit = np.unique(matched.words.note[known], return_inverse=True)
    shared = np.bincount(hit, matched.words.rarity[known]).astype(np.float32)
    return notes, shared, shared / np.sqrt(np.maximum(index.note_mass[notes], shared) * matched.mass + 1e-6)


def _of_words(index: Index, matched: ClueMatches, knows: Knows) -> dict[str, Scores]:
    """A word's weight is shared among its links, so a rare one counts for more."""
    hits, size = matched.words, len(index.answers)
    word, known, kind = hits.link_word, knows(hits.note), index.notes.kind[hits.note]
    trust = matched.trust[word]

    def where(flags: Flags) -> Flags:
        return np.bincount(hits.link, flags & known) > 0

    def total(values: Scores | Flags) -> Scores:
        return np.bincount(hits.link_entry, values * trust, size).astype(np.float32)

    strength = np.sqrt(np.bincount(hits.link, known * index.word_strength[hits.note] ** 2), dtype=np.float32)
    idf = np.log1p(strength / matched.all_links[word] * (_IDF_SCALE * size))
    linked, alone = strength > 0, index.note_words[hits.note] == 1
    return {
        "idf": total(idf),
        "best_idf": _best(hits.link_entry, idf * trust, size),
        "linked": total(linked),
        "common": total(linked * (matched.zipf[word] - 4.5)),
        "same_lemma": total(where(hits.same_lemma)),
        "strength": total(strength),
        "share": total(linked * matched.rarity[word]) / matched.mass,
        "first_word": total(linked & (word == 0)),
        "alone": total(where((kind == Kind.ASSOCIATION) & alone)),
        **{each.name.lower(): total(where(kind == each)) for each in Kind},
    }


def _of_notes(index: Index, matched: ClueMatches, knows: Knows) -> dict[str, Scores]:
    """Words that stand in one note say more than the same words scattered over an entry."""
    notes, shared, cosine = note_fits(index, matched, knows)
    entries, kind, size = index.notes.entry[notes], index.notes.kind[notes], len(index.answers)
    whole = (shared >= _WHOLE_NOTE * index.note_mass[notes]) & (index.note_words[notes] > 1) & (kind != Kind.NAME)
    best = _best(entries, cosine * (kind != Kind.NAME), size)
    return {
        "best_note": best,
        "best_note_squared": best**2,
        "best_description": _best(entries, cosine * (kind == Kind.DESCRIPTION), size),
        "best_allusion": _best(entries, cosine * (kind == Kind.ALLUSION), size),
        "best_gloss": _best(entries, cosine * (kind == Kind.GLOSS), size),
        "most_in_a_note": _best(entries, shared / 10, size),
        "whole_note": _best(entries, whole * shared / 10, size),
    }


def _of_runs(index: Index, hits: RunHits, knows: Knows) -> Scores:
    known = knows(hits.note)
    entry, run = index.notes.entry[hits.note[known]], hits.run[known]
    first = starts_a_run(entry) | starts_a_run(run)
    return np.bincount(entry[first], hits.rarity[known][first], len(index.answers)).astype(np.float32)


def _best(entries: Rows, values: Scores, size: int) -> Scores:
    best = np.zeros(size, np.float32)
    np.maximum.at(best, entries, values.astype(np.float32))
    return best
