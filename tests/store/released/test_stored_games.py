"""Each `format-N.db` was written by a server of that format and is never made again. Its JSON says what it held."""

import json
import shutil
from pathlib import Path

import pytest

from pistas.store import is_postgres
from tests.kit.api import Player, play_out, secret_of
from tests.kit.command import pistas
from tests.kit.node import Clock, node
from tests.kit.people import Person

HERE = Path(__file__).parent
TEN_YEARS_MS = 10 * 365 * 86_400_000


@pytest.fixture(params=sorted(path.stem.removeprefix("format-") for path in HERE.glob("format-*.db")))
async def stored(request, any_database, tmp_path):
    """A server on a copy of the stored database, ten years on, and what that database held."""
    held = json.loads((HERE / f"format-{request.param}.json").read_text(encoding="utf-8"))
    original = HERE / f"format-{request.param}.db"
    if is_postgres(any_database):
        copied = await pistas("copy", shutil.copy(original, tmp_path), any_database)
        assert copied.exit_code == 0, copied.output
    else:
        shutil.copy(original, any_database)
    clock = Clock()
    clock.ms = held["saved_at"] + TEN_YEARS_MS
    async with node(any_database, clock) as running:
        yield running.api, held


async def test_finished_games_keep_their_scores(stored):
    api, held = stored
    replays = {game: await api.request("GET", f"/games/{game}") for game in held["finished"]}
    assert {replay["game"] for replay in replays.values()} == {"breadcrumbs", "indicios"}
    for game, result in held["finished"].items():
        assert {key: replays[game][key] for key in result} == result


async def test_unfinished_games_stand_as_they_did_and_play_to_the_end(stored):
    api, held = stored
    assert {game["table"]["game"] for game in held["unfinished"]} == {"breadcrumbs", "indicios"}
    for game in held["unfinished"]:
        players = [Player(api, ticket) for ticket in game["seats"]]
        table = await players[0].table()
        assert {key: table[key] for key in game["table"]} == game["table"]
        assert [player["name"] for player in table["players"]] == game["names"]
        assert await secret_of(players) == game["secret"]
        assert (await play_out(players))["winners"]


async def test_the_deck_and_the_profile_open(stored):
    api, held = stored
    deck, profile = held["deck"], held["profile"]
    opened = await api.request("GET", f"/decks/{deck['id']}", headers={"Pistas-Deck-Key": deck["key"]})
    assert (opened["cards"], opened["editable"]) == (deck["cards"], True)
    person = await Person(api, profile["name"]).sign_in(password=profile["password"])
    assert [game["id"] for game in await person.history()] == profile["history"]
    assert (await person.stats("indicios"))["rating"] == profile["indicios_rating"]
