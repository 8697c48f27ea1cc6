"""A finished game's results as CSV."""

from pistas import content
from pistas.cards import csv_bytes
from pistas.features.replays import queries
from pistas.features.replays.queries import Finished
from pistas.store.database import Database


async def results_csv(db: Database, game: Finished, lang: str) -> bytes:
    words = content.words(lang, "results")
    rows = [
        [place, name or words["someone"], words["teams"].get(team, team or ""), *figures]
        for place, name, team, *figures in await queries.results_of(db, game)
    ]
    return csv_bytes([words["headings"], *rows], lang)
