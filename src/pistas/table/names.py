"""What a player may be called."""

import unicodedata
from collections.abc import Collection

from pistas.games.text import tidy
from pistas.language import is_rude_name
from pistas.refusal import Refusal

LONGEST_NAME = 24

# Letters and symbols by their Unicode category, yet drawn as nothing.
_BLANKS = frozenset("\u115f\u1160\u3164\uffa0\u2800\ufffc\U0001d159")


def checked_name(typed: str, taken: Collection[str] = (), *, public: bool = False, lang: str | None = None) -> str:
    name = " ".join(tidy(typed).split())
    if not name_key(name):
        raise Refusal("name_blank")
    if len(name) > LONGEST_NAME:
        raise Refusal("name_too_long", f"The most is {LONGEST_NAME} characters.", about=str(LONGEST_NAME))
    if name_key(name) in map(name_key, taken):
        raise Refusal("name_taken")
    if public and is_rude_name(name, lang):
        raise Refusal("name_rude")
    return name


def name_key(name: str) -> str:
    """The same for two names that a table could not tell apart."""
    letters = unicodedata.normalize("NFKC", name).casefold()
    return "".join(c for c in letters if unicodedata.category(c)[0] in "LNPS" and c not in _BLANKS)


def free_name(name: str, taken: Collection[str]) -> str:
    """Strangers cannot know each other's names beforehand, so a namesake gets a number."""
    keys = set(map(name_key, taken))
    numbered = (f"{name[: LONGEST_NAME - 3]} {n}" for n in range(2, len(taken) + 3))
    return next(choice for choice in (name, *numbered) if name_key(choice) not in keys)
