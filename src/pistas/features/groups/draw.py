"""Who should sit with whom in the next round."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations, permutations
from math import ceil
from random import Random

from msgspec import Struct

from pistas.features.groups.records import GameRecord
from pistas.table.group.split import parties, with_teams
from pistas.table.state import Table

Party = list[str]

ONE_TABLE_AWAY = 2
"""Sitting one table from where the standings put you is as bad as meeting two people again. Further is far worse."""
PASSES = 3
FEWEST_FINALISTS = 4


class Draw(Struct):
    """`GET /tables/{code}/draw`: a proposal, which is the body of the move `split`."""

    seating: list[list[str]]
    final: bool


def draw(room: Table, games: Sequence[GameRecord], order: Sequence[str] | None, size: int, random: Random) -> Draw:
    """`order` is that of the standings, or None to draw by chance. Either way, few meet again."""
    together = _in_order(room, order, random)
    count = ceil(len(room.seats) / min(size, room.game.most_seats))
    while count > 1 and room.game.lacks(room.play, with_teams(room, room.seats[: len(room.seats) // count])):
        count -= 1
    tables = _fill(together, count)
    rounds = (game for game in games if game.round)
    met = Counter((one.player, other.player) for game in rounds for one, other in permutations(game.lines, 2))
    _part_old_company(tables, met, ONE_TABLE_AWAY if order else 0)
    return Draw([[player for party in table for player in party] for table in tables if table], final=False)


def final(room: Table, order: Sequence[str], random: Random) -> Draw:
    """The top third of the field, as far as one table holds them."""
    size = min(room.game.table_size, max(FEWEST_FINALISTS, len(room.seats) // 3))
    seated: list[str] = []
    for party in _in_order(room, order, random):
        if len(seated) < size and len(seated) + len(party) <= room.game.most_seats:
            seated += party
    return Draw([seated], final=True)


def _in_order(room: Table, order: Sequence[str] | None, random: Random) -> list[Party]:
    together, rank = parties(room), {player: at for at, player in enumerate(order or ())}
    random.shuffle(together)
    return sorted(together, key=lambda party: min(rank.get(player, len(rank)) for player in party))


def _fill(together: Sequence[Party], count: int) -> list[list[Party]]:
    """In order, and as evenly as those who share a device allow."""
    seats = sum(map(len, together))
    free = [(seats + count - 1 - at) // count for at in range(count)]
    tables: list[list[Party]] = [[] for _ in free]
    for party in sorted(together, key=len, reverse=True):
        at = next((at for at, left in enumerate(free) if left >= len(party)), free.index(max(free)))
        tables[at].append(party)
        free[at] -= len(party)
    return tables


def _part_old_company(tables: list[list[Party]], met: Counter[tuple[str, str]], pull: int) -> None:
    """Swaps two parties whenever that costs less."""
    home = {party[0]: at for at, table in enumerate(tables) for party in table}

    def cost(party: Party, at: int, instead_of: Party) -> int:
        company = (player for other in tables[at] if other is not instead_of for player in other)
        return sum(met[one, other] for other in company for one in party) + pull * (at - home[party[0]]) ** 2

    places = [(at, seat) for at, table in enumerate(tables) for seat in range(len(table))]
    for _ in range(PASSES if met else 0):
        for (here, mine), (there, theirs) in combinations(places, 2):
            one, other = tables[here][mine], tables[there][theirs]
            fits = here != there and len(one) == len(other)
            if fits and cost(one, there, other) + cost(other, here, one) < cost(one, here, one) + cost(
                other, there, other
            ):
                tables[here][mine], tables[there][theirs] = other, one
