"""Which team reads next, and when the game is over."""

from collections.abc import Sequence
from random import Random

from pistas.games.events import Event
from pistas.games.game import NO_BOTS, Context, Events, Plan, Played, Seat, Team, Want, clock
from pistas.games.indicios.events import ClueShown, Dealt, Rolled
from pistas.games.indicios.roles import cast
from pistas.games.indicios.state import TEAMS, State

POINTS_PER_CARD = 5
"""What a team makes on the average card, reading or guessing. A card takes about a minute."""


def lacks(state: State, seats: Sequence[Seat]) -> str | None:
    if state.options.spoken and any(seat.bot for seat in seats):
        return NO_BOTS
    return None if {seat.team for seat in seats}.issuperset(TEAMS) else "empty_team"


def wants(state: State) -> Want:
    return "either" if state.options.spoken else "clues"


def plan(state: State, seats: Sequence[Seat]) -> Plan:
    cards = state.options.goal // POINTS_PER_CARD
    return Plan(minutes=cards, cards=cards)


def finished(state: State, seats: Sequence[Seat]) -> bool:
    low, high = sorted(state.scores.values())
    return high >= state.options.goal and high > low


def deal(state: State, context: Context) -> Events:
    """The lower roll reads first. After that the teams change roles on every card."""
    if state.deal:
        return _card(state, state.turn.guessing, context)
    dice = _roll(context.random)
    return [Rolled(dice), *_card(state, min(TEAMS, key=lambda team: dice[team]), context)]


def deal_again(state: State, context: Context, instead: Played) -> Events:
    return _card(state, state.turn.reading, context, instead)


def open_card(state: State, context: Context) -> list[Event]:
    return [ClueShown(), clock(context, state.options.clock or state.options.pace)]


def _card(state: State, reading: Team, context: Context, instead: Played | None = None) -> Events:
    dealt = Dealt(reading, cast(state, reading, context), context.draw(wants(state), instead), again=bool(instead))
    if state.options.pace:
        return [dealt, clock(context, state.options.pace)]
    return [dealt, *open_card(state, context)]


def _roll(random: Random) -> dict[str, int]:
    while True:
        dice: dict[str, int] = {team: random.randint(1, 6) for team in TEAMS}
        if dice["yellow"] != dice["blue"]:
            return dice
