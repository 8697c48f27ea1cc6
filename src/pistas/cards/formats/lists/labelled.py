"""Cards written as labelled lines: "Question: ...", then "Answer: ..."."""

import re
from collections import Counter
from collections.abc import Sequence

from pistas.cards.formats.sheet.grid import Row, filled_rows
from pistas.cards.formats.sheet.headers import heading, plain
from pistas.cards.vocabulary import phrases, settings_of
from pistas.content import FALLBACK

_LABELLED = re.compile(r"([^:=\t]{1,40})[:=\t]\s*(.*)", re.DOTALL)


def labelled_rows(lines: Sequence[Row]) -> list[Row] | None:
    """A header made of the labels, and a row for each card. A card ends where the first label comes again."""
    found = [_LABELLED.fullmatch(row.cells[0]) for row in lines]
    title = int(not found[0])
    pairs = [(row.number, _name(match[1]), match[2]) for row, match in zip(lines, found, strict=True) if match]
    labels = Counter(label for _, label, _ in pairs)
    known = [label for label in labels if (named := heading(label)) and named.part in ("answer", "side")]
    if len(pairs) + title < len(lines) or not known or labels[known[0]] < 2 or labels[pairs[0][1]] < 2:
        return None
    cards: list[tuple[int, dict[tuple[str, int], str]]] = []
    seen: Counter[str] = Counter()
    for number, label, text in pairs:
        if label == pairs[0][1]:
            cards.append((number, {}))
            seen.clear()
        seen[label] += 1
        cards[-1][1][label, seen[label]] = text
    columns = list(dict.fromkeys(column for _, cells in cards for column in cells))
    header = filled_rows([(0, [label for label, _ in columns])])
    rows = filled_rows((number, [cells.get(column, "") for column in columns]) for number, cells in cards)
    return [*lines[:title], *header, *rows]


def _name(label: str) -> str:
    """Short labels lose their number, which counts the cards: Q1, A1, Q2."""
    words, short = settings_of(FALLBACK)["export"], plain(label).rstrip("0123456789 ")
    if short in phrases("words", "clue_labels"):
        return str(words["clue"])
    return str(words["headings"][0]) if short in phrases("words", "answer_labels") else plain(label)
