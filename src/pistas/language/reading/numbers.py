"""Turn numbers in words and Roman numerals into digits."""

import re
from collections.abc import Collection

from pistas.language.grammar import Grammar

_UNITS = ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")
_TENS = ("", "x", "xx", "xxx", "xl", "l", "lx", "lxx", "lxxx", "xc")
_HUNDREDS = ("", "c", "cc", "ccc", "cd", "d", "dc", "dcc", "dccc", "cm")


def _roman(n: int) -> str:
    return "m" * (n // 1000) + _HUNDREDS[n // 100 % 10] + _TENS[n // 10 % 10] + _UNITS[n % 10]


# Short numerals with C, D or M, and a lone L, are nearly always words or letters: mix, mi, di, CD.
ROMAN = {numeral: n for n in range(1, 2100) if len(numeral := _roman(n)) > 3 or (n < 90 and numeral != "l")}
_MARKED = re.compile(r"(\d+)(\D+)")
_MOST_DIGITS = 15


def with_digits(words: list[str], grammar: Grammar, letters: Collection[str] = ()) -> list[str]:
    """`words` with each number as digits. `letters` are words that only look like Roman numerals.

    Numbers said in parts stay in parts ("nineteen", "eighty-four"), and meet when spaces are dropped.
    """
    result: list[str] = []
    at, ordinal = 0, False
    while at < len(words):
        word = words[at]
        digits, end, ordinal = _number(words, at, grammar, after_number=bool(result) and result[-1].isdigit())
        if not digits and word in ROMAN and word not in letters and (len(word) > 1 or len(words) > 1):
            digits = str(ROMAN[word])
        result.append(digits or word)
        at = end
    if ordinal and all(word in grammar.articles for word in result[:-1]):
        # "Henry the Eighth" is "Henry 8", but on its own "second" is not "two".
        result[-1] += "º"
    return result


def _number(words: list[str], at: int, grammar: Grammar, after_number: bool) -> tuple[str, int, bool]:
    """The digits of the number that starts at `at`, where it ends, and whether it is an ordinal."""
    word, following = words[at], words[at + 1] if at + 1 < len(words) else ""
    next_value = grammar.cardinals.get(following)
    if word in grammar.number_words:
        return _spoken(words, at, grammar, 0)
    if word.isdecimal() and len(word) <= _MOST_DIGITS:
        if next_value and next_value >= 1000:
            return _spoken(words, at + 1, grammar, int(word))
        # "2.º" arrives as two words, but the "o" of "2 o 3" is no mark.
        is_mark = len(following) == 1 and following in grammar.ordinal_marks
        if is_mark and not "".join(words[at + 2 : at + 3]).isdecimal():
            return word, at + 2, True
        return word, at + 1, False
    if (marked := _MARKED.fullmatch(word)) and marked[2] in grammar.ordinal_marks:
        return marked[1], at + 1, True
    if word in grammar.repeats:
        digit = grammar.weak_numbers.get(following, next_value)
        if digit is not None and digit < 10 and following not in grammar.articles:
            return str(digit) * grammar.repeats[word], at + 2, False
    if grammar.weak_numbers.get(word) == 0 and (after_number or following == word):
        return "0", at + 1, False
    return "", at + 1, False


def _spoken(words: list[str], at: int, grammar: Grammar, group: int) -> tuple[str, int, bool]:
    """Read number words while they make one number. `group` is the part not yet scaled."""
    total, room, ordinal = 0, 1000, False
    while at < len(words):
        started = total + group > 0
        here = at + 1 if started and words[at] == grammar.number_link and at + 1 < len(words) else at
        word = words[here]
        value = grammar.cardinals.get(word, grammar.ordinals.get(word))
        if value is None and started:
            value = grammar.weak_numbers.get(word)
        if value is None or (started and value == 0) or (ordinal and word not in grammar.ordinals):
            break
        if value >= 1000 and here == at:
            if total and total < value:
                total, group = 0, total + group
            elif total and not group:
                break
            total, group, room = total + (group or 1) * value, 0, 1000
        elif value == 100 and 0 < group < 100 and here == at:
            group, room = group * 100, 100
        elif value < room:
            group += value
            takes_units = value % 10 == 0 and (value >= 20 or word in grammar.ordinals)
            room = 100 if value >= 100 else 10 if takes_units else 0
        else:
            break
        at, ordinal = here + 1, word in grammar.ordinals
        if value == 0:
            break
    return str(total + group), at, ordinal
