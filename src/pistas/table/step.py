"""One decision in the making: the events so far, and the table that they would leave."""

from collections.abc import Iterable
from random import Random

from pistas.games.events import Event
from pistas.games.game import DealtCard, Played, Seat, Want
from pistas.refusal import Refusal
from pistas.table.context import TableContext
from pistas.table.dealer import as_dealt, choice_of, pick
from pistas.table.events import CardEnded, Drew, TimersSet
from pistas.table.evolve import evolve
from pistas.table.state import Table
from pistas.table.timers import CLOCK, Timer, by_name


class Step:
    """The games know it as their `Context`. The table it began from is untouched, so a refusal just drops it."""

    __slots__ = ("context", "events", "heard", "names", "now", "present", "random", "table", "text")

    def __init__(self, table: Table, context: TableContext, now: int, random: Random, heard: int | None = None) -> None:
        self.table = table
        self.context = context
        self.now = now
        self.random = random
        self.heard = now if heard is None else heard
        """When anyone was last known to be here."""
        self.present = context.roster(table).present
        self.events: list[Event] = []
        self.names: dict[str, str] = {}
        """Names given in this step. They and `text`, a line of chat, are stored apart from the events."""
        self.text = ""

    @property
    def lang(self) -> str:
        return self.table.lang

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self.table.seats

    @property
    def deadline(self) -> int | None:
        return self.table.timers.get(CLOCK)

    def emit(self, *events: Event) -> None:
        for event in events:
            self.table = evolve(self.table, event)
            self.events.append(event)

    def set_timer(self, timer: Timer, after_ms: int) -> None:
        self.emit(TimersSet(by_name({timer: self.now + after_ms})))

    def put_off(self, timers: Iterable[Timer], ms: int) -> None:
        if later := {timer: self.table.timers[timer] + ms for timer in timers}:
            self.emit(TimersSet({**by_name(later)}))

    def clear_timers(self, *timers: Timer) -> None:
        if running := [timer for timer in timers if timer in self.table.timers]:
            self.emit(TimersSet(by_name(dict.fromkeys(running))))

    def player(self, player: str) -> Seat:
        if player not in self.table.players:
            raise Refusal("no_such_player")
        return self.table.players[player]

    def draw(self, want: Want, instead: Played | None = None) -> DealtCard:
        self.end_card(instead)
        table, context = self.table, self.context
        dealer, choice = context.dealer, choice_of(table.options, want)
        pool = dealer.pool(choice).cards
        card = pick(pool, table.dealt, context.seen, self.random, table.share)
        # A bot's need for clues is no reason to reshuffle a deck that still has answers for people.
        if card is None and (not pool or (want != table.game.wants(table.play) and not dealer.builtin)):
            dealer = context.builtin
            pool = dealer.pool(choice._replace(categories=(), level="any")).cards
            card = pick(pool, table.dealt, context.seen, self.random)
        spent = card is None
        card = card or self.random.choice([other for other in pool if other.answer != table.last_dealt] or pool)
        self.emit(Drew(card.answer, spent, card.id if dealer.builtin else ""))
        return as_dealt(card, table.options.region)

    def end_card(self, played: Played | None = None) -> None:
        table = self.table
        if table.play.deal:
            played = played or table.game.played(table.play, table.seats)
            up = sum(table.thumbs.values())
            self.emit(CardEnded(table.last_dealt, played, table.card_id, up, len(table.thumbs) - up))
