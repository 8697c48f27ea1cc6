"""The routes of the daily card."""

import asyncio
from contextlib import suppress

import msgspec
from aiohttp import web
from msgspec.structs import asdict

from pistas.features.daily import days, dealing, queries, solo
from pistas.features.daily.days import Calendar
from pistas.features.daily.messages import AnyDailyMove, DailyArchive, DailyGuess, DailyNextClue, DailyView
from pistas.features.daily.record import DayPlayed, record, tallies
from pistas.features.daily.solo import Play
from pistas.games.game import DealtCard
from pistas.refusal import Refusal
from pistas.store.database import Conflict, Database
from pistas.web import access, identity, limits
from pistas.web.bodies import answer, known_language, parse, read_bytes, whole_number
from pistas.web.feature import Feature
from pistas.web.routes import Routes
from pistas.web.site import SITE

route = Routes()
_moves: msgspec.json.Decoder[AnyDailyMove] = msgspec.json.Decoder(AnyDailyMove)


@route("GET /daily/{lang}", "A day's card, as far as you have got", answer=DailyView, query=["tz", "day"])
async def look(request: web.Request) -> web.Response:
    runtime, lang = access.spend(request, limits.LISTS).runtime, known_language(request.match_info["lang"])
    owner, calendar = (await identity.visitor(request)).owner, _calendar(request)
    day = calendar.today if (asked := whole_number(request, "day")) is None else asked
    if not await _first_day(runtime.db, lang, calendar) <= day <= calendar.today:
        raise Refusal("day_over")
    # The dictionary loads while the first clue is being read.
    runtime.load_judge(lang)
    card, (play, _) = await dealing.card_of(runtime, lang, day), await queries.play(runtime.db, owner, lang, day)
    return answer(await _view(runtime.db, owner, lang, day, calendar, card, play))


@route("GET /daily/{lang}/archive", "The days that you have played", answer=DailyArchive, query=["tz"])
async def archive(request: web.Request) -> web.Response:
    db, lang = access.spend(request, limits.LISTS).db, known_language(request.match_info["lang"])
    owner, calendar = (await identity.visitor(request)).owner, _calendar(request)
    played = await queries.days_played(db, owner, lang)
    return answer(DailyArchive(await _first_day(db, lang, calendar), calendar.today, played))


@route(
    "POST /daily/{lang}/moves", "Guess, ask for a clue or give up", body=AnyDailyMove, answer=DailyView, query=["tz"]
)
async def move(request: web.Request) -> web.Response:
    lang, made = known_language(request.match_info["lang"]), parse(await read_bytes(request), _moves)
    runtime, owner = access.spend(request, limits.DAILY_MOVES).runtime, await identity.owner(request)
    db, calendar = runtime.db, _calendar(request)
    # With no zone, the card may have been fetched with any.
    anywhere = not request.query.get("tz") and made.day in days.on_time_somewhere(calendar.now)
    in_reach = await _first_day(db, lang, calendar) <= made.day <= calendar.today
    if not (in_reach or (anywhere and await queries.card(db, lang, made.day))):
        raise Refusal("day_over")
    late = made.day < calendar.first_on_time and not anywhere
    card = await dealing.card_of(runtime, lang, made.day)
    await asyncio.shield(runtime.load_judge(lang))
    # A conflict means that another move was saved, and a card has room for only so many.
    while True:
        before, moves = await queries.play(db, owner, lang, made.day)
        after = _decide(before, card, made, lang)
        with suppress(Conflict):
            if after != before:
                played = DayPlayed(made.day, after.outcome, after.shown, late, calendar.utc_offset)
                await queries.save(db, owner, lang, played, after, moves + 1)
            return answer(await _view(db, owner, lang, made.day, calendar, card, after))


def _calendar(request: web.Request) -> Calendar:
    now, name = request.app[SITE].runtime.clock.wall(), request.query.get("tz")
    return Calendar(now, days.zone_named(name)) if name else Calendar(now)


async def _first_day(db: Database, lang: str, calendar: Calendar) -> int:
    return min(await queries.first_day(db, lang) or calendar.today, calendar.today - days.ARCHIVE_DAYS)


def _decide(play: Play, card: DealtCard, made: AnyDailyMove, lang: str) -> Play:
    match made:
        case DailyGuess():
            return solo.guess(play, card, made.text, lang)
        case DailyNextClue():
            return solo.next_clue(play, made.shown)
    return solo.give_up(play)


async def _view(
    db: Database, owner: str | None, lang: str, day: int, calendar: Calendar, card: DealtCard, play: Play
) -> DailyView:
    played = await queries.days_played(db, owner, lang)
    finished = {past.day: past for past in played if past.outcome}
    first, others = calendar.first_on_time, None
    if play.outcome:
        others = tallies([*await queries.everyone(db, lang, day), (play.outcome, play.shown, -1)])
    return DailyView(
        **asdict(solo.view(play, card)),
        lang=lang,
        day=day,
        today=calendar.today,
        now=calendar.now,
        next_at=calendar.next_at,
        late=finished[day].late if day in finished else day < first,
        still_open=first if first < calendar.today and first not in finished else None,
        record=record(played, calendar),
        yours=tallies((past.outcome, past.shown, 1) for past in played),
        others=others,
    )


FEATURE = Feature(routes=route, personal=queries.PERSONAL)
