"""Gives a bot its view, and sends its move down the same path as anyone's."""

import logging

from pistas.bots.sight import Brain, Sight
from pistas.games.moves import Move
from pistas.hall.room import Room
from pistas.hall.writer import Writer
from pistas.refusal import Refusal
from pistas.table import decide, view
from pistas.table.step import Step

log = logging.getLogger("pistas")


def sight(room: Room, player: str, now: int) -> Sight:
    table, scene = room.table, room.scene
    own, rest = table.game.hands(table.play)
    you, hand = view.You(player, room.picture().can[player]), own.get(player, rest)
    found = [card for shelf in (scene.shelf, scene.builtin) if hand.secret and (card := shelf.card_for(hand.secret))]
    script = next((card.clues for card in found if card.clues), ())
    accept = tuple(text for card in found for text in card.accept)
    return Sight(view.public(table, scene), table.game.public(table.play, table.seats), you, hand, now, script, accept)


async def play(writer: Writer, brain: Brain, room: Room, player: str, now: int) -> None:
    """The bot's timer is cleared with its move, so a crash only makes it think again, and two nodes act once."""
    timer = f"bot:{player}"
    cued = room.table.timers.get(timer)
    if cued is None:
        return
    move: Move | None = None
    try:
        move = await brain.choose(sight(room, player, now))
    except Exception:
        log.exception("A bot at table %d could not choose a move", room.id)

    def act(step: Step) -> None:
        if step.table.timers.get(timer) == cued:
            decide.move_by_bot(step, player, move)

    try:
        await writer.write(room, act)
    except Refusal:
        move = None
        await writer.write(room, act)
