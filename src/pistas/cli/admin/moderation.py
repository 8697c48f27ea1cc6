"""The operator's commands for reports, bans and removals."""

import re
from datetime import UTC, datetime

import click

from pistas.cli.admin.common import change, printable, say, with_database
from pistas.features.accounts import queries as profiles
from pistas.features.moderation import queries
from pistas.runtime.clock import wall_clock
from pistas.store import decks
from pistas.store.database import Database
from pistas.table.names import name_key


@click.command()
@click.option("--most", type=click.IntRange(1, 1_000_000), default=50, show_default=True, help="How many to show.")
@with_database
async def reports(db: Database, most: int) -> None:
    """List the open reports, oldest first."""
    found = await queries.reports(db, most + 1)
    for report in found[:most]:
        say(f"{report.id}  {_when(report.at)}  {report.kind} {_named(report.subject)}  {report.reason}")
        facts = {"who": report.owner, "by": report.reporter, "game": report.game_id, "deck": report.deck}
        say("    " + "  ".join(f"{name}: {value}" for name, value in facts.items() if value))
        for line in filter(None, [report.note and f"note: {report.note}", *report.evidence.split("\n")]):
            say(f"    {line}")
    if not found or len(found) > most:
        say("There are more; raise --most." if found else "No reports.")


@click.command()
@click.argument("ids", metavar="REPORT...", nargs=-1, required=True)
@with_database
async def dismiss(db: Database, ids: tuple[str, ...]) -> None:
    """Delete reports that have been dealt with."""
    for report in dict.fromkeys(map(printable, ids)):
        await change(db, [queries.dismiss(report)], f"No report has the id {report}.")
        say(f"Dismissed {report}.")


@click.command()
@click.argument("who")
@click.option("--reason", default="", help="A note for the list of bans.")
@with_database
async def ban(db: Database, who: str, reason: str) -> None:
    """Keep someone out of public play.

    WHO is a report's id, a profile's name, or the id of a guest or profile.
    """
    owner, name = await _find(db, who)
    await db.write(queries.ban(owner, wall_clock(), name, printable(reason)))
    say(f"Banned {name or owner}. To undo: pistas admin unban {owner}")


@click.command()
@click.argument("who")
@with_database
async def unban(db: Database, who: str) -> None:
    """Lift a ban. WHO is as for `ban`."""
    owner, name = await _find(db, who)
    await change(db, [queries.unban(owner)], f"{name or owner} is not banned.")
    say(f"Unbanned {name or owner}.")


@click.command()
@with_database
async def bans(db: Database) -> None:
    """List the bans."""
    rows = await queries.bans(db)
    for owner, at, name, reason in rows:
        say(f"{owner}  {_when(at)}  {_named(name)}  {reason}".rstrip())
    if not rows:
        say("No bans.")


# A deck's id may begin with a hyphen.
@click.command("remove-deck", context_settings={"ignore_unknown_options": True})
@click.argument("deck")
@with_database
async def remove_deck(db: Database, deck: str) -> None:
    """Delete a deck, by its id or link. Its tables go on with the built-in one."""
    deck_id = _id_in(deck)
    await change(db, decks.removal(deck_id), f"No deck has the id {deck_id}.")
    say(f"Removed deck {deck_id}.")


@click.command("remove-game")
@click.argument("game")
@with_database
async def remove_game(db: Database, game: str) -> None:
    """Delete a finished game's replay and results, by its id or link."""
    game_id = _id_in(game)
    await change(db, queries.remove_game(game_id), f"No finished game has the id {game_id}.")
    say(f"Removed game {game_id}.")


async def _find(db: Database, typed: str) -> tuple[str, str]:
    """An owner's id and name. Ids come before names, which anyone could choose to look like one."""
    who = printable(typed)
    if report := await queries.report(db, who):
        if report.owner is None:
            raise click.ClickException("That report is about a card, or about a player whose key is not known.")
        return report.owner, report.subject
    if account := await profiles.by_id(db, who) or await profiles.by_name(db, name_key(who)):
        return account.id, account.name
    if await queries.is_known(db, who):
        return who, ""
    raise click.ClickException(f"{who} is not a report, a profile or a guest on this server.")


def _id_in(link: str) -> str:
    return printable(re.split(r"[?#]", link)[0].rstrip("/").rpartition("/")[2])


def _named(name: str) -> str:
    return f"“{name}”" if name else "(no name)"


def _when(at: int) -> str:
    return datetime.fromtimestamp(at / 1000, UTC).strftime("%Y-%m-%d %H:%M UTC")


COMMANDS = (reports, dismiss, ban, unban, bans, remove_deck, remove_game)
