"""What differs by language: a folder for each, with its decks, the bots' lexicon and its word lists."""

from pathlib import Path

LANGUAGES: tuple[str, ...] = ("es", "en")
FALLBACK = "en"
"""The language whose data fills what another lacks."""


def folder_of(lang: str) -> Path:
    if lang not in LANGUAGES:
        raise ValueError(f"unknown language {lang!r}: choose from {', '.join(LANGUAGES)}")
    return Path(__file__).with_name(lang)
