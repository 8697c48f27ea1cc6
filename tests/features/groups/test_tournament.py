"""Rounds drawn by the standings, and a final."""

from itertools import combinations
from random import Random

from pistas.features.groups.draw import draw
from pistas.features.groups.records import GameRecord, Line
from pistas.features.groups.standings import standings
from pistas.runtime import Snapshot
from tests.kit.api import play_out, screen
from tests.kit.groups import gather, play_round, split
from tests.kit.table import breadcrumbs


def room_of(count):
    evening = breadcrumbs(*(f"P{n}" for n in range(count)), start=False)
    return Snapshot(1, evening.state, evening.names, {}, frozenset())


def pairs(seating):
    return {frozenset(pair) for table in seating for pair in combinations(table, 2)}


async def test_a_tournament_ends_at_a_final_table(node):
    host, players = await gather(node.api, 12, "tournament", rounds=2)
    for _ in range(2):
        drawn = await host.request("GET", "/draw?size=4")
        assert (drawn["final"], list(map(len, drawn["seating"]))) == (False, [4, 4, 4])
        await play_round(node, host, players, **drawn)
    shown = (await screen(host).request("GET", "/overview"))["standings"]
    drawn = await host.request("GET", "/draw")
    assert drawn == {"final": True, "seating": [[row["player"] for row in shown["rows"][:4]]]}

    (final,) = await split(node, host, players, **drawn)
    await node.api.join(host.code, "Late")
    end = await play_out(final)
    assert len(end["players"]) == 4
    result = await host.request("GET", "/standings")
    assert (result["decided"], result["rounds"], result["rows"][0]["player"] in end["winners"]) == (True, 2, True)
    assert [row["final"] is not None for row in result["rows"]] == [True] * 4 + [False] * 9


def test_a_draw_by_standings_keeps_like_with_like_and_parts_old_company():
    room = room_of(24).state
    order = list(room.players)
    first = [order[start : start + 4] for start in range(0, 24, 4)]
    games = [GameRecord("breadcrumbs", tuple(Line(player, 1, 0, 55) for player in table), 1) for table in first]
    assert draw(room, [], order, 4, Random(1)).seating == first
    again = draw(room, games, order, 4, Random(1)).seating
    assert len(pairs(again) & pairs(first)) <= len(pairs(first)) / 3
    assert all(abs(order.index(player) // 4 - at) <= 1 for at, table in enumerate(again) for player in table)
    assert not pairs(draw(room, games, None, 4, Random(1)).seating) & pairs(first)


def test_no_table_is_drawn_too_small_to_play():
    assert list(map(len, draw(room_of(7).state, [], None, 3, Random(1)).seating)) == [4, 3]


def test_level_points_are_told_apart_by_wins_then_rivals_then_score():
    def game(*lines):
        return GameRecord("breadcrumbs", tuple(Line(p, 1, score, points, won) for p, points, won, score in lines))

    games = [
        game(("p1", 55, False, 1), ("p2", 55, False, 2), ("p5", 55, True, 0)),
        game(("p3", 55, False, 0), ("p4", 100, True, 0)),
    ]
    rows = standings(room_of(7), games, 1).rows
    assert [(row.player, row.place) for row in rows] == [
        *(("p4", 1), ("p5", 2), ("p3", 3), ("p2", 4), ("p1", 5), ("p6", 6), ("p7", 6))
    ]
