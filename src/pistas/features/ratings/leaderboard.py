"""The best-rated profiles, a page at a time."""

from pistas.features.ratings import queries
from pistas.features.ratings.messages import Leader, Leaderboard
from pistas.store.database import Database

PAGE = 50


async def page(db: Database, game: str, viewer: str | None, skip: int) -> Leaderboard:
    rows = await queries.board(db, game, skip, PAGE + 1)
    leaders: list[Leader] = []
    for at, (owner, name, rating, games) in enumerate(rows[:PAGE], skip + 1):
        if leaders:
            place = leaders[-1].place if rating == leaders[-1].rating else at
        else:
            place = await queries.place(db, game, rating)
        leaders.append(Leader(place, name, rating, games, owner == viewer))
    return Leaderboard(leaders, str(skip + PAGE) if len(rows) > PAGE else None)
