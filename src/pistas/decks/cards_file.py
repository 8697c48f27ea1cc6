"""The `.cards` format: an answer at the margin, its clues indented, categories in brackets."""

from collections.abc import Iterable, Iterator

from pistas.decks.card import Card


def parse_cards(lines: Iterable[str]) -> Iterator[tuple[int, Card]]:
    """Each card with its line. Clues that follow no answer come as a card with an empty one."""
    category = ""
    row, names, clues = 0, [""], list[str]()
    for number, line in enumerate(lines, 1):
        text = line.strip()
        if not text or line[0] == "#":
            continue
        if line[0].isspace():
            row = row or number
            clues.append(text)
            continue
        if row:
            yield row, Card(names[0], tuple(filter(None, names[1:])), category, tuple(clues))
        if text[0] == "[" and text[-1] == "]":
            category = text[1:-1].strip()
            row, names, clues = 0, [""], []
        else:
            row, names, clues = number, [name.strip() for name in text.split("|")], []
    if row:
        yield row, Card(names[0], tuple(filter(None, names[1:])), category, tuple(clues))
