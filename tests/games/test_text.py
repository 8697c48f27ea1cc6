"""What players type, on its way to the others."""

import pytest

from pistas.refusal import Refusal
from tests.kit.table import breadcrumbs, card, indicios


def refusal_of(game, clue):
    with pytest.raises(Refusal) as refused:
        game.clue("Ana", clue)
    return refused.value.code, refused.value.about


def test_a_refused_clue_says_which_word_is_at_fault():
    game = breadcrumbs("Ana", "Ben", "Cai", cards=[card("Pilla pilla", "tú la llevas")])
    assert refusal_of(game, "¡Tú la llevas!") == ("clue_spells_secret", "Tú la llevas")


def test_strangers_are_spared_rude_clues_and_guesses_and_friends_are_not():
    assert refusal_of(breadcrumbs("Ana", "Ben", "Cai", public=True), "una puta torre") == ("clue_rude", "puta")
    assert b"puta" not in indicios("Ana", "Ben", public=True).guess("Ben", "puta").sent_to("Ana")
    assert b"puta" in indicios("Ana", "Ben").guess("Ben", "puta").sent_to("Ana")
