"""Does a text spell out the secret?"""

import re
from collections.abc import Iterator, Sequence

from pistas.language.grammar import Grammar, grammar_of
from pistas.language.lexicon import lexicon_of
from pistas.language.reading.formulas import formulas_of
from pistas.language.reading.names import Name, as_texts, names_of
from pistas.language.reading.readings import Reading, readings_of
from pistas.language.reading.signs import tokens_of
from pistas.language.spelling.plurals import looks_plural
from pistas.language.text import bare, words_of

_DIGITS_AS_LETTERS = str.maketrans("013457", "oieast")
_PUNCTUATION = ',.;:¡!¿?…"“”«»()'
# A plural changes at most this many of a word's last letters, apart from the irregular ones.
_ENDING = 3
_BEYOND_CHANCE, _SHORTEST_REVERSED = 8, 5


def holds_answer(text: str, answer: str, accept: Sequence[str] = (), *, lang: str) -> bool:
    """Whether `text` has the answer or an alternative as whole words, s p a c e d or reversed."""
    grammar = grammar_of(lang, False)
    words = words_of(text)
    clues = readings_of(words, grammar, [])
    if clues and not clues[0].key.isalpha():
        disguised = [word if word.isdigit() else word.translate(_DIGITS_AS_LETTERS) for word in words]
        clues.append(Reading(disguised, "".join(disguised)))
    names = names_of((answer, *as_texts(accept)), grammar).all
    for name in names:
        if name.has_signs and _has_formula(text, name, grammar):
            return True
        for secret in name.readings:
            if secret.key in grammar.little and secret is not name.readings[0]:
                continue  # "who" does not give away "The Who"
            # Among thirty names, some short one is another word backwards by chance.
            may_be_reversed = name is names[0] or len(secret.key) >= _SHORTEST_REVERSED
            for clue in clues:
                if _has_forwards(clue, secret, grammar) and _is_meant(text, name, grammar):
                    return True
                if may_be_reversed and _has_backwards(clue, secret, grammar):
                    return True
    return False


def spelled_name(clue: str, answer: str, accept: Sequence[str] = (), *, lang: str) -> str | None:
    """The words of `clue`, as typed, that spell out the secret, or None if it holds none."""
    if not holds_answer(clue, answer, accept, lang=lang):
        return None
    words = clue.split()
    while len(words) > 1 and holds_answer(" ".join(words[:-1]), answer, accept, lang=lang):
        del words[-1]
    while len(words) > 1 and holds_answer(" ".join(words[1:]), answer, accept, lang=lang):
        del words[0]
    return " ".join(words).strip(_PUNCTUATION) or words[0]


def _has_formula(text: str, name: Name, grammar: Grammar) -> bool:
    """A lone sign counts only as typed, or no clue for "&" could say "and"."""
    clue, secret = tokens_of(text, grammar), name.formulas[-1]
    formula = next(formulas_of(clue, grammar)) if len(secret) > 1 else tuple(clue)
    return bool(secret) and any(formula[at : at + len(secret)] == secret for at in range(len(formula)))


def _has_forwards(clue: Reading, secret: Reading, grammar: Grammar) -> bool:
    first = secret.words[0]
    if first[: max(len(first) - _ENDING, 2)] not in clue.key and first not in grammar.irregular_words:
        return False
    size = len(secret.words)
    for pieces in _runs(clue, secret.key):
        # Two short words may meet by chance: "más de dos" does not spell "dedos".
        if pieces <= size or pieces > 2 or pieces == len(clue.words) or len(secret.key) >= _BEYOND_CHANCE:
            return True
    return any(
        all(
            word == meant or looks_plural(word, meant, grammar)
            for word, meant in zip(clue.words[at : at + size], secret.words, strict=True)
        )
        for at in range(len(clue.words) - size + 1)
    )


def _has_backwards(clue: Reading, secret: Reading, grammar: Grammar) -> bool:
    backwards = secret.key[::-1]
    if backwards not in clue.key or backwards == secret.key or not backwards.isalpha():
        return False
    for pieces in _runs(clue, backwards):
        if pieces > 2 or clue.key == backwards or not grammar.backwards.isdisjoint(clue.words):
            return True
        if len(secret.words) > 1:
            return True
        # Inside a sentence, a real word is there for its meaning: "los" for "Sol", "amor" for "Roma".
        if pieces == 1 and len(backwards) > 3 and not any(lexicon_of(grammar.lang).lemmas(backwards)):
            return True
    return False


def _runs(clue: Reading, key: str) -> Iterator[int]:
    """The length of each run of whole words that joins up to `key`."""
    if key not in clue.key:
        return
    offsets, offset = {0: 0}, 0
    for count, word in enumerate(clue.words, start=1):
        offset += len(word)
        offsets[offset] = count
        if offset - len(key) in offsets and clue.key.startswith(key, offset - len(key)):
            yield count - offsets[offset - len(key)]


def _is_meant(text: str, name: Name, grammar: Grammar) -> bool:
    """Rule out a word that only looks like the secret: "te" for "Té", "una" for "Uña", "us" for "US"."""
    key = name.readings[-1].key
    spelled = words_of(text, accents=True)
    if name.has_own_letter is not None:
        alike = [word for word in spelled if bare(word).startswith(key[:-1])] or ["".join(spelled)]
        return any((grammar.own_letter in word) == name.has_own_letter for word in alike)
    typed = name.readings[0]
    if _is_other_accent(spelled, name, grammar):
        return False
    if typed.key not in grammar.little or typed.key not in map(bare, spelled) or len(spelled) == 1:
        return True
    secret = "".join(words_of(name.text, accents=True))
    if secret != typed.key:
        return secret in spelled
    return len(secret) > 1 and not text.isupper() and secret.upper() in re.findall(r"\w+", text)


def _is_other_accent(spelled: list[str], name: Name, grammar: Grammar) -> bool:
    """Whether a clue has only the secret's look-alike, with an accent that makes another word: "papá" for "Papa"."""
    alike = {word for word in spelled if bare(word) == name.key}
    if not alike or name.key in alike or not alike.isdisjoint(words_of(name.text, accents=True)):
        return False
    return len(spelled) > 1 and all(map(lexicon_of(grammar.lang).lemma, alike))
