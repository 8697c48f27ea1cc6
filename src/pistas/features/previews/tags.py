"""A preview tells a link's kind, game and language. It holds no name, score, clue or answer."""

import asyncio
from contextlib import suppress
from html import escape
from typing import NamedTuple

from aiohttp import web

from pistas.content import FALLBACK, LANGUAGES, words
from pistas.features.replays import replay
from pistas.refusal import Refusal
from pistas.store.database import Unavailable
from pistas.web import access, limits
from pistas.web.feature import Feature
from pistas.web.site import SITE

LOOK_UP_S = 1
"""The page must come even while the database does not answer."""
PICTURE, WIDTH, HEIGHT = "preview.jpg", 1200, 630

_KINDS = {"t": "invite", "g": "invite", "watch": "watch", "tv": "watch", "daily": "daily", "replay": "replay"}


class Played(NamedTuple):
    game: str
    lang: str


async def tags(request: web.Request) -> str:
    page, _, name = request.match_info["path"].strip("/").partition("/")
    kind = _KINDS.get(page, "site") if name or page == "daily" else "site"
    played = await _look_up(request, kind, name) or Played("pistas", _asked_language(request))
    said, home = words(played.lang, "previews"), request.app[SITE].addresses.for_phones(request)
    properties = {
        "type": "website",
        "site_name": "Pistas",
        "title": said[kind]["title"].format(game=played.game.capitalize()),
        "description": said[kind]["description"],
        "image": home + PICTURE,
        "image:width": str(WIDTH),
        "image:height": str(HEIGHT),
        "image:alt": said["picture"],
    }
    lines = [f'<meta property="og:{key}" content="{escape(value)}">' for key, value in properties.items()]
    return "".join([*lines, '<meta name="twitter:card" content="summary_large_image">'])


async def _look_up(request: web.Request, kind: str, name: str) -> Played | None:
    with suppress(Refusal, Unavailable, TimeoutError):
        async with asyncio.timeout(LOOK_UP_S):
            if kind == "replay":
                game = await replay.find(access.spend(request, limits.LISTS).db, name)
                return Played(game.game, game.lang)
            if kind in ("invite", "watch"):
                return await _table(request, name)
    return None


async def _table(request: web.Request, code: str) -> Played | None:
    """A wrong code counts as it does in the API. Past that limit, and at a locked table, a right one looks the same."""
    access.refuse_code_guessers(request)
    table = await access.table_of(request, code)
    # The guesses that were sent along with this one may have used up the limit meanwhile.
    access.refuse_code_guessers(request)
    state = table.snapshot().state
    return None if state.is_locked else Played(state.kind, state.lang)


def _asked_language(request: web.Request) -> str:
    """The link's own, or else that of the phone which is making the preview."""
    accepted = request.headers.get("Accept-Language", "").lower().split(",")
    asked = [request.query.get("lang"), *(tag.strip().partition(";")[0].partition("-")[0] for tag in accepted)]
    return next((lang for lang in asked if lang in LANGUAGES), FALLBACK)


def _setup(app: web.Application) -> None:
    app[SITE].client.head = tags


FEATURE = Feature(setup=_setup)
