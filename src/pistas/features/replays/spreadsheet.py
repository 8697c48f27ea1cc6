"""A finished game's results as CSV."""

import tomllib
from functools import cache
from typing import Any

from pistas.cards import csv_bytes
from pistas.content import FALLBACK, folder_of
from pistas.features.replays import queries
from pistas.features.replays.queries import Finished
from pistas.store.database import Database


async def results_csv(db: Database, game: Finished, lang: str) -> bytes:
    words = _words(FALLBACK) | _words(lang)
    rows = [
        [place, name or words["someone"], words["teams"].get(team, team or ""), *figures]
        for place, name, team, *figures in await queries.results_of(db, game)
    ]
    return csv_bytes([words["headings"], *rows], lang)


@cache
def _words(lang: str) -> dict[str, Any]:
    file = folder_of(lang) / "results.toml"
    return tomllib.loads(file.read_text(encoding="utf-8")) if file.exists() else {}
