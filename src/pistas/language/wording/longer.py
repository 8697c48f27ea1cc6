"""A guess that holds a name and more: "planeta Marte" is right, "león marino" is close, "león tigre" is wrong."""

from itertools import takewhile

from pistas.language.reading.names import Name, Names
from pistas.language.text import bare
from pistas.language.verdicts import Verdict
from pistas.language.wording.kinds import Kinds, are_framing, kinds_of

_MOST_EXTRAS = 3


def judge_longer(before: list[str], after: list[str], name: Name, names: Names, is_parted: bool) -> Verdict:
    """Judge the words that a guess has before and after `name`."""
    grammar, kinds = names.grammar, kinds_of(names.grammar.lang)
    # "Júpiter" is a name of Zeus, but "planeta Júpiter" is not.
    answer = name if name in names.first else names.first[0]
    is_borrowed = kinds.of(name.key) and not kinds.of(answer.key)
    fitting = kinds.fitting(answer.words, answer.has_capitals) if answer.words and not is_borrowed else []
    if are_framing(before, after, [kind.extras for kind in (kinds.anything, *fitting)]):
        return "right"
    extras = [word for word in before + after if word not in grammar.links and word not in grammar.articles]
    if "".join(word for word in extras if word not in grammar.conjunctions) in names.by_key:
        return "right"  # two names of the one thing: "papa o patata"
    if is_parted or not 0 < len(extras) <= _MOST_EXTRAS:
        return "wrong"
    if any(bare(word) in kinds.doubts or word in grammar.conjunctions or not word.isalpha() for word in extras):
        return "wrong"
    own = kinds.of(name.key) | kinds.of(answer.key)
    if any(own & kinds.of(word) for word in (*extras, "".join(extras))):
        return "wrong"
    if (verdict := _as_a_person(before, after, name, names, kinds)) is not None:
        return verdict
    if name not in names.first and len(name.words) == 1 and kinds.is_ordinary(name.key):
        return "wrong"  # "Tinker Bell" for a Doorbell that is also called a bell
    return "close" if _is_about_it(before, after, name, names, kinds) else "wrong"


def _as_a_person(before: list[str], after: list[str], name: Name, names: Names, kinds: Kinds) -> Verdict | None:
    """The verdict where the extra words would make a person's name, or another person's."""
    is_given = not after and bare(before[0]) in kinds.given_names
    is_given &= all(bare(word) in kinds.given_names or word in kinds.particles for word in before)
    fuller = [other for other in names.by_word[name.words[0]] if len(other.words) > len(name.words)]
    if people := [other for other in fuller if kinds.is_person(other)]:
        if not is_given and all(kinds.lexicon.is_common(bare(word)) for word in before + after):
            return None
        # "Vicente" may be Vincent van Gogh, but "Louis" is not Neil Armstrong.
        return "close" if is_given and any(person.key[0] == before[0][0] for person in people) else "wrong"
    if is_given and (name.has_capitals or kinds.particles.isdisjoint(before) or kinds.is_proper(name.words)):
        if kinds.of(name.key):
            return "wrong"  # "Jack London"
        is_sure = (name.has_capitals or kinds.is_proper(name.words)) and bare(name.key) not in kinds.shared_surnames
        return "right" if is_sure and name in names.first and bare(name.words[0]) not in kinds.given_names else "close"
    if len(before + after) == 1 == len(name.words) and kinds.is_proper(before + after + name.words):
        return "wrong"  # "Cinderella Rapunzel"
    return None


def _is_about_it(before: list[str], after: list[str], name: Name, names: Names, kinds: Kinds) -> bool:
    """Whether `name` is what the phrase speaks of, its head. A phrase has one, so it cannot try two answers at once."""
    links = names.grammar.links
    is_linked = bool(after) and after[0] in links
    if kinds.head_first:
        outside = [word for word in before if bare(word) not in kinds.before_head]
    elif links.isdisjoint(before):
        outside = [] if is_linked else after
    else:
        outside = before + after
    if outside and bare(outside[0]) in kinds.generic:
        return True  # "teoría de la evolución"
    if outside:
        # A name of several words is not hit by chance.
        is_bare = links.isdisjoint(outside) and not any(map(kinds.of, outside))
        return is_bare and len(name.content) > 1 and not any(bare(word) in kinds.given_names for word in outside)
    return not _is_a_row_of_things(after if kinds.head_first else before, name, kinds, names)


def _is_a_row_of_things(beside: list[str], name: Name, kinds: Kinds, names: Names) -> bool:
    """Whether the words right beside a name are more guesses, typed without commas: "faro playa barco"."""
    loose = list(takewhile(lambda word: word not in names.grammar.links, beside))
    nouns = [word for word in loose if not kinds.may_be_adjective(word) and not kinds.is_proper([word])]
    # Where the head comes last, a noun may qualify it: "dinner fork".
    return len(nouns) > (not kinds.head_first or len(name.words) > 1)
