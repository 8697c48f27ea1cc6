"""All that a feature adds to the server."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, field

from aiohttp import web

from pistas.games.events import Event
from pistas.runtime import RowWriter
from pistas.store.personal import PersonalData
from pistas.web.routes import Route
from pistas.web.site import Site


@dataclass(frozen=True, kw_only=True)
class Feature:
    routes: Sequence[Route] = ()
    messages: Sequence[type] = ()
    """Those that the client needs and no route names."""
    setup: Callable[[web.Application], None] | None = None
    """Puts in the application whatever the routes share."""
    jobs: Sequence[tuple[float, Callable[[Site], Awaitable[None]]]] = ()
    """Work that every node does, each so many seconds."""
    start: Callable[[web.Application], None] | None = None
    """Begins background work that needs what `setup` made."""
    rows: Mapping[type[Event], RowWriter] = field(default_factory=dict)
    """Statements to commit with each table's event of that kind."""
    personal: PersonalData | None = None


FEATURES = web.AppKey("features", Sequence[Feature])
