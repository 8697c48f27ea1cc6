"""Judge a guess, check a clue, filter rude words. What differs by language is in `content/`."""

from pistas.content import LANGUAGES
from pistas.language.clues import ClueFault, clue_fault
from pistas.language.grammar import grammar_of
from pistas.language.judge import Verdict, answer_key, is_right, same_guess, verdict
from pistas.language.lexicon import lexicon_of
from pistas.language.rude import has_rude_part, is_rude, is_rude_name, mask_rude, rude_words
from pistas.language.secret import holds_answer, spelled_name
from pistas.language.spelling import edit_distance
from pistas.language.text import fold, is_blank

__all__ = [
    "LANGUAGES",
    "ClueFault",
    "Verdict",
    "answer_key",
    "clue_fault",
    "fold",
    "has_rude_part",
    "holds_answer",
    "is_blank",
    "is_right",
    "is_rude",
    "is_rude_name",
    "mask_rude",
    "same_guess",
    "spelled_name",
    "verdict",
    "warm",
]


def warm(lang: str) -> None:
    """Load all that `lang` needs, so that no later call reads a file. Meant to run in a thread."""
    grammar_of(lang, False)
    grammar_of(lang, True)
    lexicon_of(lang)
    edit_distance()
    rude_words(lang)
    rude_words(None)
