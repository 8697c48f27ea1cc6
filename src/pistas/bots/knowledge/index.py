"""The lexicon made ready for search: the notes that hold each word and each run of words."""

from collections.abc import Sequence
from threading import Lock

import numpy as np

from pistas.bots.knowledge.fields import fields_of_entries, fields_of_notes
from pistas.bots.knowledge.lexicon import Entry, read_entries
from pistas.bots.knowledge.neighbours import Neighbours
from pistas.bots.knowledge.notes import Kind, Notes, Tokens
from pistas.bots.knowledge.postings import Postings, Rows, Scores, pair_of, term_of
from pistas.bots.knowledge.vocabulary import Vocabulary
from pistas.language import fold, same_guess

_AMONG_OTHERS = 0.7
_USUAL_ZIPF, _HIGHEST_ZIPF = 3.5, 5.7
_EVERYDAY_ASSOCIATIONS = 30


class Index:
    def __init__(self, lang: str, entries: Sequence[Entry]) -> None:
        self.lang, self.entries, self.vocabulary = lang, entries, Vocabulary(lang)
        self.answers = [entry.answer for entry in entries]
        self.notes = notes = Notes(entries)
        self._post(Tokens(notes, self.vocabulary))
        self._index_names()

        size, stems = len(entries), self.stems
        links, link = np.unique(stems.terms.astype(np.int64) * size + notes.entry[stems.notes], return_inverse=True)
        link_stem, link_entry = links // size, links % size
        spread = np.bincount(link_stem, minlength=len(self.vocabulary.stems))
        self.rarity: Scores = np.log((size + 1) / (spread + 1), dtype=np.float32)
        """Of each stem: its inverse document frequency."""
        self._weigh_notes(link)
        strengths = np.sqrt(np.bincount(link, self.word_strength[stems.notes] ** 2), dtype=np.float32)
        self.stem_strength: Scores = np.bincount(link_stem, strengths, len(spread)).astype(np.float32)
        """The sum of each stem's links."""
        self.neighbours = Neighbours(link_stem, link_entry, strengths, size)
        self.entry_field = fields_of_entries(entries)
        self.note_field = fields_of_notes(notes, stems, self.rarity, self.entry_field)

        said = 10 ** np.minimum(self.vocabulary.stem_zipf, _HIGHEST_ZIPF) / np.sqrt(spread + 1)
        hits = np.bincount(link_entry, said[link_stem], size) + 1
        self.chance_hits: Scores = np.log(hits / hits.mean(), dtype=np.float32)
        """How often each entry is hit by a word said for no reason, as a logarithm."""
        self.prior = self._prior()
        """The features that each entry has before any clue."""

    def find(self, answer: str) -> int | None:
        """The entry for an answer, however it is written."""
        alike = [entry for word in self.vocabulary.read(answer) for entry in self.by_name_stem.get(word.stem, ())]
        alike.sort(key=lambda entry: self.answers[entry].casefold() != answer.casefold())
        return next((entry for entry in alike if same_guess(self.answers[entry], answer, lang=self.lang)), None)

    def _post(self, tokens: Tokens) -> None:
        note, stem = tokens.note[tokens.content], tokens.stem[tokens.content]
        self.stems, self.lemmas = Postings(stem, note), Postings(tokens.lemma[tokens.content], note)
        together = note[:-1] == note[1:]
        self.pairs = Postings(pair_of(stem[:-1], stem[1:])[together], note[1:][together])
        # A quotation is known by its little words too: "the floor is", "knock on it".
        note, lemma = tokens.note, tokens.lemma
        two, three = note[:-1] == note[1:], note[:-2] == note[2:]
        self.twos = Postings(term_of(lemma[:-1], lemma[1:])[two], note[1:][two])
        self.threes = Postings(term_of(lemma[:-2], lemma[1:-1], lemma[2:])[three], note[2:][three])

    def _index_names(self) -> None:
        self._names = [self.vocabulary.read(answer) for answer in self.answers]
        self.name_stems = [tuple(word.stem for word in name) for name in self._names]
        self.by_name: dict[str, list[int]] = {}
        self.by_name_stem: dict[str, list[int]] = {}
        for at, name in enumerate(self._names):
            self.by_name.setdefault(" ".join(word.lemma for word in name), []).append(at)
            for word in name:
                self.by_name_stem.setdefault(word.stem, []).append(at)
        self.by_letters = {fold(answer).replace(" ", ""): at for at, answer in enumerate(self.answers)}

    def _weigh_notes(self, link: Rows) -> None:
        notes, stems = self.notes, self.stems
        # No clue may say the answer, so a note that does is whole without it.
        sayable = np.bincount(link, notes.kind[stems.notes] == Kind.NAME)[link] == 0
        self.note_mass: Scores = np.bincount(stems.notes, self.rarity[stems.terms] * sayable, len(notes.entry)).astype(
            np.float32
        )
        """The rarity of a note's words together."""
        self.note_words: Rows = np.bincount(stems.notes, minlength=len(notes.entry)).astype(np.int16)
        defines = np.isin(notes.kind, (Kind.DESCRIPTION, Kind.GLOSS))
        shared = np.where(defines, 1, np.clip(self.note_words, 1, 3) ** -_AMONG_OTHERS)
        self.word_strength: Scores = (notes.strength * shared).astype(np.float32)
        """How strongly each word of a note is linked to its entry."""

    def _prior(self) -> dict[str, Scores]:
        rows = {
            "mentioned": np.log1p(self.notes.mentions),
            "frequent": np.array([name[0].zipf if len(name) == 1 else _USUAL_ZIPF for name in self._names]),
            "everyday": np.array([len(entry.associations) >= _EVERYDAY_ASSOCIATIONS for entry in self.entries]),
            "alluded_to": np.array([len(entry.allusions) > 1 for entry in self.entries]),
            "central": np.log(self.neighbours.pull),
        }
        return {name: (row - row.mean()).astype(np.float32) for name, row in rows.items()}


_loaded: dict[str, Index] = {}
_loading = Lock()


def index_of(lang: str) -> Index:
    """Built once, when it is first needed. That takes a few seconds, so a server does it in a thread."""
    if lang not in _loaded:
        with _loading:
            if lang not in _loaded:
                _loaded[lang] = Index(lang, read_entries(lang))
    return _loaded[lang]
