"""The verdict on a guess."""

from collections.abc import Sequence

from pistas.language.grammar import Grammar, grammar_of
from pistas.language.reading.formulas import formula_key
from pistas.language.reading.guess import Guess
from pistas.language.reading.names import Name, Names, as_texts, names_of
from pistas.language.reading.readings import Reading
from pistas.language.spelling.articles import has_wrong_article
from pistas.language.spelling.matches import Match, Matcher
from pistas.language.spelling.near import edit_distance
from pistas.language.spelling.plurals import looks_plural
from pistas.language.text import lower, words_of
from pistas.language.verdicts import Verdict
from pistas.language.wording.clipped import is_clipped
from pistas.language.wording.compare import held_names, judge_wording


def verdict(
    guess: str, answer: str, accept: Sequence[str] = (), reject: Sequence[str] = (), *, lang: str, strict: bool = False
) -> Verdict:
    """Judge `guess` against `answer`, its other names in `accept`, and the names of other things in `reject`.

    `strict` refuses any misspelling, and a wrong article.
    """
    grammar, rejected = grammar_of(lang, strict), as_texts(reject)
    matcher = Matcher(Guess(guess, grammar), names_of((answer, *as_texts(accept)), grammar))
    match = matcher.exact() or matcher.near()
    if match is None:
        result = judge_wording(matcher)
        if result == "wrong" and matcher.has_same_amount():
            result = "close"
    else:
        result = "close" if match.name and is_clipped(matcher.guess, match.name, matcher.names) else "right"
    if result == "wrong" or (rejected and _is_rejected(matcher, match, rejected)):
        return "wrong"
    if strict and matcher.guess.cuts and has_wrong_article(matcher.guess.cuts[-1][0].words, matcher.names):
        return "wrong"
    return result


def is_right(
    guess: str, answer: str, accept: Sequence[str] = (), *, lang: str, strict: bool = False, reject: Sequence[str] = ()
) -> bool:
    """Whether `guess` names `answer` or one of `accept`. `strict` refuses any misspelling."""
    return verdict(guess, answer, accept, reject, lang=lang, strict=strict) == "right"


def same_guess(a: str, b: str, *, lang: str) -> bool:
    """Whether `b` only repeats `a`. A typo makes a new guess, since it may be the mended one."""
    grammar = grammar_of(lang, False)
    first, second = Guess(a, grammar), Guess(b, grammar)
    if first.has_signs or second.has_signs:
        return not set(map(formula_key, first.formulas)).isdisjoint(map(formula_key, second.formulas))
    for one in first.readings:
        for other in second.readings:
            if one.key == other.key or _same_but_for_plurals(one, other, grammar):
                has_twin = one.key in grammar.twins or other.key in grammar.twins
                return not has_twin or (grammar.own_letter in lower(a)) == (grammar.own_letter in lower(b))
    return False


def answer_key(text: str, *, lang: str) -> str:
    """A key that two ways to write one answer share. It needs no dictionary, so plurals differ."""
    grammar = grammar_of(lang, False)
    name = Name(text, grammar)
    if name.has_signs:
        return "".join(name.formulas[-1])
    return name.key + grammar.own_letter if name.has_own_letter else name.key


def _is_rejected(accepted: Matcher, match: Match | None, reject: tuple[str, ...]) -> bool:
    """Whether the guess is nearer to a rejected name, however spelled, than to an accepted one."""
    grammar, text = grammar_of(accepted.grammar.lang, False), accepted.guess.text
    rejected = Matcher(Guess(text, grammar) if accepted.grammar.strict else accepted.guess, names_of(reject, grammar))
    other = rejected.exact() or (None if match and not match.is_respelled else rejected.near())
    if other is None:
        return match is None and any(not _is_part(name, accepted, rejected) for name in held_names(rejected))
    if match is None or other.rank != match.rank:
        return match is None or other.rank < match.rank
    # Only the accents can tell "papá" from "papa". A slip that is as near to both names neither.
    return _written_distance(text, rejected.names) < _written_distance(text, accepted.names) + match.is_respelled


def _written_distance(text: str, names: Names) -> int:
    """The fewest edits, accents included, between a name and the end of `text`."""
    typed = words_of(text, accents=True)
    written = (words_of(name.text, accents=True)[-len(name.words) :] for name in names.all)
    return min(edit_distance()("".join(typed[-len(words) :]), "".join(words)) for words in written)


def _is_part(name: Name, accepted: Matcher, rejected: Matcher) -> bool:
    """Whether a guess holds a rejected name only as part of an accepted one: "oso" in "un gran oso polar"."""
    written = set(words_of(name.text, accents=True)[-len(name.words) :])
    if written.issubset(words_of(accepted.guess.text, accents=True)):
        return any(written.issubset(words_of(other.text, accents=True)) for other in accepted.names.all)
    # It is there only respelled, so it may be an accepted word: "esposa" in "un par de esposas".
    typed = {word for reading in accepted.guess.readings for word in reading.words}
    return any(
        set(name.words) <= set(other.words).union(*map(rejected.meanings, typed.intersection(other.words)))
        for other in accepted.names.all
    )


def _same_but_for_plurals(one: Reading, other: Reading, grammar: Grammar) -> bool:
    return len(one.words) == len(other.words) and all(
        a == b or (looks_plural(a, b, grammar) and looks_plural(b, a, grammar))
        for a, b in zip(one.words, other.words, strict=True)
    )
