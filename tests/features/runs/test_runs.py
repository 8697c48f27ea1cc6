import asyncio
import json

from pistas.cards import builtin_deck
from pistas.features.daily.solo import for_everyone
from pistas.features.runs.routes import KEPT_MS, forget_old
from tests.kit.api import refused
from tests.kit.people import Person

CARDS = {card.answer: card for card in for_everyone(builtin_deck("en").cards)}


class Runner(Person):
    def __init__(self, node):
        super().__init__(node.api)
        self.db = node.db

    async def begin(self):
        self.view = await self.call("POST", "/runs", {"lang": "en"})
        return self

    async def take_up(self, other):
        self.view = await self.get(f"/runs/{other.view['id']}")
        return self

    async def move(self, kind, **fields):
        body = {"type": kind, "card": self.view["card"], **fields}
        self.view = await self.call("POST", f"/runs/{self.view['id']}/moves", body)
        return self.view

    async def answer(self):
        query = "SELECT answer FROM run_cards WHERE id = $1 AND number = $2"
        return (await self.db.fetch(query, self.view["id"], self.view["card"]))[0][0]

    async def play(self, solved, lost=3):
        """Gives each card's last view."""
        views = []
        for solves in [True] * solved + [False] * lost:
            views.append(await (self.move("guess", text=await self.answer()) if solves else self.move("give_up")))
            await self.move("next_card")
        return views


async def test_levels_rise_no_card_repeats_and_three_lost_cards_end_it(any_node):
    ana = await Runner(any_node).begin()
    assert ana.view["answer"] is None and CARDS[await ana.answer()].clues[1] not in json.dumps(ana.view)
    views = await ana.play(solved=16)
    assert len({view["answer"] for view in views}) == 19
    levels = [(view["level"], CARDS[view["answer"]].level, view["most_clues"]) for view in views[::3]]
    assert levels[:3] == [(1, "easy", 10), (2, "easy", 8), (3, "normal", 8)] and levels[-1] == (7, "hard", 5)
    assert [view["lives"] for view in views[-4:]] == [3, 2, 1, 0]
    assert [ana.view[field] for field in ("over", "card", "solved", "total")] == [True, 19, 16, 16 * 9]


async def test_a_level_withholds_its_last_clues(node):
    ana = await Runner(node).begin()
    await ana.play(solved=3, lost=0)
    for shown in range(1, 8):
        await ana.move("next_clue", shown=shown)
    assert (await refused(ana.move("next_clue", shown=8))).code == "no_more_clues"


async def test_a_move_sent_twice_counts_once_and_never_lands_on_the_next_card(any_node):
    ana = await Runner(any_node).begin()
    assert (await ana.move("next_card"))["card"] == 1
    for kind in ("give_up", "next_card", "give_up"):
        await asyncio.gather(*(ana.move(kind, card=1) for _ in range(4)))
    again = (await ana.begin()).view
    assert (again["card"], again["lives"], again["outcome"]) == (2, 2, None)


async def test_a_friend_gets_the_same_cards_and_each_sees_the_others_total(any_node, monkeypatch):
    ana = await Runner(any_node).begin()
    hers = [view["answer"] for view in await ana.play(solved=1)]
    monkeypatch.setattr(any_node.runtime, "builtin_cards", lambda _: [CARDS[a] for a in CARDS if a not in hers])
    ben = await Runner(any_node).take_up(ana)
    assert (ben.view["card"], ben.view["lives"], ben.view["rivals"]) == (1, 3, [9])
    assert [view["answer"] for view in await ben.play(solved=2)][:4] == hers
    assert (await ana.take_up(ben)).view["rivals"] == [18]


async def test_a_new_run_avoids_seen_cards_and_one_that_spends_the_deck_is_over(node, monkeypatch):
    monkeypatch.setattr(node.runtime, "builtin_cards", lambda _: list(CARDS.values())[:8])
    await node.api.request("GET", "/daily/en")
    ana = await Runner(node).begin()
    ((daily,),) = await node.db.fetch("SELECT answer FROM daily_cards")
    seen = {daily, *(view["answer"] for view in await ana.play(solved=1))}
    second = [view["answer"] for view in await (await ana.begin()).play(solved=8, lost=0)]
    assert len(seen) == 5 and set(second[3:]) == seen
    assert (ana.view["over"], ana.view["lives"], ana.view["best"]) == (True, 3, 9)


async def test_an_old_link_lapses_and_the_best_stays(any_node):
    ana = Runner(any_node)
    for solved in (2, 1):
        await (await ana.begin()).play(solved)
    await any_node.wait(KEPT_MS / 1000 + 1)
    await forget_old(any_node.site)
    assert (await refused(ana.take_up(ana))).code == "no_such_run"
    assert not await any_node.db.fetch("SELECT 1 FROM run_cards")
    assert len(await any_node.db.fetch("SELECT 1 FROM runs")) == 1
    assert (await ana.begin()).view["best"] == 18
