"""The routes of the daily card."""

import asyncio
from contextlib import suppress

import msgspec
from aiohttp import web

from pistas.decks import Card, builtin_deck
from pistas.games import daily
from pistas.games.daily import Play
from pistas.games.game import DAY_MS
from pistas.hall.hall import Hall
from pistas.refusal import Refusal
from pistas.store import daily as store
from pistas.store.database import Conflict
from pistas.web import access, limits
from pistas.web.daily_messages import AnyDailyMove, DailyGuess, DailyNextClue, DailyView
from pistas.web.site import SITE
from pistas.web.wire import answer, known_language, parse, read_bytes

routes = web.RouteTableDef()
_moves: msgspec.json.Decoder[AnyDailyMove] = msgspec.json.Decoder(AnyDailyMove)


@routes.get("/daily/{lang}")
async def look(request: web.Request) -> web.Response:
    hall, lang = request.app[SITE].hall, known_language(request.match_info["lang"])
    owner, day = (await access.visitor(request)).owner, daily.day_of(hall.pulse.now())
    # The dictionary loads while the first clue is being read.
    hall.shelves.judge(lang)
    play = (await store.play(hall.db, owner, lang, day))[0] if owner else Play()
    return answer(await _view(hall, owner, lang, day, await _card(hall, lang, day), play))


@routes.post("/daily/{lang}/moves")
async def move(request: web.Request) -> web.Response:
    site, lang = request.app[SITE], known_language(request.match_info["lang"])
    hall, made = site.hall, parse(await read_bytes(request), _moves)
    site.limits.spend(limits.DAILY_MOVES, site.addresses.caller(request))
    owner = await access.owner(request)
    if not daily.is_open(made.day, hall.pulse.now()):
        raise Refusal("day_over")
    card = await _card(hall, lang, made.day)
    await asyncio.shield(hall.shelves.judge(lang))
    # A conflict means that another move was saved, and a card has room for only a dozen.
    while True:
        before, moves = await store.play(hall.db, owner, lang, made.day)
        after = _decide(before, card, made, lang)
        with suppress(Conflict):
            if after != before:
                await store.save(hall.db, owner, lang, made.day, after, moves + 1)
            return answer(await _view(hall, owner, lang, made.day, card, after))


def _decide(play: Play, card: Card, made: AnyDailyMove, lang: str) -> Play:
    match made:
        case DailyGuess():
            return daily.guess(play, card, made.text, lang)
        case DailyNextClue():
            return daily.next_clue(play, made.shown)
    return daily.give_up(play)


async def _card(hall: Hall, lang: str, day: int) -> Card:
    """The day's first request deals it. If two do at once, both read back the one that was saved."""
    while (card := await store.card(hall.db, lang, day)) is None:
        lap, dealt = await store.latest_lap(hall.db, lang)
        deck = await asyncio.to_thread(builtin_deck, lang)
        await store.deal(hall.db, lang, day, *daily.draw(deck.cards, dealt, lap, hall.secret))
    return card


async def _view(hall: Hall, owner: str | None, lang: str, day: int, card: Card, play: Play) -> DailyView:
    outcomes = await store.outcomes(hall.db, owner, lang) if owner else {}
    return DailyView(
        lang=lang,
        day=day,
        now=hall.pulse.now(),
        next_at=(day + 1) * DAY_MS,
        clues=card.clues if play.outcome else card.clues[: play.shown],
        shown=play.shown,
        answers=play.answers,
        strikes=play.strikes,
        points=play.points,
        outcome=play.outcome,
        answer=card.answer if play.outcome else None,
        record=daily.record(outcomes, day),
    )
