"""Who may change a deck: whoever has its key, and the profile that made it."""

import hmac

from aiohttp import web

from pistas.cards import builtin_decks
from pistas.features.decks import queries
from pistas.refusal import Refusal
from pistas.runtime.keys import digest
from pistas.web import identity
from pistas.web.site import SITE

KEY_HEADER = "Pistas-Deck-Key"


async def may_edit(request: web.Request) -> bool:
    deck_id = request.match_info["id"]
    if deck_id in builtin_decks():
        return False
    lock = await queries.lock_of(request.app[SITE].db, deck_id)
    if lock is None:
        raise Refusal("no_such_deck")
    if KEY_HEADER in request.headers and hmac.compare_digest(digest(request.headers[KEY_HEADER]), lock.edit_key):
        return True
    signed_in = request.headers.get("Pistas-Key", "").startswith(identity.SESSION_PREFIX)
    return signed_in and await identity.owner(request) == lock.owner


async def own_deck(request: web.Request) -> str:
    """The id of the deck in the path, which the caller may change."""
    if not await may_edit(request):
        raise Refusal("needs_deck_key")
    return request.match_info["id"]
