"""`pistas admin`: reports, bans and removals. It works beside a running server."""

import asyncio
import re
from collections.abc import Awaitable, Callable
from datetime import UTC, datetime
from pathlib import Path

import click

from pistas.features.accounts import queries as profiles
from pistas.features.moderation import queries as moderation
from pistas.runtime.clock import wall_clock
from pistas.settings import default_database
from pistas.store import is_postgres, open_database
from pistas.store.database import Conflict, Database, Statement, Unavailable, Unusable
from pistas.table.names import name_key

_DB_HELP = "A SQLite file or a postgresql:// URL.  [default: PISTAS_DB, or the server's default]"
_db = click.option("--db", help=_DB_HELP)


@click.group()
@click.option("--db", envvar="PISTAS_DB", help=_DB_HELP)
def admin(db: str | None) -> None:
    """Read reports, ban people, and remove decks and games."""


@admin.command()
@click.option("--most", type=click.IntRange(1, 1_000_000), default=50, show_default=True, help="How many to show.")
@_db
def reports(most: int, db: str | None) -> None:
    """List the open reports, oldest first."""

    async def work(database: Database) -> None:
        found = await moderation.reports(database, most + 1)
        for report in found[:most]:
            _say(f"{report.id}  {_when(report.at)}  {report.kind} “{report.subject}”  {report.reason}")
            facts = {"who": report.owner, "by": report.reporter, "game": report.game_id, "deck": report.deck}
            _say("    " + "  ".join(f"{name}: {value}" for name, value in facts.items() if value))
            for line in filter(None, [report.note and f"note: {report.note}", *report.evidence.split("\n")]):
                _say(f"    {line}")
        if not found or len(found) > most:
            _say("There are more; raise --most." if found else "No reports.")

    _run(db, work)


@admin.command()
@click.argument("ids", metavar="REPORT...", nargs=-1, required=True)
@_db
def dismiss(ids: tuple[str, ...], db: str | None) -> None:
    """Delete reports that have been dealt with."""

    async def work(database: Database) -> None:
        for report in dict.fromkeys(map(_printable, ids)):
            await _change(database, [moderation.dismiss(report)], f"No report has the id {report}.")
            _say(f"Dismissed {report}.")

    _run(db, work)


@admin.command()
@click.argument("who")
@click.option("--reason", default="", help="A note for the list of bans.")
@_db
def ban(who: str, reason: str, db: str | None) -> None:
    """Keep someone out of public play.

    WHO is a report's id, a profile's name, or the id of a guest or profile.
    """

    async def work(database: Database) -> None:
        owner, name = await _find(database, who)
        await database.write(moderation.ban(owner, wall_clock(), name, _printable(reason)))
        _say(f"Banned {name or owner}. To undo: pistas admin unban {owner}")

    _run(db, work)


@admin.command()
@click.argument("who")
@_db
def unban(who: str, db: str | None) -> None:
    """Lift a ban. WHO is as for `ban`."""

    async def work(database: Database) -> None:
        owner, name = await _find(database, who)
        await _change(database, [moderation.unban(owner)], f"{name or owner} is not banned.")
        _say(f"Unbanned {name or owner}.")

    _run(db, work)


@admin.command()
@_db
def bans(db: str | None) -> None:
    """List the bans."""

    async def work(database: Database) -> None:
        rows = await moderation.bans(database)
        for line in [f"{owner}  {_when(at)}  “{name}”  {reason}" for owner, at, name, reason in rows] or ["No bans."]:
            _say(line.rstrip())

    _run(db, work)


# A deck's id may begin with a hyphen.
@admin.command("remove-deck", context_settings={"ignore_unknown_options": True})
@click.argument("deck")
@_db
def remove_deck(deck: str, db: str | None) -> None:
    """Delete a deck, by its id or link. Its tables go on with the built-in one."""
    deck_id = _id_in(deck)
    _run(db, lambda database: _change(database, [moderation.remove_deck(deck_id)], f"No deck has the id {deck_id}."))
    _say(f"Removed deck {deck_id}.")


@admin.command("remove-game")
@click.argument("game")
@_db
def remove_game(game: str, db: str | None) -> None:
    """Delete a finished game's replay and results, by its id or link."""
    game_id = _id_in(game)
    missing = f"No finished game has the id {game_id}."
    _run(db, lambda database: _change(database, moderation.remove_game(game_id), missing))
    _say(f"Removed game {game_id}.")


def _run(location: str | None, work: Callable[[Database], Awaitable[None]]) -> None:
    group = click.get_current_context().parent
    where = location or (group and group.params["db"]) or default_database()
    if not is_postgres(where) and "://" not in where and not Path(where).expanduser().is_file():
        raise click.ClickException(f"There is no database at {where}; name the server's with --db.")

    async def run() -> None:
        database = await open_database(where)
        try:
            await work(database)
        finally:
            await database.close()

    try:
        asyncio.run(run())
    except Unusable as error:
        raise click.ClickException(str(error)) from None
    except Unavailable as error:
        raise click.ClickException(f"The database did not answer: {error}.") from None


async def _change(db: Database, statements: list[Statement], if_missing: str) -> None:
    try:
        await db.write(*statements)
    except Conflict:
        raise click.ClickException(if_missing) from None


async def _find(db: Database, typed: str) -> tuple[str, str]:
    """An owner's id and name. Ids come before names, which anyone could choose to look like one."""
    who = _printable(typed)
    if report := await moderation.report(db, who):
        if report.owner is None:
            raise click.ClickException("That report is about a card, or about a player who sent no key.")
        return report.owner, report.subject
    if account := await profiles.by_id(db, who) or await profiles.by_name(db, name_key(who)):
        return account.id, account.name
    if await moderation.is_known(db, who):
        return who, ""
    raise click.ClickException(f"{who} is not a report, a profile or a guest on this server.")


def _id_in(link: str) -> str:
    return _printable(re.split(r"[?#]", link)[0].rstrip("/").rpartition("/")[2])


def _when(at: int) -> str:
    return datetime.fromtimestamp(at / 1000, UTC).strftime("%Y-%m-%d %H:%M UTC")


def _printable(text: str) -> str:
    return "".join(letter if letter.isprintable() else "?" for letter in text)


def _say(line: str) -> None:
    """Players wrote some of this, and a terminal obeys what it is shown."""
    click.echo(_printable(line))
