"""The routes of the daily card."""

import asyncio
from contextlib import suppress

import msgspec
from aiohttp import web

from pistas.cards import builtin_deck
from pistas.features.daily import queries, rules
from pistas.features.daily.messages import AnyDailyMove, DailyGuess, DailyNextClue, DailyView
from pistas.features.daily.rules import DailyCard, Play
from pistas.games.game import DAY_MS
from pistas.refusal import Refusal
from pistas.runtime import Runtime
from pistas.store.database import Conflict
from pistas.web import access, identity, limits
from pistas.web.bodies import answer, known_language, parse, read_bytes
from pistas.web.feature import Feature
from pistas.web.routes import Routes
from pistas.web.site import SITE

route = Routes()
_moves: msgspec.json.Decoder[AnyDailyMove] = msgspec.json.Decoder(AnyDailyMove)


@route("GET /daily/{lang}", "Today's card, as far as you have got", answer=DailyView)
async def look(request: web.Request) -> web.Response:
    runtime, lang = request.app[SITE].runtime, known_language(request.match_info["lang"])
    owner, day = (await identity.visitor(request)).owner, rules.day_of(runtime.clock.wall())
    # The dictionary loads while the first clue is being read.
    runtime.load_judge(lang)
    play = (await queries.play(runtime.db, owner, lang, day))[0] if owner else Play()
    return answer(await _view(runtime, owner, lang, day, await _card(runtime, lang, day), play))


@route("POST /daily/{lang}/moves", "Guess, ask for a clue or give up", body=AnyDailyMove, answer=DailyView)
async def move(request: web.Request) -> web.Response:
    site, lang = request.app[SITE], known_language(request.match_info["lang"])
    runtime, made = site.runtime, parse(await read_bytes(request), _moves)
    access.spend(request, limits.DAILY_MOVES)
    owner = await identity.owner(request)
    if not rules.is_open(made.day, runtime.clock.wall()):
        raise Refusal("day_over")
    card = await _card(runtime, lang, made.day)
    await asyncio.shield(runtime.load_judge(lang))
    # A conflict means that another move was saved, and a card has room for only so many.
    while True:
        before, moves = await queries.play(runtime.db, owner, lang, made.day)
        after = _decide(before, card, made, lang)
        with suppress(Conflict):
            if after != before:
                await queries.save(runtime.db, owner, lang, made.day, after, moves + 1)
            return answer(await _view(runtime, owner, lang, made.day, card, after))


def _decide(play: Play, card: DailyCard, made: AnyDailyMove, lang: str) -> Play:
    match made:
        case DailyGuess():
            return rules.guess(play, card, made.text, lang)
        case DailyNextClue():
            return rules.next_clue(play, made.shown)
    return rules.give_up(play)


async def _card(runtime: Runtime, lang: str, day: int) -> DailyCard:
    """The day's first request deals it. If two do at once, both read back the one that was saved."""
    while (card := await queries.card(runtime.db, lang, day)) is None:
        lap, dealt = await queries.latest_lap(runtime.db, lang)
        deck = await asyncio.to_thread(builtin_deck, lang)
        await queries.deal(runtime.db, lang, day, *rules.draw(deck.cards, dealt, lap, runtime.secret))
    return card


async def _view(runtime: Runtime, owner: str | None, lang: str, day: int, card: DailyCard, play: Play) -> DailyView:
    outcomes = await queries.outcomes(runtime.db, owner, lang) if owner else {}
    return DailyView(
        lang=lang,
        day=day,
        now=runtime.clock.wall(),
        next_at=(day + 1) * DAY_MS,
        clues=card.clues if play.outcome else card.clues[: play.shown],
        shown=play.shown,
        answers=play.answers,
        strikes=play.strikes,
        points=play.points,
        outcome=play.outcome,
        answer=card.answer if play.outcome else None,
        record=rules.record(outcomes, day),
    )


FEATURE = Feature(routes=route, personal=queries.PERSONAL)
