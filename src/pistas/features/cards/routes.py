"""The feature has no route: tables feed it, and the operator reads it with `pistas admin`."""

from collections.abc import Iterator

from aiohttp import web

from pistas.features.cards import totals, wordings
from pistas.features.cards.revisions import Revisions
from pistas.runtime import Change
from pistas.store.database import Statement
from pistas.table.events import CardEnded
from pistas.web.feature import Feature
from pistas.web.site import SITE, Site


async def revise(site: Site) -> None:
    """`pistas admin` is another process and only writes rows, so each node looks for what it has done."""
    site.runtime.revise_cards(await Revisions.read(site.db))


def _record(change: Change, end: CardEnded) -> Iterator[Statement]:
    yield from totals.count(change, end)
    yield from wordings.note(change, end)


def _setup(app: web.Application) -> None:
    app.on_startup.append(lambda started: revise(started[SITE]))


FEATURE = Feature(setup=_setup, jobs=[(5, revise)], rows={CardEnded: _record})
