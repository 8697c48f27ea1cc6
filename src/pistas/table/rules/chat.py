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
    # Those who are guessing know nothing. Anyone else might.
    held = table.in_round and not table.game.is_guessing(table.play, seat.id)
    step.emit(Said(seat.id, seat.team if move.team else None, table.round_key if held else ""))


def is_held(table: Table, held_in: str) -> bool:
    return table.in_round and held_in == table.round_key


def may_read(table: Table, reader: Seat | None, writer: str, team: Team | None, held_in: str) -> bool:
    """`reader` is None for a spectator or a screen. A team's held lines are kept only from a guesser in it."""
    if reader and reader.id == writer:
        return True
    if team is None:
        return not is_held(table, held_in)
    if reader is None or reader.team != team:
        return False
    return not (is_held(table, held_in) and table.game.is_guessing(table.play, reader.id))


def talk_marker(table: Table) -> int:
    """Grows whenever there may be more chat to read."""
    return 2 * table.said - is_held(table, table.held_in)
