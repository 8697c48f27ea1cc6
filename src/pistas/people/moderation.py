"""Players' reports, and what a running node does about the operator's bans and removals."""

from contextlib import suppress
from typing import Literal

from pistas.games.text import tidy
from pistas.hall.hall import Hall
from pistas.hall.keys import Visitor, digest
from pistas.hall.room import Room
from pistas.refusal import Refusal
from pistas.store import decks, moderation
from pistas.store.moderation import Report
from pistas.table.flow import settle
from pistas.table.seating import unseat
from pistas.table.state import Leaving
from pistas.table.step import Step

LINES_KEPT = 10

Reason = Literal["offensive", "cheating", "spoiling", "mistaken", "other"]


async def report_player(hall: Hall, room: Room, by: str, player: str, reason: Reason, note: str) -> None:
    table = room.table
    if player == by or not (player in table.former or (player in table.players and not table.players[player].bot)):
        raise Refusal("no_such_player")
    evidence = [f"said: {text}" for text in await moderation.said_by(hall.db, room.id, player, LINES_KEPT)]
    shown = table.game.public(table.play, table.seats)
    if getattr(shown, "cluegiver", None) == player:
        evidence += [f"clue: {clue}" for clue in shown.clues]
    name = room.scene.names.get(player, "")
    await _file(hall, room, by, "player", player, room.owners.get(player), name, reason, note, evidence)


async def report_card(hall: Hall, room: Room, by: str, answer: str | None, reason: Reason, note: str) -> None:
    """An answer that was never dealt here is not refused, or a report would be a free guess."""
    latest = await moderation.last_dealt(hall.db, room.id)
    if latest is None:
        raise Refusal("not_now", "No card has been dealt yet.")
    card = answer if answer and answer in room.table.dealt else latest
    await _file(hall, room, by, "card", card, None, card, reason, note, [])


async def refuse_banned(hall: Hall, visitor: Visitor) -> None:
    if visitor.owner and await moderation.is_banned(hall.db, visitor.owner):
        raise Refusal("banned_in_public")


async def show_out(hall: Hall, room: Room, seat: str, how: Leaving) -> None:
    def decide(step: Step) -> None:
        if seat in step.table.people:
            unseat(step, seat, how)
            settle(step)

    await hall.writer.write(room, decide)


async def enforce(hall: Hall) -> None:
    """`pistas admin` is another process and only writes rows, so each node looks for what it has done."""
    for code, seat in await moderation.banned_in_public(hall.db):
        with suppress(Refusal):
            await show_out(hall, await hall.rooms.get(code), seat, "banned")
    rooms = [room for room in hall.rooms.by_id.values() if room.scene.shelf is not room.scene.builtin]
    for deck in {room.table.deck for room in rooms}:
        if deck and await decks.version(hall.db, deck) is None:
            for room in rooms:
                if room.table.deck == deck:
                    room.shelf_stale, room.wake_at = True, 0


async def _file(
    hall: Hall,
    room: Room,
    by: str,
    kind: str,
    about: str,
    owner: str | None,
    subject: str,
    reason: Reason,
    note: str,
    evidence: list[str],
) -> None:
    """A second report by the same seat on the same thing takes the place of the first."""
    table = room.table
    report = Report(
        id=digest(f"{room.id} {by} {kind} {about}")[:12],
        at=hall.pulse.now(),
        kind=kind,
        reporter=room.owners.get(by),
        owner=owner,
        subject=subject,
        reason=reason,
        note=tidy(note),
        evidence="\n".join(evidence),
        game_id=table.game_id,
        deck=table.deck or table.lang,
    )
    await hall.db.write(moderation.file_report(report))
