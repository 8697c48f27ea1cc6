from datetime import date, datetime
from zoneinfo import ZoneInfo

import pytest

from pistas.cards import Card
from pistas.features.daily import solo
from pistas.features.daily.days import Calendar
from pistas.features.daily.dealing import draw
from pistas.features.daily.record import DailyRecord, DayPlayed, record
from pistas.features.daily.solo import Play
from pistas.games.game import DAY_MS
from pistas.refusal import Refusal

CLUES = tuple(f"clue {n}" for n in range(10))
UNFIT = [Card("a bare secret"), Card("a short card", clues=CLUES[:3]), Card("Mate", clues=CLUES, regions=("AR",))]
DECK = [*(Card(f"card {n}", clues=CLUES) for n in range(8)), *UNFIT]
FARO = Card("Faro", clues=CLUES)


def days(count, cards=DECK, secret=b"one"):
    lap, in_lap, answers = 0, [], []
    for _ in range(count):
        drawn_in, card = draw(cards, in_lap, lap, secret)
        lap, in_lap = drawn_in, [*(in_lap if drawn_in == lap else []), card.answer]
        answers.append(card.answer)
    return answers


def test_each_lap_deals_every_whole_card_that_all_countries_know_and_none_comes_two_days_running():
    answers = days(400)
    assert all(sorted(answers[at : at + 8]) == [card.answer for card in DECK[:8]] for at in range(0, 400, 8))
    assert all(answers[at] != answers[at + 1] for at in range(399))


def test_the_order_is_the_servers_own_and_survives_a_new_card():
    assert days(8) != days(8, secret=b"two")
    assert [answer for answer in days(9, [FARO, *DECK]) if answer != "Faro"] == days(8)


@pytest.mark.parametrize(("shown", "points"), [(1, 9), (5, 5), (9, 1), (10, 1)])
def test_a_solved_card_pays_the_guessers_share(shown, points):
    play = solo.guess(Play(shown), FARO, "el faro", "es")
    assert (play.outcome, play.points) == ("solved", points)


def test_three_different_wrong_answers_lose_the_card():
    play = Play()
    for text in ("barco", "Barcos", "playa", "barco"):
        play = solo.guess(play, FARO, text, "es")
    assert (play.strikes, play.outcome) == (2, None)
    lost = solo.guess(play, FARO, "luna", "es")
    assert (lost.outcome, lost.points) == ("strikes", 0)
    assert solo.guess(lost, FARO, "faro", "es") == solo.next_clue(lost, 1) == solo.give_up(lost) == lost


def test_there_is_no_eleventh_clue():
    with pytest.raises(Refusal, match="All the clues"):
        solo.next_clue(Play(10), 10)


def test_a_close_answer_is_no_strike_twice(monkeypatch):
    monkeypatch.setattr(solo, "verdict", lambda *_, **__: "close")
    play = Play()
    for text in ("torre", "torre", "linterna", "foco"):
        play = solo.guess(play, FARO, text, "es")
    assert ([answer.close for answer in play.answers], play.strikes) == ([True, True, False], 1)


def at(moment):
    return int(datetime.fromisoformat(moment).timestamp()) * 1000


@pytest.mark.parametrize(
    ("zone", "now", "today", "midnight"),
    [
        ("America/Mexico_City", "2027-01-02T03:00Z", "2027-01-01", "2027-01-02T06:00Z"),
        ("Pacific/Kiritimati", "2027-01-01T10:00Z", "2027-01-02", "2027-01-02T10:00Z"),
        ("Asia/Kathmandu", "2027-01-01T18:14Z", "2027-01-01", "2027-01-01T18:15Z"),
        ("Europe/Madrid", "2024-03-30T23:00Z", "2024-03-31", "2024-03-31T22:00Z"),
        # The clocks go from 23:59 to 01:00, and from 23:59 back to 23:00.
        ("America/Santiago", "2024-09-07T12:00Z", "2024-09-07", "2024-09-08T04:00Z"),
        ("America/Santiago", "2024-04-07T03:30Z", "2024-04-06", "2024-04-07T04:00Z"),
    ],
)
def test_the_day_ends_at_the_players_midnight(zone, now, today, midnight):
    calendar = Calendar(at(now), ZoneInfo(zone))
    assert (calendar.today, calendar.next_at) == ((date.fromisoformat(today) - date(1970, 1, 1)).days, at(midnight))
    assert Calendar(calendar.next_at, calendar.zone).today == calendar.today + 1


def solved(*days, outcome="solved", late=False, utc_offset=0):
    return [DayPlayed(day, outcome, 1, late, utc_offset) for day in days]


def noon(day, hours_east=0):
    return Calendar(day * DAY_MS + (12 - hours_east) * 3_600_000, ZoneInfo(f"Etc/GMT{-hours_east:+}"))


def test_a_streak_waits_for_today_and_breaks_on_a_loss_or_a_gap():
    days = [*solved(1, 2, 3), *solved(4, outcome="strikes"), *solved(5, 6)]
    assert record(days, noon(6)) == record(days, noon(7)) == DailyRecord(6, 5, 2, 3)
    assert record(days, noon(8)).streak == record(days + solved(7, outcome="gave_up"), noon(7)).streak == 0


def test_the_archive_neither_mends_a_streak_nor_breaks_one():
    assert record([*solved(1), *solved(2, late=True), *solved(3)], noon(3)) == DailyRecord(3, 3, 1, 1)
    assert record([*solved(1, late=True, outcome="gave_up"), *solved(2, 3)], noon(3)).streak == 2


def test_a_streak_that_was_counted_in_utc_stays_whole_east_and_west():
    in_utc = solved(1, 2, 3, utc_offset=None)
    # In Mexico the card of day 3 was played on the evening of day 2, and in Sydney on the morning of day 4.
    assert [record(in_utc, noon(day, -6)).streak for day in (2, 3, 4, 5)] == [3, 3, 3, 0]
    assert [record(in_utc, noon(day, 10)).streak for day in (4, 5, 6)] == [3, 3, 0]
    in_sydney = in_utc + solved(5, 6, utc_offset=600)
    assert [record(in_sydney, noon(day, 10)).streak for day in (6, 7, 8)] == [5, 5, 0]


def test_a_flight_over_the_date_line_costs_no_streak():
    assert record(solved(1, 2, utc_offset=-480) + solved(4, utc_offset=600), noon(4, 10)).streak == 3
