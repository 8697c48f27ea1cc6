"""The rules of each game. Pure: time, chance and the next card are passed in."""

from typing import Any

from pistas.games.breadcrumbs import BREADCRUMBS
from pistas.games.game import Game
from pistas.games.indicios import INDICIOS

GAMES: dict[str, Game[Any]] = {
    BREADCRUMBS.name: BREADCRUMBS,
    INDICIOS.name: INDICIOS,
}
