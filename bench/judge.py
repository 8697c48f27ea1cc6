"""Accuracy, speed and memory of the judge: `python bench/judge.py`."""

import json
import random
import statistics
import threading
import time
from collections import defaultdict
from pathlib import Path

import psutil

from pistas.cards.built_in import builtin_deck
from pistas.language import LANGUAGES, answer_key, fold, holds_answer, is_right, warm
from pistas.language.reading.names import names_of

CASES = Path(__file__).parent.parent / "tests" / "language" / "cases"
SETS = ("sample", "tuning", "held_out")
KEYBOARD = ("qwertyuiop", "asdfghjkl", "zxcvbnm")


def read_cases(name):
    return [json.loads(line) for line in (CASES / f"{name}.jsonl").read_text(encoding="utf-8").splitlines()]


def verdict(case):
    return is_right(case["guess"], case["answer"], case["accept"], lang=case["lang"])


def loading():
    """Load each language in a thread, as the server does, and watch how long this one is kept waiting."""
    process = psutil.Process()
    for lang in LANGUAGES:
        before, start, longest = process.memory_info().rss, time.perf_counter(), 0.0
        thread = threading.Thread(target=warm, args=(lang,))
        thread.start()
        while thread.is_alive():
            asleep = time.perf_counter()
            time.sleep(0.001)
            longest = max(longest, time.perf_counter() - asleep)
        print(
            f"load {lang}: {time.perf_counter() - start:.1f} s, "
            f"{(process.memory_info().rss - before) / 1e6:.0f} MB, longest stall {longest * 1000:.0f} ms"
        )


def accuracy():
    for names in (("sample", "tuning"), ("held_out",)):
        for lang in LANGUAGES:
            cases = [case for name in names for case in read_cases(name) if case["lang"] == lang]
            mistakes = [case for case in cases if verdict(case) != case["right"]]
            print(
                f"{' and '.join(names)} {lang}: {len(cases) - len(mistakes)} of {len(cases)} verdicts right, "
                f"{sum(not c['right'] for c in mistakes)} of {sum(not c['right'] for c in cases)} "
                "wrong guesses accepted"
            )
            for case in mistakes:
                print(f"  {case['kind']}: {case['guess']!r} for {case['answer']!r}")


def microseconds(case, *, first_guess):
    times = []
    for _ in range(9):
        if first_guess:
            names_of.cache_clear()
        start = time.perf_counter_ns()
        verdict(case)
        times.append((time.perf_counter_ns() - start) / 1000)
    return statistics.median(times)


def speed():
    cases = [case for name in SETS for case in read_cases(name)]
    groups = defaultdict(list, all=cases)
    for case in cases:
        if case["kind"] in ("case", "related", "typo", "near_word", "lead_in"):
            groups[case["kind"]].append(case)
    for group, some in groups.items():
        first, later = (sorted(microseconds(c, first_guess=cold) for c in some) for cold in (True, False))
        print(
            f"speed, {group}: median {statistics.median(first):.0f} µs for a card's first guess "
            f"(p99 {first[len(first) * 99 // 100]:.0f}), {statistics.median(later):.0f} µs for later ones"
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

        answers = list({answer_key(card.answer, lang=lang): card.answer for card in cards}.values())
        mixed = [(b, a) for a in answers for b in answers if a != b and is_right(b, a, lang=lang)]
        print(f"deck {lang}: {len(mixed)} of {len(answers) * (len(answers) - 1)} other answers accepted {mixed}")

        clues = [(clue, card) for card in cards for clue in card.clues]
        start = time.perf_counter()
        held = sum(holds_answer(clue, card.answer, card.accept, lang=lang) for clue, card in clues)
        each = (time.perf_counter() - start) / len(clues) * 1e6
        print(f"deck {lang}: {held} of {len(clues)} clues hold their answer, {each:.0f} µs a clue")


if __name__ == "__main__":
    loading()
    accuracy()
    speed()
    decks()
