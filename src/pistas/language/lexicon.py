"""Is this a word? simplemma says what is in the dictionary, and wordfreq what is in use, names included."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from math import log10
from threading import Lock

from pistas.language.text import bare

# Frequencies are Zipf values: 3 is once in a million words, and each step is ten times more.
_RAREST = 1.1
_SHELVES = 8192
_MOST_REMEMBERED = 4096


class Lexicon:
    """Finds words by their accent-free spelling, because that is how players type."""

    def __init__(self, lang: str) -> None:
        dictionary = _dictionary(lang)
        # The dictionary stays packed, so a look-up is slow enough to be worth remembering.
        self._look_up = lru_cache(_MOST_REMEMBERED)(dictionary.get)
        # A hash table of packed lines takes a tenth of the memory of a dict of strings.
        shelves = [bytearray() for _ in range(_SHELVES)]
        for word, zipf in _frequencies(lang):
            key = bare(word)
            shelves[hash(key) % _SHELVES] += f"\n{key} {'' if key == word else word} {zipf:.1f}".encode()
        self._shelves = [bytes(shelf + b"\n") for shelf in shelves]
        self.is_empty = not any(shelves)

    def spellings(self, key: str) -> list[tuple[str, float]]:
        """Each spelling in use that is `key` once its accents are gone, the most frequent first."""
        shelf, start = self._shelves[hash(key) % _SHELVES], f"\n{key} ".encode()
        found, end = [], 0
        while (at := shelf.find(start, end)) >= 0:
            end = shelf.index(b"\n", at + 1)
            spelling, zipf = shelf[at + len(start) : end].split(b" ")
            found.append((spelling.decode() or key, float(zipf)))
        return found

    def frequency(self, key: str) -> float:
        spellings = self.spellings(key)
        return spellings[0][1] if spellings else 0

    def lemma(self, spelling: str) -> str | None:
        """The dictionary form of a word spelled exactly so. A name's starts with a capital."""
        return self._look_up(spelling) or self._look_up(spelling.capitalize())

    def lemmas(self, key: str) -> Iterator[str]:
        """The dictionary forms of the words in use that `key` may stand for."""
        return (lemma for spelling, _ in self.spellings(key) if (lemma := self.lemma(spelling)))

    def is_common(self, key: str) -> bool:
        """Whether `key` is an ordinary word, and not only a name. With no word list, anything may be one."""
        return self.is_empty or any(self._look_up(spelling) for spelling, _ in self.spellings(key))


_loaded: dict[str, Lexicon] = {}
_loading = Lock()


def lexicon_of(lang: str) -> Lexicon:
    if lang not in _loaded:
        with _loading:
            if lang not in _loaded:
                _loaded[lang] = Lexicon(lang)
    return _loaded[lang]


def _dictionary(lang: str) -> Mapping[str, str]:
    # The libraries are imported late so that importing the package stays quick.
    from simplemma.strategies.dictionaries import LOW_MEMORY_DICTIONARY_FACTORY
    from simplemma.strategies.dictionaries.dictionary_factory import SUPPORTED_LANGUAGES

    return LOW_MEMORY_DICTIONARY_FACTORY.get_dictionary(lang) if lang in SUPPORTED_LANGUAGES else {}


def _frequencies(lang: str) -> Iterator[tuple[str, float]]:
    """The words in use, the most frequent first."""
    import wordfreq

    if lang not in wordfreq.available_languages():
        return
    frequencies = wordfreq.get_frequency_dict(lang)
    # Or wordfreq would keep its own copies, many times the size of ours, for good.
    wordfreq.get_frequency_dict.cache_clear()
    wordfreq.get_frequency_list.cache_clear()
    for word, frequency in frequencies.items():
        if word.isalpha() and (zipf := round(log10(frequency) + 9, 2)) >= _RAREST:
            yield word, zipf
