"""Loads a language's index when it is first needed, once."""

from threading import Lock

from pistas.bots.entries import read_entries
from pistas.bots.index import Index

_loaded: dict[str, Index] = {}
_loading = Lock()


def index_of(lang: str) -> Index:
    """The first call takes a second or two, so a server makes it in a thread."""
    if lang not in _loaded:
        with _loading:
            if lang not in _loaded:
                _loaded[lang] = Index(lang, read_entries(lang))
    return _loaded[lang]
