"""A near miss is a typo unless it is another word. This decides which.

A dictionary alone fails both ways: it lacks most names, and it holds words so obscure that whoever types
one has slipped. So frequency counts too, as Zipf values: 3 is once in a million words, 4 ten times that.
"""

import re
from collections import Counter

from pistas.language.grammar import Grammar
from pistas.language.lexicon import lexicon_of
from pistas.language.spelling.slips import is_finger_slip

VOWELS = "aeiou"

# In the dictionary. Spanish has fifty forms of each verb, and a typo lands on a rare one by chance.
_RARE_FORM = 1.7
# In the dictionary, and sounding like the answer: "baca" and "poyo" are words, "freza" and "bezo" hardly.
_RARE_HOMOPHONE, _RIVAL_HOMOPHONE = 2.3, 1.5
# Not in the dictionary. Misspellings are in use too, but are far rarer than what they misspell.
_KNOWN_NAME, _RARE_NAME, _RIVAL_NAME = 3.0, 2.0, 0.8

_SHORT, _LONG = 4, 9

_DOUBLED = re.compile(r"(.)\1")


def is_another_word(typed: str, meant: str, edits: int, grammar: Grammar) -> bool:
    """Whether a player who typed `typed` may well have meant it, and not `meant`."""
    if typed in grammar.rare_words:
        return True
    lexicon = lexicon_of(grammar.lang)
    spellings = lexicon.spellings(typed)
    if not spellings:
        # Two slips seldom land on a headword, however rare: "centilitro" for "centímetro".
        return edits > 1 and lexicon.lemma(typed) == typed and grammar.sound(typed) != grammar.sound(meant)
    most, meant_zipf = spellings[0][1], lexicon.frequency(meant)
    typed_sound, meant_sound = grammar.sound(typed), grammar.sound(meant)
    sounds_alike = typed_sound == meant_sound
    for spelling, zipf in spellings:
        if (lemma := lexicon.lemma(spelling)) is None:
            continue
        if sounds_alike:
            if zipf >= min(_RARE_HOMOPHONE, meant_zipf - _RIVAL_HOMOPHONE):
                return True
        elif zipf >= _RARE_FORM or lemma.lower() == spelling:
            return True

    if sounds_alike:
        return False
    if len(meant) <= _SHORT and edits == 1 and is_finger_slip(typed, meant, grammar):
        return most >= _KNOWN_NAME  # nearly any three or four letters are someone's initials
    if most >= _RARE_NAME and most >= meant_zipf - _RIVAL_NAME:
        return True
    if _DOUBLED.sub(r"\1", typed) == _DOUBLED.sub(r"\1", meant):
        return False
    # People misspell by changing vowels and dropping letters. A new consonant makes a new word: "bandana".
    has_new_consonant = bool(Counter(typed_sound) - Counter(meant_sound + VOWELS))
    # So does a new start, or two changes in a short word: "aragon" for "dragon", "almunia" for "Alemania".
    is_far = typed_sound[:1] != meant_sound[:1] or (edits > 1 and len(meant) < _LONG)
    return most >= (_RARE_NAME if has_new_consonant or is_far else _KNOWN_NAME)
