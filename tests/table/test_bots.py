"""Who the bots are, and when they are asked to act."""

from pistas.games.game import Seat
from pistas.table.cast import CAST, character_of
from tests.kit.table import breadcrumbs, indicios


def with_bots(game, count):
    for _ in range(count):
        game.move("Ana", "add_bot")
    return game.move("Ana", "start")


def next_bot(game):
    """Lets time pass until a bot is due, and gives its name."""
    due, bot = min((due, timer.subject) for timer, due in game.state.timers.items() if timer.kind == "bot")
    game.after((due - game.now) / 1000)
    return game.names[bot]


def test_the_host_may_choose_a_character_and_none_sits_twice():
    game = breadcrumbs("Ana", start=False)
    for _ in range(2):
        game.move("Ana", "add_bot", character="pixel")
    game.move("Ana", "add_bot")
    assert game.players == ["Ana", "Píxel", "Miga", "Lupa"]
    assert [player.get("character", {}).get("id") for player in game.table["players"]] == [
        None,
        "pixel",
        "miga",
        "lupa",
    ]


def test_a_bot_that_was_stored_without_a_character_has_one():
    assert character_of(Seat("p2", bot="easy")) in CAST


def test_among_people_a_bot_takes_a_human_moment():
    game = with_bots(breadcrumbs("Ana", "Ben", start=False), 1).clue("Ana", "costa").move("Ben", "wait")
    began = game.now
    next_bot(game)
    assert game.now - began >= 2500


def test_a_lone_person_who_has_guessed_sees_the_reveal_within_two_seconds():
    game = with_bots(breadcrumbs("Ana", start=False, cards=None, clock=0), 3).move("Ana", "skip").move("Ana", "skip")
    game.clue(next_bot(game), "qza")
    assert min(game.state.timers.values()) - game.now >= 2500, "while she thinks, so do they"
    began, clues = game.guess("Ana", "luna").now, iter(("qzb", "qzc", "qzd", "qze"))
    while game.phase != "reveal":
        bot = next_bot(game)
        if game.phase == "clue":
            game.clue(bot, next(clues))
        else:
            game.guess(bot, "sol") if game.table.get("last_call") else game.move(bot, "wait")
    assert len(game.reveal["clues"]) == 5
    assert game.now - began < 2000


def test_a_lone_reader_waits_under_two_seconds_for_a_whole_card():
    game = with_bots(indicios("Ana", start=False), 1)
    if game.awaited == ["Ana"]:
        game.move("Ana", "give_up").next_round()
    began = game.now
    for _ in range(9):
        game.move(next_bot(game), "next_clue")
    for text in ("sol", "luna", "mar"):
        game.guess(next_bot(game), text)
    assert game.phase == "reveal"
    assert game.now - began < 2000


def reactions_in_thirty_cards(**options):
    game, reactions = with_bots(indicios("Ana", start=False, goal=1000, **options), 1), 0
    for _ in range(30):
        game.move(game.awaited[0], "give_up")
        if any(due == game.now + 2500 and timer.kind == "bot" for timer, due in game.state.timers.items()):
            reactions += game.move(next_bot(game), "react", emoji="😮").phase == "reveal"
            assert not game.state.timers, "it reacts once"
        game.next_round()
    return reactions


def test_a_bot_reacts_to_some_reveals_unless_chat_is_off():
    assert 5 < reactions_in_thirty_cards() < 25
    assert reactions_in_thirty_cards(chat=False) == 0
