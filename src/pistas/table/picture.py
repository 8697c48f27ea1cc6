"""A table at one moment, as the bytes that each device is sent. Only views are ever encoded."""

from functools import lru_cache
from typing import Any, cast

from pistas.games.game import Hand
from pistas.table import view
from pistas.table.abilities import abilities
from pistas.table.codec import encode
from pistas.table.scene import Scene
from pistas.table.state import Table
from pistas.table.view import You


class Picture:
    """An update is `head`, which is encoded once for the whole table, and then the device's own part."""

    __slots__ = ("_game", "_hands", "_no_hand", "_public", "can", "own", "scene", "table")
    _game: bytes
    _hands: dict[str, bytes]
    _no_hand: bytes

    def __init__(self, table: Table, scene: Scene, earlier: "Picture | None" = None) -> None:
        """Whatever has not changed since the `earlier` picture is not encoded again."""
        self.table, self.scene = table, scene
        play, company = table.play, scene.company(table)
        if earlier and earlier.table.play is play and earlier.table.seats is table.seats:
            self._game, self._hands, self._no_hand = earlier._game, earlier._hands, earlier._no_hand
        else:
            game = table.game
            own, rest = game.hands(play)
            self._game = encode(game.public(play, table.seats))[1:]
            self._hands = {player: encode(hand)[1:] for player, hand in own.items()}
            self._no_hand = encode(rest)[1:]
        public = view.public(table, scene)
        public.players = cast(Any, company.encoded)
        self._public = encode(public)[:-1]
        self.can = abilities(table, scene)

        hand, no_hand = self._hands.get, self._no_hand
        self.own: dict[str | None, bytes] = {
            player: _opening(player, can) + hand(player, no_hand) for player, can in self.can.items()
        }
        """For each device that is or was here, and for a screen."""
        for device, seats in company.shared.items():
            self.own[device] += b',"others":[%b]' % b",".join([self.own[seat] for seat in seats])
        for player, departure in table.former.items():
            self.own[player] = _gone(player, departure.how)
        self.own[None] = b"null"

    def head(self, seq: int, now: int) -> bytes:
        return b'{"seq":%d,"now":%d,"table":%b,%b,"you":' % (seq, now, self._public, self._game)

    def update(self, seq: int, now: int, device: str | None, tail: bytes = b"}") -> bytes:
        return b"".join((self.head(seq, now), self.own[device], tail))


@lru_cache(maxsize=4096)
def _opening(player: str, can: tuple[str, ...]) -> bytes:
    return encode(You(player, can))[:-1] + b","


@lru_cache(maxsize=1024)
def _gone(player: str, how: str) -> bytes:
    return b'%b%b,"gone":%b' % (_opening(player, ()), encode(Hand(None, None))[1:], encode(how))
