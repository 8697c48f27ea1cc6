"""What differs by language: a folder for each, with its decks, the bots' lexicon and its word lists."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any

LANGUAGES: tuple[str, ...] = ("es", "en")
FALLBACK = "en"
"""The language whose data fills what another lacks."""


def folder_of(lang: str) -> Path:
    if lang not in LANGUAGES:
        raise ValueError(f"unknown language {lang!r}: choose from {', '.join(LANGUAGES)}")
    return Path(__file__).with_name(lang)


@cache
def words(lang: str, name: str) -> dict[str, Any]:
    """The language's file NAME.toml. The fallback's gives any key that it lacks."""
    files = (folder_of(each) / f"{name}.toml" for each in (FALLBACK, lang) if each in LANGUAGES)
    read = (tomllib.loads(file.read_text(encoding="utf-8")) for file in files if file.exists())
    return {key: value for entries in read for key, value in entries.items()}
