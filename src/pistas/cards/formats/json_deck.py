"""Cards from JSON. A card's row is its place in the list, from 1."""

import json
from collections.abc import Iterator
from functools import lru_cache

import msgspec
from msgspec.structs import replace

from pistas.cards.card import Card
from pistas.cards.fault import DeckError, fault
from pistas.cards.formats.details import DETAILS
from pistas.cards.formats.sheet.cells import split_alternatives
from pistas.cards.formats.sheet.headers import Heading, Part, heading, is_misspelt_heading
from pistas.cards.formats.sheet.table import Found, split_clues
from pistas.cards.limits import MAX_CARDS, MAX_COLUMNS

_LISTS = ("cards", "cartas", "tarjetas", "deck", "mazo", "words", "palabras", "answers", "respuestas")

_heading = lru_cache(MAX_COLUMNS)(heading)


def read_json(text: str) -> Iterator[Found]:
    entries = _entries(_parse(text))
    if len(entries) > MAX_CARDS:
        raise DeckError(fault(0, "too_many_cards", MAX_CARDS))
    keys: set[str] = set()
    for row, entry in enumerate(entries, 1):
        if isinstance(entry, str):
            yield row, Card(entry)
        elif isinstance(entry, tuple):
            for key, _ in entry:
                if key not in keys and _heading(key) is None and is_misspelt_heading(key):
                    yield fault(row, "ignored_column", key)
                keys.add(key)
                if max(len(keys), len(entry)) > MAX_COLUMNS:
                    raise DeckError(fault(row, "sheet_too_large"))
            yield from _card(row, entry)
        else:
            yield fault(row, "bad_value", f"cards[{row - 1}]")


def _parse(text: str) -> object:
    try:
        # Numbers stay as they were typed, and objects stay as pairs so that a repeated key shows.
        return json.loads(text, parse_int=str, parse_float=str, object_pairs_hook=tuple, strict=False)
    except json.JSONDecodeError as error:
        near = text[max(error.pos - 20, 0) : error.pos + 20]
        note = f"{error.msg}: line {error.lineno}, column {error.colno}"
        raise DeckError(fault(error.lineno, "bad_json", " ".join(near.split()), note)) from None
    except RecursionError:
        raise DeckError(fault(0, "bad_json", "[[[…", "nested too deeply")) from None


def _entries(document: object) -> list[object]:
    if isinstance(document, list):
        return document
    if isinstance(document, tuple):
        lists = [value for key, value in document if key.strip().lower() in _LISTS and isinstance(value, list)]
        if len(lists) == 1:
            return lists[0]
        if not lists and any(_heading(key) == Heading("answer") for key, _ in document[:MAX_COLUMNS]):
            return [document]
    raise DeckError(fault(0, "bad_json", "cards", "expected one list of cards"))


def _card(row: int, entry: tuple[tuple[str, object], ...]) -> Iterator[Found]:
    fields: dict[Heading, str | list[str]] = {}
    faults = []
    for key, value in entry:
        found = _heading(key)
        if found is None or value is None:
            continue
        many = found.part in ("accept", "clue")
        found = found if many else Heading(found.part)
        if found in fields:
            faults.append(fault(row, "duplicate_column", key))
        elif isinstance(value, str):
            fields[found] = value
        elif many and isinstance(value, list) and all(isinstance(item, str | None) for item in value):
            fields[found] = [item for item in value if item]
        else:
            faults.append(fault(row, "bad_value", key))
    yield from faults[:1]
    parts: dict[Part, list[str]] = {"answer": [], "category": [], "accept": [], "clue": []}
    answer = str(fields.get(Heading("answer"), ""))
    for found in sorted(fields, key=lambda found: found.number or 0):
        value = fields[found]
        if isinstance(value, list):
            parts[found.part] += value
        elif found.part == "accept":
            parts["accept"] += split_alternatives(value, answer)
        else:
            parts[found.part] += split_clues(value) if found == Heading("clue") else [value]
    card = Card(answer, tuple(parts["accept"]), "".join(parts["category"]), tuple(parts["clue"]))
    for key, value in entry:
        if key in DETAILS:
            try:
                card = replace(card, **{key: getattr(msgspec.convert({"answer": "", key: value}, Card), key)})
            except msgspec.ValidationError:
                yield fault(row, "ignored_column", key)
    yield row, card
