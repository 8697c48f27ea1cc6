"""Events and moves as JSON, for every game at once."""

import operator
from collections.abc import Iterable, Sequence
from functools import reduce
from types import GenericAlias
from typing import Any

import msgspec

from pistas.games import GAMES
from pistas.games.events import Event
from pistas.games.moves import Move
from pistas.table.events import EVENTS
from pistas.table.moves import MOVES


def union(types: Iterable[type]) -> Any:
    return reduce(operator.or_, dict.fromkeys(types))


AnyMove = union([*MOVES, *(move for game in GAMES.values() for move in game.moves)])
AnyEvent = union([*EVENTS, *(event for game in GAMES.values() for event in game.events)])

DAMAGE = (ValueError, LookupError, TypeError, AttributeError, AssertionError, RecursionError)
"""What reading a log can raise when it is damaged, or from a newer release."""

encode = msgspec.json.Encoder().encode
move_decoder: msgspec.json.Decoder[Move] = msgspec.json.Decoder(AnyMove)
event_decoder: msgspec.json.Decoder[Sequence[Event]] = msgspec.json.Decoder(GenericAlias(list, AnyEvent))
