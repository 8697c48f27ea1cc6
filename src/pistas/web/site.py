"""What every route needs: the settings, the runtime, the limits and the built client."""

from collections import Counter
from dataclasses import dataclass, field

from aiohttp import web

from pistas.runtime import Runtime
from pistas.settings import Settings
from pistas.store.database import Database
from pistas.web.address import Addresses
from pistas.web.client import Client
from pistas.web.connections import Connections
from pistas.web.limits import Limits, Quota


@dataclass(frozen=True)
class Site:
    settings: Settings
    runtime: Runtime
    limits: Limits
    addresses: Addresses
    client: Client
    sockets: Quota
    polls: Quota
    connections: Connections = field(default_factory=Connections)
    refusals: Counter[str] = field(default_factory=Counter)

    @property
    def db(self) -> Database:
        return self.runtime.db


SITE = web.AppKey("site", Site)
