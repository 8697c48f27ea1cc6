"""Cards from JSON. A card's row is its place in the list, from 1."""

import json
from collections.abc import Iterator, Sequence

import msgspec
from msgspec.structs import replace

from pistas.cards.card import CLUES_PER_CARD, Card
from pistas.cards.fault import DeckError, fault
from pistas.cards.formats.details import DETAILS
from pistas.cards.formats.found import Found, Name
from pistas.cards.formats.sheet.cells import split_alternatives, split_clues
from pistas.cards.formats.sheet.grid import Table, filled_rows
from pistas.cards.formats.sheet.headers import Heading, heading, holds_several_clues, is_misspelt_heading, plain
from pistas.cards.formats.sheet.sections import is_group_name
from pistas.cards.formats.sheet.table import read_table
from pistas.cards.limits import MAX_CARDS, MAX_COLUMNS
from pistas.cards.shape import Shape
from pistas.cards.vocabulary import phrases

# An object stays as its pairs, so that a repeated key shows.
Object = tuple[tuple[str, object], ...]


def read_json(text: str, shape: Shape) -> Iterator[Found]:
    document = _parse(text)
    if isinstance(document, list) and document and all(map(_is_one_word_map, document)):
        document = tuple(entry[0] for entry in document)
    if isinstance(document, tuple):
        document, around = _unwrapped(document)
        for key, value in around:
            is_name = plain(key) in phrases("words", "name_keys") and isinstance(value, str)
            yield Name(str(value)) if is_name else fault(0, "unused_column", key, str(value))
    if isinstance(document, tuple) and (table := _lists_by_key(document, shape)):
        yield from read_table(table, shape)
        return
    entries = _from_map(document) if isinstance(document, tuple) else document
    assert isinstance(entries, list)
    entries = [card for entry in entries for card in _ungrouped(entry)]
    if len(entries) > MAX_CARDS:
        raise DeckError(fault(0, "too_many_cards", MAX_CARDS))
    if table := _as_table(entries):
        yield from read_table(table, shape)
        return
    keys: set[str] = set()
    for row, entry in enumerate(entries, 1):
        if isinstance(entry, str):
            yield row, Card(entry)
        elif isinstance(entry, tuple):
            for key, value in entry:
                if key not in keys and key not in DETAILS and not _part(key):
                    yield fault(row, "ignored_column" if is_misspelt_heading(key) else "unused_column", key, str(value))
                keys.add(key)
                if max(len(keys), len(entry)) > MAX_COLUMNS:
                    raise DeckError(fault(row, "sheet_too_large"))
            yield from _card(row, entry)
        else:
            yield fault(row, "bad_value", f"cards[{row - 1}]")


def _parse(text: str) -> object:
    try:
        # Numbers stay as they were typed.
        return json.loads(text, parse_int=str, parse_float=str, object_pairs_hook=tuple, strict=False)
    except json.JSONDecodeError as error:
        near = text[max(error.pos - 20, 0) : error.pos + 20]
        note = f"{error.msg}: line {error.lineno}, column {error.colno}"
        raise DeckError(fault(error.lineno, "bad_json", " ".join(near.split()), note)) from None
    except RecursionError:
        raise DeckError(fault(0, "bad_json", "[[[…", "nested too deeply")) from None


def _unwrapped(document: Object) -> tuple[object, Object]:
    """The cards, and the keys beside them."""
    named = [pair for pair in document if plain(pair[0]) in phrases("words", "list_keys")]
    lists = [pair for pair in named if isinstance(pair[1], list | tuple)]
    beside = [value for key, value in document if plain(key) not in phrases("words", "list_keys")]
    # In {"deck": ["ship", "floor"], "sail": [...]}, "deck" is a word like any other.
    if len(lists) == 1 and not (beside and all(map(_is_texts, [lists[0][1], *beside]))):
        return lists[0][1], tuple(pair for pair in document if pair is not lists[0])
    if (
        _has_answer(document)
        and len(document) <= MAX_COLUMNS
        and all(heading(key) or key in DETAILS for key, _ in document)
    ):
        return [document], ()
    if not document or (named and len(named) == len(document)):
        raise DeckError(fault(0, "bad_json", "cards", "expected one list of cards"))
    about = tuple(pair for pair in document if isinstance(pair[1], str))
    if any(isinstance(value, list) and value and isinstance(value[0], tuple) for _, value in document):
        return tuple(pair for pair in document if not isinstance(pair[1], str)), about
    names = tuple(pair for pair in about if plain(pair[0]) in phrases("words", "name_keys"))
    return (
        (tuple(pair for pair in document if pair not in names), names) if names == about != document else (document, ())
    )


def _lists_by_key(document: Object, shape: Shape) -> Table | None:
    """Short lists under their keys are Taboo cards, unless the keys look like the names of categories."""
    rows = [[key, *value] for key, value in document if isinstance(value, list) and _is_texts(value)]
    if not rows or len(rows) < len(document) or max(map(len, rows)) > CLUES_PER_CARD + 1:
        return None
    table = Table(filled_rows(enumerate(rows, 1)), columns=("answer", "clue"), first_row=1)
    groups = [key for key, _ in document if is_group_name(key)]
    plural = len(rows) > 2 and all(key.lower().endswith("s") for key, _ in document)
    if (plural or 2 * len(groups) >= len(rows)) and not (shape.columns or shape.swap):
        table.columns, table.faults = ("category", "answer"), [fault(0, "unclear_group", (groups or rows[0])[0])]
    return table


def _from_map(document: Object) -> list[object]:
    """Each key is an answer with its clues, as in Taboo, or a category if what it holds cannot be clues."""
    grouped = any(
        isinstance(value, list) and (len(value) > CLUES_PER_CARD or not _is_texts(value)) for _, value in document
    )
    entries: list[object] = []
    for key, value in document:
        if grouped and isinstance(value, list):
            entries += (_in_category(key, entry) for entry in value)
        elif isinstance(value, tuple) and _has_answer(value):
            entries.append(value)
        elif isinstance(value, tuple) and any(_part(name) for name, _ in value):
            entries.append((("answer", key), *value))
        elif isinstance(value, tuple):
            entries += ((("category", key), ("answer", word), ("clue", clues)) for word, clues in value)
        else:
            entries.append((("answer", key), ("clue", value)))
    return entries


def _ungrouped(entry: object) -> list[object]:
    """{"name": "Pets", "words": [...]} is a category with its cards."""
    if not isinstance(entry, tuple):
        return [entry]
    lists = [value for key, value in entry if isinstance(value, list) and plain(key) in phrases("words", "list_keys")]
    names = [
        value
        for key, value in entry
        if isinstance(value, str) and (_part(key) == Heading("category") or plain(key) in phrases("words", "name_keys"))
    ]
    if len(lists) != 1 or not names or len(names) + 1 < len(entry):
        return [entry]
    return [_in_category(names[-1], card) for card in lists[0]]


def _in_category(name: str, entry: object) -> object:
    pairs = entry if isinstance(entry, tuple) else (("answer", entry),)
    return pairs if any(_part(key) == Heading("category") for key, _ in pairs) else (("category", name), *pairs)


def _as_table(entries: Sequence[object]) -> Table | None:
    """Lists of texts, or objects in which no key is the answer's, are a sheet by another name."""
    if entries and all(map(_is_texts, entries)):
        return Table(filled_rows((row, entry) for row, entry in enumerate(entries, 1) if isinstance(entry, list)))
    objects = [dict(entry) for entry in entries if isinstance(entry, tuple) and not _has_answer(entry)]
    keys = list(dict.fromkeys(key for entry in objects for key in entry))
    flat = all(isinstance(value, str | None) or _is_texts(value) for entry in objects for value in entry.values())
    if not keys or len(objects) < len(entries) or not flat or all(map(_part, keys)):
        return None
    rows = filled_rows([(0, keys)])
    rows += filled_rows((row, _cells(entry, keys)) for row, entry in enumerate(objects, 1))
    return Table(rows, first_row=1)


def _cells(entry: dict[str, object], keys: Sequence[str]) -> list[str]:
    """A list is one cell, unless it comes last under a key that does not say what it is."""
    values = [entry.get(key) or "" for key in keys]
    if isinstance(values[-1], list) and heading(keys[-1]) is None:
        values[-1:] = values[-1]
    return ["\n".join(value) if isinstance(value, list) else str(value) for value in values]


def _is_one_word_map(entry: object) -> bool:
    return isinstance(entry, tuple) and len(entry) == 1 and heading(entry[0][0]) is None and _is_texts(entry[0][1])


def _is_texts(value: object) -> bool:
    return isinstance(value, list) and all(isinstance(item, str) for item in value)


def _has_answer(entry: Object) -> bool:
    return any(_part(key) == Heading("answer") for key, _ in entry[:MAX_COLUMNS])


def _part(key: str) -> Heading | None:
    found = heading(key)
    if found and found.part in ("answer", "category"):
        return Heading(found.part)
    return found if found and found.part in ("alternative", "clue") else None


def _card(row: int, entry: Object) -> Iterator[Found]:
    fields: list[tuple[Heading, str, str | list[str]]] = []
    faults, seen = [], set()
    for key, value in entry:
        found = _part(key)
        if found is None or value is None:
            continue
        many = found.part in ("alternative", "clue")
        if (same := key if many else found) in seen:
            faults.append(fault(row, "duplicate_column", key))
        elif isinstance(value, str):
            fields.append((found, key, value))
        elif many and isinstance(value, list) and all(isinstance(item, str | None) for item in value):
            fields.append((found, key, [item for item in value if item]))
        else:
            faults.append(fault(row, "bad_value", key))
        seen.add(same)
    yield from faults[:1]
    parts: dict[str, list[str]] = {"answer": [], "category": [], "alternative": [], "clue": []}
    answer = next((str(value) for found, _, value in fields if found.part == "answer"), "")
    for found, key, value in sorted(fields, key=lambda field: field[0].number or 0):
        if isinstance(value, list):
            parts[found.part] += value
        elif found.part == "alternative":
            parts[found.part] += split_alternatives(value, answer)
        else:
            parts[found.part] += split_clues(value) if holds_several_clues(key) else [value]
    card = Card(answer, tuple(parts["alternative"]), "".join(parts["category"]), tuple(parts["clue"]))
    for key, value in entry:
        if key in DETAILS:
            try:
                card = replace(card, **{key: getattr(msgspec.convert({"answer": "", key: value}, Card), key)})
            except msgspec.ValidationError:
                yield fault(row, "ignored_column", key)
    yield row, card
