"""Takes notices from the outbox to the push services, apart from any table."""

import asyncio
import hashlib
import logging
from contextlib import suppress
from typing import TYPE_CHECKING

import aiohttp
from yarl import URL

from pistas.features.notifications import outbox, services, subscriptions, wording
from pistas.features.notifications.outbox import Notice
from pistas.features.notifications.subscriptions import Subscription
from pistas.refusal import Refusal
from pistas.store.database import Unavailable
from pistas.table.codec import encode
from pistas.web import limits
from pistas.web.site import Site

if TYPE_CHECKING:
    from pistas.features.notifications.sealing import Sealer

log = logging.getLogger("pistas")

CLAIMED_AT_ONCE = 100
MOST_UNDER_WAY = 5000
TRIES_AFTER_S = (0, 10, 60)


class Courier:
    def __init__(self, site: Site) -> None:
        self._site, self._db, self._clock = site, site.db, site.runtime.clock
        self._sealer: Sealer | None = None
        self._session: aiohttp.ClientSession | None = None
        self.under_way: set[asyncio.Task[None]] = set()

    async def sealer(self) -> "Sealer":
        self._sealer = self._sealer or await asyncio.to_thread(_load_sealer, self._site.runtime.secret)
        return self._sealer

    async def set_out(self) -> None:
        """Starts on what is due, and waits for no service."""
        if len(self.under_way) >= MOST_UNDER_WAY:
            return
        for notice in await outbox.claim(self._db, self._clock.now(), CLAIMED_AT_ONCE):
            facts = await wording.facts(self._db, notice)
            if facts is None or self._would_pester(notice):
                continue
            for to in await subscriptions.of_seat(self._db, notice.table_id, notice.seat):
                message = encode(wording.notification(notice, facts, to.lang))
                task = asyncio.create_task(self._deliver(notice, message, to))
                self.under_way.add(task)
                task.add_done_callback(self.under_way.discard)

    async def close(self) -> None:
        for task in self.under_way:
            task.cancel()
        await asyncio.gather(*self.under_way, return_exceptions=True)
        if self._session:
            await self._session.close()

    def _would_pester(self, notice: Notice) -> bool:
        """Any member can open a club's tables, one after another."""
        try:
            if notice.kind == "club":
                self._site.limits.spend(limits.CLUB_NOTICES, (notice.table_id, notice.seat))
        except Refusal:
            return True
        return False

    async def _deliver(self, notice: Notice, message: bytes, to: Subscription) -> None:
        """Tries again only where the service surely has not taken it, so that nobody is told twice."""
        service, outcome = URL(to.endpoint).host, ""
        with suppress(Unavailable):
            for wait in TRIES_AFTER_S:
                await asyncio.sleep(wait)
                if not services.is_known(to.endpoint) or await subscriptions.of_key(self._db, to.key) != to:
                    return
                try:
                    status = await self._post(notice, message, to)
                except (aiohttp.ClientError, TimeoutError) as error:
                    # An error's text would put the endpoint in the log.
                    outcome = type(error).__name__
                    if isinstance(error, aiohttp.ClientConnectorError):
                        continue
                    break
                if status < 300:
                    return
                if status in (404, 410):
                    await subscriptions.drop_dead(self._db, to.endpoint)
                    return
                outcome = f"status {status}"
                if status not in (429, 500, 503):
                    break
            log.warning("A notification was not taken by %s: %s", service, outcome)

    async def _post(self, notice: Notice, message: bytes, to: Subscription) -> int:
        body, headers = (await self.sealer()).seal(message, to)
        headers |= {
            "TTL": str(max(notice.expires - self._clock.now(), 0) // 1000),
            "Urgency": "high",
            # A phone that was off gets only the latest of each table. The service cannot tell who shares one.
            "Topic": hashlib.sha256(f"{notice.table_id} {to.auth}".encode()).hexdigest()[:32],
        }
        self._session = self._session or aiohttp.ClientSession(
            connector=services.connector(),
            cookie_jar=aiohttp.DummyCookieJar(),
            timeout=aiohttp.ClientTimeout(total=services.TIMEOUT_S),
        )
        address = URL(to.endpoint, encoded=True)
        async with self._session.post(address, data=body, headers=headers, allow_redirects=False) as response:
            return response.status


def _load_sealer(secret: bytes) -> "Sealer":
    from pistas.features.notifications.sealing import Sealer

    return Sealer(secret)
