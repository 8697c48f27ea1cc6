"""Does a text spell out the secret?"""

import re
from collections.abc import Iterator, Sequence

from pistas.language.grammar import Grammar, grammar_of
from pistas.language.lexicon import lexicon_of
from pistas.language.plurals import looks_plural
from pistas.language.reading import Name, Reading, names_of, readings_of, texts_of
from pistas.language.text import bare, words_of

_DIGITS_AS_LETTERS = str.maketrans("013457", "oieast")
# A plural changes at most this many of a word's last letters, apart from the irregular ones.
_ENDING = 3
_BEYOND_CHANCE = 8


def holds_answer(text: str, answer: str, accept: Sequence[str] = (), *, lang: str) -> bool:
    """Whether `text` has the answer or an alternative as whole words, s p a c e d or reversed."""
    grammar = grammar_of(lang, False)
    words = words_of(text)
    clues = readings_of(words, grammar, [])
    if clues and not clues[0].key.isalpha():
        disguised = [word if word.isdigit() else word.translate(_DIGITS_AS_LETTERS) for word in words]
        clues.append(Reading(disguised, "".join(disguised)))
    for written in texts_of(answer, accept):
        for name in names_of(written, grammar):
            for secret in name.readings:
                if secret.key in grammar.little and secret is not name.readings[0]:
                    continue  # "who" does not give away "The Who"
                for clue in clues:
                    if _has_forwards(clue, secret, grammar) and _is_meant(text, written, name, grammar):
                        return True
                    if _has_backwards(clue, secret, grammar):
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
    return " ".join(words).strip(",.;:¡!¿?")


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


def _is_meant(text: str, written: str, name: Name, grammar: Grammar) -> bool:
    """Rule out a word that only looks like the secret: "te" for "Té", "una" for "Uña", "us" for "US"."""
    key = name.readings[-1].key
    spelled = words_of(text, accents=True)
    if name.has_own_letter is not None:
        alike = [word for word in spelled if bare(word).startswith(key[:-1])] or ["".join(spelled)]
        return any((grammar.own_letter in word) == name.has_own_letter for word in alike)
    typed = name.readings[0]
    if typed.key not in grammar.little or typed.key not in map(bare, spelled) or len(spelled) == 1:
        return True
    secret = "".join(words_of(written, accents=True))
    if secret != typed.key:
        return secret in spelled
    return len(secret) > 1 and not text.isupper() and secret.upper() in re.findall(r"\w+", text)
