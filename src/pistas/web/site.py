"""What every route needs: the settings, the hall, the limits and the built client."""

from collections import Counter
from dataclasses import dataclass, field

from aiohttp import web

from pistas.hall.hall import Hall
from pistas.settings import Settings
from pistas.web.address import Addresses
from pistas.web.client import Client
from pistas.web.frames import Sockets
from pistas.web.limits import Crowd, Limits


@dataclass(frozen=True)
class Site:
    settings: Settings
    hall: Hall
    limits: Limits
    addresses: Addresses
    client: Client
    connections: Crowd
    polls: Crowd
    sockets: Sockets = field(default_factory=Sockets)
    refusals: Counter[str] = field(default_factory=Counter)


SITE = web.AppKey("site", Site)
