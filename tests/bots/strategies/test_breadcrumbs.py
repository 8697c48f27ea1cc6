import pytest

from pistas.bots.strategies import choose
from tests.bots.views import breadcrumbs

GIRAFFE = ("tallest animal", "long neck", "eats acacia leaves")


def test_it_waits_for_more_and_guesses_once_it_is_sure():
    assert choose(breadcrumbs("animal")).type == "wait"
    assert choose(breadcrumbs(*GIRAFFE)).text == "Giraffe"


@pytest.mark.parametrize("clue", ["", "qzqzx"])
def test_with_nothing_to_go_on_it_waits_until_it_must_guess(clue):
    assert [choose(breadcrumbs(*[clue] * n)).type for n in range(1, 6)] == [*["wait"] * 4, "guess"]


def test_the_same_view_gives_the_same_move_but_two_bots_differ():
    def guess_at(code):
        return choose(breadcrumbs("animal", "", "", "", "", code=code)).text

    assert guess_at("ABCD") == guess_at("ABCD")
    assert len({guess_at(f"ABC{letter}") for letter in "DEFGHJKL"}) > 1
