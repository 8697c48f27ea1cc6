"""What one game does to its players' ratings, by openskill's Plackett-Luce model."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from statistics import fmean

from msgspec import Struct
from openskill.models import PlackettLuce

from pistas.runtime.keys import digest

WORTH_OF_A_REPEAT = 0.5
"""Each game against a rival counts this much of the one before, so that all of them together are worth two."""

_model = PlackettLuce()


class Skill(Struct, frozen=True):
    mu: float
    sigma: float
    games: int = 0


NEWCOMER = Skill(_model.mu, _model.sigma)


class Entrant(Struct, frozen=True, kw_only=True):
    """Someone who began the game."""

    seat: str
    place: int
    team: str | None = None
    quit: bool = False
    owner: str | None = None
    network: str | None = None
    skill: Skill = NEWCOMER
    met: Mapping[str, int] = {}
    """How many rated games they have had against each of the `marks` of their rivals."""

    @property
    def side(self) -> str:
        """A quitter is a side alone, in last place, whatever became of their team."""
        return self.seat if self.quit else self.team or self.seat


def points(skill: Skill) -> int:
    """The skill that the model is all but sure of, on a scale where a newcomer has 1000."""
    return round(1000 + 40 * (skill.mu - 3 * skill.sigma))


def rivals(entrant: Entrant, entrants: Sequence[Entrant]) -> list[Entrant]:
    return [other for other in entrants if other.side != entrant.side]


def marks(entrant: Entrant, rival: Entrant) -> set[str]:
    """All by which `entrant` would know this rival again. A key costs nothing to change, so the address counts too."""
    found = {rival.network or "no address", rival.owner, "own address" if rival.network == entrant.network else None}
    return {digest(mark)[:16] for mark in found if mark}


def rate(entrants: Sequence[Entrant]) -> dict[str, Skill]:
    """Each seat's new skill, or nothing if there was no contest."""
    by_side: defaultdict[str, list[Entrant]] = defaultdict(list)
    for entrant in entrants:
        by_side[entrant.side].append(entrant)
    sides = list(by_side.values())
    if len(sides) < 2:
        return {}
    # The model adds up a team's skills, but a third guesser does not make a team half as good again.
    size = max(map(len, sides))
    teams = [[_model.rating(skill.mu, skill.sigma) for skill in _padded(side, size)] for side in sides]
    rated = _model.rate(teams, ranks=[side[0].place for side in sides])
    return {
        entrant.seat: _earned(entrant, rivals(entrant, entrants), Skill(rating.mu, rating.sigma))
        for side, team in zip(sides, rated, strict=True)
        for entrant, rating in zip(side, team, strict=False)
    }


def _earned(entrant: Entrant, against: list[Entrant], in_full: Skill) -> Skill:
    """A gain is worth what the beaten rivals are, and a loss what the others are. Beating nobody gains nothing.

    Points rise as sigma falls, which any game makes it do. So sigma is held back as much as mu is.
    """
    before = entrant.skill
    gains = points(in_full) > points(before)
    deciding = [rival for rival in against if (rival.place > entrant.place) == gains]
    share = fmean([WORTH_OF_A_REPEAT ** _times_met(entrant, rival) for rival in deciding] or [0])
    mu, sigma = before.mu + share * (in_full.mu - before.mu), before.sigma + share * (in_full.sigma - before.sigma)
    return Skill(mu, sigma, before.games + 1)


def _times_met(entrant: Entrant, rival: Entrant) -> int:
    return max(entrant.met.get(mark, 0) for mark in marks(entrant, rival))


def _padded(side: list[Entrant], size: int) -> list[Skill]:
    skills = [entrant.skill for entrant in side]
    average = Skill(fmean(skill.mu for skill in skills), fmean(skill.sigma for skill in skills))
    return skills + [average] * (size - len(skills))
