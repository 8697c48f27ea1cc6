"""One result for a game, whoever left, came back or was shown out."""

import pytest

from pistas.table.rules.standings import standings
from tests.kit.table import breadcrumbs, card, indicios, refusal

FOUR = ("Ana", "Ben", "Cai", "Dan")


def places(game):
    return [(game.names.get(r["side"], r["side"]), r["place"], r["out"]) for r in game.table["result"]["ranking"]]


def ben_leads(**options):
    return breadcrumbs(*FOUR, **options).clue("Ana", "costa").each("guess", "Ben", "Cai", text="faro").guess("Dan", "x")


def at_the_last_reveal():
    """Cai is the first to be right whenever she can be."""
    game = breadcrumbs(*FOUR)
    for cluegiver in FOUR:
        game.next_round().clue(cluegiver, "costa")
        game.each("guess", *(name for name in ("Cai", "Ana", "Ben", "Dan") if name != cluegiver), text="faro")
    return game


def test_the_leader_who_leaves_at_the_last_reveal_still_wins():
    game = at_the_last_reveal().move("Cai", "leave").next_round()
    assert (game.winners, places(game)[0]) == (["Cai"], ("Cai", 1, None))


@pytest.mark.parametrize(("ban", "how"), [(False, "removed"), (True, "banned")])
def test_the_leader_who_is_removed_ranks_last(ban, how):
    game = at_the_last_reveal().move("Ana", "remove", player="Cai", ban=ban).next_round()
    assert (game.winners, places(game)[-1]) == (["Ana"], ("Cai", 4, how))


def test_the_leader_who_left_earlier_ranks_below_all_who_stayed():
    game = ben_leads().move("Ben", "leave").next_round().move("Ana", "end")
    assert places(game) == [("Cai", 1, None), ("Ana", 2, None), ("Dan", 2, None), ("Ben", 4, "left")]
    assert [(s.player, s.place) for s in standings(game.state)] == [("p1", 2), ("p2", 4), ("p3", 1), ("p4", 2)]


def test_someone_who_returns_has_the_same_seat_score_and_turns():
    game = ben_leads().move("Ben", "leave").rejoin("Ben").move("Ana", "leave").rejoin("Ana")
    assert game.scores == {"Ana": 0, "Ben": 3, "Cai": 2, "Dan": 0}
    cluegivers = []
    while game.next_round().phase != "over":
        cluegivers.append(game.role("cluegiver"))
        game.clue(cluegivers[-1], "costa").each("guess", *set(FOUR) - {cluegivers[-1]}, text="x")
    assert cluegivers == ["Ben", "Cai", "Dan"]
    assert sorted(name for name, _, out in places(game) if not out) == list(FOUR)


@pytest.mark.parametrize("new_game", [breadcrumbs, indicios])
def test_a_game_that_ends_before_anything_was_scored_has_no_winner(new_game):
    game = new_game(*FOUR).move("Ana", "end")
    assert game.winners == []
    assert not any(standing.won for standing in standings(game.state))


def test_a_ban_falls_on_one_seat_of_a_shared_phone_and_can_be_lifted():
    game = breadcrumbs("Ana", "Ben", start=False).move("Ana", "add_seat", name="Cai", via="Ben")
    game.move("Ana", "remove", player="Ben", ban=True)
    assert (game.players, game.table["banned"]) == (["Ana", "Cai"], {"p2": "Ben"})
    with refusal("banned"):
        game.rejoin("Ben")
    assert game.move("Ana", "unban", player="Ben").rejoin("Ben").players == ["Ana", "Cai", "Ben"]
    with refusal("not_now"):
        game.move("Ana", "unban", player="Ben")


def test_a_late_joiner_is_told_to_wait_and_a_ninth_that_the_table_is_full():
    game = breadcrumbs(*FOUR, "Eva", "Fer", "Gus").join("Ida")
    assert (game.named(game.table["late"]), game.table["full"]) == (["Ida"], True)
    with refusal("table_full"):
        game.join("Zoe")


def test_the_deal_changes_with_each_card_and_each_game():
    game = breadcrumbs(*FOUR, cards=[card("faro"), card("luna")])
    deals = [game.table["deal"], game.move("Ana", "swap").table["deal"]]
    assert game.clue("Ana", "costa").table["deal"] == deals[-1]
    deals.append(game.each("end", "Ana").move("Ana", "rematch").move("Ana", "start").table["deal"])
    assert len(set(deals)) == 3


def test_by_turns_the_reveal_and_the_end_wait_for_whoever_moved_early():
    game = breadcrumbs("Ana", "Ben", "Cai", pace=86_400).clue("Ana", "costa").guess("Ben", "linterna").drop("Ben")
    game.guess("Cai", "faro").each("continue", "Ana", "Cai").after(3600)
    assert (game.phase, game.awaited) == ("reveal", ["Ben"])
    assert "appeal" in game.back("Ben").can("Ben")


def test_handing_over_a_dead_phones_seat_costs_its_cluegiver_nothing():
    game = breadcrumbs("Ana", "Ben", "Cai").move("Ana", "make_host", player="Ben").after(30).drop("Ana")
    claim = game.claim("Ana")
    assert game.after(100).table["pause"]["reason"] == "claim"
    game.move("Ben", "answer_claim", claim=claim, approve=True).back("Ana")
    assert (game.role("cluegiver"), game.scores["Ana"], game.seconds_left) == ("Ana", 0, 15)


def test_a_public_game_does_not_start_with_someone_who_has_gone():
    game = breadcrumbs(*FOUR, public=True, start=False).drop("Dan").move("Ana", "start")
    assert game.players == ["Ana", "Ben", "Cai"]
