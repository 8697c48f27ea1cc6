import asyncio
import json

import pytest

from pistas.cards import builtin_deck
from pistas.features.accounts.sessions import guest_after
from pistas.games.game import DAY_MS
from pistas.store.database import sql
from tests.kit.api import browser, refused
from tests.kit.node import Clock
from tests.kit.node import node as running_node
from tests.kit.people import Person

DAY_S = DAY_MS // 1000


class Solver:
    def __init__(self, api, lang="en", tz=""):
        self.api, self.lang, self.tz, self.headers = api, lang, tz, browser()

    async def look(self, query="", path=""):
        return await self.api.request("GET", f"/daily/{self.lang}{path}?tz={self.tz}{query}", headers=self.headers)

    async def solve(self, day=None):
        day = day or (await self.look())["day"]
        answer = (await Solver(self.api, self.lang, self.tz).move("give_up", day=day))["answer"]
        return await self.move("guess", text=answer, day=day)

    async def move(self, kind, **fields):
        body = {"type": kind, "day": (await self.look())["day"], **fields}
        return await self.api.request("POST", f"/daily/{self.lang}/moves?tz={self.tz}", body, headers=self.headers)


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


async def test_an_evening_and_the_next_morning_in_mexico_are_two_days_of_one_card_each(noon):
    ana, day = Solver(noon.api, tz="America/Mexico_City"), noon.clock.wall() // DAY_MS
    await noon.wait(14 * 3600)
    evening = await ana.solve()
    assert (evening["day"], evening["next_at"]) == (day, (day + 1) * DAY_MS + 6 * 3_600_000)
    assert (await refused(ana.look(f"&day={day + 1}"))).code == "day_over"
    in_madrid = await Solver(noon.api, tz="Europe/Madrid").solve()
    assert (await refused(ana.move("give_up", day=day + 1))).code == "day_over"
    await noon.wait(12 * 3600)
    morning = await ana.solve()
    assert (morning["day"], morning["record"]["streak"]) == (day + 1, 2)
    assert morning["answer"] == in_madrid["answer"] != evening["answer"]


async def test_a_move_with_no_zone_lands_on_a_card_that_was_fetched_with_one(noon):
    ana = Solver(noon.api)
    tomorrow = (await ana.look())["day"] + 1
    assert (await refused(ana.move("give_up", day=tomorrow))).code == "day_over"
    await Solver(noon.api, tz="Pacific/Auckland").look()
    await Solver(noon.api, tz="Etc/GMT-14").look()
    assert (await ana.solve(tomorrow))["record"]["streak"] == 1


async def test_a_card_and_its_streak_stay_open_for_an_hour_after_midnight(noon):
    ana, ben = (Solver(noon.api, tz="UTC") for _ in range(2))
    for solver in (ana, ben):
        day = (await solver.solve())["day"] + 1
    await noon.wait(DAY_S * 1.5 + 60)
    today = await ana.look()
    assert (today["day"], today["still_open"], today["record"]["streak"]) == (day + 1, day, 1)
    on_time = await ana.solve(day)
    assert (on_time["late"], on_time["still_open"], on_time["record"]["streak"]) == (False, None, 2)
    await noon.wait(3600)
    too_late = await ben.solve(day)
    assert (too_late["late"], too_late["still_open"], too_late["record"]["streak"]) == (True, None, 0)
    assert not (await ana.look(f"&day={day}"))["late"]


async def test_the_archive_has_a_year_of_cards_and_every_one_that_was_ever_dealt(noon):
    ana = Solver(noon.api, tz="UTC")
    first = await ana.solve()
    day = first["day"]
    old = await ana.solve(day - 365)
    assert old["late"] and old["answer"] != first["answer"]
    assert old["record"] == {"played": 2, "solved": 2, "streak": 1, "best_streak": 1}
    assert (await refused(ana.look(f"&day={day - 366}"))).code == "day_over"
    await noon.wait(400 * DAY_S)
    assert (await ana.look(f"&day={day}"))["answer"] == first["answer"]
    archive = await ana.look(path="/archive")
    assert (archive["first_day"], archive["today"]) == (day - 365, day + 400)
    assert [(played["day"], played["late"]) for played in archive["played"]] == [(day - 365, True), (day, False)]


async def test_the_charts_count_my_cards_and_everyone_elses_play_of_this_one(noon):
    ana, ben, cai = (Solver(noon.api) for _ in range(3))
    card = await todays_card(noon.api)
    for solver in (ana, ben, cai):
        assert (await solver.move("next_clue", shown=1))["others"] is None
    await ben.move("guess", text=card.answer)
    view = await ana.move("guess", text=card.answer)
    at_clue_two = [0, 1, *[0] * 8]
    assert view["others"] == {"solved_at": at_clue_two, "lost": 1}
    assert view["yours"] == {"solved_at": at_clue_two, "lost": 0}


async def test_signing_in_keeps_whichever_play_went_further(noon):
    phone, laptop = Solver(noon.api), Solver(noon.api)
    signed_up, guest = await Person(noon.api).sign_up(), Person(noon.api)
    phone.headers, laptop.headers = signed_up.headers, guest.headers
    day = (await phone.move("next_clue", shown=1))["day"]
    await laptop.solve()
    await phone.move("give_up", day=day - 5)
    await laptop.solve(day - 5)
    await guest.sign_in()
    assert [played["outcome"] for played in (await phone.look(path="/archive"))["played"]] == ["gave_up", "solved"]


async def test_a_card_stored_by_the_first_release_still_opens(noon):
    day = noon.clock.wall() // DAY_MS
    stored = {"answer": "Lighthouse", "accept": [], "category": "Places", "clues": [f"clue {n}" for n in range(10)]}
    await noon.db.write(
        sql("INSERT INTO daily_cards VALUES ('en', $1, 0, 'Lighthouse', $2)", day, json.dumps(stored).encode())
    )
    assert (await Solver(noon.api).move("guess", text="lighthouse"))["outcome"] == "solved"


async def test_the_card_and_the_progress_outlive_a_restart_with_another_deck(any_database, monkeypatch):
    async with running_node(any_database) as node:
        ana, card = Solver(node.api), await todays_card(node.api)
        await ana.move("next_clue", shown=1)
    rest = tuple(other for other in builtin_deck("en").cards if other != card)
    monkeypatch.setattr("pistas.runtime.Runtime.builtin_cards", lambda *_: rest)
    async with running_node(any_database, node.clock) as node:
        ana.api = node.api
        assert (await ana.move("guess", text=card.answer))["points"] == 8


async def test_a_streak_from_before_time_zones_goes_on_in_sydney(noon):
    ana, day = Solver(noon.api, tz="Australia/Sydney"), noon.clock.wall() // DAY_MS
    owner = guest_after(ana.headers["Pistas-Key"])
    as_first_stored = """INSERT INTO daily (owner, day, lang, shown, answers, outcome, moves)
                         VALUES ($1, $2, 'en', 1, '[]', 'solved', 1)"""
    await noon.db.write(*(sql(as_first_stored, owner, past) for past in (day - 2, day - 1)))
    await noon.wait(9 * 3600)
    morning = await ana.look()
    assert (morning["day"], morning["record"]["streak"]) == (day + 1, 2)
    assert (await ana.solve())["record"]["streak"] == 3


async def test_bad_moves_cost_nothing(noon):
    ana = Solver(noon.api)
    assert (await refused(ana.move("guess", text=" \x00"))).code == "text_empty"
    assert (await refused(ana.move("guess", text="x" * 121))).code == "bad_request"
    assert (await refused(ana.move("give_up", day=2**62))).code == "day_over"
    assert (await refused(Solver(noon.api, "fr").look())).code == "bad_request"
    for zone in ("Mars/Olympus", "America", "..", "%00", "x" * 500):
        assert (await refused(Solver(noon.api, tz=zone).look())).code == "bad_request"
    assert (await refused(ana.look("&day=yesterday"))).code == "bad_request"
    assert (await ana.look())["answers"] == []
    ana.headers = None
    assert (await refused(ana.move("give_up"))).code == "no_key"
