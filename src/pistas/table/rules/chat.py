"""Chat that cannot spoil a round. It is never compared with the secret, which would make it a free guess."""

from pistas.games.game import Seat, Team
from pistas.games.text import as_shown
from pistas.refusal import Refusal
from pistas.table.events import Said
from pistas.table.moves import Chat
from pistas.table.state import Table
from pistas.table.step import Step


def say(step: Step, seat: Seat, move: Chat) -> None:
    table = step.table
    text = as_shown(move.text, table.options, table.lang)
    if not text:
        raise Refusal("text_empty")
    if move.team and team_of(table, seat.id) is None:
        raise Refusal("not_now", "This device has no team of its own.")
    step.text = text
    # Those who are guessing know nothing. Anyone else might. In a pause, though, people must be able to talk.
    may_know = not all(table.game.is_guessing(table.play, each.id) for each in table.on_device(seat.id))
    held = table.in_round and may_know and not table.pause
    step.emit(Said(seat.id, team_of(table, seat.id) if move.team else None, table.round_key if held else ""))


def team_of(table: Table, device: str) -> Team | None:
    """A device with seats on both teams has none."""
    teams = {seat.team for seat in table.on_device(device) if seat.playing}
    return teams.pop() if len(teams) == 1 else None


def is_held(table: Table, held_in: str) -> bool:
    return table.in_round and held_in == table.round_key


def may_read(table: Table, reader: Seat | None, writer: str, team: Team | None, held_in: str) -> bool:
    """`reader` is None for a spectator or a screen. A team's held lines are kept only from a guesser in it."""
    if reader and reader.id == writer and (team is None or len(table.on_device(writer)) == 1):
        return True
    if team is None:
        return not is_held(table, held_in)
    if reader is None or team_of(table, reader.id) != team:
        return False
    return not (is_held(table, held_in) and table.game.is_guessing(table.play, reader.id))


def talk_marker(table: Table) -> int:
    """Grows whenever there may be more chat to read."""
    return 2 * table.said - is_held(table, table.held_in)
