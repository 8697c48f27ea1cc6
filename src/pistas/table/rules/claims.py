"""Moving a seat to another device, as when a phone has died."""

from msgspec.structs import replace

from pistas.refusal import Refusal
from pistas.table import events as e
from pistas.table.step import Step
from pistas.table.timers import Timer

MOST_CLAIMS = 5
CLAIM_MS = 5 * 60_000


def claim(step: Step, player: str) -> str:
    """Asks the host to move a person's seat to another device."""
    table = step.table
    if table.tie and table.tie.is_supervised:
        raise Refusal("not_now", "Ask at the group's room, whose host answers.")
    if step.player(player).bot or table.options.public:
        raise Refusal("not_now", "That seat cannot change hands.")
    if len(table.claims) >= MOST_CLAIMS:
        raise Refusal("too_many_claims")
    claim_id = f"c{table.claimed + 1}"
    step.emit(e.Claimed(claim_id, player))
    step.set_timer(Timer("claim", claim_id), CLAIM_MS)
    return claim_id


def answer_claim(step: Step, claim_id: str, *, approve: bool) -> None:
    if all(claim.id != claim_id for claim in step.table.claims):
        raise Refusal("too_late", "That request is no longer waiting.")
    step.clear_timers(Timer("claim", claim_id))
    step.emit(e.ClaimApproved(claim_id) if approve else e.ClaimEnded(claim_id))


def is_wanted(step: Step, player: str) -> bool:
    """The round waits for this seat, and its device is gone."""
    table = step.table
    return table.in_round and player not in step.present and player in table.game.awaited(table.play)


def mind_claims(step: Step) -> None:
    """An approved seat moves between rounds, so that nobody can borrow it to see its secret, or when it is wanted."""
    table = step.table
    for asked in table.claims:
        if asked.player in table.former:
            step.emit(e.ClaimEnded(asked.id))
        elif asked.approved and (not table.in_round or is_wanted(step, asked.player)):
            step.emit(e.ClaimEnded(asked.id, asked.player))
            if (seat := table.players[asked.player]).via:
                step.emit(e.SeatChanged(replace(seat, via=None)))
