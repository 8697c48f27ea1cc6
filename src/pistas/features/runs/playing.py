"""One person at one run: dealing its cards, and saving their moves."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass
from random import Random

from msgspec.structs import asdict, replace

from pistas.features.daily import queries as daily
from pistas.features.daily import solo
from pistas.features.daily.days import Calendar
from pistas.features.runs import queries, rules
from pistas.features.runs.messages import AnyRunMove, RunGiveUp, RunGuess, RunNextClue, RunView
from pistas.features.runs.rules import Run
from pistas.games.game import DealtCard
from pistas.refusal import Refusal
from pistas.runtime import Runtime
from pistas.store.database import Conflict

DAILY_CARDS_AVOIDED = 60


@dataclass(frozen=True)
class Runner:
    runtime: Runtime
    owner: str | None
    id: str
    lang: str

    async def look(self) -> RunView:
        # The dictionary loads while the first clue is being read.
        self.runtime.load_judge(self.lang)
        return await self._view((await queries.run(self.runtime.db, self.owner, self.id))[0])

    async def move(self, made: AnyRunMove) -> RunView:
        db = self.runtime.db
        if self.owner is None:
            raise Refusal("no_key")
        await asyncio.shield(self.runtime.load_judge(self.lang))
        # A conflict means that another move was saved, and a card has room for only so many.
        while True:
            before, moves = await queries.run(db, self.owner, self.id)
            after = await self._decide(before, made) if made.card == before.card else before
            with suppress(Conflict):
                if after != before:
                    await queries.save(db, self.owner, self.id, self.lang, after, moves + 1, self.runtime.clock.wall())
                return await self._view(after)

    async def _decide(self, run: Run, made: AnyRunMove) -> Run:
        match made:
            case RunGuess():
                return rules.with_play(run, solo.guess(run.play, await self._card_of(run), made.text, self.lang))
            case RunNextClue():
                return rules.with_play(run, solo.next_clue(run.play, made.shown, run.most_clues))
            case RunGiveUp():
                return rules.with_play(run, solo.give_up(run.play))
        after = rules.next_card(run)
        return after if await self._card(after.card) else replace(run, cleared=True)

    async def _card_of(self, run: Run) -> DealtCard:
        card = await self._card(run.card)
        if card is None:
            raise Refusal("deck_empty")
        return card

    async def _card(self, number: int) -> DealtCard | None:
        """Whoever gets there first deals it. None if the deck is spent."""
        db = self.runtime.db
        if card := await queries.card(db, self.id, number):
            return card
        since = Calendar(self.runtime.clock.wall()).today - DAILY_CARDS_AVOIDED
        seen = {
            *await queries.answers_seen(db, self.owner, self.lang),
            *await daily.answers_since(db, self.lang, since),
        }
        in_run = await queries.answers_in(db, self.id)
        if card := rules.draw(self.runtime.builtin_cards(self.lang), number, in_run, seen, Random()):
            await queries.deal(db, self.id, number, card)
        return await queries.card(db, self.id, number)

    async def _view(self, run: Run) -> RunView:
        return RunView(
            **asdict(solo.view(run.play, await self._card_of(run), run.most_clues)),
            id=self.id,
            lang=self.lang,
            card=run.card,
            level=run.level,
            lives=run.lives,
            total=run.points,
            solved=run.solved,
            over=run.over,
            best=await queries.best(self.runtime.db, self.owner, self.lang, self.id),
            rivals=await queries.rivals(self.runtime.db, self.owner, self.id),
        )
