import pytest

from tests.kit.table import Evening, breadcrumbs, card, refusal

FIVE = ("Ana", "Ben", "Cai", "Dan", "Eva")
CLUES = ("costa", "torre", "noche", "barcos", "gira")


def test_a_trail_that_loses_everyone_takes_the_cluegiver_below_zero():
    game = breadcrumbs(*FIVE, secret="cometa").clue("Ana", "viento").each("guess", *FIVE[1:], text="molino")
    assert (game.reveal["outcome"], list(game.scores.values())) == ("nobody", [-1, 0, 0, 0, 0])


def test_hitting_the_target_pays_three():
    game = breadcrumbs(*FIVE, target=2).clue("Ana", "costa")
    game.guess("Dan", "el Faro").guess("Ben", "playa").guess("Cai", "faro").guess("Eva", "mar")
    assert game.scores == {"Ana": 3, "Ben": 0, "Cai": 2, "Dan": 3, "Eva": 0}
    assert (game.reveal["answer"], game.reveal["target"], game.reveal["outcome"]) == ("faro", 2, "hit")
    assert [(g["text"], g["right"], g["points"]) for g in game.reveal["guesses"]] == [
        ("el Faro", True, 3),
        ("playa", False, 0),
        ("faro", True, 2),
        ("mar", False, 0),
    ]


def test_play_goes_on_past_the_target_and_later_guesses_pay_one():
    game = breadcrumbs(*FIVE, target=1).clue("Ana", "costa").guess("Ben", "faro")
    assert game.phase == "guess"
    game.each("guess", "Cai", "Dan", "Eva", text="faro")
    assert game.scores == {"Ana": 0, "Ben": 3, "Cai": 2, "Dan": 1, "Eva": 1}


@pytest.mark.parametrize("options", [{"ranking": "clue"}, {"pace": 3600}])
def test_ranking_by_clue_pays_all_on_a_clue_alike(options):
    game = breadcrumbs(*FIVE, **options).clue("Ana", "costa")
    game.each("guess", "Ben", "Cai", text="faro").each("wait", "Dan", "Eva").clue("Ana", "torre")
    game.each("wait", "Dan", "Eva").clue("Ana", "noche").guess("Dan", "faro").move("Eva", "wait")
    game.clue("Ana", "gira").guess("Eva", "faro")
    assert game.scores == {"Ana": 0, "Ben": 3, "Cai": 3, "Dan": 2, "Eva": 1}


@pytest.mark.parametrize("players", range(3, 9))
def test_the_target_is_any_number_but_none_and_all(players):
    names = [f"P{n}" for n in range(players)]
    games = [Evening("breadcrumbs", *names, cards=[card("faro")], seed=seed) for seed in range(60)]
    assert {game.you("P0")["target"] for game in games} == set(range(1, players - 1))


@pytest.mark.parametrize(("players", "turns"), [(3, 2), (4, 1), (8, 1)])
def test_everyone_gives_clues_once_or_twice_with_three_and_a_tie_is_shared(players, turns):
    names = [f"P{n}" for n in range(players)]
    game, givers = breadcrumbs(*names), []
    while game.phase != "over":
        givers.append(game.role("cluegiver"))
        game.clue(givers[-1], "costa").each("guess", *game.awaited, text="playa").next_round()
    assert givers == names * turns
    assert game.scores == dict.fromkeys(names, -turns)
    assert game.winners == names


def test_the_box_variant_stops_at_zero_and_ends_at_ten():
    game = breadcrumbs("Ana", "Ben", "Cai", variant="box").clue("Ana", "costa").each("guess", "Ben", "Cai", text="mar")
    assert game.scores == {"Ana": 0, "Ben": 0, "Cai": 0}
    for _ in range(7):
        game.next_round().clue(game.role("cluegiver"), "costa").each("guess", *game.awaited, text="mar")
    while max(game.scores.values()) < 10:
        game.next_round().clue(game.role("cluegiver"), "costa")
        first, second = game.awaited
        game.guess(first, "faro").guess(second, "mar")
    assert game.phase == "reveal"
    assert game.next_round().scores == {"Ana": 12, "Ben": 6, "Cai": 6}
    assert game.winners == ["Ana"]


def test_a_guesser_has_one_guess_and_none_before_the_first_clue():
    game = breadcrumbs("Ana", "Ben", "Cai")
    with refusal("not_now"):
        game.guess("Ben", "faro")
    game.clue("Ana", "costa")
    with refusal("text_empty"):
        game.guess("Ben", " ?? ")
    game.guess("Ben", "playa")
    with refusal("already_guessed"):
        game.guess("Ben", "faro")
    with refusal("not_now"):
        game.guess("Ana", "faro")


def test_the_next_clue_waits_for_every_guesser_and_a_waiter_may_still_guess():
    game = breadcrumbs("Ana", "Ben", "Cai").clue("Ana", "costa").move("Ben", "wait")
    assert game.awaited == ["Cai"]
    with refusal("not_now"):
        game.clue("Ana", "torre")
    game.guess("Cai", "mar")
    assert (game.phase, game.awaited) == ("clue", ["Ana"])
    assert game.guess("Ben", "faro").reveal["guesses"][1] == {
        "player": "p2",
        "text": "faro",
        "right": True,
        "clue": 1,
        "points": 3,
    }


def test_after_the_fifth_clue_nobody_may_wait_and_silence_is_wrong():
    game = breadcrumbs("Ana", "Ben", "Cai")
    for clue in CLUES[:4]:
        game.clue("Ana", clue).each("wait", "Ben", "Cai")
    game.clue("Ana", CLUES[4])
    with refusal("must_guess"):
        game.move("Ben", "wait")
    game.guess("Ben", "faro").after(46)
    assert game.scores == {"Ana": 3, "Ben": 3, "Cai": 0}
    assert game.reveal["guesses"][1]["text"] == ""


def test_the_clock_ends_a_step_without_spending_a_guess():
    game = breadcrumbs("Ana", "Ben", "Cai").clue("Ana", "costa").after(46)
    assert (game.phase, game.seconds_left) == ("clue", 45)
    assert "guess" in game.can("Ben")


@pytest.mark.parametrize(
    ("clue", "code"),
    [
        ("Costa", "clue_repeated"),
        ("es un objeto", "clue_vague"),
        ("no es una mesa", "clue_negative"),
        ("f a r o", "clue_spells_secret"),
        ("  ", "clue_empty"),
    ],
)
def test_an_illegal_clue_is_refused_at_no_cost(clue, code):
    game = breadcrumbs("Ana", "Ben", "Cai").clue("Ana", "costa").each("wait", "Ben", "Cai")
    with refusal(code):
        game.clue("Ana", clue)
    assert game.clue("Ana", "no tiene patas").table["clues"] == ["costa", "no tiene patas"]


def test_guessers_see_who_has_guessed_and_the_cluegiver_sees_what():
    game = breadcrumbs(*FIVE, target=2).clue("Ana", "costa").guess("Ben", "faro").guess("Cai", "playa")
    assert game.named(game.table["guessed"]) == ["Ben", "Cai"]
    assert [(g["text"], g["right"]) for g in game.you("Ana")["guesses"]] == [("faro", True), ("playa", False)]
    for seen in (game.sent_to("Dan"), game.sent_to()):
        assert not any(word in seen for word in (b"faro", b"playa", b'"right"', b'"target":2'))
    assert b'"right"' not in game.sent_to("Ben")


def test_a_blind_cluegiver_and_an_open_target():
    game = breadcrumbs(*FIVE, target=2, blind_cluegiver=True, open_target=True).clue("Ana", "costa")
    assert b"playa" not in game.guess("Ben", "playa").sent_to("Ana")
    assert game.table["target"] == game.you("Cai")["target"] == 2


def test_strict_spelling_reaches_the_judge():
    verdicts = []
    for strict in (False, True):
        game = breadcrumbs("Ana", "Ben", "Cai", secret="Jirafa", strict_spelling=strict).clue("Ana", "cuello")
        verdicts.append(game.guess("Ben", "girafa").you("Ana")["guesses"][0]["right"])
    assert verdicts == [True, False]


def test_one_swap_before_the_first_clue_keeps_the_target():
    game = breadcrumbs(*FIVE, target=3, cards=[card("faro"), card("luna")])
    first = game.you("Ana")["secret"]
    game.move("Ana", "swap")
    assert {first, game.you("Ana")["secret"]} == {"faro", "luna"}
    assert game.you("Ana")["target"] == 3
    with refusal("not_now"):
        game.move("Ana", "swap")


def test_a_clue_can_be_said_aloud_more_than_once():
    game = breadcrumbs("Ana", "Ben", "Cai").move("Ana", "say_clue").each("wait", "Ben", "Cai").move("Ana", "say_clue")
    assert (game.phase, game.table["clues"]) == ("guess", ["", ""])


def test_a_cluegiver_out_of_time_before_any_clue_pays_a_point():
    game = breadcrumbs("Ana", "Ben", "Cai").after(46)
    assert (game.reveal["outcome"], game.scores) == ("timeout", {"Ana": -1, "Ben": 0, "Cai": 0})


def test_a_cluegiver_who_leaves_before_any_clue_voids_the_round():
    game = breadcrumbs(*FIVE).move("Ana", "leave")
    assert (game.reveal["outcome"], set(game.scores.values())) == ("void", {0})


@pytest.mark.parametrize("silence", [lambda game: game.after(46), lambda game: game.move("Ana", "leave")])
def test_a_cluegiver_who_stops_later_cannot_take_the_three(silence):
    game = breadcrumbs("Ana", "Ben", "Cai", "Dan").clue("Ana", "costa").guess("Ben", "faro").each("wait", "Cai", "Dan")
    silence(game)
    assert game.can("Cai")[0] == "guess"
    assert "wait" not in game.can("Cai")
    game.each("guess", "Cai", "Dan", text="mar")
    assert (game.reveal["outcome"], game.scores) == ("forfeited", {"Ana": 0, "Ben": 3, "Cai": 0, "Dan": 0})


def test_a_leavers_guess_stands():
    game = breadcrumbs(*FIVE, target=1).clue("Ana", "costa").guess("Ben", "faro").move("Ben", "leave")
    assert game.each("guess", "Cai", "Dan", "Eva", text="mar").scores["Ana"] == 3


def test_a_target_put_out_of_range_is_lowered_and_the_minus_one_waived():
    game = breadcrumbs(*FIVE, target=3).clue("Ana", "costa").move("Ben", "leave")
    assert game.you("Ana")["target"] == 2
    game.each("guess", "Cai", "Dan", "Eva", text="mar")
    assert (game.reveal["outcome"], game.scores["Ana"]) == ("excused", 0)


def test_a_late_joiner_watches_then_guesses_and_gets_the_last_turn():
    game = breadcrumbs("Ana", "Ben", "Cai", "Dan").clue("Ana", "costa").join("Eva")
    assert "guess" not in game.can("Eva")
    givers = []
    while game.each("guess", *game.awaited, text="mar").next_round().phase != "over":
        givers.append(game.role("cluegiver"))
        assert "Eva" in [*game.clue(givers[-1], "costa").awaited, givers[-1]]
    assert givers == ["Ben", "Cai", "Dan", "Eva"]


def test_a_ninth_player_cannot_join_a_game_in_play():
    with refusal("table_full"):
        breadcrumbs(*(f"P{n}" for n in range(8))).join("Ninth")


def disputed():
    game = breadcrumbs(*FIVE, target=2).clue("Ana", "costa")
    return game.guess("Ben", "linterna").guess("Cai", "faro").each("guess", "Dan", "Eva", text="mar")


def test_an_appeal_that_most_others_back_scores_the_round_again():
    game = disputed().move("Ben", "appeal", guess=0).each("vote", "Ana", "Dan", yes=True)
    assert game.scores["Ben"] == 0
    game.move("Eva", "vote", yes=True)
    assert game.scores == {"Ana": 3, "Ben": 3, "Cai": 2, "Dan": 0, "Eva": 0}


def test_a_tie_or_silence_keeps_the_verdict_and_it_cannot_be_appealed_twice():
    game = disputed().move("Ben", "appeal", guess=0).each("vote", "Ana", "Dan", yes=True)
    with refusal("not_now"):
        game.move("Ben", "vote", yes=True)
    assert "vote" not in game.each("vote", "Cai", "Eva", yes=False).table
    with refusal("already_voted_on"):
        game.move("Ben", "appeal", guess=0)
    game.move("Dan", "appeal", guess=2).move("Ana", "vote", yes=True).after(30)
    assert "vote" not in game.table
    assert game.scores == {"Ana": 0, "Ben": 0, "Cai": 3, "Dan": 0, "Eva": 0}


def test_one_challenge_upheld_by_most_guessers_takes_away_the_three():
    game = (
        breadcrumbs(*FIVE).clue("Ana", "desierto").guess("Ben", "faro").each("guess", "Cai", "Dan", "Eva", text="sol")
    )
    game.move("Cai", "challenge", clue=0)
    assert "vote" not in game.can("Ana")
    game.each("vote", "Dan", "Eva", yes=True)
    assert (game.scores["Ana"], game.scores["Ben"], game.reveal["illegal_clue"]) == (0, 3, 0)
    assert "challenge" not in game.can("Dan")


def test_a_person_alone_with_bots_decides_their_own_appeal():
    game = breadcrumbs("Ana", start=False).each("add_bot", "Ana", "Ana").move("Ana", "start").clue("Ana", "costa")
    game.guess("Miga", "linterna").guess("Lupa", "mar").move("Ana", "appeal", guess=0)
    assert game.scores == {"Ana": 3, "Miga": 3, "Lupa": 0}


def test_a_late_ballot_does_not_land_on_the_next_vote():
    game = disputed().move("Ben", "appeal", guess=0)
    number = game.table["vote"]["number"]
    game.each("vote", "Ana", "Dan", "Eva", yes=True, number=number).move("Dan", "appeal", guess=2)
    with refusal("too_late"):
        game.move("Cai", "vote", yes=True, number=number)


def test_an_appeal_fails_if_its_jury_walks_out():
    game = disputed().each("add_bot", "Ana", "Ana").move("Ben", "appeal", guess=0)
    game.each("leave", "Cai", "Dan", "Eva", "Ana")
    assert ("vote" in game.table, game.scores["Ben"]) == (False, 0)


def test_a_leavers_ten_points_do_not_end_the_box_variant():
    game = breadcrumbs("Ana", "Ben", "Cai", "Dan", variant="box")
    while game.scores["Dan"] < 10:
        giver = game.next_round().role("cluegiver")
        game.clue(giver, "costa")
        for name in game.awaited:
            game.guess(name, "faro" if name == "Dan" else "mar")
    assert game.move("Dan", "leave").next_round().phase == "clue"


def test_by_turns_those_who_are_offline_keep_their_vote():
    game = breadcrumbs(*FIVE, pace=3600).clue("Ana", "costa").each("guess", *FIVE[1:], text="molino")
    game.drop("Cai", "Dan", "Eva").move("Ben", "appeal", guess=0).move("Ana", "vote", yes=True)
    assert (game.awaited, game.scores["Ben"]) == (["Cai", "Dan", "Eva"], 0)


@pytest.mark.parametrize("seed", range(8))
def test_a_reshuffle_never_deals_the_card_just_played(seed):
    game = Evening("breadcrumbs", *FIVE, cards=[card("faro"), card("cometa")], seed=seed)
    unknown = game.move("Ana", "skip").next_round().you("Ben")["secret"]
    assert game.move("Ben", "swap").you("Ben")["secret"] != unknown
