"""Seats a stranger with others who are looking for a game."""

from contextlib import suppress

from pistas.features.matchmaking import queries
from pistas.features.matchmaking.messages import QuickPlay
from pistas.games import GAMES
from pistas.refusal import Refusal
from pistas.runtime import Order, Runtime, Ticket
from pistas.runtime.keys import Visitor, token_for
from pistas.table.names import checked_name, free_name
from pistas.table.rules.lobby import check_choice
from pistas.table.timers import EXPIRY


async def find_seat(runtime: Runtime, wish: QuickPlay, visitor: Visitor) -> Ticket:
    """The fullest waiting table, or one whose bots can give way, or a new one. The lock makes strangers meet."""
    check_choice(wish.game, wish.lang)
    name = checked_name(wish.name, public=True, lang=wish.lang)
    token = token_for(runtime.secret, wish.id, wish, visitor.key)
    async with runtime.db.exclusive(f"quick {wish.game} {wish.lang}"):
        if wish.id and (had := await runtime.ticket_of(token)):
            return had
        for code in await queries.welcoming(runtime.db, wish.game, wish.lang):
            with suppress(Refusal):
                table = await runtime.table(code)
                await table.refresh(for_sure=True)
                now = table.snapshot()
                if EXPIRY not in now.state.timers:
                    taken = [now.names[player] for player in now.state.players]
                    return await table.readmit(visitor) or await table.join(free_name(name, taken), visitor, token)
        options = {"public": True, **GAMES[wish.game].short_options}
        order = Order(game=wish.game, lang=wish.lang, name=name, options=options, quick=True)
        return await runtime.open_table(order, visitor, token)
