"""Who reads and who answers, and who takes over when they cannot."""

from collections.abc import Sequence

from pistas.games.game import Context, Seat, Team
from pistas.games.indicios.state import Roles, State, other

MOST_WITHOUT_CAPTAIN = 4


def cast(state: State, reading: Team, context: Context) -> Roles:
    """The reader and the captain each rotate within their team."""
    turns = (*state.past[-1:], state.turn)
    last = next((turn.roles for turn in turns if turn.reading == reading), Roles())
    guessers = _members(context, other(reading))
    captain = _next(guessers, last.captain, context) if _has_captain(state, guessers) else None
    readers = _members(context, reading)
    return _roles(_next(readers, last.reader, context), readers, guessers, captain, opened=not state.options.pace)


def recast(state: State, context: Context, opener: str | None = None) -> Roles | None:
    """The roles once leavers and absentees have handed over; None if nobody is left to play the card out."""
    turn, roles = state.turn, state.turn.roles
    guessers = [seat for seat in _members(context, turn.guessing) if seat.id in roles.guessers]
    readers = [seat for seat in _members(context, turn.reading) if seat.id in roles.readers]
    if not guessers or (state.options.spoken and not readers):
        return None
    reader, captain = roles.reader, None
    # A typed card needs nothing of its reader, so there only a leaver is replaced.
    if readers and reader not in (_fit(readers, context) if state.options.spoken else [seat.id for seat in readers]):
        reader = _next(readers, reader, context)
    if roles.captain or _has_captain(state, guessers):
        captain = opener or roles.captain
        if captain not in _fit(guessers, context):
            captain = _next(guessers, captain, context)
    return _roles(reader, readers, guessers, captain, opened=bool(turn.shown or opener))


def _roles(
    reader: str, readers: Sequence[Seat], guessers: Sequence[Seat], captain: str | None, *, opened: bool
) -> Roles:
    """A bot never spends a person's answers, and any person of the team may open its card."""
    people = tuple(seat.id for seat in guessers if not seat.bot)
    answering = (captain,) if captain and (opened or not people) else people
    return Roles(reader, tuple(seat.id for seat in guessers), captain, answering, tuple(seat.id for seat in readers))


def _has_captain(state: State, guessers: Sequence[Seat]) -> bool:
    if state.options.spoken:
        return False
    if state.options.public or all(seat.bot for seat in guessers):
        return True
    chosen = state.options.captains
    return len(guessers) > MOST_WITHOUT_CAPTAIN if chosen is None else chosen


def _members(context: Context, team: Team) -> list[Seat]:
    return [seat for seat in context.seats if seat.team == team]


def _fit(members: Sequence[Seat], context: Context) -> list[str]:
    """People who are here, or else people, or else bots."""
    people = [seat.id for seat in members if not seat.bot]
    return [person for person in people if person in context.present] or people or [s.id for s in members]


def _next(members: Sequence[Seat], last: str | None, context: Context) -> str:
    order = [seat.id for seat in members]
    after = order.index(last) + 1 if last is not None and last in order else 0
    fit = _fit(members, context)
    return next(player for player in order[after:] + order[:after] if player in fit)
