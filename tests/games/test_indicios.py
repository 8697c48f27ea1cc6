import pytest

from pistas.cards import Card
from tests.kit.table import card, indicios, refusal

FOUR = ("Ana", "Ben", "Cai", "Dan")


def solve(game, clue):
    guesser = game.awaited[0]
    return game.each("next_clue", *[guesser] * (clue - len(game.table["clues"]))).guess(guesser, "faro")


@pytest.mark.parametrize(
    ("clue", "guessers"), [(1, 9), (2, 8), (3, 7), (4, 6), (5, 5), (6, 4), (7, 3), (8, 2), (9, 1), (10, 1)]
)
def test_every_clue_needed_is_a_point_for_the_readers(clue, guessers):
    game = indicios(*FOUR).each("next_clue", *["Ben"] * (clue - 1))
    assert game.table["worth"] == {"readers": clue, "guessers": guessers}
    assert game.guess("Dan", "faro").scores == {"yellow": clue, "blue": guessers}


def test_the_lower_roll_reads_first_and_equal_dice_are_rolled_again():
    table = indicios(*FOUR, dice=(4, 4, 5, 2)).table
    assert (table["dice"], table["reading"], table["reader"]) == ({"yellow": 5, "blue": 2}, "blue", "p2")


@pytest.mark.parametrize(
    ("fail", "outcome"),
    [
        (lambda game: game.after(61), "timeout"),
        (lambda game: game.guess("Ana", "sol").guess("Cai", "mar").guess("Ana", "río"), "strikes"),
        (lambda game: game.move("Cai", "give_up"), "gave_up"),
    ],
)
def test_a_failure_costs_three_pays_ten_and_changes_the_roles(fail, outcome):
    game = solve(indicios(*FOUR), 5).next_round()
    fail(game)
    assert (game.reveal["outcome"], game.scores) == (outcome, {"yellow": 2, "blue": 15})
    assert game.next_round().table["reading"] == "yellow"


def test_a_score_stops_at_zero():
    assert indicios(*FOUR).move("Ben", "give_up").scores == {"yellow": 10, "blue": 0}


def test_a_repeat_or_an_empty_answer_is_free_and_a_wrong_one_brings_no_clue():
    game = indicios(*FOUR).guess("Ben", "playa").guess("Dan", "La Playa")
    with refusal("text_empty"):
        game.guess("Dan", "")
    assert (game.table["strikes"], len(game.table["clues"])) == (1, 1)


def test_the_minute_is_for_the_whole_card_with_a_seconds_grace():
    game = indicios(*FOUR).after(30).move("Ben", "next_clue")
    assert game.seconds_left == 30
    assert game.after(30.9).guess("Ben", "faro").scores == {"yellow": 2, "blue": 8}


def test_there_is_no_eleventh_clue_and_readers_cannot_answer():
    game = indicios(*FOUR).each("next_clue", *["Ben"] * 9)
    with refusal("no_more_clues"):
        game.move("Ben", "next_clue")
    with refusal("not_now"):
        game.guess("Cai", "faro")


def test_only_the_reader_sees_the_card_and_the_reader_rotates():
    game, readers = indicios(*FOUR), []
    for _ in range(5):
        readers += [name for name in FOUR if b"faro" in game.sent_to(name) or b"hint 2" in game.sent_to(name)]
        solve(game, 1).next_round()
    assert readers == ["Ana", "Ben", "Cai", "Dan", "Ana"]


def test_nobody_sees_the_card_at_a_public_table():
    game = indicios(*FOUR, public=True)
    assert not any(b"faro" in game.sent_to(name) for name in FOUR)


def test_the_first_to_the_goal_wins():
    game = solve(solve(indicios(*FOUR, goal=20), 1).next_round(), 10).next_round()
    assert game.scores == {"yellow": 2, "blue": 19}
    assert solve(game, 10).next_round().winners == ["blue"]


def test_teams_level_at_the_goal_play_on():
    game = indicios(*FOUR, goal=20)
    for _ in range(4):
        solve(game, 5).next_round()
    assert (game.phase, game.scores) == ("guess", {"yellow": 20, "blue": 20})
    assert solve(game, 6).next_round().winners == ["yellow"]


def test_in_a_team_of_over_four_members_suggest_and_a_rotating_captain_answers():
    game = indicios(*(f"P{n}" for n in range(100)))
    assert game.awaited == ["P1"]
    with refusal("captain_only"):
        game.guess("P3", "faro")
    game.move("P3", "suggest", text="mar").each("suggest", "P5", "P7", text="Faro")
    assert [(s["text"], len(s["players"])) for s in game.you("P1")["suggestions"]] == [("Faro", 2), ("mar", 1)]
    assert b"Faro" not in game.sent_to() + game.sent_to("P2")
    game.guess("P1", "faro").move("P0", "skip")
    assert solve(game, 1).move("P0", "skip").awaited == ["P3"]


@pytest.mark.parametrize(("size", "captains", "answering"), [(4, None, 4), (2, True, 1), (5, False, 5)])
def test_captains_can_be_chosen(size, captains, answering):
    assert len(indicios(*(f"P{n}" for n in range(2 * size)), captains=captains).awaited) == answering


def test_an_absent_captain_hands_over():
    assert indicios(*FOUR, captains=True).drop("Ben").awaited == ["Dan"]


def test_a_bot_only_suggests_to_a_person_but_answers_for_a_team_of_bots():
    game = indicios("Ana", "Ben", start=False).move("Ana", "add_bot", team="blue").move("Ana", "start")
    assert game.can("Miga") == ["suggest"]
    assert "guess" in game.move("Ben", "leave").can("Miga")


def test_an_appeal_that_the_other_team_accepts_scores_the_card_as_of_that_guess():
    game = indicios(*FOUR).move("Ben", "next_clue").guess("Ben", "linterna")
    solve(game, 7).move("Ben", "appeal", guess=0)
    assert game.awaited == ["Ana", "Cai"]
    assert game.each("vote", "Ana", "Cai", yes=True).scores == {"yellow": 2, "blue": 8}


def test_the_winning_card_can_be_appealed():
    game = solve(solve(indicios(*FOUR, goal=20), 1).next_round(), 10).next_round()
    solve(game, 9).each("continue", "Ana", "Ben", "Dan").move("Cai", "appeal", guess=0).move("Cai", "continue")
    game.each("vote", "Ben", "Dan", yes=True)
    assert (game.phase, game.scores) == ("guess", {"yellow": 12, "blue": 16})


@pytest.mark.parametrize("revealed", [False, True])
def test_a_card_is_void_when_both_teams_agree(revealed):
    game = indicios(*FOUR, cards=[card("faro"), card("luna")]).after(20)
    first = game.you("Ana")["secret"]
    if revealed:
        game.guess("Ben", first)
    game.move("Ana", "void").each("vote", "Cai", "Ben", yes=True)
    assert game.you("Ana")["secret"] == first
    game.move("Dan", "vote", yes=True)
    assert (game.table["round"], game.table["reading"], game.seconds_left) == (1, "yellow", 60)
    assert game.scores == {"yellow": 0, "blue": 0}
    assert game.you(game.role("reader"))["secret"] not in (first, None)


def test_a_late_joiner_fills_the_smaller_team_from_the_next_card():
    game = indicios("Ana", "Ben", "Cai").join("Dan")
    assert game.table["players"][-1]["team"] == "blue"
    assert "guess" not in game.can("Dan")
    assert solve(solve(game, 1).next_round(), 1).next_round().awaited == ["Ben", "Dan"]


def test_teams_change_only_between_cards():
    game = indicios(*FOUR)
    with refusal("between_rounds_only"):
        game.move("Ana", "set_team", team="blue")
    assert solve(game, 1).move("Ana", "set_team", team="blue").next_round().awaited == ["Cai"]


def test_an_empty_team_pauses_and_a_reader_who_fills_it_gets_another_card():
    game = indicios("Ana", "Ben", "Cai", cards=[card("faro"), card("luna")])
    known = game.you("Ana")["secret"]
    assert game.move("Ben", "leave").table["pause"]["reason"] == "empty_team"
    game.move("Ana", "set_team", team="blue")
    assert (game.phase, game.awaited, game.you("Ana")["secret"]) == ("guess", ["Ana"], None)
    assert game.you("Cai")["secret"] != known


def test_in_spoken_play_the_reader_taps_and_an_undone_reveal_brings_another_card():
    game = indicios(*FOUR, spoken=True, cards=[card("faro"), card("luna")]).after(10)
    assert "guess" not in game.can("Ben")
    game.each("next_clue", "Ana", "Ana").move("Ana", "mark", right=False).move("Ana", "undo").move("Ana", "undo")
    assert (game.table["strikes"], len(game.table["clues"])) == (0, 2)
    assert game.move("Ana", "mark", right=True).scores == {"yellow": 2, "blue": 8}
    shown = game.reveal["answer"]
    game.move("Ben", "continue").after(15).move("Ana", "undo")
    assert game.you(reader := game.role("reader"))["secret"] not in (None, shown)
    assert (game.phase, game.scores, game.seconds_left) == ("guess", {"yellow": 0, "blue": 0}, 60)
    assert game.after(30).each("mark", *[reader] * 3, right=False).scores == {"yellow": 10, "blue": 0}


def test_a_double_tap_on_wrong_is_one_strike():
    game = indicios(*FOUR, spoken=True)
    prompt = game.table["prompt"]
    game.move("Ana", "mark", right=False, prompt=prompt)
    with refusal("too_late"):
        game.move("Ana", "mark", right=False, prompt=prompt)


def test_a_deck_of_words_needs_a_reader_who_makes_the_clues_up():
    game = indicios(*FOUR, cards=[Card("faro")], start=False)
    with refusal("deck_has_no_clues"):
        game.move("Ana", "start")
    game.move("Ana", "configure", options={"spoken": True}).move("Ana", "start").move("Ana", "next_clue")
    assert (game.table["clues"], game.you("Ana")["secret"]) == (["", ""], "faro")


def test_an_absent_reader_hands_over_in_spoken_play():
    game = indicios(*FOUR, spoken=True).drop("Ana")
    assert (game.awaited, game.you("Cai")["secret"]) == (["Cai"], "faro")


def test_by_turns_no_view_holds_a_clue_until_the_card_is_opened():
    game = indicios(*FOUR, pace=86_400).drop(*FOUR).after(80_000).back("Dan")
    assert not any(word in game.sent_to(name) for name in (*FOUR, None) for word in (b"hint", b"faro"))
    with refusal("not_now"):
        game.guess("Dan", "faro")
    assert (game.move("Dan", "open_card").seconds_left, game.table["clues"]) == (60, ["oraf hint 1"])
    assert game.guess("Dan", "faro").next_round().table["previous"]["answer"] == "faro"


def test_changing_team_at_the_reveal_does_not_choose_the_jury():
    game = indicios(*FOUR).guess("Ben", "zzz").move("Ben", "give_up").move("Ben", "set_team", team="yellow")
    assert game.move("Ben", "appeal", guess=0).awaited == ["Ana", "Cai"]


def at_the_winning_card():
    game = indicios("Ana", "Ben", goal=20).move("Ben", "give_up").next_round().guess("Ana", "faro").next_round()
    return game.guess("Ben", "mar").move("Ben", "give_up")


def test_the_winning_card_is_not_void_once_a_team_has_gone():
    assert at_the_winning_card().move("Ana", "void").move("Ben", "leave").next_round().winners == ["yellow"]


@pytest.mark.parametrize(("motion", "fields"), [("void", {}), ("appeal", {"guess": 0})])
def test_a_card_is_not_disputed_against_a_team_that_has_gone(motion, fields):
    game = at_the_winning_card().move("Ben", "leave")
    with refusal("empty_team"):
        game.move("Ana", motion, **fields)


def test_a_newcomer_speaks_for_a_side_that_has_gone():
    game = indicios("Ana", "Ben").guess("Ben", "faro").move("Ben", "leave").join("Cai").move("Ana", "appeal", guess=0)
    assert game.awaited == ["Cai"]
    assert game.move("Cai", "vote", yes=False).scores == {"yellow": 1, "blue": 9}


def test_a_card_cannot_be_taken_up_again_once_the_sides_have_changed():
    game = indicios(*FOUR, spoken=True).move("Ana", "mark", right=True)
    assert "undo" in game.can("Ana")
    assert "undo" not in game.move("Ana", "set_team", team="blue").can("Ana")


def test_walking_out_on_a_card_and_coming_back_is_giving_up():
    game = indicios("Ana", "Ben").guess("Ben", "mar").move("Ben", "leave").join("Ben")
    assert (game.reveal["outcome"], game.scores) == ("gave_up", {"yellow": 10, "blue": 0})


def test_a_seat_added_in_mid_card_is_never_handed_the_card():
    game = indicios("Ana", "Ben", dice=(6, 1)).move("Ana", "add_seat", name="X").move("Ana", "add_seat", name="Y")
    game.move("Ana", "remove", player="Ben")
    assert "guess" in game.can("Ana")
    assert b"faro" not in game.sent_to("Ana")


def test_a_verdict_that_was_appealed_cannot_be_undone():
    game = indicios("Ana", "Ben", spoken=True).each("mark", "Ana", "Ana", "Ana", right=False)
    assert "undo" not in game.move("Ben", "appeal", guess=0).move("Ana", "vote", yes=True).can("Ana")
