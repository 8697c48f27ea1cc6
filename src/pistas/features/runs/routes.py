"""The routes of the endless run."""

import re
import secrets

import msgspec
from aiohttp import web

from pistas.features.runs import queries
from pistas.features.runs.messages import AnyRunMove, NewRun, RunView
from pistas.features.runs.playing import Runner
from pistas.features.runs.rules import Run
from pistas.games.game import DAY_MS
from pistas.refusal import Refusal
from pistas.web import access, identity, limits
from pistas.web.bodies import answer, known_language, parse, read_bytes, read_json
from pistas.web.feature import Feature
from pistas.web.routes import Routes
from pistas.web.site import Site

KEPT_MS = 90 * DAY_MS
"""From the last move that anyone made on those cards."""
NEW_RUNS = limits.Rate("endless runs", 300, 600)

route = Routes()
_moves: msgspec.json.Decoder[AnyRunMove] = msgspec.json.Decoder(AnyRunMove)
_ID = re.compile(r"[0-9a-f]{16}")


@route("POST /runs", "Begin an endless run, or go back to your unfinished one", body=NewRun, answer=RunView)
async def begin(request: web.Request) -> web.Response:
    lang = known_language((await read_json(request, NewRun)).lang)
    site, owner = access.spend(request, NEW_RUNS), await identity.owner(request)
    run_id = await queries.unfinished(site.db, owner, lang, _kept_since(site))
    if run_id is None:
        run_id = secrets.token_hex(8)
        await queries.save(site.db, owner, run_id, lang, Run(), 1, site.runtime.clock.wall())
    return answer(await Runner(site.runtime, owner, run_id, lang).look())


@route("GET /runs/{id}", "A run's cards, as far as you have got", answer=RunView)
async def look(request: web.Request) -> web.Response:
    return answer(await (await _runner(request, limits.LISTS)).look())


@route("POST /runs/{id}/moves", "Guess, ask for a clue, give up or go on", body=AnyRunMove, answer=RunView)
async def move(request: web.Request) -> web.Response:
    made = parse(await read_bytes(request), _moves)
    return answer(await (await _runner(request, limits.DAILY_MOVES)).move(made))


async def forget_old(site: Site) -> None:
    await queries.forget(site.db, _kept_since(site))


async def _runner(request: web.Request, rate: limits.Rate) -> Runner:
    site, run_id = access.spend(request, rate), request.match_info["id"]
    lang = await queries.language_of(site.db, run_id, _kept_since(site)) if _ID.fullmatch(run_id) else None
    if lang is None:
        raise Refusal("no_such_run")
    return Runner(site.runtime, (await identity.visitor(request)).owner, run_id, lang)


def _kept_since(site: Site) -> int:
    return site.runtime.clock.wall() - KEPT_MS


FEATURE = Feature(routes=route, jobs=[(3600, forget_old)], personal=queries.PERSONAL)
