"""Cards written as labelled lines: "Question: ...", then "Answer: ..."."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from pistas.cards.formats.sheet.grid import Row, filled_rows, word_count
from pistas.cards.formats.sheet.headers import heading, plain
from pistas.cards.vocabulary import phrases, settings_of
from pistas.content import FALLBACK

_LABELLED = re.compile(r"([^:=\t]{1,40})[:=\t]\s*(.*)", re.DOTALL)
_CHOICE = re.compile(r"([a-f])[.)] (.+)", re.IGNORECASE)
_INNER_LABEL = re.compile(r"(?<=[?.]) (\w{1,20}): ")


def labelled_rows(lines: Sequence[Row]) -> list[Row] | None:
    """A header made of the labels, and a row for each card. A card ends where the first label comes again."""
    lines = list(_a_label_a_line(lines))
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


def _a_label_a_line(lines: Sequence[Row]) -> Iterator[Row]:
    """A quiz may label only its answers. This labels its questions and choices, and parts "Q: ... A: ..."."""
    texts = [row.cells[0] for row in lines]
    answers = [bool((found := _LABELLED.fullmatch(text)) and _is_answer(found[1])) for text in texts]
    # Otherwise a line above "Answer: ..." is a title, or ends the card before.
    alternate = answers[len(lines) % 2 :] == [False, True] * (len(lines) // 2)
    for index, (row, text, below) in enumerate(zip(lines, texts, [*texts[1:], ""], strict=True)):
        above_answer = alternate and any(answers[index + 1 : index + 2]) and word_count(text) > 2
        if choice := _CHOICE.fullmatch(text):
            parts = [f"option {choice[1]}: {choice[2]}"]
        elif (inner := _INNER_LABEL.search(text)) and _is_answer(inner[1]):
            parts = [_as_question(text[: inner.start()]), text[inner.start(1) :]]
        else:
            parts = [_as_question(text) if above_answer or below.lower().startswith(("a) ", "a. ")) else text]
        yield from (Row(row.number, [part]) for part in parts)


def _is_answer(label: str) -> bool:
    return _name(label) in phrases("headings", "correct")


def _as_question(text: str) -> str:
    found = _LABELLED.fullmatch(text)
    return text if found and heading(_name(found[1])) else f"q: {text}"


def _name(label: str) -> str:
    """Short labels lose their number, which counts the cards: Q1, A1, Q2."""
    words, short = settings_of(FALLBACK)["export"], plain(label).rstrip("0123456789 ")
    if short in phrases("words", "clue_labels"):
        return str(words["clue"])
    return str(words["headings"][0]) if short in phrases("words", "answer_labels") else plain(label)
