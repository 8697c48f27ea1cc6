from random import Random

import pytest

from pistas.language import has_rude_part
from pistas.table.codes import new_code
from tests.kit.table import Evening, breadcrumbs, card, indicios, refusal


@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("", "name_blank"),
        (" \t\n", "name_blank"),
        ("\u200b\u200d\u2060", "name_blank"),
        ("\u3164", "name_blank"),
        ("\u2800\ufe0f", "name_blank"),
        ("ana", "name_taken"),
        (" A\u200bNA ", "name_taken"),
        ("Ａｎａ", "name_taken"),
        ("x" * 25, "name_too_long"),
    ],
)
def test_a_name_that_cannot_be_told_apart_is_refused(name, code):
    with refusal(code):
        breadcrumbs("Ana", start=False).join(name)


def test_other_names_are_kept_as_text():
    game = breadcrumbs("Ana", "<b>Ben</b>", "🦊", "José  María", "a\u202eb\x00c", start=False)
    assert game.players == ["Ana", "<b>Ben</b>", "🦊", "José María", "a b c"]


def test_codes_have_no_look_alikes_and_no_rude_words():
    random = Random(1)
    codes = [new_code(random) for _ in range(5000)]
    assert not set("".join(codes)) & set("0O1IL5S2Z8B")
    assert not any(map(has_rude_part, codes))


@pytest.mark.parametrize(
    ("game", "players", "obstacle"),
    [(breadcrumbs, 2, "too_few"), (breadcrumbs, 9, "too_many"), (indicios, 1, "empty_team")],
)
def test_a_disabled_start_says_why(game, players, obstacle):
    lobby = game(*(f"P{n}" for n in range(players)), start=False)
    assert (lobby.table["lobby"]["obstacle"], "start" in lobby.can("P0")) == (obstacle, False)
    with refusal(obstacle):
        lobby.move("P0", "start")


def test_only_the_host_starts():
    with refusal("host_only"):
        breadcrumbs("Ana", "Ben", "Cai", start=False).move("Ben", "start")


def test_the_lobby_gives_the_expected_length():
    assert breadcrumbs("Ana", "Ben", "Cai", start=False).table["lobby"]["minutes"] == 24
    assert indicios("Ana", start=False, goal=100).table["lobby"]["minutes"] == 20


@pytest.mark.parametrize(
    "options",
    [{"goal": 19}, {"goal": 1001}, {"clock": -1}, {"clock": "60"}, {"variant": "box"}, {"public": True, "clock": 0}],
)
def test_bad_options_are_refused(options):
    with refusal("bad_options"):
        indicios("Ana", start=False, **options)


def test_the_same_people_switch_games_and_keep_what_both_games_share():
    game = breadcrumbs("Ana", "Ben", "Cai", strict_spelling=True, clock=20).move("Ana", "end").move("Ana", "rematch")
    assert (game.phase, game.table["options"]["clock"], game.scores) == ("lobby", 20, {"Ana": 0, "Ben": 0, "Cai": 0})
    table = game.move("Ana", "configure", game="indicios").move("Ana", "start").table
    assert [player["team"] for player in table["players"]] == ["yellow", "blue", "yellow"]
    assert (table["options"]["strict_spelling"], table["options"]["clock"]) == (True, 20)


def test_a_clock_that_nobody_chose_becomes_the_next_games_own():
    game = breadcrumbs("Ana", "Ben", "Cai", chat=False, start=False).move("Ana", "configure", game="indicios")
    assert (game.table["options"]["clock"], game.table["options"]["chat"]) == (60, False)


def test_a_move_from_the_last_game_does_not_land_on_the_rematch():
    game = indicios("Ana", "Ben", dice=(1, 6, 1, 6))
    prompt = game.table["prompt"]
    game.move("Ana", "end").move("Ana", "rematch").move("Ana", "start")
    with refusal("too_late"):
        game.move("Ben", "guess", text="faro", prompt=prompt)


def test_no_card_repeats_across_rematches_until_the_deck_is_spent_and_then_it_says_so():
    game = Evening("breadcrumbs", "Ana", "Ben", "Cai", cards=[card(f"w{n}") for n in range(30)])
    dealt = []
    for _ in range(30):
        assert "reshuffled" not in game.table
        dealt.append(game.you("Ana")["secret"])
        game.move("Ana", "end").move("Ana", "rematch").move("Ana", "start")
    assert (len(set(dealt)), game.table["reshuffled"]) == (30, True)


def test_categories_choose_the_cards():
    cards = [card("faro", category="Mar"), card("ola", category="Mar"), card("luna", category="Cielo")]
    game = breadcrumbs("Ana", "Ben", "Cai", cards=cards, categories=["Río"], start=False)
    assert game.table["lobby"]["deck"]["categories"] == {"Mar": 2, "Cielo": 1}
    assert game.table["lobby"]["deck"]["cards"] == 3, "a category that has left the deck is no dead end"
    game.move("Ana", "configure", options={"categories": ["Cielo", "Río"]}).move("Ana", "start")
    assert game.you("Ana")["secret"] == "luna"


def test_a_host_need_not_play():
    game = breadcrumbs("Teacher", "Ana", "Ben", "Cai", start=False).move("Teacher", "set_playing", playing=False)
    game.move("Teacher", "start").clue("Ana", "costa").each("guess", "Ben", "Cai", text="mar")
    assert (list(game.scores), game.awaited) == (["Ana", "Ben", "Cai"], ["Ana", "Ben", "Cai"])


def test_a_host_who_sat_out_and_then_handed_over_can_take_a_seat():
    game = breadcrumbs("Ana", "Ben", "Cai", start=False).move("Ana", "set_playing", playing=False)
    game.move("Ana", "make_host", player="Ben").move("Ana", "set_playing", playing=True)
    assert "set_playing" not in game.can("Ana")
    assert list(game.move("Ben", "start").scores) == ["Ana", "Ben", "Cai"]


def test_a_full_lobby_offers_no_bot():
    game = breadcrumbs(*"ABCDEFG", start=False).move("A", "add_bot")
    assert "add_bot" not in game.can("A")
    with refusal("table_full"):
        game.move("A", "add_bot")


def test_a_table_seats_only_so_many_over_its_life(monkeypatch):
    monkeypatch.setattr("pistas.table.rules.seating.MOST_SEATS_EVER", 3)
    game = breadcrumbs("Ana", "Ben", "Cai", start=False).each("leave", "Ben", "Cai")
    for arrive in (lambda: game.join("Dan"), lambda: game.move("Ana", "add_bot")):
        with refusal("table_full"):
            arrive()


def test_the_host_arranges_and_shuffles_teams():
    game = indicios(*"ABCDEF", start=False).move("A", "set_team", player="B", team="yellow")
    with refusal("host_only"):
        game.move("B", "set_team", player="A", team="blue")
    teams = [player["team"] for player in game.table["players"]]
    assert teams.count("yellow") == 4
    assert [p["team"] for p in game.move("A", "shuffle_teams").table["players"]].count("yellow") == 3


def test_one_device_plays_a_whole_round_with_no_race():
    game = breadcrumbs("Ana", start=False).move("Ana", "add_seat", name="Ben").move("Ana", "add_seat", name="Cai")
    game.move("Ana", "start").clue("Ana", "costa").each("guess", "Ben", "Cai", text="faro")
    assert game.scores == {"Ana": 0, "Ben": 3, "Cai": 3}
    assert game.move("Ana", "continue").you("Ben")["secret"] == "faro"
    assert game.you("Ana")["secret"] is None


def test_nobody_moves_for_a_seat_on_another_device():
    game = breadcrumbs("Ana", "Ben", start=False).move("Ana", "add_seat", name="Cai").move("Ana", "start")
    with refusal("not_your_seat"):
        game.clue("Ana", "costa").move("Ben", "guess", text="mar", **{"as": "p3"})


def test_a_locked_table_takes_nobody():
    game = breadcrumbs("Ana", start=False).move("Ana", "lock", locked=True)
    with refusal("table_locked"):
        game.join("Ben")
    assert game.move("Ana", "lock", locked=False).join("Ben").players == ["Ana", "Ben"]


def test_the_host_renames_anyone_and_others_only_themselves():
    game = breadcrumbs("Ana", "Ben", "Cai", start=False).move("Ben", "rename", name="Benito")
    with refusal("host_only"):
        game.move("Cai", "rename", player="Ana", name="X")
    assert game.move("Ana", "start").move("Ana", "rename", player="Cai", name="C").players == ["Ana", "Benito", "C"]


def test_bots_cannot_join_spoken_play():
    with refusal("bots_cannot_speak"):
        indicios("Ana", spoken=True, start=False).move("Ana", "add_bot")


def test_a_room_cannot_be_split_around_nine_seats_on_one_device():
    game = breadcrumbs("Ana", start=False)
    for number in range(8):
        game.move("Ana", "add_seat", name=f"P{number}")
    with refusal("table_full"):
        game.move("Ana", "split")
