import pytest
from msgspec.structs import replace

from pistas.bots.strategies import choose, explain
from pistas.games.breadcrumbs.view import BreadcrumbsGuess, BreadcrumbsReveal
from pistas.table.cast import CAST
from pistas.table.views.public import You
from tests.bots.views import breadcrumbs

LUPA, CHISPA = CAST[1:3]


def reason_after(*clues, **more):
    view = breadcrumbs(*clues, *[""] * (5 - len(clues)), **more)
    return explain(view, choose(view))


def test_it_names_the_clue_that_told_it_most_and_what_that_called_to_mind():
    said = reason_after("qzx", "Africa", "very long neck", character=LUPA)
    assert (said.guess, said.clue, said.field) == ("Giraffe", 2, "nature")
    unschooled = reason_after("qzx", "Africa", "very long neck", character=CHISPA)
    assert (unschooled.guess, unschooled.field) == ("Giraffe", None)


def test_it_gives_a_link_only_where_that_says_more_than_the_clue():
    assert reason_after("long neck", "tallest animal").link == ""
    assert "Booth" in reason_after("John Wilkes").link


def test_it_owns_up_to_a_blind_guess():
    assert reason_after("qzx").clue is None


def test_a_wait_has_no_reason():
    view = breadcrumbs("animal")
    assert explain(view, choose(view)) is None


@pytest.mark.parametrize(
    ("own", "persons", "emoji"), [(True, False, "😂"), (False, False, "😭"), (False, True, "👏"), (True, True, "👏")]
)
def test_it_reacts_to_what_happened(own, persons, emoji):
    guesses = [BreadcrumbsGuess("p2", "a", own, 1, 0), BreadcrumbsGuess("p3", "b", persons, 1, 0)]
    view, reveal = (
        breadcrumbs("x", character=CHISPA),
        BreadcrumbsReveal("a", 1, "p1", (), guesses, "hit", 3, "clue", None),
    )
    assert choose(replace(view, game=replace(view.game, reveal=reveal), you=You("p2", ("react",)))).emoji == emoji
