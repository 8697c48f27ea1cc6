"""A card's details, which few decks have, as the text of one cell each."""

import re
from typing import Literal, get_args

from msgspec.structs import replace

from pistas.cards.card import Card, Level
from pistas.cards.formats.sheet.cells import join_alternatives, split_alternatives, split_at_bars

Detail = Literal["reject", "id", "level", "regions", "local_names"]
DETAILS: tuple[Detail, ...] = get_args(Detail)

_COUNTRIES = "[A-Z]{2}(?: [A-Z]{2})*"
_LOCAL_NAME = re.compile(rf"\s*({_COUNTRIES}): (.+?)\s*")


def detail_text(card: Card, detail: Detail) -> str:
    match detail:
        case "reject":
            return join_alternatives(card.reject)
        case "regions":
            return " ".join(card.regions)
        case "local_names":
            return join_alternatives([f"{country}: {name}" for country, name in card.local_names])
        case _:
            return getattr(card, detail) or ""


def with_detail(card: Card, detail: Detail, text: str) -> Card | None:
    """None if the text is not of this kind, as in someone's own column that happens to be headed "level"."""
    if detail == "reject":
        return replace(card, reject=(*card.reject, *split_alternatives(text, card.answer)))
    if detail == "id":
        return replace(card, id=text)
    if detail == "level":
        return next((replace(card, level=level) for level in get_args(Level) if level == text), None)
    if detail == "regions":
        return replace(card, regions=tuple(text.split())) if re.fullmatch(_COUNTRIES, text) else None
    found = [_LOCAL_NAME.fullmatch(item) for item in split_at_bars(text)]
    names = [(country, match[2]) for match in found if match for country in match[1].split()]
    return replace(card, local_names=(*card.local_names, *names)) if all(found) else None
