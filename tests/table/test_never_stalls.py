import pytest

from pistas.table.rules.standings import standings
from pistas.table.timers import CLOCK
from tests.kit.table import breadcrumbs, indicios, refusal

FOUR = ("Ana", "Ben", "Cai", "Dan")


def at_the_reveal(**options):
    return breadcrumbs(*FOUR, **options).clue("Ana", "costa").guess("Ben", "faro").each("guess", "Cai", "Dan", text="x")


def test_the_reveal_ends_when_all_present_have_continued():
    game = at_the_reveal().after(600).each("continue", "Ana", "Ben", "Cai")
    assert game.awaited == ["Dan"]
    assert game.drop("Dan").phase == "clue"


def test_the_reveal_ends_twenty_seconds_after_the_first_but_never_during_a_vote():
    assert at_the_reveal().move("Ana", "continue").after(19).move("Ben", "continue").after(1).phase == "clue"
    game = at_the_reveal().move("Ana", "continue").after(15).move("Cai", "appeal", guess=1).after(29)
    assert game.phase == "reveal"
    assert game.after(1).phase == "clue"


def test_with_no_clock_most_of_the_others_can_skip_after_a_minute():
    game = breadcrumbs(*FOUR, clock=0).clue("Ana", "costa").each("wait", "Ben", "Cai").after(59)
    assert (game.table["deadline"], game.awaited) == (None, ["Dan"])
    with refusal("not_now"):
        game.move("Ben", "skip")
    assert game.after(1).move("Ben", "skip").phase == "guess"
    assert game.move("Cai", "vote", yes=True).phase == "clue"


def test_a_vote_to_skip_lapses_when_the_wait_ends():
    game = breadcrumbs(*FOUR, clock=0).after(60).move("Ben", "skip").clue("Ana", "costa")
    assert ("vote" in game.table, game.phase) == (False, "guess")


def test_the_host_pauses_adds_time_skips_and_ends_with_the_scores():
    game = at_the_reveal().next_round().after(15).move("Ana", "pause").after(3600)
    assert game.table["pause"] == {"reason": "host", "phase": "clue", "time_left": 30_000}
    with refusal("paused"):
        game.clue("Ben", "costa")
    assert game.move("Ana", "resume").move("Ana", "add_time").seconds_left == 60
    assert game.move("Ana", "skip").reveal["outcome"] == "timeout"
    assert (game.move("Ana", "end").phase, game.winners) == ("over", ["Ana"])
    assert [list(scores.values()) for scores in game.table["result"]["progress"]] == [
        [0] * 4,
        [3, 3, 0, 0],
        [3, 2, 0, 0],
    ]


def test_when_everyone_drops_the_game_pauses_and_no_round_burns():
    game = indicios(*FOUR).after(20).drop(*FOUR).after(3600)
    assert game.table["pause"]["reason"] == "nobody"
    assert (game.back("Dan").seconds_left, game.scores) == (40, {"yellow": 0, "blue": 0})


def test_a_host_who_leaves_hands_over_to_someone_present():
    assert breadcrumbs(*FOUR).drop("Ben").move("Ana", "leave").role("host") == "Cai"


def test_a_host_keeps_the_table_through_a_short_absence_but_not_a_long_one():
    game = breadcrumbs(*FOUR, start=False).drop("Ana").after(50).back("Ana").after(600)
    assert game.role("host") == "Ana"
    assert (game.drop("Ana").after(60).role("host"), game.players) == ("Ben", list(FOUR))


def test_a_table_paused_by_a_host_who_vanishes_gets_a_host_who_can_resume():
    game = breadcrumbs(*FOUR).move("Ana", "pause").drop("Ana").after(60)
    assert game.move("Ben", "resume").phase == "clue"


@pytest.mark.parametrize("rescue", [lambda game: game.join("Dan"), lambda game: game.move("Ana", "add_bot")])
def test_fewer_than_three_pause_until_a_seat_is_taken(rescue):
    game = breadcrumbs("Ana", "Ben", "Cai").clue("Ana", "costa").move("Cai", "leave").after(600)
    assert (game.table["pause"]["reason"], game.awaited) == ("too_few", ["Ana"])
    assert rescue(game).guess("Ben", "faro").scores["Ben"] == 3


def test_a_bot_stands_in_with_the_leavers_score_and_the_leaver_sees_no_more():
    game = at_the_reveal().move("Ben", "leave").move("Ana", "add_bot", replace="Ben").next_round()
    assert (game.role("cluegiver"), game.scores["Ben"], game.table["players"][-1]["bot"]) == ("Ben", 3, True)
    assert (game.update("Ben")["gone"], game.update("Ben")["you"]["secret"]) == ("left", None)


def test_a_leaver_at_the_last_reveal_does_not_pause_the_game():
    game = indicios("Ana", "Ben", goal=20).move("Ben", "give_up").next_round().guess("Ana", "faro").next_round()
    assert game.move("Ben", "give_up").move("Ben", "leave").next_round().winners == ["yellow"]


def test_an_approved_seat_moves_only_between_rounds():
    game = breadcrumbs(*FOUR)
    game.move("Ana", "answer_claim", claim=game.claim("Ben"), approve=True)
    assert game.table["claims"] == [{"id": "c1", "player": "p2", "approved": True}]
    assert "claims" not in game.move("Ana", "skip").table


def test_an_abandoned_lobby_closes_after_a_day():
    game = breadcrumbs("Ana", start=False).drop("Ana").after(86_399)
    assert game.state.stage == "lobby"
    assert game.after(1).state.stage == "closed"


def test_a_game_by_turns_runs_with_nobody_here_and_ends_when_all_have_gone_quiet():
    game = breadcrumbs("Ana", "Ben", "Cai", pace=3600, variant="box").drop("Ana", "Ben", "Cai").after(3602)
    assert game.reveal["outcome"] == "timeout"
    assert game.after(3600).role("cluegiver") == "Ben"
    assert (game.after(24 * 3600).table["result"]["ending"], game.winners) == ("abandoned", [])


def test_a_quick_table_starts_by_itself_with_bots_that_give_way_between_rounds():
    game = breadcrumbs("Ana", public=True, quick=True, start=False).after(10)
    assert (game.phase, game.players) == ("clue", ["Ana", "Miga", "Lupa", "Chispa"])
    assert len(game.join("Ben").players) == 5
    assert game.after(46).next_round().players == ["Ana", "Miga", "Lupa", "Ben"]


def test_enough_strangers_start_with_no_bot():
    assert breadcrumbs("Ana", "Ben", "Cai", public=True, quick=True, start=False).after(10).state.bots == ()


def test_in_public_two_missed_turns_in_a_row_hand_the_seat_to_a_bot_and_count_as_last():
    game = breadcrumbs(*FOUR, public=True).clue("Ana", "costa").each("wait", "Ben", "Cai").after(46)
    game.clue("Ana", "torre").each("wait", "Ben", "Dan").after(46)
    game.clue("Ana", "noche").each("wait", "Ben", "Dan")
    assert not game.state.bots
    assert game.after(46).update("Cai")["gone"] == "absent"
    assert game.named(seat.id for seat in game.state.bots) == ["Cai"]
    assert {s.player: (s.place, s.quit) for s in standings(game.state)}["p3"] == (5, True)


def test_a_public_host_has_no_power_in_play_and_a_vote_removes():
    game = breadcrumbs(*FOUR, public=True)
    assert not {"remove", "end", "pause", "skip"} & set(game.can("Ana"))
    game.move("Ben", "vote_remove", player="Ana").move("Cai", "vote", yes=True)
    assert (game.update("Ana")["gone"], game.role("host")) == ("banned", "Ben")


def test_a_rude_name_is_refused_only_in_public():
    assert "Mierda" in breadcrumbs("Ana", "Mierda", start=False).players
    with refusal("name_rude"):
        breadcrumbs("Ana", "Mierda", public=True, start=False)


def test_anyone_may_resume_after_ten_minutes_of_a_silent_hosts_pause():
    game = breadcrumbs(*FOUR).move("Ana", "pause").after(599)
    with refusal("host_only"):
        game.move("Ben", "resume")
    assert game.after(1).move("Ben", "resume").seconds_left == 45


def test_a_host_who_only_hosts_does_not_keep_an_empty_game_running():
    game = breadcrumbs(*FOUR, start=False).move("Ana", "set_playing", playing=False).move("Ana", "start")
    assert game.drop("Ben", "Cai", "Dan").after(600).table["pause"]["reason"] == "nobody"


def test_a_bot_removed_during_a_pause_is_not_woken():
    game = breadcrumbs("Ana", "Ben", "Cai", start=False).move("Ana", "add_bot").move("Ana", "start")
    game.clue("Ana", "costa").move("Ana", "pause").move("Ana", "remove", player="Miga").move("Ana", "resume")
    assert list(game.state.timers) == [CLOCK]


@pytest.mark.parametrize(("ban", "how"), [(True, "banned"), (False, "removed")])
@pytest.mark.parametrize("moves", [[("end", {}), ("rematch", {})], [("remove", {"player": "Dan", "ban": True})]])
def test_a_stand_in_that_goes_neither_lifts_a_ban_nor_makes_one(ban, how, moves):
    game = breadcrumbs(*FOUR).move("Ana", "remove", player="Dan", ban=ban).move("Ana", "add_bot", replace="Dan")
    for move, fields in moves:
        game.move("Ana", move, **fields)
    assert (game.players, game.update("Dan")["gone"]) == (["Ana", "Ben", "Cai"], how)


def test_a_pause_in_mid_round_hands_over_no_claimed_seat():
    game = breadcrumbs("Ana", "Ben", "Cai").move("Ana", "skip").next_round().clue("Ben", "costa")
    game.move("Ana", "answer_claim", claim=game.claim("Ben"), approve=True).move("Cai", "leave")
    assert (game.phase, len(game.table["claims"])) == ("paused", 1)


def test_with_only_bots_in_play_the_reveal_waits_for_the_host():
    game = breadcrumbs("Ana", start=False).move("Ana", "set_playing", playing=False)
    game.each("add_bot", "Ana", "Ana", "Ana").move("Ana", "start").move("Ana", "skip")
    assert (game.phase, game.awaited) == ("reveal", ["Ana"])
