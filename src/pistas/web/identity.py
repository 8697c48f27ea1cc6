"""Who a browser's key stands for: a guest, or a profile that has signed in."""

import hmac
import re

from aiohttp import web

from pistas.refusal import Refusal
from pistas.runtime.keys import Visitor, digest
from pistas.store.database import sql
from pistas.web.site import SITE, Site

SESSION_PREFIX = "session."
USE_NOTED_MS = 3_600_000

_KEY = re.compile(r"[A-Za-z0-9_.-]{20,200}")


async def visitor(request: web.Request) -> Visitor:
    """A guest makes up their own key, and a profile's is that of a session. A program may send none."""
    site, key = request.app[SITE], request.headers.get("Pistas-Key")
    network = hmac.digest(site.runtime.secret, site.addresses.caller(request).encode(errors="replace"), "sha256")
    if key is None:
        return Visitor(network=network[:8].hex())
    if not _KEY.fullmatch(key):
        raise Refusal("bad_key")
    held = digest(key)
    owner = await _signed_in(site, held) if key.startswith(SESSION_PREFIX) else guest_id(held)
    return Visitor(owner, held, network[:8].hex())


async def owner(request: web.Request) -> str:
    found = (await visitor(request)).owner
    if found is None:
        raise Refusal("no_key")
    return found


def guest_id(key_digest: str) -> str:
    return f"g{key_digest[:31]}"


def is_guest(who: Visitor) -> bool:
    return who.owner is not None and who.owner.startswith("g")


async def _signed_in(site: Site, key_digest: str) -> str:
    query = "SELECT owner, used_at FROM sessions WHERE key = $1"
    for profile, used_at in await site.db.fetch(query, key_digest) if site.settings.profiles else ():
        if abs((now := site.runtime.clock.wall()) - used_at) > USE_NOTED_MS:
            await site.db.write(sql("UPDATE sessions SET used_at = $2 WHERE key = $1", key_digest, now))
        return str(profile)
    raise Refusal("bad_key")
