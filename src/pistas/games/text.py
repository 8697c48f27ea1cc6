"""Players' text on its way into a game."""

import re

from pistas.games.game import Context, Options
from pistas.language import is_blank, is_right
from pistas.refusal import Refusal

# Control characters, and those that would turn the text around them the other way.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]+")


def tidy(text: str) -> str:
    """The text as typed, on one line."""
    return _UNPRINTABLE.sub(" ", text).strip()


def guess_text(typed: str) -> str:
    """An empty guess is refused, so it costs nothing."""
    if is_blank(typed):
        raise Refusal("text_empty")
    return tidy(typed)


def judged(typed: str, answer: str, accept: tuple[str, ...], options: Options, context: Context) -> tuple[str, bool]:
    """A guess as it will be shown, and its verdict."""
    text = guess_text(typed)
    return text, is_right(text, answer, accept, lang=context.lang, strict=options.strict_spelling)
