"""Gives a bot its view, and sends its move down the same path as anyone's."""

import logging

from pistas.bots.brain import BotView, Brain
from pistas.games.moves import Move
from pistas.refusal import Refusal
from pistas.runtime.cached_table import CachedTable
from pistas.runtime.writer import Writer
from pistas.table.cast import Reason
from pistas.table.context import TableContext
from pistas.table.dealer import choice_of
from pistas.table.rules import decide
from pistas.table.state import Table
from pistas.table.step import Step
from pistas.table.timers import Timer
from pistas.table.views import public

log = logging.getLogger("pistas")


def view_of(cached: CachedTable, player: str, now: int) -> BotView:
    table, context = cached.state, cached.context
    own, rest = table.game.hands(table.play)
    you, hand = public.You(player, cached.updates().can[player]), own.get(player, rest)
    # The secret may be the region's word for the card's answer.
    dealers = (context.dealer, context.builtin) if hand.secret else ()
    found = [card for dealer in dealers if (card := dealer.card_for(table.last_dealt))]
    card_clues = next((card.clues for card in found if card.clues), ())
    accept = tuple(text for card in found for text in (card.answer, *card.accept))
    game = table.game.public(table.play, table.seats)
    return BotView(public.public(table, context), game, you, hand, now, card_clues, accept, _studied(table, context))


def _studied(table: Table, context: TableContext) -> tuple[str, ...]:
    """Nothing while a built-in card is in play: players have not learned those decks, so nor do bots."""
    if context.dealer.builtin or table.card_id:
        return ()
    return tuple(card.answer for card in context.dealer.pool(choice_of(table.options, "answer")).cards)


async def play(writer: Writer, brain: Brain, cached: CachedTable, player: str, now: int) -> None:
    """The bot's timer is cleared with its move, so a crash only makes it think again, and two nodes act once."""
    timer = Timer("bot", player)
    cued = cached.state.timers.get(timer)
    if cued is None:
        return
    move: Move | None = None
    reason: Reason | None = None
    try:
        move = await brain.choose(view := view_of(cached, player, now))
        reason = await brain.explain(view, move) if move else None
    except Exception:
        log.exception("A bot at table %d could not choose a move", cached.id)

    def act(step: Step) -> None:
        if step.table.timers.get(timer) == cued:
            decide.move_by_bot(step, player, move, reason)

    try:
        await writer.write(cached, act)
    except Refusal:
        move = None
        await writer.write(cached, act)
