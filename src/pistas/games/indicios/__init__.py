"""Indicios: two teams guess cards from as few of their ten clues as they can."""

from pistas.games.game import Game
from pistas.games.indicios import events, moves, record, rules, turns, view
from pistas.games.indicios.state import TEAMS, IndiciosOptions, State

INDICIOS: Game[State] = Game(
    name="indicios",
    options=IndiciosOptions,
    moves=moves.MOVES,
    motions=("appeal", "void"),
    events=events.EVENTS,
    views=(view.IndiciosView, view.IndiciosHand),
    teams=TEAMS,
    most_seats=120,
    good_company=2,
    short_options={"goal": 50},
    new=State,
    plan=turns.plan,
    lacks=turns.lacks,
    wants=turns.wants,
    deal=turns.deal,
    decide=rules.decide,
    expire=rules.expire,
    follow=rules.follow,
    carry=rules.carry,
    motions_due=rules.motions_due,
    evolve=events.evolve,
    can=moves.can,
    why_not=moves.why_not,
    awaited=moves.awaited,
    silent=moves.silent,
    cue=moves.cue,
    is_guessing=lambda state, seat: seat in state.turn.guessers,
    dealt_in=lambda state: {*state.turn.guessers, *state.turn.roles.readers},
    finished=turns.finished,
    tally=record.tally,
    played=record.played,
    written=record.written,
    replayed=view.replayed,
    public=view.public,
    hands=view.hands,
)
