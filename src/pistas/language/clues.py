"""The illegal clues that software can see. When in doubt, a clue passes."""

import re
import unicodedata
from collections.abc import Sequence
from typing import Literal

from pistas.language.grammar import Grammar, grammar_of
from pistas.language.judge import same_guess
from pistas.language.secret import holds_answer
from pistas.language.text import fold, is_blank, visible

ClueFault = Literal["clue_empty", "clue_repeated", "clue_vague", "clue_negative", "clue_spells_secret"]

# "..." and "???" say nothing, but "@", ":-)" and "... --- ..." do.
_SILENCE = re.compile(r"[.,;¿?¡!]*|[-_–—]*")
_SECOND_CLAUSE = re.compile(r"[,;:.(–—]\s*\w")


def clue_fault(clue: str, answer: str, accept: Sequence[str], earlier: Sequence[str], *, lang: str) -> ClueFault | None:
    """Why `clue` is illegal after the `earlier` clues of its round, or None if it may be given."""
    grammar = grammar_of(lang, False)
    if is_blank(clue) and _SILENCE.fullmatch(visible(clue)):
        return "clue_empty"
    if holds_answer(clue, answer, accept, lang=lang):
        return "clue_spells_secret"
    if any(_repeats(clue, old, lang) for old in earlier):
        return "clue_repeated"
    if _pictures(clue):
        return None
    if grammar.vague.fullmatch(fold(clue)):
        return "clue_vague"
    if _is_broad_negative(clue, grammar):
        return "clue_negative"
    return None


def _repeats(clue: str, old: str, lang: str) -> bool:
    if is_blank(clue):
        return visible(clue) == visible(old)
    return same_guess(old, clue, lang=lang) and _pictures(clue) <= _pictures(old)


def _is_broad_negative(clue: str, grammar: Grammar) -> bool:
    """Only the bare form. "Not a fish, a mammal" and "no es un caballo real" go on to say something."""
    words = fold(clue)
    return (
        grammar.negative.fullmatch(words) is not None
        and grammar.hedges.isdisjoint(words.split())
        and not _SECOND_CLAUSE.search(clue)
    )


def _pictures(text: str) -> set[str]:
    return {c for c in visible(text) if unicodedata.category(c) == "So"}
