"""A group's people, who follow their room to its tables as phones do."""

from tests.kit.api import Player, browser, play_out

WORDS = ["apple", "bridge", "candle", "desert", "engine", "forest", "garden", "hammer", "island", "jar", "kite", "lamp"]


def at(player, code):
    """The same seat, at another of the group's tables."""
    return Player(player.api, {"code": code, "player": player.id, "token": player.token}, player.headers)


async def gather(api, count, kind=None, game="breadcrumbs", *, rounds=3, deck=None, **options):
    """The host, who does not play, and so many members, each with a browser of their own."""
    host = await api.create(game, "Host", headers=browser(), options=options, deck=deck)
    await host.move("set_playing", playing=False)
    if kind:
        await host.move("keep_group", kind=kind, name=f"The {kind}", rounds=rounds)
    return host, [await api.join(host.code, f"Pupil {n}", headers=browser()) for n in range(1, count + 1)]


async def seated(host, members):
    """Each table's people, who have looked in there."""
    groups = (await host.table())["groups"]
    tables = [[at(member, group["code"]) for member in members if member.id in group["players"]] for group in groups]
    for player in (player for table in tables for player in table):
        await player.look()
    return tables


async def split(node, host, members, **how):
    """The tables, with their games begun."""
    await host.move("split", **how)
    tables = await seated(host, members)
    await node.wait(5)
    return tables


async def play_round(node, host, members, **how):
    """Gives the last view of each table."""
    ends = [await play_out(table) for table in await split(node, host, members, **how)]
    await host.move("regroup")
    return ends


async def points(member, query=""):
    return {row["name"]: row["points"] for row in (await member.request("GET", f"/standings{query}"))["rows"]}


async def own_deck(api, answers, headers=None):
    body = {"name": "Words", "lang": "en", "cards": [{"answer": answer} for answer in answers]}
    return (await api.request("POST", "/decks", body, headers=headers))["id"]
