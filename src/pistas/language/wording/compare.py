"""Line a guess up with each name that it shares a word with, and judge the difference."""

from collections.abc import Iterator
from itertools import takewhile

from pistas.language.reading.names import Name
from pistas.language.reading.readings import content_of
from pistas.language.spelling.matches import Matcher
from pistas.language.text import bare
from pistas.language.verdicts import Verdict
from pistas.language.wording.kinds import Kinds, are_framing, kinds_of
from pistas.language.wording.longer import judge_longer
from pistas.language.wording.reworded import judge_changed, judge_reordered
from pistas.language.wording.shorter import judge_choice, judge_shorter

_MOST_WORDS = 12
# From this Zipf frequency, letters that happen to be initials are a word: "en".
_LITTLE_WORD = 5.5


def judge_wording(matcher: Matcher) -> Verdict:
    """The best verdict that any name gives to a guess that spells none of them."""
    best: Verdict = "wrong"
    for verdict in _verdicts(matcher, kinds_of(matcher.grammar.lang)):
        if verdict == "right":
            return verdict
        if verdict == "close":
            best = verdict
    return best


def held_names(matcher: Matcher) -> Iterator[Name]:
    """The names that stand whole among the words of a guess."""
    for words in _phrases(matcher):
        yield from (name for name, lined in _lined_up(words, matcher) if _span(lined, name) is not None)


def _phrases(matcher: Matcher) -> list[list[str]]:
    """The guess without its lead-ins, and whole, since a name may start like one."""
    cuts = matcher.guess.cuts
    return [cut[-1].words for cut in cuts[-1:] + cuts[:-1][:1] if len(cut[-1].words) <= _MOST_WORDS]


def _lined_up(words: list[str], matcher: Matcher) -> Iterator[tuple[Name, list[str]]]:
    """Each name that shares a word with the guess, and the guess with those words spelled as the name has them."""
    by_word, grammar = matcher.names.by_word, matcher.grammar
    meanings = [matcher.meanings(word) for word in words]
    shared = sorted(word for each in meanings for word in each if word not in grammar.links)
    for name in dict.fromkeys(name for word in shared for name in by_word[word]):
        if not name.is_twin_of(matcher.guess.text) and not name.is_chemical:
            lined = [
                word if word in name.words or not each else min(each.intersection(name.words), default=word)
                for word, each in zip(words, meanings, strict=True)
            ]
            yield name, lined


def _verdicts(matcher: Matcher, kinds: Kinds) -> Iterator[Verdict]:
    for words in _phrases(matcher):
        if len(words) == 1:
            yield from _of_one_word(words[0], matcher, kinds)
        is_parted = len(words) > 1 and matcher.guess.is_parted(len(words))
        for name, lined in _lined_up(words, matcher):
            yield _compare(lined, name, matcher, kinds, is_parted)


def _of_one_word(word: str, matcher: Matcher, kinds: Kinds) -> Iterator[Verdict]:
    """One word may share none with a name, and yet be its initials or a relative of it."""
    has_synonyms = bare(word) in kinds.synonyms
    for name in matcher.names.all:
        if name.key[:1] != word[0] and not has_synonyms:
            continue
        if len(name.words) == 1:
            if (has_synonyms or name.key[:2] == word[:2]) and not name.is_twin_of(matcher.guess.text):
                yield judge_changed(word, name.key, name, kinds, _is_verb(name, matcher))
        elif word == "".join(each[0] for each in name.content) and not kinds.is_ordinary(word, _LITTLE_WORD):
            yield "right" if name.has_capitals and len(word) > 2 else "close"


def _compare(words: list[str], name: Name, matcher: Matcher, kinds: Kinds, is_parted: bool) -> Verdict:
    grammar = matcher.grammar
    content, meant = content_of(words, grammar), name.content
    span = _span(words, name)
    if span is not None and len(content) > len(meant):
        return judge_longer(words[: span[0]], words[span[1] :], name, matcher.names, is_parted)
    # "Sal o pimienta" is two guesses, and so is "pez y espada".
    joins = grammar.conjunctions.intersection(words).difference(name.words, [grammar.and_word] * name.is_list)
    if joins or (is_parted and not name.is_list and not kinds.is_person(name)):
        return "wrong"
    if content[-1] == meant[-1] and name in matcher.names.first and kinds.is_person(name):
        titles = list(takewhile(lambda word: word not in meant, words))
        if titles and are_framing(titles, [], [kinds.people.labels]) and _is_within(words[len(titles) :], name.words):
            return "right"  # "President Kennedy"
    if content == meant:
        return "close" if grammar.strict else "right"
    if len(content) < len(meant):
        if name in matcher.names.first and (verdict := judge_choice(words, name, grammar, kinds)) != "wrong":
            return verdict
        verdict = judge_shorter(content, name, kinds) if _is_within(content, meant) else "wrong"
        if verdict == "wrong" or name in matcher.names.first:
            return verdict
        # Part of an alternative is two steps from the answer: "Quino" from "Mafalda de Quino".
        return "close" if len(content) > 1 or (verdict == "right" and not kinds.is_ordinary(content[0])) else "wrong"
    if len(content) > len(meant):
        return _with_words_inside(content, name, kinds)
    if sorted(content) == sorted(meant):
        return judge_reordered(words, name, grammar, kinds)
    (typed, word), *others = (pair for pair in zip(content, meant, strict=True) if pair[0] != pair[1])
    return "wrong" if others else judge_changed(typed, word, name, kinds, _is_verb(name, matcher))


def _with_words_inside(content: list[str], name: Name, kinds: Kinds) -> Verdict:
    """A middle name, or a word such as the "go" of "hide and go seek"."""
    meant = name.content
    if content[0] != meant[0] or content[-1] != meant[-1] or not _is_within(meant, content):
        return "wrong"
    added = [word for word in content if word not in meant]
    if len(content) > len(meant) + 2 or any(bare(word) in kinds.doubts for word in added):
        return "wrong"
    if kinds.is_person(name):
        return "right"
    return "close" if min(map(len, added), default=0) > 1 else "wrong"


def _span(words: list[str], name: Name) -> tuple[int, int] | None:
    """Where `name` stands whole among `words`."""
    size = len(name.words)
    return next(((at, at + size) for at in range(len(words) - size + 1) if words[at : at + size] == name.words), None)


def _is_within(some: list[str], words: list[str]) -> bool:
    rest = iter(words)
    return all(word in rest for word in some)


def _is_verb(name: Name, matcher: Matcher) -> bool:
    return matcher.grammar.infinitive in (name.readings[0].words[0], matcher.guess.cuts[-1][0].words[0])
