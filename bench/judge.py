"""Accuracy, speed and memory of the judge: `python bench/judge.py`."""

import json
import random
import statistics
import threading
import time
from collections import Counter
from functools import cache
from pathlib import Path

import psutil

from pistas.cards.built_in import builtin_deck
from pistas.language import LANGUAGES, fold, holds_answer, is_right, verdict, warm
from pistas.language.reading.names import names_of

CASES = Path(__file__).parent.parent / "tests" / "language" / "cases"
KEYBOARD = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
REPEATS = 5


@cache
def cards_by_answer(lang):
    return {card.answer: card for card in builtin_deck(lang).cards}


def read_cases(file):
    """A case that lists no alternatives is about a built-in card, and is judged with that card's lists."""
    cases = [json.loads(line) for line in file.read_text(encoding="utf-8").splitlines()]
    for case in cases:
        card = None if "accept" in case else cards_by_answer(case["lang"]).get(case["answer"])
        case["accept"], case["reject"] = (card.accept, card.reject) if card else (case.get("accept", ()), ())
        case.setdefault("right", "wordings" in file.stem)
    return cases


def judged(case):
    return verdict(case["guess"], case["answer"], case["accept"], case["reject"], lang=case["lang"])


def loading():
    """Load each language in a thread, as the server does, and watch how long this one is kept waiting."""
    process = psutil.Process()
    for lang in LANGUAGES:
        before, start, longest = process.memory_info().rss, time.process_time(), 0.0
        thread = threading.Thread(target=warm, args=(lang,))
        thread.start()
        while thread.is_alive():
            asleep = time.perf_counter()
            time.sleep(0.001)
            longest = max(longest, time.perf_counter() - asleep)
        print(
            f"load {lang}: {time.process_time() - start:.1f} s of CPU, "
            f"{(process.memory_info().rss - before) / 1e6:.0f} MB, longest stall {longest * 1000:.0f} ms"
        )


def accuracy(sets):
    for name, cases in sets.items():
        for is_fair, label in ((True, "fair guesses"), (False, "wrong guesses")):
            counts = Counter(judged(case) for case in cases if case["right"] == is_fair)
            if total := counts.total():
                shares = (f"{counts[each]} {each} ({counts[each] / total:.1%})" for each in ("right", "close", "wrong"))
                print(f"{name}, {total} {label}: {', '.join(shares)}")


def microseconds(case, *, first_guess):
    """CPU time, which other work on the machine changes less than it does the clock's."""
    times = []
    for _ in range(REPEATS):
        if first_guess:
            names_of.cache_clear()
        start = time.thread_time_ns()
        judged(case)
        times.append((time.thread_time_ns() - start) / 1000)
    return statistics.median(times)


def speed(sets):
    everything = [case for cases in sets.values() for case in cases]
    for name, cases in (sets | {"all": everything}).items():
        first, later = (sorted(microseconds(case, first_guess=cold) for case in cases) for cold in (True, False))
        print(
            f"speed, {name}: a verdict takes {statistics.mean(later):.0f} µs of CPU "
            f"(median {statistics.median(later):.0f}, p99 {later[len(later) * 99 // 100]:.0f}); "
            f"a card's first {statistics.mean(first):.0f} (median {statistics.median(first):.0f})"
        )


def typos_of(word, chance):
    """A dropped, a doubled, a swapped and a neighbouring letter, somewhere inside `word`."""
    at = chance.randrange(1, len(word) - 1)
    head, letter, tail = word[:at], word[at], word[at + 1 :]
    row = next(row for row in KEYBOARD if letter in row)
    neighbour = row[abs(row.index(letter) - 1)]
    return {head + tail, head + letter * 2 + tail, head + tail[0] + letter + tail[1:], head + neighbour + tail}


def decks():
    for lang in LANGUAGES:
        cards, chance = builtin_deck(lang).cards, random.Random(1)
        words = [w for card in cards if len(w := fold(card.answer)) >= 7 and w.isalpha() and w.isascii()]
        typos = [(typo, word) for word in words for typo in sorted(typos_of(word, chance) - {word})]
        refused = sum(not is_right(typo, word, lang=lang) for typo, word in typos)
        print(f"deck {lang}: {refused} of {len(typos)} generated typos refused")

        pairs = [(other, card) for card in cards for other in chance.sample(cards, 50) if other.answer != card.answer]
        counts = Counter(verdict(o.answer, card.answer, card.accept, card.reject, lang=lang) for o, card in pairs)
        print(f"deck {lang}: of {len(pairs)} other cards' answers, {counts['right']} right and {counts['close']} close")

        clues = [(clue, card) for card in cards for clue in card.clues]
        start = time.process_time()
        held = sum(holds_answer(clue, card.answer, card.accept, lang=lang) for clue, card in clues)
        each = (time.process_time() - start) / len(clues) * 1e6
        print(f"deck {lang}: {held} of {len(clues)} clues hold their answer, {each:.0f} µs a clue")


if __name__ == "__main__":
    loading()
    case_sets = {file.stem: read_cases(file) for file in sorted(CASES.glob("*.jsonl"))}
    accuracy(case_sets)
    speed(case_sets)
    decks()
