"""The audience's routes. A guess is not judged until its card is over, so not even the time it takes can tell."""

import msgspec
from aiohttp import web
from msgspec.structs import replace

from pistas.features.audience import queries
from pistas.features.audience.messages import Audience, AudienceGuess
from pistas.games.game import DealtCard
from pistas.games.text import guess_text, judged
from pistas.refusal import Refusal
from pistas.runtime import OpenTable
from pistas.table.codec import encode
from pistas.table.state import Table
from pistas.web import access, identity, limits
from pistas.web.bodies import answer, read_json
from pistas.web.feature import Feature
from pistas.web.routes import Routes
from pistas.web.site import SITE, Site

AUDIENCE = limits.Rate("audience requests", 1200, 60)
MOST_WATCHERS = 200

route = Routes()


@route("POST /tables/{code}/audience", "Guess along, once a card", body=AudienceGuess, answer=Audience)
async def guess(request: web.Request) -> web.Response:
    body = await read_json(request, AudienceGuess)
    site, owner, table = request.app[SITE], await identity.owner(request), await _watched(request)
    state, text = table.snapshot().state, guess_text(body.text)
    if not state.in_round or body.deal != state.deal:
        raise Refusal("too_late")
    if state.pause or not state.game.public(state.play, state.seats).clues:
        raise Refusal("paused" if state.pause else "not_now")
    if len(await queries.at_card(site.db, table.id, state.draws)) >= MOST_WATCHERS:
        raise Refusal("table_full", f"At most {MOST_WATCHERS} can guess along at a card.")
    card = encode(replace(state.game.parts(state.play, state.lang)[0], clues=()))
    worth = state.game.audience_points(state.play)
    await site.db.write(queries.add(table.id, state.draws, owner, state.game_id, text, worth, card))
    return answer(await _standing(site, table.id, state, owner))


@route("GET /tables/{code}/audience", "Your score as a watcher, and how the audience did", answer=Audience)
async def look(request: web.Request) -> web.Response:
    owner, table = (await identity.visitor(request)).owner, await _watched(request)
    return answer(await _standing(request.app[SITE], table.id, table.snapshot().state, owner or ""))


async def _watched(request: web.Request) -> OpenTable:
    access.refuse_code_guessers(request)
    access.spend(request, AUDIENCE)
    table = await access.table_of(request)
    await access.viewer(request, table, for_sure=True)
    return table


async def _standing(site: Site, table_id: int, state: Table, owner: str) -> Audience:
    last_over = state.draws - state.in_round
    await _judge(site, table_id, state, last_over)
    totals = await queries.totals(site.db, table_id, state.game_id, last_over)
    latest = await queries.at_card(site.db, table_id, state.draws)
    scored = {} if state.in_round else {watcher: points for watcher, _, points in latest}
    score = totals.get(owner, 0)
    return Audience(
        guess=next((text for watcher, text, _ in latest if watcher == owner), None),
        points=scored.get(owner),
        score=score,
        place=1 + sum(total > score for total in totals.values()),
        size=len(totals),
        guessed=len(scored),
        right=sum(map(bool, scored.values())),
    )


async def _judge(site: Site, table_id: int, state: Table, up_to: int) -> None:
    if rows := await queries.unjudged(site.db, table_id, state.game_id, up_to):
        await site.runtime.load_judge(state.lang)
        scores = []
        for draw, owner, text, worth, card in rows:
            _, verdict = judged(text, msgspec.json.decode(card, type=DealtCard), state.options, state.lang)
            scores.append(queries.score(table_id, draw, owner, worth if verdict == "right" else 0))
        await site.db.write(*scores)


FEATURE = Feature(routes=route, personal=queries.PERSONAL)
