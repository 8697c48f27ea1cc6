"""What the bots' benchmarks share: the cases, and the printing of a table."""

import json
from pathlib import Path
from zlib import crc32

from pistas.cards.built_in import builtin_deck

CASES = Path(__file__).parent.parent / "tests" / "bots" / "cases"
PRACTICE = ("hurried", "taboo_five", "taboo_three", "allusions", "one_clue_practice")
"""The weights are fitted to these, and no figure is taken on them."""
HELD_OUT = ("sample", "held_out")


def read_cases(name, lang):
    lines = (CASES / f"{name}.jsonl").read_text(encoding="utf-8").splitlines()
    return [case for case in map(json.loads, lines) if case["lang"] == lang]


def clued_cards(lang, practice=False):
    """One card in four is for fitting, and no figure is taken on those."""
    cards = [card for card in builtin_deck(lang).cards if len(card.clues) == 10]
    return [card for card in cards if (crc32(card.answer.encode()) % 4 == 0) == practice]


def row(*cells):
    print("| " + " | ".join(f"{cell:.0%}" if isinstance(cell, float) else str(cell) for cell in cells) + " |")


def heading(*cells):
    print()
    row(*cells)
    row(*["---"] * len(cells))
