"""Judge a guess, check a clue, filter rude words. What differs by language is in `content/`."""

from pistas.content import LANGUAGES
from pistas.language.clues import ClueFault, clue_fault
from pistas.language.grammar import grammar_of
from pistas.language.judge import answer_key, is_right, same_guess, verdict
from pistas.language.lexicon import lexicon_of
from pistas.language.reading.formulas import sign_words
from pistas.language.rude import has_rude_part, is_rude, is_rude_name, mask_rude, rude_words
from pistas.language.secret import holds_answer, spelled_name
from pistas.language.spelling.articles import agreement_of
from pistas.language.spelling.diminutives import diminutives_of
from pistas.language.spelling.matches import searcher
from pistas.language.spelling.near import edit_distance
from pistas.language.spelling.slips import ear_rules
from pistas.language.text import fold, is_blank
from pistas.language.verdicts import Verdict
from pistas.language.wording.kinds import kinds_of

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
    for strict in (False, True):
        sign_words(grammar_of(lang, strict))
    for load in (lexicon_of, kinds_of, diminutives_of, agreement_of, ear_rules):
        load(lang)
    edit_distance()
    searcher()
    rude_words(lang)
    rude_words(None)
