"""A guess, read once."""

import re
from functools import cached_property

from pistas.language.grammar import Grammar
from pistas.language.reading.formulas import Formula, formulas_of
from pistas.language.reading.readings import guess_readings, without_fillers, without_tag
from pistas.language.reading.signs import has_signs, may_be_formula, tokens_of

_SEPARATOR = re.compile(r"\w\W*?(?:[,;/|?\n]|\s-\s|(?<=\w{5})\.)\W*\w")


class Guess:
    def __init__(self, text: str, grammar: Grammar) -> None:
        self.text, self.grammar = text, grammar
        self.has_signs = has_signs(text, grammar)
        self.may_be_formula = self.has_signs or may_be_formula(text)
        self.cuts = guess_readings(text, grammar)
        """The readings of the whole guess, and then of what is left of it without lead-ins and tails."""
        # "Carlos 5°" is an ordinal, but otherwise "1/2" must not be read as the words "1" and "2".
        if self.has_signs and has_signs(text.replace("°", " "), grammar):
            self.cuts = []
        self.readings = [reading for cut in self.cuts for reading in cut]

    @cached_property
    def formulas(self) -> list[Formula]:
        text = without_tag(self.text, self.grammar)
        cuts = without_fillers(text, tokens_of(text, self.grammar), self.grammar)
        return [formula for tokens in cuts for formula in formulas_of(tokens, self.grammar)]

    def is_parted(self, last_words: int) -> bool:
        """Whether a comma, a slash or the like stands among its last words, as in a list of guesses."""
        text = without_tag(self.text, self.grammar)
        return bool(_SEPARATOR.search(" ".join(text.split()[-last_words:]) if len(self.cuts) > 1 else text))
