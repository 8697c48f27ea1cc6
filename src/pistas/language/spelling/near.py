"""Near misses: is this the answer spelled another way, or another word?"""

import re
from collections.abc import Callable, Container
from functools import cache

from pistas.language.grammar import Grammar
from pistas.language.lexicon import lexicon_of
from pistas.language.reading.numbers import ROMAN
from pistas.language.reading.readings import Reading, readings_of
from pistas.language.spelling.plurals import is_plural, looks_plural, plural_pair
from pistas.language.spelling.rivals import VOWELS, is_another_word
from pistas.language.spelling.slips import heard_as, is_finger_slip
from pistas.language.spelling.terms import is_another_term
from pistas.language.text import bare

# Letters that an answer needs before one typo is forgiven, and before two are.
_ONE_TYPO, _TWO_TYPOS = 6, 10
# From this length, a word spelled by ear may have a typo as well.
_LONG_WORD = 7
_NO_VOWELS = str.maketrans("", "", VOWELS)
_SHORTEST_IN_PHRASE, _SHORTEST_BY_EAR = 4, 5
# From this Zipf frequency, a spelling is in use for something, whether or not a dictionary has it.
_IN_USE = 2.9
_STRETCHED = re.compile(r"(.)\1{2,}")


@cache
def edit_distance() -> Callable[[str, str], int]:
    """Edits between two words, where swapping neighbours is one."""
    # Imported here so that importing the package stays quick.
    from rapidfuzz.distance import OSA

    return OSA.distance


def is_respaced(guess: Reading, answer: Reading, grammar: Grammar, in_phrase: bool) -> bool:
    """Whether two readings differ by their spaces and by a plural or a slip as well, as in "hotdogs"."""
    if abs(len(guess.key) - len(answer.key)) > 3:
        return False
    # Set aside the words that agree and join the rest.
    typed_words, meant_words = list(guess.words), list(answer.words)
    for end in (0, -1):
        while typed_words and meant_words and typed_words[end] == meant_words[end]:
            del typed_words[end], meant_words[end]
    if not typed_words or not meant_words:
        return False
    if len(meant_words[-1]) == 1 and not typed_words[-1].endswith(meant_words[-1]):
        return False  # "vitaminad" for "Vitamina C"
    return stands_for(typed_words, "".join(meant_words), grammar, in_phrase)


def with_numbers_mended(guess: Reading, known: Container[str], grammar: Grammar) -> list[Reading]:
    """The readings of a guess once its misspelled number words are put right: "luis catorse"."""
    words = [word if word in known else _number_meant(word, grammar) for word in guess.words]
    return readings_of(words, grammar, []) if words != guess.words else []


def _number_meant(typed: str, grammar: Grammar) -> str:
    """The number word that `typed` is a slip for, if there is only one: "sesemta", but not "sedenta"."""
    if not typed.isalpha() or typed in grammar.number_words or typed in ROMAN or typed in grammar.articles:
        return typed
    if grammar.misspelled.get(typed) in grammar.number_words:
        return grammar.misspelled[typed]
    by_sound, distance = _numbers_by_sound(grammar), edit_distance()
    if (meant := by_sound.get(grammar.sound(typed))) is None:
        near = [word for word in by_sound.values() if distance(typed, word) == 1]
        if len(near) != 1 or len(near[0]) < _ONE_TYPO:
            return typed
        meant = near[0]
    return typed if is_another_word(typed, meant, distance(typed, meant), grammar) else meant


@cache
def _numbers_by_sound(grammar: Grammar) -> dict[str, str]:
    return {grammar.sound(word): word for word in sorted(grammar.number_words)}


def stands_for(pieces: list[str], meant: str, grammar: Grammar, in_phrase: bool) -> bool:
    """Whether `pieces`, joined, are the word `meant` in another form or with a forgivable slip."""
    typed = "".join(pieces)
    if grammar.strict:
        return _is_correct_form(typed, meant, grammar)
    edits = edit_distance()(typed, meant)
    if edits > 2 and edits * 5 > max(len(typed), len(meant)) * 3:
        return grammar.irregular.get(typed, typed) == grammar.irregular.get(meant, meant)
    if not (typed.isalpha() and meant.isalpha()):
        return _same_but_for_letters(typed, meant, edits)
    if is_plural(typed, meant, grammar) or _is_regional(typed, meant, grammar):
        return True
    if meant in ROMAN or (typed in grammar.number_words and meant in grammar.number_words):
        return False
    if not _is_slip(typed, meant, edits, grammar, in_phrase):
        return edits > 1 and len(typed) > len(meant) and _STRETCHED.sub(r"\1", typed) == meant  # "goool"
    if is_another_term(typed, meant, edits, grammar):
        return False
    if len(pieces) > 1 and grammar.sound(typed) == grammar.sound(meant):
        pieces = [typed]  # "cien pies" is two real words, but said aloud it is "ciempiés"
    return not all(is_another_word(piece, meant, edits, grammar) for piece in pieces)


def heard_in(typed: str, words: list[str], grammar: Grammar) -> list[str]:
    """Those of `words` that `typed`, which must be no word itself, sounds like: "sosij", "newmonia"."""
    lexicon, lang = lexicon_of(grammar.lang), grammar.lang
    if len(typed) < 3 or not typed.isalpha() or lexicon.frequency(typed) >= _IN_USE or lexicon.is_common(typed):
        return []
    heard = heard_as(typed, lang)
    return [
        word
        for word in words
        if len(word) >= _SHORTEST_BY_EAR
        and abs(len(word) - len(typed)) <= 3
        and not heard.isdisjoint(heard_as(word, lang))
        and not is_another_term(typed, word, 1, grammar)
        and not is_another_word(typed, word, 1, grammar)
    ]


def _is_short_slip(typed: str, meant: str, grammar: Grammar) -> bool:
    """Most short strings are words or names, so the slip must be a plain one, and its result in no real use."""
    lexicon = lexicon_of(grammar.lang)
    if lexicon.is_empty or lexicon.frequency(typed) >= _IN_USE:
        return False
    lost_a_letter = len(meant) == _ONE_TYPO - 1 > len(typed) and typed[0] == meant[0] and typed[-1] == meant[-1]
    return lost_a_letter or is_finger_slip(typed, meant, grammar)


def _is_correct_form(typed: str, meant: str, grammar: Grammar) -> bool:
    """For strict spelling: a plural or a regional form, with the accents that it should have."""
    typed_key, meant_key = bare(typed), bare(meant)
    if typed_key == meant_key:
        return False
    if not (is_plural(typed_key, meant_key, grammar) or _is_regional(typed_key, meant_key, grammar)):
        return False
    # An accent may come or go with the plural ("joven", "jóvenes"), so the dictionary decides.
    lexicon = lexicon_of(grammar.lang)
    listed = [spelling for spelling, _ in lexicon.spellings(typed_key) if lexicon.lemma(spelling)]
    forms = [word for word in listed if lexicon.lemma(word) == meant or lexicon.lemma(meant) == word]
    if listed or lexicon.lemma(meant):
        return typed in (forms or listed)
    return typed.startswith(meant) or meant.startswith(typed)


def _same_but_for_letters(typed: str, meant: str, edits: int) -> bool:
    """A number joined to a long word, as in "apolo11" for "Apollo 11", must itself be exact."""
    typed_word, meant_word = typed.rstrip("0123456789"), meant.rstrip("0123456789")
    same_number = typed[len(typed_word) :] == meant[len(meant_word) :]
    return edits == 1 and same_number and meant_word.isalpha() and len(meant_word) >= _ONE_TYPO


def _is_regional(typed: str, meant: str, grammar: Grammar) -> bool:
    """Whether the words agree once each is respelled as in one region: "colours" and "color"."""
    one, other = (grammar.regional_part.sub(lambda part: grammar.regional[part[0]], w) for w in (typed, meant))
    if (one, other) == (typed, meant):
        return False
    return one == other or looks_plural(one, other, grammar)


def _is_slip(typed: str, meant: str, edits: int, grammar: Grammar, in_phrase: bool) -> bool:
    """Whether someone who meant `meant` might type `typed`, by finger or by ear."""
    size = len(meant)
    allowed = (size >= _TWO_TYPOS) + (size >= (_SHORTEST_IN_PHRASE if in_phrase else _ONE_TYPO))
    if edits <= allowed:
        return True
    if edits == 1 and _is_short_slip(typed, meant, grammar):
        return True
    if edits == 2 and size > _LONG_WORD and typed.translate(_NO_VOWELS) == meant.translate(_NO_VOWELS):
        return True  # "dinasour"
    if size < grammar.shortest_by_ear:
        return False
    typed_sound, meant_sound = grammar.sound(typed), grammar.sound(meant)
    if typed_sound == meant_sound:
        return True
    # "Paz" sounds like a plural, but is not written as one.
    if (pair := plural_pair(typed_sound, meant_sound, grammar)) and (
        pair[1] == typed_sound or meant[-1] == pair[1][-1]
    ):
        return True
    if size >= _LONG_WORD and edit_distance()(typed_sound, meant_sound) == 1:
        return True
    # A typo and a change of number at once: "dinosuars", "strawberies".
    return size >= _ONE_TYPO and any(
        edit_distance()(typed, form := meant[: size - len(old)] + new) == 1
        and lexicon_of(grammar.lang).frequency(form) > 0
        for one, many in grammar.endings
        for old, new in ((one, many), (many, one))
        if meant.endswith(old) and typed.endswith(new)
    )
