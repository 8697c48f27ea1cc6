"""Players' reports. A second one by the same seat on the same thing takes the place of the first."""

from msgspec.structs import replace

from pistas.features.moderation import evidence, queries
from pistas.features.moderation.messages import NewReport
from pistas.features.moderation.queries import Report
from pistas.features.replays import log
from pistas.games.text import tidy
from pistas.refusal import Refusal
from pistas.runtime import OpenTable, Runtime
from pistas.runtime.keys import digest


async def report_player(runtime: Runtime, table: OpenTable, by: str, made: NewReport) -> None:
    """Someone who shares a phone is known by that phone's key."""
    db, state, player = runtime.db, table.snapshot().state, made.player or ""
    seated, left = state.players.get(player), state.former.get(player)
    if player == by or not ((seated and not seated.bot) or (left and not left.is_bot)):
        raise Refusal("no_such_player")
    lines = await evidence.gather(db, table.id, player)
    device = (
        player if player in table.snapshot().owners else (await log.shared_devices(db, table.id)).get(player, player)
    )
    report = _report(runtime, table, by, made, player)
    earlier = await queries.report(db, report.id)
    kept = evidence.merged(earlier.evidence if earlier else "", lines)
    # Read after every wait, so that a name which has just been erased is not copied.
    now = table.snapshot()
    report = replace(report, owner=now.owners.get(device), subject=now.names.get(player, ""), evidence=kept)
    await db.write(queries.file_report(report))


async def report_card(runtime: Runtime, table: OpenTable, by: str, made: NewReport) -> None:
    """An answer that was never dealt here is not refused, or a report would be a free guess."""
    latest = await queries.last_dealt(runtime.db, table.id)
    if latest is None:
        raise Refusal("not_now", "No card has been dealt yet.")
    card = made.answer if made.answer and made.answer in table.snapshot().state.dealt else latest
    await runtime.db.write(queries.file_report(_report(runtime, table, by, made, card)))


def _report(runtime: Runtime, table: OpenTable, by: str, made: NewReport, subject: str) -> Report:
    now = table.snapshot()
    return Report(
        id=digest(f"{table.id} {by} {made.kind} {subject}")[:12],
        at=runtime.clock.wall(),
        kind=made.kind,
        reporter=now.owners.get(by),
        owner=None,
        subject=subject,
        reason=made.reason,
        note=tidy(made.note),
        evidence="",
        game_id=now.state.game_id,
        deck=now.state.deck or now.state.lang,
    )
