"""What a notice says. It names a game, a club and people, and never a card, a clue or a score."""

from typing import NamedTuple

from pistas.content import words
from pistas.features.notifications.messages import Notification
from pistas.features.notifications.outbox import Notice
from pistas.store.database import Database

MOST_NAMES = 4


class Facts(NamedTuple):
    code: str
    subject: str
    """The name of the game or the club."""
    names: list[str]


async def facts(db: Database, notice: Notice) -> Facts | None:
    """They are read when it is sent, so that the outbox holds no name. None if there is no longer anything to say."""
    query = """SELECT code, game, (SELECT name FROM kept_groups WHERE room = $1) FROM tables
               WHERE id = $1 AND code IS NOT NULL"""
    for code, game, club in await db.fetch(query, notice.table_id):
        named = "SELECT name FROM seats WHERE table_id = $1 AND name <> '' AND gone IS NULL AND seat"
        if notice.kind != "club":
            others = await db.fetch(f"{named} <> $2 ORDER BY length(seat), seat", notice.table_id, notice.seat)
            return Facts(code, game.capitalize(), [row[0] for row in others])
        opener, opened = notice.about.split()
        if await _can_still_join(db, opened, notice.seat):
            return Facts(code, club or "", [row[0] for row in await db.fetch(f"{named} = $2", notice.table_id, opener)])
    return None


def notification(notice: Notice, known: Facts, lang: str) -> Notification:
    said = words(lang, "notifications")[notice.kind]
    names = ", ".join(known.names[:MOST_NAMES]) + "…" * (len(known.names) > MOST_NAMES)
    title = said["title"].format(subject=known.subject or "Pistas")
    return Notification(title, said["body"].format(names=names) if names else "", f"t/{known.code}?mine", known.code)


async def _can_still_join(db: Database, code: str, seat: str) -> bool:
    """A member has the same seat at each of the club's tables."""
    there = "SELECT 1 FROM seats WHERE table_id = tables.id AND seat = $2"
    return bool(await db.fetch(f"SELECT 1 FROM tables WHERE code = $1 AND NOT EXISTS ({there})", code, seat))
