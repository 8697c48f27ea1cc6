"""One decision in the making: the events so far, and the table that they would leave."""

from random import Random

from pistas.decks.card import Card
from pistas.games.events import Event
from pistas.games.game import Seat, Want
from pistas.refusal import Refusal
from pistas.table.events import Drew, TimersSet
from pistas.table.evolve import evolve
from pistas.table.scene import Scene
from pistas.table.shelf import pick
from pistas.table.state import Table


class Step:
    """The games know it as their `Context`. The table it began from is untouched, so a refusal just drops it."""

    __slots__ = ("events", "heard", "names", "now", "present", "random", "scene", "table", "text")

    def __init__(self, table: Table, scene: Scene, now: int, random: Random, heard: int | None = None) -> None:
        self.table = table
        self.scene = scene
        self.now = now
        self.random = random
        self.heard = now if heard is None else heard
        """When anyone was last known to be here."""
        self.present = scene.company(table).present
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
        return self.table.timers.get("clock")

    @property
    def by_turns(self) -> bool:
        return bool(self.table.options.pace)

    def emit(self, *events: Event) -> None:
        for event in events:
            self.table = evolve(self.table, event)
            self.events.append(event)

    def set_timer(self, name: str, after_ms: int) -> None:
        self.emit(TimersSet({name: self.now + after_ms}))

    def clear_timers(self, *names: str) -> None:
        if running := [name for name in names if name in self.table.timers]:
            self.emit(TimersSet(dict.fromkeys(running)))

    def player(self, player: str) -> Seat:
        if player not in self.table.players:
            raise Refusal("no_such_player")
        return self.table.players[player]

    def draw(self, want: Want) -> Card:
        table, scene = self.table, self.scene
        pool = scene.shelf.pool(want, table.options.categories, table.share)
        card = pick(pool, table.dealt, scene.seen, self.random)
        # A bot's need for clues is no reason to reshuffle a deck that still has answers for people.
        if card is None and (not pool or want != table.game.wants(table.play)):
            pool = scene.builtin.pool(want, (), table.share)
            card = pick(pool, table.dealt, scene.seen, self.random)
        spent = card is None
        card = card or self.random.choice([other for other in pool if other.answer != table.last_dealt] or pool)
        self.emit(Drew(card.answer, reshuffled=spent))
        return card
