"""How often a bot Cluegiver hits its target. Run it with `python bench/bots.py cluegiving`."""

import statistics
from collections import defaultdict
from itertools import permutations, product
from random import Random

import numpy as np
from bots_cases import clued_cards, heading, row

from pistas.bots.knowledge.guesser import Guesser
from pistas.bots.knowledge.index import index_of
from pistas.bots.knowledge.traits import LEVELS
from pistas.bots.strategies.breadcrumbs.cluegiver import pick
from pistas.bots.strategies.breadcrumbs.short_clues import short_clues
from pistas.bots.strategies.breadcrumbs.simulation import Profile, Reactions, reactions
from pistas.cards.card import Card
from pistas.language import LANGUAGES
from pistas.table.cast import CAST

ROUNDS = 50
TABLES = (2, 3, 4, 6)


def bots_at_table(index, card, size, random):
    """Bots of mixed strengths and characters, with luck that the Cluegiver cannot see."""
    kinds = [Profile(random.choice(list(LEVELS)), character) for character in random.sample(CAST, size)]
    guessers = [Guesser(index, kind.strength, str(random.random()), kind.character) for kind in kinds]
    return kinds, reactions(guessers, card.clues, index.find(card.answer))


def adders_at_table(index, card, size, random):
    """Made-up people who owe nothing to the lexicon, and whose numbers are not those that the Cluegiver simulates.

    Each clue adds to their insight by its place on the card, by how the card and the clue happen to be written, and
    by what the person knows. They guess at a threshold of their own, and sometimes jump to the wrong thing.
    """
    dice = np.random.default_rng(random.getrandbits(32))
    clues = np.geomspace(0.06, 2.0, 10) * dice.lognormal(0, 0.25) * dice.lognormal(0, 0.3, 10)
    insight = (clues * dice.lognormal(0, 0.7, (size, 10))) @ (np.arange(1024)[:, None] >> np.arange(10) & 1).T
    sure_at = dice.lognormal(0, 0.3, (size, 1))
    return [None] * size, Reactions(insight >= sure_at * dice.uniform(0.6, 1.1, (size, 1)), insight >= sure_at)


def clickers_at_table(index, card, size, random):
    """Made-up people who get it at the first clue that is plain enough for them, and otherwise never."""
    dice = np.random.default_rng(random.getrandbits(32))
    clicks = np.arange(1, 11) + dice.normal(0, 1, (size, 10)) >= dice.uniform(3, 10, (size, 1))
    knows = clicks @ (np.arange(1024)[:, None] >> np.arange(10) & 1).T > 0
    return [None] * size, Reactions(knows, knows)


def aimed_round(index, card, kinds, table, target):
    given, bits, right, waiting = [], 0, 0, set(range(len(kinds)))
    while waiting:
        left = [kinds[guesser] for guesser in sorted(waiting)]
        so_far = [count == right for count in range(len(kinds) - len(left) + 1)]
        clue = pick(
            index, card.answer, card.clues, given, accept=card.accept, target=target, right=so_far, waiting=left
        )
        given.append(clue)
        bits |= 1 << card.clues.index(clue)
        guessing_now = {guesser for guesser in waiting if table.sure[guesser, bits] or len(given) == 5}
        right += sum(int(table.right[guesser, bits]) for guesser in guessing_now)
        waiting -= guessing_now
    return right == target


def best_fixed_order(tables):
    """The best of all 30,240 orders of five clues, chosen in hindsight on these same rounds, over uniform targets."""
    orders = np.cumsum(1 << np.array(list(permutations(range(10), 5))), axis=1).T
    hits = np.zeros(orders.shape[1])
    for table in tables:
        size, right = len(table.right), table.right[:, orders[-1]]
        for sets in orders[-2::-1]:
            right = np.where(table.sure[:, sets], table.right[:, sets], right)
        count = right.sum(axis=0)
        hits += ((count > 0) & (count < size)) / (size - 1)
    return float(hits.max()) / len(tables)


KINDS = {"bots": bots_at_table, "adders": adders_at_table, "clickers": clickers_at_table}


def with_short_clues(lang, random):
    """Cards with the ten clues that a bot would choose from in place of their own."""
    index = index_of(lang)
    for card in random.sample(clued_cards(lang), ROUNDS):
        if len(clues := short_clues(index, index.find(card.answer), 10, "bench")) == 10:
            yield Card(card.answer, clues=clues)


def cluegiving():
    random, rounds = Random(0), defaultdict(list)
    for lang in LANGUAGES:
        for at, card in enumerate(with_short_clues(lang, random)):
            for name, size in product(KINDS, TABLES):
                kinds, table = KINDS[name](index_of(lang), card, size, random)
                hit = aimed_round(index_of(lang), card, kinds, table, target=1 + at % (size - 1))
                rounds[name, size].append((hit, table))
    heading("Guessers", *(f"{size} of them" for size in TABLES), "Together", "Ratio")
    for name in KINDS:
        played = [tuple(zip(*rounds[name, size], strict=True)) for size in TABLES]
        rates = [(statistics.fmean(hits), best_fixed_order(tables)) for hits, tables in played]
        aimed, fixed = map(statistics.fmean, zip(*rates, strict=True))
        row(name, *(f"{a:.0%} / {b:.0%}" for a, b in (*rates, (aimed, fixed))), f"{aimed / fixed:.2f}")
