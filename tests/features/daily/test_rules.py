import pytest

from pistas.cards import Card
from pistas.features.daily import rules as daily
from pistas.features.daily.rules import DailyRecord, Play
from pistas.refusal import Refusal

CLUES = tuple(f"clue {n}" for n in range(10))
DECK = [*(Card(f"card {n}", clues=CLUES) for n in range(8)), Card("a bare secret")]
FARO = Card("Faro", clues=CLUES)


def days(count, cards=DECK, secret=b"one"):
    lap, in_lap, answers = 0, [], []
    for _ in range(count):
        drawn_in, card = daily.draw(cards, in_lap, lap, secret)
        lap, in_lap = drawn_in, [*(in_lap if drawn_in == lap else []), card.answer]
        answers.append(card.answer)
    return answers


def test_each_lap_deals_every_whole_card_and_none_comes_two_days_running():
    answers = days(400)
    assert all(sorted(answers[at : at + 8]) == [card.answer for card in DECK[:8]] for at in range(0, 400, 8))
    assert all(answers[at] != answers[at + 1] for at in range(399))


def test_the_order_is_the_servers_own_and_survives_a_new_card():
    assert days(8) != days(8, secret=b"two")
    assert [answer for answer in days(9, [FARO, *DECK]) if answer != "Faro"] == days(8)


@pytest.mark.parametrize(("shown", "points"), [(1, 9), (5, 5), (9, 1), (10, 1)])
def test_a_solved_card_pays_the_guessers_share(shown, points):
    play = daily.guess(Play(shown), FARO, "el faro", "es")
    assert (play.outcome, play.points) == ("solved", points)


def test_three_different_wrong_answers_lose_the_card():
    play = Play()
    for text in ("barco", "Barcos", "playa", "barco"):
        play = daily.guess(play, FARO, text, "es")
    assert (play.strikes, play.outcome) == (2, None)
    lost = daily.guess(play, FARO, "luna", "es")
    assert (lost.outcome, lost.points) == ("strikes", 0)
    assert daily.guess(lost, FARO, "faro", "es") == daily.next_clue(lost, 1) == daily.give_up(lost) == lost


def test_there_is_no_eleventh_clue():
    with pytest.raises(Refusal, match="All the clues"):
        daily.next_clue(Play(10), 10)


def test_a_streak_waits_for_today_and_breaks_on_a_loss_or_a_gap():
    outcomes = {1: "solved", 2: "solved", 3: "solved", 4: "strikes", 5: "solved", 6: "solved"}
    assert daily.record(outcomes, 6) == daily.record(outcomes, 7) == DailyRecord(6, 5, 2, 3)
    assert daily.record(outcomes, 8).streak == daily.record({**outcomes, 7: "gave_up"}, 7).streak == 0
