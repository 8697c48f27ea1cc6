"""A table played through the pure rules alone, with a clock that the test moves. Players go by their names."""

import json
from contextlib import contextmanager
from random import Random

import msgspec
import pytest

from pistas.cards import Card, Deck
from pistas.refusal import Refusal
from pistas.table.codec import AnyMove
from pistas.table.context import TableContext
from pistas.table.dealer import Dealer
from pistas.table.rules import decide, flow
from pistas.table.state import Table
from pistas.table.step import Step
from pistas.table.views.updates import Updates


def card(answer, *accept, category=""):
    return Card(answer, accept, category, tuple(f"{answer[::-1]} hint {n}" for n in range(1, 11)))


@contextmanager
def refusal(code):
    with pytest.raises(Refusal) as refused:
        yield
    assert refused.value.code == code


class Evening:
    def __init__(self, game, host, *guests, cards, lang="es", seed=1, quick=False, start=True, **options):
        self.state, self.log, self.names, self.away = Table(), [], {}, set()
        self.now = self.heard = 1_000_000
        self.random = Random(seed)
        self.dealer = Dealer(Deck(tuple(cards)), "Test deck")
        self.builtin = Dealer(Deck((card("Repuesto"),)), builtin=lang)
        self.apply(lambda step: decide.open_table(step, game, lang, options, None, host, quick=quick))
        for guest in guests:
            self.join(guest)
        if start:
            self.move(host, "start")

    @property
    def context(self):
        here = frozenset(self.names) - self.away
        return TableContext(code="TABLE", names=self.names, present=here, dealer=self.dealer, builtin=self.builtin)

    def apply(self, decision):
        step = Step(self.state, self.context, self.now, self.random, self.heard)
        result = decision(step)
        self.state, self.names = step.table, {**self.names, **step.names}
        if step.events:
            self.log.append(step.events)
        return result

    def id(self, name):
        return next((seat for seat, known in reversed(self.names.items()) if known == name), name)

    def named(self, seats):
        return [self.names.get(seat, seat) for seat in seats]

    # Doing

    def join(self, name):
        self.apply(lambda step: decide.join(step, name))
        return self

    def rejoin(self, name):
        self.apply(lambda step: decide.join(step, name, self.id(name)))
        self.away.discard(self.id(name))
        return self

    def claim(self, name):
        return self.apply(lambda step: decide.claim(step, self.id(name)))

    def move(self, who, kind, /, **fields):
        """A shared seat moves through its device, and a bot by its own door."""
        fields = {key: self.id(v) if key in ("player", "replace", "via") else v for key, v in fields.items()}
        seat = self.state.players.get(self.id(who))
        body = {"id": "m", "prompt": self.state.prompt, "type": kind, **fields}
        if seat and seat.via:
            body["as"] = seat.id
        move = msgspec.convert(body, AnyMove)
        if seat and seat.bot:
            self.apply(lambda step: decide.move_by_bot(step, seat.id, move))
        else:
            self.apply(lambda step: decide.move_by_person(step, (seat and seat.via) or self.id(who), move))
        return self

    def clue(self, who, text):
        return self.move(who, "clue", text=text)

    def guess(self, who, text):
        return self.move(who, "guess", text=text)

    def each(self, kind, *names, **fields):
        for name in names:
            self.move(name, kind, **fields)
        return self

    def next_round(self):
        while self.phase == "reveal":
            self.move(self.awaited[0], "continue")
        return self

    def after(self, seconds):
        """Each timer rings at its own time."""
        end = self.now + round(seconds * 1000)
        while self.now < end:
            rings = [self.state.rings_at(name) for name in self.state.timers]
            self.now = self.heard = min([end, *(ring for ring in rings if ring > self.now)])
            self.apply(flow.tick)
        return self

    def drop(self, *names):
        self.away |= {self.id(name) for name in names}
        self.apply(flow.tick)
        return self

    def back(self, *names):
        self.away -= {self.id(name) for name in names}
        self.apply(flow.tick)
        return self

    # Looking

    def sent_to(self, name=None):
        return Updates(self.state, self.context).of(name and self.id(name), len(self.log), self.now)

    def update(self, name=None):
        return json.loads(self.sent_to(name))

    def you(self, name):
        seat = self.state.players.get(self.id(name))
        if seat and seat.via:
            return next(other for other in self.update(seat.via)["others"] if other["id"] == seat.id)
        return self.update(name)["you"]

    def can(self, name):
        return self.you(name)["can"]

    @property
    def table(self):
        return self.update()["table"]

    @property
    def phase(self):
        return self.table["phase"]

    @property
    def reveal(self):
        return self.table["reveal"]

    @property
    def scores(self):
        scores = self.table["scores"]
        return dict(zip(self.named(scores), scores.values(), strict=True))

    @property
    def awaited(self):
        return self.named(self.table["awaited"])

    @property
    def winners(self):
        return self.named(self.table["winners"])

    @property
    def players(self):
        return [player["name"] for player in self.table["players"]]

    @property
    def seconds_left(self):
        return (self.table["deadline"] - self.now) / 1000

    def role(self, role):
        return self.names.get(self.table.get(role))


class _Loaded(Random):
    """Chance that a test has fixed: the next whole numbers drawn."""

    numbers = ()

    def randint(self, low, high):
        if not self.numbers:
            return super().randint(low, high)
        number, *self.numbers = self.numbers
        assert low <= number <= high
        return number


def _begin(evening, numbers, start):
    evening.random = _Loaded(1)
    evening.random.numbers = numbers
    return evening.move(evening.players[0], "start") if start else evening


def breadcrumbs(*names, secret="faro", target=1, cards=None, start=True, **options):
    """The first name is the host and the first Cluegiver."""
    return _begin(
        Evening("breadcrumbs", *names, cards=cards or [card(secret)], start=False, **options), [target], start
    )


def indicios(*names, secret="faro", dice=(1, 6), cards=None, start=True, **options):
    """The names alternate yellow and blue, and yellow reads first."""
    return _begin(Evening("indicios", *names, cards=cards or [card(secret)], start=False, **options), dice, start)
