"""Players' text on its way into a game."""

import re

from pistas.games.game import DealtCard, Options
from pistas.language import Verdict, is_blank, mask_rude, verdict
from pistas.refusal import Refusal

# Control characters, and those that would turn the text around them the other way.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]+")


def tidy(text: str) -> str:
    """The text as typed, on one line."""
    return _UNPRINTABLE.sub(" ", text).strip()


def as_shown(typed: str, options: Options, lang: str) -> str:
    """Among strangers, rude words are masked."""
    return mask_rude(tidy(typed), lang) if options.public else tidy(typed)


def guess_text(typed: str) -> str:
    """An empty guess is refused, so it costs nothing."""
    if is_blank(typed):
        raise Refusal("text_empty")
    return tidy(typed)


def judged(typed: str, card: DealtCard, options: Options, lang: str) -> tuple[str, Verdict]:
    """A guess as it will be shown, and its verdict. The text gives no sign of the verdict."""
    found = verdict(tidy(typed), card.answer, card.accept, card.reject, lang=lang, strict=options.strict_spelling)
    # An answer may itself be a sign or a picture.
    return as_shown(typed if found == "right" else guess_text(typed), options, lang), found
