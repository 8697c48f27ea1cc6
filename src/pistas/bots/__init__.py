"""Bots choose a move from a view."""

from pistas.bots.sight import Brain, Sight
from pistas.games.moves import Move


class _Resting:
    async def choose(self, sight: Sight) -> Move | None:
        return None

    async def close(self) -> None:
        pass


def make_brain(url: str | None = None, model: str | None = None) -> Brain:
    return _Resting()
