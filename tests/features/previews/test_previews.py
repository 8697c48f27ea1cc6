"""A link as a messenger reads it."""

import asyncio
import html
import re
from contextlib import asynccontextmanager

from pistas.store.database import Unavailable
from pistas.web.limits import FAILED_CODES
from tests.kit.node import node
from tests.kit.people import people, played

HOME = "https://games.example.test/pistas/"


@asynccontextmanager
async def site(folder, **settings):
    (folder / "index.html").write_text('<head><base href="/"></head>')
    async with node(folder / "pistas.db", client=str(folder), **{"public_url": HOME, **settings}) as running:

        async def preview(path, **headers):
            async with running.api.session.get(f"{running.api.url}/{path}", headers=headers) as page:
                assert page.status == 200
                head = (await page.text()).partition("</head>")[0]
            return {key: html.unescape(text) for key, text in re.findall(r'"og:([\w:]+)" content="([^"]*)">', head)}

        yield running, preview


async def test_each_kind_of_link_has_its_words_in_its_language_and_nothing_of_the_people(tmp_path):
    async with site(tmp_path) as (running, preview):
        code = (await running.api.create("indicios", lang="es")).code
        game = (await played(people(running.api)))["result"]["id"]
        titles = {
            f"pistas/t/{code}": "Ven a jugar Indicios",
            f"watch/{code.lower()}": "Mira una partida de Indicios",
            f"replay/{game}?lang=es": "A game of Indicios, clue by clue",
            "daily?lang=es&day=3": "La carta del día de Pistas",
            "daily?lang=%22%3E": "The daily card of Pistas",
            "replay/%00%22": "A game of Pistas, clue by clue",
            "t/%00%22": "Come and play Pistas",
            "": "Pistas",
        }
        for path, title in titles.items():
            shown = await preview(path)
            assert (shown["title"], shown["image"]) == (title, f"{HOME}preview.jpg")
            assert shown["description"] and not re.search(f"Ana|Ben|{code}|[{{}}]", " ".join(shown.values()))
        assert "Dos juegos" in (await preview("", **{"Accept-Language": "gl, es-MX;q=0.8"}))["description"]


async def test_a_locked_table_looks_like_none_and_so_does_any_after_too_many_wrong_codes(tmp_path):
    async with site(tmp_path, rate_limit=True) as (running, preview):
        open_, locked = [await running.api.create(lang="es") for _ in range(2)]
        await locked.move("lock", locked=True)
        none = await preview("t/AAAAA")
        assert await preview(f"t/{locked.code}") == none != await preview(f"t/{open_.code}")
        await asyncio.gather(*(preview(f"t/A{n:04}") for n in range(FAILED_CODES.most)))
        assert await preview(f"t/{open_.code}") == none


async def test_the_page_comes_with_no_database_and_takes_no_markup_from_a_header(tmp_path, monkeypatch):
    async def gone(*_):
        raise Unavailable

    async with site(tmp_path, public_url="") as (running, preview):
        monkeypatch.setattr(running.db, "fetch", gone)
        shown = await preview("t/AAAAA", Host='x"><script>')
        assert (shown["title"], shown["image"]) == ("Come and play Pistas", f"{running.api.url}/preview.jpg")
