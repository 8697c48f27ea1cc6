import asyncio
import json

import pytest

from pistas.cards import Deck, builtin_deck
from pistas.games.game import DAY_MS
from tests.kit.api import browser, refused
from tests.kit.node import Clock
from tests.kit.node import node as running_node

DAY_S = DAY_MS // 1000


class Solver:
    def __init__(self, api, lang="en"):
        self.api, self.lang, self.headers = api, lang, browser()

    async def look(self):
        return await self.api.request("GET", f"/daily/{self.lang}", headers=self.headers)

    async def move(self, kind, **fields):
        body = {"type": kind, "day": (await self.look())["day"], **fields}
        return await self.api.request("POST", f"/daily/{self.lang}/moves", body, headers=self.headers)


async def todays_card(api, lang="en"):
    answer = (await Solver(api, lang).move("give_up"))["answer"]
    return next(card for card in builtin_deck(lang).cards if card.answer == answer)


@pytest.fixture
async def noon(any_database):
    clock = Clock()
    clock.ms += DAY_MS * 3 // 2 - clock.ms % DAY_MS
    async with running_node(any_database, clock) as running:
        yield running


@pytest.mark.parametrize("lang", ["es", "en"])
async def test_nothing_unread_is_sent_before_the_end(noon, lang):
    card, ana = await todays_card(noon.api, lang), Solver(noon.api, lang)
    await ana.move("next_clue", shown=1)
    for view in (await ana.move("guess", text="zzzz"), await ana.look()):
        assert (view["clues"], view["answer"], view["strikes"], view["points"]) == (list(card.clues[:2]), None, 1, 8)
        assert not any(text in json.dumps(view, ensure_ascii=False) for text in (card.answer, *card.clues[2:]))
    end = await ana.move("guess", text=card.answer.upper())
    assert (end["outcome"], end["points"], end["answer"], end["clues"]) == ("solved", 8, card.answer, list(card.clues))


async def test_everyone_who_comes_at_once_gets_the_same_card(noon):
    views = await asyncio.gather(*(Solver(noon.api).move("give_up") for _ in range(8)))
    assert len({view["answer"] for view in views}) == 1


async def test_double_taps_count_once_and_a_volley_gets_three_answers(noon):
    ana = Solver(noon.api)
    await asyncio.gather(*(ana.move("next_clue", shown=1) for _ in range(4)))
    await asyncio.gather(*(ana.move("guess", text="zzzz") for _ in range(4)))
    view = await ana.look()
    assert (view["shown"], view["strikes"]) == (2, 1)
    await asyncio.gather(*(ana.move("guess", text=f"zzzz {n}") for n in range(8)))
    view = await ana.look()
    assert (view["outcome"], len(view["answers"]), view["points"]) == ("strikes", 3, 0)


async def test_a_streak_over_new_cards(noon):
    ana, answers = Solver(noon.api), set()
    for _ in range(3):
        answers.add((await ana.move("guess", text=(await todays_card(noon.api)).answer))["answer"])
        await noon.wait(DAY_S)
    assert len(answers) == 3
    assert (await ana.look())["record"] == {"played": 3, "solved": 3, "streak": 3, "best_streak": 3}
    await noon.wait(DAY_S)
    assert (await ana.look())["record"]["streak"] == 0


async def test_a_move_after_midnight_lands_on_its_own_card_for_an_hour(noon):
    ana, card = Solver(noon.api), await todays_card(noon.api)
    day = (await ana.look())["day"]
    assert (await refused(ana.move("give_up", day=day + 1))).code == "day_over"
    await noon.wait(DAY_S / 2 + 60)
    assert (await ana.move("guess", text=card.answer, day=day))["outcome"] == "solved"
    today = await ana.look()
    assert (today["day"], today["outcome"], today["record"]["streak"]) == (day + 1, None, 1)
    await noon.wait(3600)
    assert (await refused(ana.move("give_up", day=day))).code == "day_over"


async def test_the_card_and_the_progress_outlive_a_restart_with_another_deck(any_database, monkeypatch):
    async with running_node(any_database) as node:
        ana, card = Solver(node.api), await todays_card(node.api)
        await ana.move("next_clue", shown=1)
    rest = Deck(tuple(other for other in builtin_deck("en").cards if other != card))
    monkeypatch.setattr("pistas.features.daily.routes.builtin_deck", lambda _: rest)
    async with running_node(any_database, node.clock) as node:
        ana.api = node.api
        assert (await ana.move("guess", text=card.answer))["points"] == 8


async def test_bad_moves_cost_nothing(noon):
    ana = Solver(noon.api)
    assert (await refused(ana.move("guess", text=" \x00"))).code == "text_empty"
    assert (await refused(ana.move("guess", text="x" * 121))).code == "bad_request"
    assert (await refused(ana.move("give_up", day=2**62))).code == "day_over"
    assert (await refused(Solver(noon.api, "fr").look())).code == "bad_request"
    assert (await ana.look())["answers"] == []
    ana.headers = None
    assert (await refused(ana.move("give_up"))).code == "no_key"
