"""Breadcrumbs: lay a trail of clues that exactly the target number of Guessers can follow."""

from pistas.games.breadcrumbs import events, moves, record, rules, turns, view
from pistas.games.breadcrumbs.state import BreadcrumbsOptions, State
from pistas.games.game import Game

BREADCRUMBS: Game[State] = Game(
    name="breadcrumbs",
    options=BreadcrumbsOptions,
    moves=moves.MOVES,
    motions=("appeal", "challenge"),
    events=events.EVENTS,
    views=(view.BreadcrumbsView, view.BreadcrumbsHand),
    teams=(),
    most_seats=turns.MOST_PLAYERS,
    good_company=4,
    short_options={},
    new=State,
    plan=turns.plan,
    lacks=turns.lacks,
    wants=lambda state: "answer",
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
    silent=moves.awaited,
    cue=moves.cue,
    is_guessing=lambda state, seat: False,
    dealt_in=lambda state: (state.round.cluegiver, *state.round.guessers),
    finished=turns.finished,
    tally=record.tally,
    played=record.played,
    written=record.written,
    replayed=view.replayed,
    public=view.public,
    hands=view.hands,
)
