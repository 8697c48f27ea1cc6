from operator import eq

import pytest

from pistas.bots.knowledge.guesser import Guesser
from pistas.bots.knowledge.index import index_of
from pistas.bots.strategies import choose
from pistas.cards.built_in import builtin_deck
from pistas.language import LANGUAGES, clue_fault
from tests.bots.views import cluegiver

CARD = tuple(f"hint {letter * 3}" for letter in "abcdefghij")


def plainness(**round_):
    return CARD.index(choose(cluegiver("Zorblax", CARD, **round_)).text)


def five_clues(secret, card_clues, lang, accept=()):
    given = []
    for _ in range(5):
        clue = choose(cluegiver(secret, card_clues, given=given, target=2, lang=lang, accept=accept)).text
        assert clue_fault(clue, secret, accept, given, lang=lang) is None
        given.append(clue)
    return given


def test_the_more_it_needs_the_plainer_its_last_clue():
    one, two, three = (plainness(given=CARD[:4], target=target) for target in (1, 2, 3))
    assert one < two < three


def test_with_its_target_met_it_says_as_little_as_it_can():
    assert plainness(given=[CARD[n] for n in (1, 2, 3, 6)], target=2, verdicts=[True, True]) == 0


def test_when_it_needs_everyone_left_it_gives_the_secret_away():
    assert plainness(given=CARD[:4], target=3, verdicts=[True, False]) == 9


def test_a_blind_cluegiver_cannot_steer_by_verdicts():
    def after(verdicts, blind):
        return plainness(given=CARD[1:5], target=2, verdicts=verdicts, blind=blind)

    assert after([True, True], blind=False) < after([False, False], blind=False)
    assert after([True, True], blind=True) == after([False, False], blind=True)


@pytest.mark.parametrize("lang", LANGUAGES)
def test_it_gives_five_short_legal_clues_that_are_not_the_sentences_of_its_card(lang):
    for card in builtin_deck(lang).cards[::200]:
        clues = five_clues(card.answer, card.clues, lang, card.accept)
        assert not set(clues) & set(card.clues)
        assert max(len(clue.split()) for clue in clues) <= 7


def test_another_table_gets_other_clues():
    assert len({choose(cluegiver("Giraffe", code=f"ABC{letter}")).text for letter in "DEFGHJ"}) > 1


def test_it_skips_the_illegal_clues_of_a_custom_card():
    card_clues = ("it is a zorblax", "it's something", "x" * 200, "green", "green", "", "slimy", *["ZORBLAX"] * 3)
    assert five_clues("Zorblax", card_clues, "en")[:2] in (["green", "slimy"], ["slimy", "green"])


@pytest.mark.parametrize("size", range(1, 10))
@pytest.mark.parametrize("secret", ["Zorblax", "Giraffe"])
def test_a_card_of_any_length_lasts_a_round(secret, size):
    clues = five_clues(secret, CARD[:size], "en")
    assert len(set(clues) & set(CARD)) == min(size, 5)


def test_its_own_clues_are_plainer_when_it_needs_more_to_get_it():
    def given_away(**round_):
        secrets = [card.answer for card in builtin_deck("en").cards[::150]]
        clues = [choose(cluegiver(secret, given=CARD[:4], **round_)).text for secret in secrets]
        return [Guesser(index_of("en")).rank([clue]).guesses[0] for clue in clues], secrets

    plain, sly = (sum(map(eq, *given_away(target=target, verdicts=[True, False]))) for target in (3, 1))
    assert plain > 2 * sly


def test_it_takes_nothing_from_the_lexicon_for_a_card_in_another_sense():
    card = ["The software that our office files its invoices with"]
    assert set(five_clues("Giraffe", card, "en")) < {
        *card,
        "Words: 1",
        "Letters: 7",
        "Ends in “E”",
        "Contains “A”",
        "Starts with “G”",
    }


def test_a_clue_too_long_to_give_is_cut_at_a_word():
    assert choose(cluegiver("Zorblax", ["green and slimy " * 15])).text.endswith("slimy…")


def test_with_no_card_it_speaks_from_the_lexicon():
    clues = five_clues("la jirafa", (), "es")
    assert not any(clue.startswith(("Letras", "Palabras")) for clue in clues)


@pytest.mark.parametrize("secret", ["Zorblax", "Qz qx 9", "Ñu"])
@pytest.mark.parametrize("lang", LANGUAGES)
def test_it_still_has_five_clues_for_a_secret_that_it_never_heard_of(secret, lang):
    assert len(five_clues(secret, (), lang)) == 5
