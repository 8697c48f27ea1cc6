"""Who is asked, and what the table is told afterwards."""

from tests.kit.table import breadcrumbs, indicios, refusal


def hit():
    return breadcrumbs("Ana", "Ben", "Cai").clue("Ana", "costa").guess("Ben", "faro").guess("Cai", "mar")


def test_a_dropped_phone_does_not_hand_the_vote_to_one_person():
    game = hit().drop("Ben").move("Cai", "challenge", clue=0)
    assert (game.scores["Ana"], game.awaited) == (3, ["Ben"])
    assert (game.after(31).scores["Ana"], game.table["last_vote"]["outcome"]) == (3, "lapsed")


def test_the_table_is_told_how_a_vote_ended():
    refused = hit().move("Cai", "appeal", guess=1).move("Ana", "vote", yes=False).table["last_vote"]
    carried = indicios("Ana", "Ben").move("Ana", "void").move("Ben", "vote", yes=True).table["last_vote"]
    assert [(vote["kind"], vote["outcome"]) for vote in (refused, carried)] == [
        ("appeal", "refused"),
        ("void", "carried"),
    ]


def one_phone():
    game = indicios("Ana", start=False).move("Ana", "add_seat", name="Ben")
    return game.move("Ana", "start")


def test_a_team_on_a_shared_phone_cannot_approve_its_own_appeal():
    game = one_phone().guess("Ben", "mar").move("Ben", "give_up").move("Ben", "appeal", guess=0)
    assert (game.awaited, game.reveal["outcome"]) == (["Ana"], "gave_up")


def test_a_phone_with_both_teams_has_no_team_chat():
    with refusal("not_now"):
        one_phone().move("Ana", "chat", text="psst", team=True)


def test_chat_is_not_held_in_a_pause():
    game = breadcrumbs("Ana", "Ben", "Cai").move("Ana", "chat", text="a hint")
    held = game.log[-1][0].held_in
    assert held and not game.move("Ana", "pause").move("Ana", "chat", text="back in five").log[-1][0].held_in
