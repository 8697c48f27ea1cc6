"""How fast the lists answer with a long record: `python -m bench.lists [--postgres]`.

It fills a temporary database, starts a real server on loopback, and asks for each list over HTTP, one at a time.
It fails if history or the leaderboard takes 50 ms at the 95th percentile.
"""

import argparse
import asyncio
import statistics
import sys
import tempfile
import time
from collections import Counter
from contextlib import ExitStack
from itertools import islice
from random import Random

from pistas.runtime.clock import wall_clock
from pistas.runtime.keys import digest
from pistas.store import is_postgres, open_database
from pistas.store.database import sql
from tests.kit.api import Api
from tests.kit.postgres import Postgres
from tests.kit.server import Server

GAMES, PROFILES, GUESTS, SEATS = 100_000, 10_000, 10_000, 4
BUSIEST_SHARE = 20
"""One profile has played one game in so many."""
ASKED, MOST_MS = 100, 50
KINDS = ("breadcrumbs", "indicios")
OWNERS = [f"u{n:024x}" for n in range(PROFILES)] + [f"g{n:031x}" for n in range(GUESTS)]


def key_of(number):
    return f"session.{number:040}"


async def insert(db, into, rows):
    rows = iter(rows)
    while batch := list(islice(rows, 500)):
        width = len(batch[0])
        marks = ", ".join(
            f"({', '.join(f'${row * width + n + 1}' for n in range(width))})" for row in range(len(batch))
        )
        await db.write(sql(f"INSERT INTO {into} VALUES {marks}", *(value for row in batch for value in row)))


async def fill(location):
    random, now = Random(1), wall_clock()
    games, seats, results, played = [], [], [], Counter()
    for table in range(1, GAMES + 1):
        game, kind, ended = f"{random.getrandbits(96):024x}", random.choice(KINDS), now - (GAMES - table) * 60_000
        games.append((game, table, 1, kind, "en", ended, "finished", 1, 1))
        owners = random.sample(OWNERS[1:], SEATS)
        if table % BUSIEST_SHARE == 0:
            owners[0] = OWNERS[0]
        for place, owner in enumerate(owners, 1):
            played[owner, kind] += 1
            seats.append((table, f"p{place}", f"Player {owner[-4:]}", owner, None))
            tally = (1, 1, 3, 2, random.randint(2, 10), random.randint(800, 1600), 10)
            results.append((game, f"p{place}", owner, ended, None, 9 - place, place, int(place == 1), 0, 1, *tally))
    db = await open_database(location)
    try:
        await insert(db, "tables (id, stage, closed_at, kept)", ((game[1], "closed", game[5], 1) for game in games))
        for name, rows in (("games", games), ("seats", seats), ("results", results)):
            await insert(db, name, rows)
        profiles = list(enumerate(OWNERS[:PROFILES]))
        await insert(db, "profiles", ((owner, f"Player {n}", f"player{n}", now, "", "") for n, owner in profiles))
        await insert(db, "sessions", ((digest(key_of(n)), owner, "", now, now) for n, owner in profiles))
        await insert(db, "bans", ((owner, now, "", "") for owner in OWNERS[50::100]))
        rated = (
            (owner, kind, 25.0, 3.0, round(random.gauss(1500, 200)), count, int(owner.startswith("u")))
            for (owner, kind), count in played.items()
        )
        await insert(db, "ratings", rated)
        if is_postgres(location):
            # As its autovacuum would have done long before.
            await db.write(sql("ANALYZE"))
    finally:
        await db.close()
    return games[BUSIEST_SHARE * 30][5]


async def measure(url, long_ago):
    questions = {
        "History, a usual profile": (7, "/me/history", "games"),
        "History, the busiest profile": (0, "/me/history", "games"),
        "History, its oldest pages": (0, f"/me/history?after={long_ago}.0.p1", "games"),
        "Statistics, a usual profile": (7, "/me/stats", "games"),
        "Statistics, the busiest profile": (0, "/me/stats", "games"),
        "Leaderboard, first page": (7, "/leaderboard?game=indicios", "leaders"),
        "Leaderboard, from place 9,700": (7, "/leaderboard?game=indicios&after=9700", "leaders"),
        "My games, the busiest profile": (0, "/me/tables", "tables"),
        "Public tables": (7, "/tables", "tables"),
    }
    print("| List | Median, ms | 95th percentile, ms |\n|---|--:|--:|")
    slowest = 0
    async with Api(url) as api:
        for _ in range(20):
            host = await api.create(options={"public": True, "pace": 3600}, headers={"Pistas-Key": key_of(0)})
        # The first table sets a dictionary loading, which is not what is measured. A start waits for it.
        for kind in ("add_bot", "add_bot", "start"):
            await host.move(kind)
        await host.look()
        for label, (who, path, field) in questions.items():
            times = []
            for _ in range(ASKED):
                began = time.perf_counter()
                answer = await api.request("GET", path, headers={"Pistas-Key": key_of(who)})
                times.append((time.perf_counter() - began) * 1000)
                assert answer[field], f"{label}: the list is empty"
            high = statistics.quantiles(times, n=20)[-1]
            if label.startswith(("History", "Leaderboard")):
                slowest = max(slowest, high)
            print(f"| {label} | {statistics.median(times):.1f} | {high:.1f} |")
    return slowest


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--postgres", action="store_true", help="use a temporary PostgreSQL in place of SQLite")
    with ExitStack() as stack:
        if parser.parse_args().postgres:
            location = stack.enter_context(Postgres()).new_database()
        else:
            location = f"{stack.enter_context(tempfile.TemporaryDirectory())}/pistas.db"
        long_ago = asyncio.run(fill(location))
        slowest = asyncio.run(measure(stack.enter_context(Server(location)).url, long_ago))
    if slowest >= MOST_MS:
        sys.exit(f"History or the leaderboard took {slowest:.0f} ms, and the most is {MOST_MS}.")


if __name__ == "__main__":
    main()
