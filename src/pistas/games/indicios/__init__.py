"""Indicios: two teams guess cards from as few of their ten clues as they can."""

from pistas.games.game import Game
from pistas.games.indicios import events, moves, rules, scoring, turns, view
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
    evolve=events.evolve,
    can=moves.can,
    why_not=moves.why_not,
    awaited=moves.awaited,
    silent=moves.silent,
    cue=moves.cue,
    is_guessing=lambda state, seat: seat in state.turn.guessers,
    finished=turns.finished,
    tally=scoring.tally,
    public=view.public,
    hands=view.hands,
)
