from tests.kit.table import breadcrumbs, card, indicios, refusal


def awards(game):
    return [(a["kind"], *game.named([a["side"]]), a["count"], a.get("answer")) for a in game.table["result"]["awards"]]


def nominees(game):
    return [(*game.named([miss["player"]]), miss["text"]) for miss in game.table["result"]["nominees"]]


def first_round():
    game = breadcrumbs("Ana", "Ben", "Cai", "Dan").clue("Ana", "costa").guess("Ben", "faro")
    return game.guess("Cai", "playa").guess("Dan", "barco")


def test_awards_come_from_what_was_revealed_and_never_from_a_round_cut_short():
    game = first_round().next_round().clue("Ben", "luz").guess("Cai", "faro").guess("Dan", "sol").move("Ana", "end")
    assert awards(game) == [("bold", "Ben", 1, "faro"), ("aim", "Ana", 1, "faro")]
    assert nominees(game) == [("Dan", "barco"), ("Cai", "playa")]


def test_a_game_in_which_nothing_happened_has_no_awards_and_no_vote():
    game = breadcrumbs("Ana", "Ben", "Cai").move("Ana", "end")
    assert (awards(game), nominees(game), "laugh" in game.can("Ben")) == ([], [], False)


def test_someone_who_was_removed_gets_no_award():
    game = first_round().move("Ana", "remove", player="Ben").move("Ana", "end")
    assert awards(game) == [("aim", "Ana", 1, "faro")]


def test_a_team_comes_back_and_a_player_saves_a_card_on_the_last_try():
    game = indicios("Ana", "Ben", cards=[card("faro")], goal=20).guess("Ben", "faro").next_round()
    game.guess("Ana", "zzz").guess("Ana", "qqq").guess("Ana", "faro").next_round()
    game.move("Ben", "give_up").next_round()
    assert game.winners == ["yellow"]
    assert awards(game) == [("bold", "Ben", 1, "faro"), ("rescue", "Ana", 2, "faro"), ("comeback", "yellow", 8, None)]


def test_each_has_one_vote_for_anothers_miss_and_a_new_game_starts_with_none():
    game = first_round().move("Ana", "end").move("Ana", "laugh", nominee=0).move("Ana", "laugh", nominee=1)
    for own_or_none in (0, 2):
        with refusal("bad_request"):
            game.move("Dan", "laugh", nominee=own_or_none)
    assert game.table["result"]["laughs"] == {"p1": 1}
    assert game.move("Ana", "rematch").move("Ana", "start").move("Ana", "end").table["result"]["laughs"] == {}
