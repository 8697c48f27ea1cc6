"""The routes of faces and awards."""

from functools import partial

from aiohttp import web
from msgspec.structs import replace

from pistas.features.show import queries
from pistas.features.show.messages import KeptAwards, Wear
from pistas.refusal import Refusal
from pistas.table.events import GameEnded, Laughed, SeatChanged
from pistas.table.step import Step
from pistas.web import access, identity, limits
from pistas.web.bodies import answer, read_json
from pistas.web.feature import Feature
from pistas.web.routes import Routes

FACES = limits.Rate("changes of face", 600, 120)

route = Routes()


@route("PUT /tables/{code}/face", "Choose your seat's face, which is kept for your next table", body=Wear)
async def wear(request: web.Request) -> web.Response:
    chosen = (await read_json(request, Wear)).face
    db = access.spend(request, FACES).db
    table = await access.table_of(request)
    seat = await access.caller_seat(request, table)
    if seat is None:
        raise Refusal("no_token")
    owner = table.snapshot().owners.get(seat)
    if face := chosen or (owner and await queries.face_of(db, owner)):
        await table.apply(partial(_put_on, player=seat, face=face))
    if chosen and owner:
        await db.write(queries.keep_face(owner, chosen))
    return web.Response(status=204)


@route("GET /me/awards", "How often you have won each award", answer=KeptAwards)
async def kept_awards(request: web.Request) -> web.Response:
    db = access.spend(request, limits.LISTS).db
    return answer(KeptAwards(await queries.awards_of(db, await identity.owner(request))))


def _put_on(step: Step, player: str, face: str) -> None:
    if player in step.table.former:
        raise Refusal("not_seated")
    if (seat := step.player(player)).face != face:
        step.emit(SeatChanged(replace(seat, face=face)))


FEATURE = Feature(
    routes=route, rows={GameEnded: queries.keep_awards, Laughed: queries.keep_funniest}, personal=queries.PERSONAL
)
