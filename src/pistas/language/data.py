"""Read a language's word lists. The Spanish files in `content/` explain each key."""

import re
import tomllib
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from itertools import product
from typing import Any

from pistas.content import FALLBACK, folder_of
from pistas.language.text import bare

# A tree of words, in which END marks a whole phrase.
Phrases = dict[str, "Phrases"]
END = ""
Spell = Callable[[str], str]


@cache
def data_of(lang: str) -> dict[str, dict[str, Any]]:
    """The tables of `language.toml` and `words/*.toml`. A key that `lang` lacks comes from the fallback language."""
    folder = folder_of(lang)
    tables = {} if lang == FALLBACK else dict(data_of(FALLBACK))
    for file in (folder / "language.toml", *sorted(folder.glob("words/*.toml"))):
        for name, table in tomllib.loads(file.read_text(encoding="utf-8")).items():
            tables[name] = tables.get(name, {}) | table
    return tables


def word_set(text: str, spell: Spell = bare) -> frozenset[str]:
    return frozenset(map(spell, text.split()))


def word_pairs(text: str, spell: Spell = bare) -> dict[str, str]:
    """Read "a,b=c", which says that a and b both stand for c."""
    pairs = (pair.split("=") for pair in text.split())
    return {spell(key): spell(value) for keys, value in pairs for key in keys.split(",")}


def word_values(text: str, spell: Spell = bare) -> dict[str, int]:
    return {word: int(value) for word, value in word_pairs(text, spell).items()}


def phrases_in(text: str) -> Iterator[tuple[str, ...]]:
    """Each phrase between commas, with its accents and without. "a/b" is either word, and "a/b/" either or none."""
    for phrase in dict.fromkeys(f"{text},{_unaccented(text)}".split(",")):
        for words in product(*(slot.replace("'", "").split("/") for slot in phrase.split())):
            if any(words):
                yield tuple(filter(None, words))


def tree_of(phrases: Iterable[Iterable[str]]) -> Phrases:
    tree: Phrases = {}
    for phrase in phrases:
        branch = tree
        for word in phrase:
            branch = branch.setdefault(word, {})
        branch[END] = {}
    return tree


def _unaccented(text: str) -> str:
    return re.sub(r"[^\W_]+", lambda word: bare(word[0]), text)
