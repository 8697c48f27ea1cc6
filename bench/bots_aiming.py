"""Does it pay to know the cast? Run it with `python bench/bots.py aiming`.

Two made-up Cluegivers have the same clues, the same plan, and the same sense of how telling and how sly each clue is.
One also knows each bot's fields and temper. Both see the verdicts, as a person does.
"""

import statistics
from functools import reduce
from random import Random

import numpy as np
from bots_cases import clued_cards, heading, row

from pistas.bots.knowledge.guesser import Guesser
from pistas.bots.knowledge.index import index_of
from pistas.bots.knowledge.traits import LEVELS
from pistas.bots.strategies.breadcrumbs.short_clues import usable_notes
from pistas.games.breadcrumbs.state import MOST_CLUES
from pistas.language import LANGUAGES
from pistas.table.cast import CAST

ROUNDS = 100
# What the Cluegiver makes of being short of the target with clues in hand, where a hit is 1.
STILL_SHORT = 0.3


def chances(bot, strength, notes, telling, *, knows_cast):
    """What the Cluegiver expects of this bot, for each clue on its own."""
    numbers = np.array(list(notes))
    known = np.clip(np.array(LEVELS[strength].reach)[:, None] / (bot.index.notes.depth[numbers] + 1e-6) - 0.5, 0, 1)
    known = known[bot.traits.liking(numbers) + 1, range(len(notes))] if knows_cast else [0.25, 0.5, 0.25] @ known
    threshold = bot.threshold if knows_cast else LEVELS[strength].threshold
    return known * np.clip(telling + 1 - threshold, 0, 1) ** 4


def worth(expected, needed, *, last):
    counts = reduce(np.convolve, ([1 - chance, chance] for chance in expected), np.ones(1))
    return counts[needed : needed + 1].sum() + STILL_SHORT * (not last) * counts[:needed].sum()


def hits(bots, strength, card, target, *, knows_cast):
    """With the target met, it marks time with the card's vaguest clues."""
    index, given, vague = bots[0].index, [], iter(card.clues)
    notes = usable_notes(index, secret := index.find(card.answer))
    rankings = [Guesser(index).rank([text]) for text in notes.values()]
    telling = np.array([each.confidence * (each.guesses[0] == index.answers[secret]) for each in rankings])
    waiting = {bot: chances(bot, strength, notes, telling, knows_cast=knows_cast) for bot in bots}
    free = dict(enumerate(notes.values()))
    while waiting and target >= 0:
        last = len(given) == MOST_CLUES - 1
        best = max(free, key=lambda at: worth([expected[at] for expected in waiting.values()], target, last=last))
        given.append(free.pop(best) if target else next(vague))
        for bot in list(waiting):
            ranking = bot.rank(given)
            if last or ranking.confidence >= bot.threshold:
                target -= ranking.guesses[0] == index.answers[secret]
                del waiting[bot]
    return target == 0


def aiming():
    heading("Three bots", "Rounds", "Aims by the cast", "Does not")
    for strength in LEVELS:
        random, rounds = Random(0), []
        for index in map(index_of, LANGUAGES):
            for at, card in enumerate(random.sample(clued_cards(index.lang), ROUNDS)):
                bots = [Guesser(index, strength, f"{at} {seat}", CAST[(at + seat) % len(CAST)]) for seat in range(3)]
                round_ = bots, strength, card, random.randint(1, 2)
                rounds.append([hits(*round_, knows_cast=knows_cast) for knows_cast in (True, False)])
        row(strength, len(rounds), *map(statistics.fmean, zip(*rounds, strict=True)))
