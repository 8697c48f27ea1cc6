import pytest


async def alone_with_bots(node, game, lang, bots, **options):
    ana = await node.api.create(game, lang=lang, options=options)
    for bot in bots:
        await ana.move("add_bot", **bot)
    await ana.move("start")
    return ana


async def play_badly(node, ana):
    """Ana never gets one right. Gives each reveal; fails if a bot leaves the table waiting."""
    reveals = []
    for turn in range(2000):
        update = await ana.look()
        table, can = update["table"], update["you"]["can"]
        if table["phase"] == "over":
            return reveals
        if "vote" in can:
            # A bot's guess was close, which opens an appeal.
            await ana.move("vote", yes=False)
        elif table["phase"] == "reveal":
            reveals.append(table["reveal"])
            await ana.move("continue")
        elif "clue" in can:
            await ana.move("clue", text=f"qz{turn}x")
        elif "guess" in can:
            await ana.move("guess", text=f"qz{turn}x")
        else:
            await node.wait(7)
            assert (await ana.look())["table"] != table
    raise AssertionError("the game never ended")


@pytest.mark.parametrize("lang", ["es", "en"])
async def test_one_person_plays_breadcrumbs_to_the_end(node, lang):
    bots = [{"strength": strength} for strength in ("easy", "normal", "hard")]
    reveals = await play_badly(node, await alone_with_bots(node, "breadcrumbs", lang, bots, clock=0))
    assert len(reveals) == 4
    assert all(len(reveal["guesses"]) == 3 and all(guess["text"] for guess in reveal["guesses"]) for reveal in reveals)


@pytest.mark.parametrize("lang", ["es", "en"])
async def test_one_person_plays_indicios_to_the_end(node, lang):
    ana = await alone_with_bots(node, "indicios", lang, [{"strength": "hard"}], clock=0, goal=40)
    reveals = await play_badly(node, ana)
    assert {reveal["outcome"] for reveal in reveals} <= {"solved", "strikes"}
    assert {reveal["reading"] for reveal in reveals} == {"yellow", "blue"}


async def test_play_now_seats_different_characters_of_the_strength_that_was_asked_for(node):
    ana = await node.api.create("breadcrumbs", solo=True, strength="easy")
    bots, cast = (await ana.table())["players"][1:], (await node.api.request("GET", "/bots"))["characters"]
    assert [bot["strength"] for bot in bots] == ["easy"] * 3
    assert len({bot["name"] for bot in bots}) == 3
    assert all(bot["character"] in cast and bot["name"] == bot["character"]["name"] for bot in bots)


async def test_bots_guess_an_unheard_of_answer_of_the_deck_and_say_why_only_at_the_reveal(node):
    cards = [{"answer": answer} for answer in ("Grandma's giraffe", "Uncle's trombone", "Rusty submarine")]
    clues = {"G": "long neck, eats acacia", "U": "brass instrument with a slide", "R": "periscope and torpedoes"}
    deck = await node.api.request("POST", "/decks", {"name": "Ours", "lang": "en", "cards": cards})
    ana = await node.api.create("breadcrumbs", lang="en", deck=deck["id"], solo=True, strength="hard")
    secret = (await ana.look())["you"]["secret"]
    for clue in (clues[secret[0]], "qza", "qzb", "qzc", "qzd"):
        if (table := await ana.table())["phase"] == "clue":
            assert "reasons" not in table
            await ana.move("clue", text=clue)
            await node.wait(1)
    table = await ana.table()
    assert [guess["text"] for guess in table["reveal"]["guesses"]] == [secret] * 3
    assert [(reason["guess"], reason["clue"]) for reason in table["reasons"]] == [(secret, 0)] * 3
    await ana.move("continue")
    assert "reasons" not in await ana.table()


async def with_a_bot_cluegiver(node, **more):
    ana = await node.api.create("breadcrumbs", lang="en", options={"clock": 0}, **more)
    for move in ("add_bot", "add_bot", "start", "skip", "skip"):
        await ana.move(move)
    assert (await ana.table())["cluegiver"] == "p2"
    return ana


async def test_a_bot_that_stands_in_for_a_removed_bot_takes_up_its_turn(node):
    ana = await with_a_bot_cluegiver(node)
    await ana.move("remove", player="p2")
    await ana.move("add_bot", replace="p2")
    await node.wait(7)
    assert len((await ana.table())["clues"]) == 1


async def test_a_bot_gives_no_clue_that_spells_out_an_alternative(node):
    clues = [f"A beacon with {count} windows" for count in range(10)]
    cards = [{"answer": answer, "accept": ["beacon"], "clues": clues} for answer in ("Lighthouse", "Torch", "Flare")]
    deck = await node.api.request("POST", "/decks", {"name": "Lights", "lang": "en", "cards": cards})
    ana = await with_a_bot_cluegiver(node, deck=deck["id"])
    await node.wait(7)
    [clue] = (await ana.table())["clues"]
    assert "beacon" not in clue


async def test_a_bot_team_mate_suggests_and_never_spends_an_answer(node):
    bots = [{"strength": "hard", "team": team} for team in ("yellow", "blue")]
    ana, suggested, cards = await alone_with_bots(node, "indicios", "en", bots, clock=0, goal=1000), 0, 0
    while cards < 3:
        update = await ana.look()
        can = update["you"]["can"]
        if update["table"]["phase"] == "reveal":
            await ana.move("continue")
            continue
        await node.wait(7)
        if "guess" in can:
            update = await ana.look()
            assert (update["table"]["phase"], update["table"]["strikes"]) == ("guess", 0)
            suggested += len(update["you"].get("suggestions", ()))
            cards += "next_clue" not in can
            await ana.move("next_clue" if "next_clue" in can else "give_up")
    assert suggested
