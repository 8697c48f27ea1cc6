"""Finds all that one clue touches in the lexicon. What a guesser makes of that is in `features`."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from pistas.bots.knowledge.index import Index
from pistas.bots.knowledge.postings import Flags, Postings, Rows, Scores, pair_of, starts_a_run, term_of
from pistas.bots.knowledge.vocabulary import Word, content_words
from pistas.language import holds_answer

_LONGEST_CLUE = 400
_SPREAD_FROM = 24
# A word of Zipf frequency 4 is taken to have this many links outside the lexicon, and a commoner one more.
_UNWRITTEN_LINKS, _GROWTH = 3, 0.6


class WordHits(NamedTuple):
    """Each time that one of the clue's words stands in a note. Hits of one word in one entry make a link."""

    note: Rows
    link: Rows
    same_lemma: Flags
    rarity: Scores
    link_word: Rows
    link_entry: Rows


class RunHits(NamedTuple):
    """Each time that a few words of the clue stand together in a note."""

    note: Rows
    run: Rows
    rarity: Scores


class ClueMatches(NamedTuple):
    words: WordHits
    pairs: RunHits
    twos: RunHits
    threes: RunHits
    zipf: Scores
    """This and the next three have a cell for each of the clue's words that the lexicon has."""
    trust: Scores
    rarity: Scores
    all_links: Scores
    mass: float
    """The rarity of the clue's words together, known or not."""
    similar: Scores
    names_similar: Scores
    spelled: list[int]
    """The entries that the clue spells out. No legal clue spells the secret."""


@lru_cache(maxsize=64)
def match_clue(index: Index, clue: str) -> ClueMatches:
    """Cached because every bot at a table reads the same clues, and again at each step."""
    clue, vocabulary = clue[:_LONGEST_CLUE], index.vocabulary
    said = vocabulary.read_all(clue)
    content = content_words(said)
    distinct = {word.stem: word for word in content}
    words = [word for word in distinct.values() if word.stem in vocabulary.stems]
    stems = np.array([vocabulary.stems[word.stem] for word in words], np.int32)
    trust, zipf = np.array([word.trust for word in words], np.float32), np.maximum(vocabulary.stem_zipf[stems], 3)
    rarity = index.rarity[stems] * trust
    all_links = index.stem_strength[stems] + _UNWRITTEN_LINKS * 10 ** (_GROWTH * (zipf - 4))
    hits = _word_hits(index, words, stems, rarity)
    in_order = np.array([vocabulary.stems.get(word.stem, -1) for word in content], np.int32)
    lemmas = np.array([vocabulary.lemmas.get(word.lemma, -1) for word in said], np.int32)
    return ClueMatches(
        words=hits,
        pairs=_run_hits(index.pairs, pair_of(in_order[:-1], in_order[1:])),
        twos=_run_hits(index.twos, term_of(lemmas[:-1], lemmas[1:])),
        threes=_run_hits(index.threes, term_of(lemmas[:-2], lemmas[1:-1], lemmas[2:])),
        zipf=zipf,
        trust=trust,
        rarity=rarity,
        all_links=all_links,
        mass=float(rarity.sum() + (len(distinct) - len(words)) * np.log(len(index.answers))) or 1,
        similar=_similar(index, hits, all_links, trust),
        names_similar=_names_similar(index, words),
        spelled=_spelled(index, clue, content),
    )


def _word_hits(index: Index, words: list[Word], stems: Rows, rarity: Scores) -> WordHits:
    word, note = index.stems.find(stems)
    lemmas = np.array([index.vocabulary.lemmas.get(each.lemma, -1) for each in words], np.int32)
    same_lemma = np.isin(term_of(word, note), term_of(*index.lemmas.find(lemmas)), assume_unique=True)
    entry = index.notes.entry[note]
    first = starts_a_run(word) | starts_a_run(entry)
    return WordHits(note, np.cumsum(first) - 1, same_lemma, rarity[word], word[first], entry[first])


def _run_hits(postings: Postings, terms: Rows) -> RunHits:
    run, note = postings.find(np.unique(terms))
    return RunHits(note, run, (np.log1p(100 / (np.bincount(run) + 1)) / 3).astype(np.float32)[run])


def _similar(index: Index, hits: WordHits, all_links: Scores, trust: Scores) -> Scores:
    similar = np.zeros(len(index.answers), np.float32)
    shares = np.sqrt(np.bincount(hits.link, index.word_strength[hits.note] ** 2)) / all_links[hits.link_word]
    for word, weight in enumerate(trust):
        links = np.flatnonzero(hits.link_word == word)
        links = links[np.argsort(-shares[links], kind="stable")[:_SPREAD_FROM]]
        similar += weight * index.neighbours.spread(hits.link_entry[links], shares[links])
    return similar


def _names_similar(index: Index, words: list[Word]) -> Scores:
    similar = np.zeros(len(index.answers), np.float32)
    for word in words:
        for entry in index.by_name.get(word.lemma, ()):
            similar += index.neighbours.spread(np.array([entry]), np.ones(1, np.float32))
    return similar


def _spelled(index: Index, clue: str, words: list[Word]) -> list[int]:
    stems = {word.stem for word in words}
    named = {entry for stem in stems for entry in index.by_name_stem.get(stem, ())}
    suspects = [entry for entry in named if stems.issuperset(index.name_stems[entry])]
    return [entry for entry in suspects if holds_answer(clue, index.answers[entry], lang=index.lang)]
