"""Is this a word? simplemma says what is in the dictionary, and wordfreq what is in use, names included."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from threading import Lock

from pistas.language.text import bare

# Frequencies are Zipf values: 3 is once in a million words, and each step is ten times more.
_RAREST = 1.1
_SHELVES = 8192


class Lexicon:
    """Finds words by their accent-free spelling, because that is how players type."""

    def __init__(self, lang: str) -> None:
        # Imported here so that importing the package stays quick.
        from simplemma.strategies.dictionaries import StreamDictionaryFactory

        self._lemmas: Mapping[str, str] = StreamDictionaryFactory().get_dictionary(lang)
        # A hash table of packed lines takes a tenth of the memory of a dict of strings.
        shelves = [bytearray() for _ in range(_SHELVES)]
        for word, zipf in _frequencies(lang):
            key = bare(word)
            shelves[hash(key) % _SHELVES] += f"\n{key} {'' if key == word else word} {zipf:.1f}".encode()
        self._shelves = [bytes(shelf + b"\n") for shelf in shelves]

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
        return self._lemmas.get(spelling) or self._lemmas.get(spelling.capitalize())

    def lemmas(self, key: str) -> Iterator[str]:
        """The dictionary forms of the words in use that `key` may stand for."""
        return (lemma for spelling, _ in self.spellings(key) if (lemma := self.lemma(spelling)))


_loaded: dict[str, Lexicon] = {}
_loading = Lock()


def lexicon_of(lang: str) -> Lexicon:
    if lang not in _loaded:
        with _loading:
            if lang not in _loaded:
                _loaded[lang] = Lexicon(lang)
    return _loaded[lang]


def _frequencies(lang: str) -> Iterator[tuple[str, float]]:
    """Read wordfreq's list, whose item n holds the words at -n centibels, after a header.

    wordfreq's own loader builds a dict of every word, and holds the GIL while it unpacks them.
    """
    import gzip
    from importlib.util import find_spec

    import msgspec

    package = find_spec("wordfreq")
    if package is None or package.origin is None:
        raise ModuleNotFoundError("the judge needs the wordfreq package", name="wordfreq")
    folder = Path(package.origin).with_name("data")
    file = folder / f"large_{lang}.msgpack.gz"
    if not file.exists():
        file = folder / f"small_{lang}.msgpack.gz"
    _header, *bands = msgspec.msgpack.decode(gzip.decompress(file.read_bytes()), type=list[msgspec.Raw])
    for centibels, band in enumerate(bands):
        if (zipf := 9 - centibels / 100) < _RAREST:
            return
        yield from ((word, zipf) for word in msgspec.msgpack.decode(band, type=list[str]) if word.isalpha())
