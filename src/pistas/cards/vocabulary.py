"""The words that reading and writing decks need, from each language's `cards.toml`."""

import tomllib
from functools import cache
from typing import Any

from pistas.content import FALLBACK, LANGUAGES, folder_of
from pistas.language import fold


@cache
def settings_of(lang: str) -> dict[str, dict[str, Any]]:
    """A language's tables. The fallback language fills in what it lacks."""
    file = folder_of(lang) / "cards.toml"
    own = tomllib.loads(file.read_text(encoding="utf-8")) if file.exists() else {}
    if lang == FALLBACK:
        return own
    return {name: table | own.get(name, {}) for name, table in settings_of(FALLBACK).items()}


@cache
def phrases(table: str, key: str) -> frozenset[str]:
    """One list, folded, in all the languages together."""
    return frozenset(fold(phrase) for lang in LANGUAGES for phrase in settings_of(lang)[table][key].split(","))


@cache
def number_words() -> dict[str, int]:
    runs = [run for lang in LANGUAGES for run in settings_of(lang)["words"]["counting"]]
    runs.append("i ii iii iv v vi vii viii ix x")
    return {word: number for run in runs for number, word in enumerate(fold(run).split(), 1)}
