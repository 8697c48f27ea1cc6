"""Seeded disorder at a room and its tables, after which they must still agree on who sits where."""

from collections import Counter
from contextlib import suppress
from random import Random

import pytest

from tests.kit.api import Refused, browser
from tests.kit.groups import at, gather

STEPS = 150


async def disorder(node, host, people, random):
    room, someone = await host.table(), random.choice(people)
    code = random.choice([host.code, *(group["code"] for group in room.get("groups", ()))])
    word, coin, roll = f"w{random.getrandbits(24):x}", random.random() < 0.5, random.random()
    if roll < 0.12:
        return await node.wait(random.choice([5, 5, 50, 700]))
    if roll < 0.2:
        return people.append(at(await node.api.join(code, word, headers=browser()), host.code))
    if roll < 0.25:
        return await node.api.join(code, word, headers=someone.headers)
    own = next((group["code"] for group in room.get("groups", ()) if someone.id in group["players"]), host.code)
    mover = host if roll < 0.65 else at(someone, own)
    can = [move for move in (await mover.you())["can"] if move not in ("disband", "make_host", "keep_group")]
    move = random.choice([move for move in can if mover is not host or move != "leave"] or ["start"])
    fields = {"player": someone.id, "table": code, "name": word, "text": word, "ban": coin, "locked": False}
    fields |= {"game": random.choice(["breadcrumbs", "indicios"]), "at": "1.1.0", "number": 1, "verdict": "uphold"}
    return await mover.move("split" if "split" in can else move, **fields, allowed=coin, yes=coin, playing=coin)


@pytest.mark.parametrize(("kind", "seed"), [(None, 1), ("class", 2), ("tournament", 3)])
async def test_the_room_and_its_tables_agree_whatever_happens(node, kind, seed):
    random, (host, people) = Random(seed), await gather(node.api, 10, kind)
    rounds = 0
    for _ in range(STEPS):
        with suppress(Refused):
            await disorder(node, host, people, random)
        room = await node.runtime.table(host.code)
        await room.bring_tables_level()
        state = room.snapshot().state
        if state.groups:
            rounds = state.group.round
            listed = Counter(player for group in state.groups for player in group.players)
            assert set(listed.values()) <= {1} and {seat.id for seat in state.seats} <= listed.keys()
        for group in state.groups:
            table = (await node.runtime.table(group.code)).snapshot()
            members = {player for player in table.state.people if player in room.snapshot().names}
            assert members <= set(group.players) <= {*table.state.players, *table.state.former}
            assert all(table.names.get(player) for player in table.state.players)
    assert rounds > 1
