"""Players' reports."""

from pistas.features.moderation import queries
from pistas.features.moderation.messages import Reason
from pistas.features.moderation.queries import Report
from pistas.games.text import tidy
from pistas.refusal import Refusal
from pistas.runtime import OpenTable, Runtime
from pistas.runtime.keys import digest

LINES_KEPT = 10


async def report_player(runtime: Runtime, table: OpenTable, by: str, player: str, reason: Reason, note: str) -> None:
    now = table.snapshot()
    state = now.state
    if player == by or not (player in state.former or (player in state.players and not state.players[player].bot)):
        raise Refusal("no_such_player")
    evidence = [f"said: {text}" for text in await queries.said_by(runtime.db, table.id, player, LINES_KEPT)]
    shown = state.game.public(state.play, state.seats)
    if getattr(shown, "cluegiver", None) == player:
        evidence += [f"clue: {clue}" for clue in shown.clues]
    name = now.names.get(player, "")
    await _file(runtime, table, by, "player", player, now.owners.get(player), name, reason, note, evidence)


async def report_card(
    runtime: Runtime, table: OpenTable, by: str, answer: str | None, reason: Reason, note: str
) -> None:
    """An answer that was never dealt here is not refused, or a report would be a free guess."""
    latest = await queries.last_dealt(runtime.db, table.id)
    if latest is None:
        raise Refusal("not_now", "No card has been dealt yet.")
    card = answer if answer and answer in table.snapshot().state.dealt else latest
    await _file(runtime, table, by, "card", card, None, card, reason, note, [])


async def _file(
    runtime: Runtime,
    table: OpenTable,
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
    now = table.snapshot()
    state = now.state
    report = Report(
        id=digest(f"{table.id} {by} {kind} {about}")[:12],
        at=runtime.clock.wall(),
        kind=kind,
        reporter=now.owners.get(by),
        owner=owner,
        subject=subject,
        reason=reason,
        note=tidy(note),
        evidence="\n".join(evidence),
        game_id=state.game_id,
        deck=state.deck or state.lang,
    )
    await runtime.db.write(queries.file_report(report))
