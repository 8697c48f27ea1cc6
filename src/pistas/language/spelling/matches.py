"""Which of a card's names, and which of their words, a guess spells."""

from collections.abc import Iterator
from functools import cache
from typing import Any, NamedTuple

from pistas.language.lexicon import lexicon_of
from pistas.language.reading.formulas import Formula, formula_key, is_said_without_signs, is_same_amount
from pistas.language.reading.guess import Guess
from pistas.language.reading.names import Name, Names
from pistas.language.reading.readings import Reading
from pistas.language.spelling.diminutives import made_small
from pistas.language.spelling.near import edit_distance, heard_in, is_respaced, stands_for, with_numbers_mended
from pistas.language.text import bare

# In a phrase this long the other words vouch for a short one: "star wras".
_LONG_PHRASE = 8
_MOST_EDITS = 4


class Match(NamedTuple):
    """How far a guess is from a name. A lower `rank` is nearer."""

    is_respelled: bool
    distance: int
    name: Name | None = None

    @property
    def rank(self) -> tuple[bool, int]:
        return self.is_respelled, self.distance


class Matcher:
    """Compares one guess with one set of names."""

    def __init__(self, guess: Guess, names: Names) -> None:
        self.guess, self.names, self.grammar = guess, names, names.grammar
        self._meanings: dict[str, set[str]] = {}
        self._in_phrase = any(len(cut[-1].words) > 1 and len(cut[-1].key) >= _LONG_PHRASE for cut in guess.cuts[-1:])

    def exact(self) -> Match | None:
        """The same words. As typed is nearer than once articles and numbers are set aside."""
        matches = [
            Match(False, (reading is not cut[0]) + (meant is not name.readings[0]), name)
            for cut in self.guess.cuts
            for reading in cut
            for name, meant in self.names.by_key.get(reading.key, ())
            if not name.is_twin_of(self.guess.text)
        ]
        if matches:
            return self._best(matches)
        return Match(False, 0) if any(self._is_same_formula(*pair) for pair in self._formulas()) else None

    def near(self) -> Match | None:
        """The same words but for plurals, diminutives and forgivable slips."""
        matches = [
            Match(True, edit_distance()(reading.key, meant.key), name)
            for reading in self.guess.readings
            for name, meant in self._near_names(reading)
            if not name.is_twin_of(self.guess.text) and not name.is_chemical
        ]
        if matches:
            return self._best(matches)
        return Match(True, 1) if self._has_misspelled_number() else None

    def has_same_amount(self) -> bool:
        return any(is_same_amount(typed, meant, self.grammar) for typed, meant in self._formulas())

    def meanings(self, typed: str) -> set[str]:
        """The words of the names that `typed` may stand for."""
        if typed not in self._meanings:
            self._meanings[typed] = set(self._find_meanings(typed))
        return self._meanings[typed]

    def _best(self, matches: list[Match]) -> Match:
        """The least distance, and the answer itself if it matches at all."""
        nearest = min(matches, key=lambda match: match.distance)
        return nearest._replace(name=next((m.name for m in matches if m.name in self.names.first), nearest.name))

    def _find_meanings(self, typed: str) -> Iterator[str]:
        grammar, known = self.grammar, self.names.by_word
        if typed in known:
            yield typed
        single = (
            typed if typed in grammar.listed or typed in grammar.clipped else typed.removesuffix(grammar.plural_mark)
        )
        for word in grammar.listed.get(single, []):
            yield from (word + mark for mark in ("", *grammar.plural_marks) if word + mark in known)
        # "Bicycle" is right for Bike, but not for a Motorbike that is also called a bike.
        yield from (word for word in grammar.clipped.get(single, []) if word in self.names.first[-1].words)
        if typed in grammar.articles or typed in grammar.links:
            return
        candidates = _within(typed, self.names.vocabulary, _MOST_EDITS - (len(typed) < _LONG_PHRASE))
        if typed in grammar.irregular_words:
            candidates += grammar.irregular_words.intersection(known)
        yield from (
            word for word in candidates if word != typed and stands_for([typed], word, grammar, self._in_phrase)
        )
        if not grammar.strict:
            yield from made_small(typed, known, grammar)
            if typed not in known:
                yield from heard_in(typed, self.names.vocabulary, grammar)
        elif any(spelling == typed for spelling, _ in lexicon_of(grammar.lang).spellings(bare(typed))[:1]):
            plain = {bare(word): word for word in known}
            yield from (plain[word] for word in made_small(bare(typed), plain, grammar))

    def _near_names(self, reading: Reading) -> Iterator[tuple[Name, Reading]]:
        size, by_key = len(reading.words), self.names.by_key
        # The last word is the least likely to be a lead-in.
        for last in self.meanings(reading.words[-1]):
            for name in self.names.by_word[last]:
                for meant in name.readings:
                    if len(meant.words) == size and all(
                        word == typed or word in self.meanings(typed)
                        for typed, word in zip(reading.words, meant.words, strict=True)
                    ):
                        yield name, meant
        for key in _within(reading.key, self.names.keys, min(len(reading.key) // 3, _MOST_EDITS)):
            for name, meant in by_key[key]:
                if len(meant.words) != size and is_respaced(reading, meant, self.grammar, len(key) >= _LONG_PHRASE):
                    yield name, meant
        for key in self.grammar.listed.get(reading.key, ()):
            yield from by_key.get(key, ())

    def _has_misspelled_number(self) -> bool:
        if self.grammar.strict or not self.guess.readings or all(map(str.isalpha, self.names.keys)):
            return False
        mended = with_numbers_mended(self.guess.readings[-1], self.names.by_word, self.grammar)
        return any(reading.key in self.names.by_key for reading in mended)

    def _formulas(self) -> Iterator[tuple[Formula, Formula]]:
        """A sign or a digit must be written on one side, or "sobre" would be "entre", since both divide."""
        for name in self.names.all if self.guess.may_be_formula else self.names.formulas:
            if not name.is_chemical:
                yield from ((typed, meant) for meant in name.formulas for typed in self.guess.formulas if meant)

    def _is_same_formula(self, typed: Formula, meant: Formula) -> bool:
        if formula_key(typed) == formula_key(meant):
            return True
        if len(typed) != len(meant):
            return is_said_without_signs(*sorted((typed, meant), key=len))
        return all(
            one == other or (len(other) > 3 and other.isalpha() and stands_for([one], other, self.grammar, True))
            for one, other in zip(typed, meant, strict=True)
        )


def _within(text: str, choices: list[str], edits: int) -> list[str]:
    return [
        choice for choice, _, _ in searcher()(text, choices, scorer=edit_distance(), score_cutoff=edits, limit=None)
    ]


@cache
def searcher() -> Any:
    # Imported here so that importing the package stays quick.
    from rapidfuzz.process import extract

    return extract
