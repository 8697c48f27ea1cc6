import pytest

from pistas.bots.strategies import choose
from pistas.cards.built_in import builtin_deck
from pistas.games.indicios.view import Suggestion
from tests.bots.views import indicios

GIRAFFE = ("tallest animal", "long neck", "eats acacia leaves")


def test_in_indicios_it_does_not_repeat_a_wrong_answer():
    move = choose(indicios(*GIRAFFE, *[""] * 7, wrong=["the giraffes"]))
    assert move.type == "guess"
    assert move.text != "Giraffe"


def test_it_risks_a_first_strike_more_readily_than_the_third():
    cards = [card for card in builtin_deck("en").cards if card.clues][::10]

    def answers(wrong):
        return sum(choose(indicios(*card.clues[:5], wrong=wrong)).type == "guess" for card in cards)

    assert answers([]) > answers(["qz"]) > answers(["qz", "qx"]) > 0


def test_it_opens_its_card_and_gives_up_one_that_it_cannot_read():
    assert choose(indicios(can=("open_card",))).type == "open_card"
    assert choose(indicios(*[""] * 10)).type == "give_up"


def test_a_team_mate_suggests_a_good_idea_once():
    assert choose(indicios("animal", can=("suggest",))) is None
    move = choose(indicios(*GIRAFFE, can=("suggest",)))
    assert (move.type, move.text) == ("suggest", "Giraffe")
    assert choose(indicios(*GIRAFFE, can=("suggest",), suggestions=(Suggestion("giraffe", ("p2",)),))) is None


@pytest.mark.parametrize("size", range(1, 11))
def test_it_has_solved_a_card_of_any_length_by_its_last_clue(size):
    clues = [*(f"qz{letter}" for letter in "abcdefghi"[: size - 1]), "The tallest animal, with a long neck"]
    assert choose(indicios(*clues, clue_count=size)).text == "Giraffe"


def test_it_answers_sooner_when_the_next_clue_costs_more():
    cards = [card for card in builtin_deck("en").cards if card.clues][::10]

    def answers(size):
        return sum(choose(indicios(card.clues[2], wrong=["qz"], clue_count=size)).type == "guess" for card in cards)

    assert answers(2) > answers(5)


def test_after_a_close_answer_it_tries_another_name_for_the_same_thing():
    clues = ("big furry animal", "likes honey", "hibernates in a cave", "white fur")
    first = choose(indicios(*clues))
    second = choose(indicios(*clues, close=[first.text]))
    assert first.text == "Bear"
    assert second.text.endswith(" bear")
    assert first.id != second.id


def test_after_a_close_answer_with_no_other_name_it_goes_on():
    assert choose(indicios(*GIRAFFE, close=["Giraffe"])).type == "next_clue"
    assert choose(indicios(*GIRAFFE, close=["Giraffe"], clue_count=3)).text != "Giraffe"
