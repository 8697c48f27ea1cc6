"""Who gives the clues next, and when the game is over."""

from collections.abc import Sequence

from pistas.games.breadcrumbs.events import Dealt
from pistas.games.breadcrumbs.state import State
from pistas.games.game import Context, Events, Plan, Seat, clock, ids

FEWEST_PLAYERS = 3
MOST_PLAYERS = 8
BOX_GOAL = 10
BOX_ROUNDS = 7
MINUTES_PER_ROUND = 4


def lacks(state: State, seats: Sequence[Seat]) -> str | None:
    return "too_few" if len(seats) < FEWEST_PLAYERS else None


def plan(state: State, seats: Sequence[Seat]) -> Plan:
    players = min(max(len(seats), FEWEST_PLAYERS), MOST_PLAYERS)
    rounds = BOX_ROUNDS if state.options.variant == "box" else players * _turns_each(players)
    return Plan(minutes=rounds * MINUTES_PER_ROUND, cards=rounds)


def to_come(state: State, seats: Sequence[Seat]) -> Sequence[str]:
    """The Cluegivers still to come. Leavers are passed over, and late joiners get a turn at the end."""
    players = ids(seats)
    if not state.deal:
        return players * _turns_each(len(players))
    if state.scores.keys() == set(players):
        return state.queue
    queued = [player for player in state.queue if player in players]
    return queued + [player for player in players if player not in state.scores]


def finished(state: State, seats: Sequence[Seat]) -> bool:
    if state.options.variant == "box":
        return any(state.scores.get(seat.id, 0) >= BOX_GOAL for seat in seats)
    return not to_come(state, seats)


def deal(state: State, context: Context) -> Events:
    players = ids(context.seats)
    # Only the box variant outlasts its queue, and then it goes round the table again.
    cluegiver, *queue = to_come(state, context.seats) or players
    queue += [leaver for leaver in state.queue if leaver not in players]
    guessers = tuple(player for player in players if player != cluegiver)
    # With no race to be first, the order of the guesses would only tell who had the phone.
    no_race = state.options.pace or any(seat.via for seat in context.seats)
    # A bot lays its trail with the card's own clues.
    card = context.draw("clues" if context.seats[players.index(cluegiver)].bot else "answer")
    dealt = Dealt(
        cluegiver=cluegiver,
        guessers=guessers,
        queue=tuple(queue),
        answer=card.answer,
        accept=card.accept,
        reject=card.reject,
        target=context.random.randint(1, len(guessers) - 1),
        ranking="clue" if no_race else state.options.ranking,
    )
    return [dealt, clock(context, step_seconds(state))]


def step_seconds(state: State) -> int:
    return state.options.pace or state.options.clock


def _turns_each(players: int) -> int:
    return 2 if players == FEWEST_PLAYERS else 1
