"""What the bots need of a language, apart from its lexicon: `content/<language>/bots.toml`."""

import tomllib
from functools import cache
from typing import Any

import msgspec

from pistas.content import FALLBACK, folder_of


class LanguageData(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    stemmer: str
    spelling_clues: tuple[str, ...]


@cache
def language_data(lang: str) -> LanguageData:
    return msgspec.convert(_read(FALLBACK) | _read(lang), LanguageData)


def _read(lang: str) -> dict[str, Any]:
    path = folder_of(lang) / "bots.toml"
    return tomllib.loads(path.read_text(encoding="utf-8")) if path.exists() else {}
