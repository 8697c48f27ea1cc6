"""Ways to find who stood out, for a game's awards."""

from collections import Counter
from collections.abc import Iterable, Iterator

from pistas.games.game import Award


def most_often(kind: str, players: Iterable[str], at_least: int) -> Iterator[Award]:
    """Goes to whoever is named most, and to nobody if two are level."""
    (best, count), (_, next_count), *_ = [*Counter(players).most_common(2), ("", 0), ("", 0)]
    if count >= at_least and count > next_count:
        yield Award(kind, best, count)
