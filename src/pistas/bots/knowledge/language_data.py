"""What the bots need of a language, apart from its lexicon: `content/<language>/bots.toml`."""

from functools import cache

import msgspec

from pistas.content import words


class LanguageData(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    stemmer: str
    spelling_clues: tuple[str, ...]


@cache
def language_data(lang: str) -> LanguageData:
    return msgspec.convert(words(lang, "bots"), LanguageData)
