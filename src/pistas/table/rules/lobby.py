"""Choosing a game, starting it and ending it."""

from typing import Any

import msgspec
from msgspec.structs import asdict, replace

from pistas.games import GAMES
from pistas.games.game import Options
from pistas.language import LANGUAGES, is_rude_name
from pistas.refusal import Refusal
from pistas.table import events as e
from pistas.table.builtin_decks import deck_ids
from pistas.table.context import TableContext
from pistas.table.dealer import choice_of
from pistas.table.group.events import Reseated
from pistas.table.rules import ranking
from pistas.table.rules.seating import deal_teams, names_in_use, public_seats, smaller_team, unseat
from pistas.table.state import Ending, Table
from pistas.table.step import Step
from pistas.table.timers import START

CHOSEN_CATEGORY_BYTES = 4000
"""They are in every update."""


def check_choice(kind: str, lang: str) -> None:
    if kind not in GAMES:
        raise Refusal("bad_request", f"`game` must be one of: {', '.join(GAMES)}.")
    if lang not in LANGUAGES:
        raise Refusal("bad_request", f"`lang` must be one of: {', '.join(LANGUAGES)}.")


def configure(step: Step, kind: str, lang: str, changes: dict[str, Any], deck: str | None) -> None:
    check_choice(kind, lang)
    table = step.table
    kept = asdict(table.options) if kind == table.kind else _carried_over(table.options)
    if (lang, deck) != (table.lang, table.deck):
        kept["categories"] = ()
    try:
        options = msgspec.convert({**kept, **changes}, GAMES[kind].options)
    except msgspec.ValidationError as error:
        raise Refusal("bad_options", f"{error}.") from None
    if len(msgspec.json.encode(options.categories)) > CHOSEN_CATEGORY_BYTES:
        raise Refusal("bad_options", f"The categories' names may come to {CHOSEN_CATEGORY_BYTES} bytes.")
    if options.public:
        _check_public(step, lang, options, deck, public_seats(GAMES[kind]))
    step.emit(e.Configured(kind, lang, asdict(options), deck))
    if table.groups and table.group:
        step.emit(Reseated(table.groups))
    if kind != table.kind:
        deal_teams(step, list(step.seats))


def obstacle(table: Table, context: TableContext) -> str | None:
    """The refusal code that Start would get."""
    game = table.game
    if len(table.seats) > game.most_seats:
        return "too_many"
    return deck_lacks(table, context) or game.lacks(table.play, table.seats)


def deck_lacks(table: Table, context: TableContext) -> str | None:
    if context.dealer.pool(choice_of(table.options, table.game.wants(table.play))).cards:
        return None
    return "deck_has_no_clues" if context.dealer.pool(choice_of(table.options, "answer")).cards else "deck_empty"


def start(step: Step) -> None:
    step.clear_timers(START)
    step.emit(e.GameStarted(f"{step.random.getrandbits(96):024x}"))
    step.emit(*step.table.game.deal(step.table.play, step))


def end(step: Step, ending: Ending) -> None:
    table = step.table
    ranks = ranking.rank(table)
    step.end_card()
    step.clear_timers(*(timer for timer in table.timers if timer.stops_with_the_game))
    step.emit(e.GameEnded(ending, ranking.winners(table, ranks, ending), ranks))


def rematch(step: Step) -> None:
    table = step.table
    for seat in table.bots:
        if table.quick or seat.id in table.former:
            unseat(step, seat.id, "removed")
    configure(step, table.kind, table.lang, {}, table.deck)
    if table.quick:
        deal_teams(step, list(step.seats))


def set_playing(step: Step, player: str, *, playing: bool) -> None:
    seat = step.player(player)
    if seat.playing != playing:
        team = smaller_team(step.table) if playing else None
        step.emit(e.SeatChanged(replace(seat, playing=playing, team=team)))


def _carried_over(options: Options) -> dict[str, Any]:
    """To another game: the options that all games have, less a clock that was left at this game's own default."""
    kept = {name: getattr(options, name) for name in Options.__struct_fields__}
    if options.clock == type(options)().clock:
        del kept["clock"]
    return kept


def _check_public(step: Step, lang: str, options: Options, deck: str | None, most: int) -> None:
    table = step.table
    if table.group or table.tie:
        raise Refusal("bad_options", "A group's tables are private.")
    if deck not in (None, *deck_ids(lang)) or not options.clock:
        raise Refusal("bad_options", "A public table needs a clock and a built-in deck.")
    if len(table.people) > most or any(seat.via or not seat.playing for seat in table.players.values()):
        raise Refusal("bad_options", f"A public table has at most {most} people, each playing on a device.")
    if any(is_rude_name(name, lang) for name in names_in_use(step)):
        raise Refusal("name_rude")
