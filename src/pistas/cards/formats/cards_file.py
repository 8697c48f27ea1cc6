"""The `.cards` format: an answer at the margin, its details and clues indented, categories in brackets."""

import re
from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from pistas.cards.card import Card

_DETAIL = re.compile(
    r"@(id) (\S+)|@(level) (easy|normal|hard)|@(regions) ([A-Z]{2}(?: [A-Z]{2})*)|@(reject) (.+)"
    r"|@(in) ([A-Z]{2}(?: [A-Z]{2})*: .+)"
)
_CATEGORY_FIRST = re.compile(r"(?:\s*+#.*+){0,99}\s*+\[.*\] *+\n")
_INDENTED_OR_COMMENT = re.compile(r"^[ \t]++\S|^#\w", re.MULTILINE)
_AT_THE_MARGIN = re.compile(r"^[^\s#\[]", re.MULTILINE)
# Indented bullets, and lines under one that ends in a colon, are a list.
_WITH_CLUES = re.compile(r"^[^\s#][^\t\n]*+(?<!:)((?:\n(?:  ++|\t)(?![-*•◦]|\d+[.)] )\S[^\t\n]*+$){1,3})", re.MULTILINE)


def is_cards_file(text: str) -> bool:
    """A stray indent in a plain list is not enough: one answer has three clues, or most have some."""
    if _CATEGORY_FIRST.match(text) and _INDENTED_OR_COMMENT.search(text):
        return True
    clues = _WITH_CLUES.findall(text)
    most = len(clues) > max(1, len(_AT_THE_MARGIN.findall(text)) / 2)
    return most or any(lines.count("\n") == 3 for lines in clues)


def parse_cards(lines: Iterable[str]) -> Iterator[tuple[int, Card]]:
    """Each card with its line. Clues that follow no answer come as a card with an empty one."""
    category = ""
    row, heading, indented = 0, "", list[str]()
    for number, line in enumerate(lines, 1):
        text = line.strip()
        if not text or line[0] == "#":
            continue
        if line[0].isspace():
            row = row or number
            indented.append(text)
            continue
        if row:
            yield row, _card(heading, category, indented)
        if text[0] == "[" and text[-1] == "]":
            category = text[1:-1].strip()
            row, heading, indented = 0, "", []
        else:
            row, heading, indented = number, text, []
    if row:
        yield row, _card(heading, category, indented)


def _card(heading: str, category: str, indented: list[str]) -> Card:
    answer, _, others = heading.partition("|")
    details = [_DETAIL.fullmatch(line) for line in indented]
    clues = tuple(line for line, detail in zip(indented, details, strict=True) if not detail)
    card = Card(answer.strip(), _names(others), category, clues)
    for detail in filter(None, details):
        card = _with_detail(card, *filter(None, detail.groups()))
    return card


def _with_detail(card: Card, key: str, value: str) -> Card:
    if key == "in":
        countries, name = value.split(": ", 1)
        return replace(card, local_names=(*card.local_names, *((country, name) for country in countries.split())))
    if key == "reject":
        return replace(card, reject=_names(value))
    if key == "regions":
        return replace(card, regions=tuple(value.split()))
    return replace(card, **{key: value})


def _names(text: str) -> tuple[str, ...]:
    return tuple(filter(None, map(str.strip, text.split("|"))))
