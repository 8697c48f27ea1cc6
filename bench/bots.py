"""Every figure in docs/bots.md: `python bench/bots.py`. With `fit`, the weights of the guesser."""

import json
import statistics
import subprocess
import sys
import time
from collections import defaultdict
from functools import cache
from itertools import permutations, product
from pathlib import Path
from random import Random
from zlib import crc32

import numpy as np
import psutil

from pistas.bots.characters import CHARACTERS
from pistas.bots.knowledge import guesser as guesser_module
from pistas.bots.knowledge.features import ClueFeatures, ConfidenceFeatures, PriorFeatures, Weights
from pistas.bots.knowledge.guesser import RULED_OUT, Guesser, confidence_features
from pistas.bots.knowledge.index import Index, index_of
from pistas.bots.knowledge.lexicon import Entry, read_entries
from pistas.bots.knowledge.matching import match_clue
from pistas.bots.strategies.breadcrumbs.cluegiver import pick
from pistas.bots.strategies.breadcrumbs.simulation import Reactions, reactions
from pistas.bots.strategies.indicios import worth_an_answer
from pistas.cards.built_in import builtin_deck
from pistas.games.indicios.scoring import FAILURE, split
from pistas.language import LANGUAGES, is_right, warm

CASES = Path(__file__).parent.parent / "tests" / "bots" / "cases"
PRACTICE = ("hurried", "taboo_five", "taboo_three")
HELD_OUT = ("sample", "held_out")
RIDGE = 10
ROUNDS = 150
TABLES = (2, 3, 4, 6)


def read_cases(name, lang):
    lines = (CASES / f"{name}.jsonl").read_text(encoding="utf-8").splitlines()
    return [case for case in map(json.loads, lines) if case["lang"] == lang]


def row(*cells):
    print("| " + " | ".join(f"{cell:.0%}" if isinstance(cell, float) else str(cell) for cell in cells) + " |")


def heading(*cells):
    print()
    row(*cells)
    row(*["---"] * len(cells))


def play_list(guesser, case):
    """Whether its first choice is right after the last clue, and at its early guess if it makes one."""
    rankings = [guesser.rank(case["clues"][:shown]) for shown in range(1, len(case["clues"]) + 1)]
    right = [is_right(ranking.guesses[0], case["answer"], lang=case["lang"]) for ranking in rankings]
    early = next(
        (right[at] for at, ranking in enumerate(rankings[:-1]) if ranking.confidence >= guesser.threshold), None
    )
    return right[-1], early


def summary(results):
    early = [right for _, right in results if right is not None]
    return statistics.fmean(last for last, _ in results), len(early) / len(results), statistics.fmean(early or [0])


def guessing():
    heading("Lists", "Language", "Number", "Right after the last clue", "Commits early", "Right when it does")
    for name in (*HELD_OUT, *PRACTICE):
        for lang in LANGUAGES:
            cases = read_cases(name, lang)
            row(name, lang, len(cases), *summary([play_list(Guesser(index_of(lang)), case) for case in cases]))
    for lang in LANGUAGES:
        guesser, cases = Guesser(thinned(lang, seed=1)), read_cases("taboo_three", lang)
        row("taboo_three, half the lexicon", lang, len(cases), *summary([play_list(guesser, case) for case in cases]))
    heading("Strength", "Right after five clues", "Commits early", "Right when it does")
    cases = [case for name in (*HELD_OUT, "hurried") for lang in LANGUAGES for case in read_cases(name, lang)]
    for strength in CHARACTERS:
        guessers = [Guesser(index_of(case["lang"]), strength, str(at)) for at, case in enumerate(cases)]
        row(strength, *summary(list(map(play_list, guessers, cases))))


def play_card(guesser, card):
    """The clue at which an Indicios card is solved, or None."""
    shown, wrong = 1, []
    while len(wrong) < 3:
        ranking = guesser.rank(card.clues[:shown], wrong, card_size=len(card.clues))
        if shown < len(card.clues) and not worth_an_answer(
            ranking.confidence, guesser.threshold, len(wrong), len(card.clues)
        ):
            shown += 1
        elif is_right(ranking.guesses[0], card.answer, card.accept, lang=guesser.index.lang):
            return shown
        else:
            wrong.append(ranking.guesses[0])
    return None


def named_by_seven(guesser, card):
    """With no second try, and read as `pistas bot guess` reads clues."""
    firsts = (
        guesser.rank(card.clues[:shown], card_size=10 * (shown > 5)).guesses[0] for shown in (7, 6, 5, 4, 3, 2, 1)
    )
    return any(is_right(first, card.answer, card.accept, lang=guesser.index.lang) for first in firsts)


def clued_cards(lang, practice=False):
    """One card in four is for fitting, and no figure is taken on those."""
    cards = [card for card in builtin_deck(lang).cards if len(card.clues) == 10]
    return [card for card in cards if (crc32(card.answer.encode()) % 4 == 0) == practice]


def indicios():
    heading(
        "Language",
        "Strength",
        "Cards",
        "First choice right by clue 7",
        "Median solve",
        "Solved",
        "Points a card: guessers",
        "Readers",
    )
    for lang in LANGUAGES:
        for strength in CHARACTERS:
            cards = clued_cards(lang)[:: 1 if strength == "hard" else 4]
            guessers = ((Guesser(index_of(lang), strength, card.answer), card) for card in cards)
            solves, early = zip(*((play_card(*pair), named_by_seven(*pair)) for pair in guessers), strict=True)
            paid = [split(clue) if clue else FAILURE for clue in solves]
            points = [f"{statistics.fmean(getattr(p, side) for p in paid):.1f}" for side in ("guessers", "readers")]
            median = statistics.median_high(clue or 11 for clue in solves)
            row(
                lang,
                strength,
                len(cards),
                statistics.fmean(early),
                median,
                statistics.fmean(map(bool, solves)),
                *points,
            )


def bots_at_table(index, card, size, random):
    """Bots of mixed strengths, with gaps and noise that the Cluegiver cannot see."""
    kinds = random.choices(list(CHARACTERS), k=size)
    guessers = [Guesser(index, kind, str(random.random())) for kind in kinds]
    return kinds, reactions(guessers, [match_clue(index, clue) for clue in card.clues], index.find(card.answer))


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


def cluegiving():
    random, rounds = Random(0), defaultdict(list)
    for lang in LANGUAGES:
        for at, card in enumerate(random.sample(clued_cards(lang), ROUNDS)):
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


def cost():
    """Run in a process of its own, so that its memory is the bots' alone. A server has the judge loaded already."""
    heading("Language", "Entries", "Load", "Memory", "Median guess", "99th percentile", "First clue as Cluegiver")
    for lang in LANGUAGES:
        cases = [case["clues"] for name in (*HELD_OUT, *PRACTICE) for case in read_cases(name, lang)]
        cards = clued_cards(lang)[::50]
        warm(lang)
        before = psutil.Process().memory_info().rss
        load = timed(index_of, lang)
        index = index_of(lang)
        guesses = sorted(timed(Guesser(index, "hard", "p2").rank, clues) for clues in cases)
        aims = [timed(pick, index, c.answer, c.clues, (), target=2, right=[1], waiting=["normal"] * 3) for c in cards]
        memory = (psutil.Process().memory_info().rss - before) / 1e6
        times = statistics.median(guesses), guesses[len(guesses) * 99 // 100], statistics.median(aims)
        row(lang, len(index.answers), f"{load:.1f} s", f"{memory:.0f} MB", *(f"{t * 1000:.1f} ms" for t in times))


def timed(function, *args, **kwargs):
    """Processor time, which other work on the machine does not stretch."""
    match_clue.cache_clear()
    start = time.thread_time()
    function(*args, **kwargs)
    return time.thread_time() - start


@cache
def thinned(lang, seed):
    """The lexicon without half of each entry's associations, chosen at random."""
    random = Random(seed)
    entries = [
        Entry(entry.answer, entry.description, tuple(a for a in entry.associations if random.random() < 0.5))
        for entry in read_entries(lang)
    ]
    index = Index(lang, entries)
    index.prior = index_of(lang).prior
    return index


def examples(card):
    """Guessers, clues and secrets to fit to. A thinned lexicon stands in for clues that it did not foresee."""
    for lang in LANGUAGES:
        index, thin, random = index_of(lang), thinned(lang, seed=0), Random(0)
        lists = [(c["answer"], c["clues"]) for name in PRACTICE for c in read_cases(name, lang)]
        cards = [(c.answer, c.clues) for c in clued_cards(lang, practice=True)]
        shuffled = [(answer, random.sample(clues[2:], 4)) for answer, clues in cards]
        for at, (answer, clues) in enumerate(cards if card else lists + shuffled):
            if (secret := index.find(answer)) is not None:
                yield Guesser(index), clues, secret
                if not card and at < len(lists):
                    yield Guesser(thin), clues, secret


def fit_scores(card):
    """A conditional logit over the whole lexicon, by Newton's method."""
    rows = []
    for guesser, clues, secret in examples(card):
        features, possible = 0, np.ones(len(guesser.index.answers), bool)
        for at, clue in enumerate(clues[:5]):
            matched = match_clue(guesser.index, clue)
            features = features + guesser.clue_features(matched)
            possible[matched.spelled] = False
            if possible[secret] and at in ((2, 3, 4) if card else (1, 2, 3)):
                rows.append((np.vstack([features, guesser.index.prior])[:, possible], possible[:secret].sum()))
    weights = np.zeros(len(rows[0][0]), np.float32)
    for turn in range(14):
        slope, curve = -RIDGE * weights, RIDGE * np.eye(len(weights))
        for features, secret in rows:
            chances = np.exp((scores := weights @ features) - scores.max())
            chances /= chances.sum()
            centred = features - (features @ chances)[:, None]
            slope, curve = slope + centred[:, secret], curve + centred * chances @ centred.T
        step = np.linalg.solve(curve, slope)
        # Far from the best weights, a whole step overshoots.
        weights += step * min(1, (turn + 1) * 0.1 / np.abs(step).max())
    weights = weights.astype(float).round(2).tolist()
    return ClueFeatures(*weights[: len(ClueFeatures._fields)]), PriorFeatures(*weights[len(ClueFeatures._fields) :])


def fit_confidence(card):
    """A logistic regression. In one example of eight the secret is struck from the lexicon."""
    features, right = [], []
    for at, (guesser, clues, secret) in enumerate(examples(card)):
        for shown in range(1, len(clues) + 1):
            scores = guesser.score(clues[:shown], card_size=10 * card)
            if at % 8 == 0 and not card:
                scores[secret] = RULED_OUT
            features.append(confidence_features(scores, shown))
            right.append(scores.argmax() == secret)
    features, weights = np.array(features, float), np.zeros(len(ConfidenceFeatures._fields))
    for _ in range(20):
        chance = 1 / (1 + np.exp(-features @ weights))
        weights += np.linalg.solve(features.T * (chance * (1 - chance)) @ features, features.T @ (right - chance))
    return ConfidenceFeatures(*weights.round(2).tolist())


def fit():
    """Prints the two lines of `weights.py`. Each confidence is fitted to the scores of the new weights."""
    for name, card in (("PLAIN", False), ("OBLIQUE", True)):
        setattr(guesser_module, name, Weights(*fit_scores(card), None))
        print(name, "=", getattr(guesser_module, name)._replace(confidence=fit_confidence(card)))


if __name__ == "__main__":
    parts = {part.__name__: part for part in (guessing, indicios, cluegiving, cost, fit)}
    if sys.argv[1:]:
        for argument in sys.argv[1:]:
            parts[argument]()
    else:
        subprocess.run([sys.executable, __file__, "cost"], check=True)
        guessing()
        indicios()
        cluegiving()
