"""Chat that cannot spoil a round. It is never compared with the secret, which would make it a free guess."""

from pistas.games.game import Seat, Team
from pistas.games.text import tidy
from pistas.language import mask_rude
from pistas.refusal import Refusal
from pistas.table.events import Said
from pistas.table.moves import Chat
from pistas.table.state import Table
from pistas.table.step import Step


def say(step: Step, seat: Seat, move: Chat) -> None:
    table = step.table
    text = tidy(move.text)
    if not text:
        raise Refusal("text_empty")
    if move.team and seat.team is None:
        raise Refusal("not_now", "You have no team.")
    step.text = mask_rude(text) if table.options.public else text
    hearers = [other.id for other in table.seats if other.team == seat.team] if move.team else None
    held = table.in_round and not _harmless(table, seat.id, hearers)
    step.emit(Said(seat.id, seat.team if move.team else None, table.round_key if held else ""))


def _harmless(table: Table, writer: str, hearers: list[str] | None) -> bool:
    """Those who are guessing know nothing. Anyone else might, so they are heard only where nobody is guessing."""
    guessing = table.game.may_speak
    return guessing(table.play, writer) or (hearers is not None and not any(guessing(table.play, h) for h in hearers))


def is_held(table: Table, held_in: str) -> bool:
    return table.in_round and held_in == table.round_key


def may_read(table: Table, reader: Seat | None, writer: str, team: Team | None, held_in: str) -> bool:
    """`reader` is None for a spectator or a screen."""
    if reader and reader.id == writer:
        return True
    return not is_held(table, held_in) and (team is None or (reader is not None and reader.team == team))


def talk_marker(table: Table) -> int:
    """Grows whenever there may be more chat to read."""
    return 2 * table.said - is_held(table, table.held_in)
