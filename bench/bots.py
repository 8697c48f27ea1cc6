"""Every figure in docs/bots.md: `python bench/bots.py`, or name its parts, as in `python bench/bots.py cost`."""

import statistics
import subprocess
import sys
import time
from itertools import product

import psutil
from bots_aiming import aiming
from bots_cases import HELD_OUT, PRACTICE, clued_cards, heading, read_cases, row
from bots_cluegiver import cluegiving
from bots_wordnet import definitions

from pistas.bots.knowledge.guesser import Guesser
from pistas.bots.knowledge.index import index_of
from pistas.bots.knowledge.traits import LEVELS
from pistas.bots.strategies.breadcrumbs.cluegiver import pick
from pistas.bots.strategies.breadcrumbs.short_clues import short_clues
from pistas.bots.strategies.breadcrumbs.simulation import Profile
from pistas.bots.strategies.indicios import worth_an_answer
from pistas.games.indicios.scoring import FAILURE, split
from pistas.language import LANGUAGES, is_right, warm
from pistas.table.cast import CAST


def seated(lang, strength, number):
    """One of the cast, as it would sit at some table."""
    return Guesser(index_of(lang), strength, str(number), CAST[number % len(CAST)])


def play_list(guesser, case):
    """Whether its first choice is right after the last clue, the clue at which it commits, and whether rightly."""
    rankings = [guesser.rank(case["clues"][:shown]) for shown in range(1, len(case["clues"]) + 1)]
    right = [is_right(ranking.guesses[0], case["answer"], lang=case["lang"]) for ranking in rankings]
    sure = next((at for at, ranking in enumerate(rankings) if ranking.confidence >= guesser.threshold), None)
    return (right[-1], None, None) if sure is None else (right[-1], sure + 1, right[sure])


def summary(results):
    commits = [right for _, clue, right in results if clue]
    return statistics.fmean(last for last, *_ in results), len(commits) / len(results), statistics.fmean(commits or [0])


def guessing():
    heading("One clue", "Language", "Number", "First choice right", "Commits", "Right when it does")
    for kind, lang in product(("allusion", "definition", "riddle"), LANGUAGES):
        cases = [case for case in read_cases("one_clue", lang) if case["kind"] == kind]
        row(kind, lang, len(cases), *summary([play_list(Guesser(index_of(lang)), case) for case in cases]))
    results = [(case["senses"], play_list(Guesser(index_of("en")), case)) for case in definitions()]
    for kind, most in (("WordNet, first sense", 100), ("WordNet, only sense", 1)):
        row(kind, "en", len(kept := [result for senses, result in results if senses <= most]), *summary(kept))
    heading("Lists", "Language", "Number", "Right after the last clue", "Commits", "Right when it does")
    for lang in LANGUAGES:
        cases = [case for name in HELD_OUT for case in read_cases(name, lang)]
        row("Hurried", lang, len(cases), *summary([play_list(Guesser(index_of(lang)), case) for case in cases]))
    heading("Strength", "Right after five clues", "Commits", "Right when it does", "At clue, on average")
    cases = [case for name in HELD_OUT for lang in LANGUAGES for case in read_cases(name, lang)] * 3
    for strength in LEVELS:
        results = [play_list(seated(case["lang"], strength, at), case) for at, case in enumerate(cases)]
        row(strength, *summary(results), f"{statistics.fmean(clue or 5 for _, clue, _ in results):.1f}")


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


def indicios():
    heading("Language", "Strength", "Cards", "Median solve", "Solved", "Points a card: guessers", "Readers")
    for lang in LANGUAGES:
        for strength in LEVELS:
            cards = clued_cards(lang)[::4]
            solves = [play_card(seated(lang, strength, at), card) for at, card in enumerate(cards)]
            paid = [split(clue, 10) if clue else FAILURE for clue in solves]
            points = [f"{statistics.fmean(getattr(p, side) for p in paid):.1f}" for side in ("guessers", "readers")]
            median = statistics.median_high(clue or 11 for clue in solves)
            row(lang, strength, len(cards), median, statistics.fmean(map(bool, solves)), *points)


def first_clue(index, answer):
    clues = short_clues(index, index.find(answer), 10, "bench")
    pick(index, answer, clues, (), target=2, right=[1], waiting=[Profile("normal", each) for each in CAST[:3]])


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
        guesses = sorted(timed(seated(lang, "normal", at).rank, clues) for at, clues in enumerate(cases))
        aims = [timed(first_clue, index, card.answer) for card in cards]
        memory = (psutil.Process().memory_info().rss - before) / 1e6
        times = statistics.median(guesses), guesses[len(guesses) * 99 // 100], statistics.median(aims)
        row(lang, len(index.answers), f"{load:.1f} s", f"{memory:.0f} MB", *(f"{t * 1000:.1f} ms" for t in times))


def timed(function, *args):
    """Processor time, which other work on the machine does not stretch."""
    start = time.thread_time()
    function(*args)
    return time.thread_time() - start


if __name__ == "__main__":
    parts = {part.__name__: part for part in (guessing, indicios, cluegiving, aiming, cost)}
    if not sys.argv[1:]:
        subprocess.run([sys.executable, __file__, "cost"], check=True)
    for name in sys.argv[1:] or [name for name in parts if name != "cost"]:
        parts[name]()
