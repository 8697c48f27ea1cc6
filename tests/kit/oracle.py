"""Looks up a card that no player is shown, in the databases of the servers that the tests are running."""

import sqlite3
from contextlib import closing

import asyncpg

from pistas.store import is_postgres

DATABASES = []

_DEALT = """SELECT dealt FROM log JOIN tables ON id = table_id WHERE code = '{code}' AND dealt IS NOT NULL
            ORDER BY seq DESC LIMIT 1"""
_DAILY = "SELECT answer FROM daily_cards WHERE lang = '{lang}' ORDER BY day DESC LIMIT 1"


async def last_dealt(code):
    return await _first(_DEALT.format(code=code))


async def daily_answer(lang):
    return await _first(_DAILY.format(lang=lang))


async def _first(query):
    """The server that was started last is asked first."""
    for location in filter(None, reversed(DATABASES)):
        if is_postgres(location):
            connection = await asyncpg.connect(location)
            found = await connection.fetchrow(query)
            await connection.close()
        else:
            with closing(sqlite3.connect(location)) as db:
                found = db.execute(query).fetchone()
        if found:
            return found[0]
    raise AssertionError(f"no database answers: {query}")
