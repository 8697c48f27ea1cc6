"""A guess with as many words as a name, in another order or with one of them changed."""

from pistas.language.grammar import Grammar
from pistas.language.reading.names import Name
from pistas.language.spelling.near import edit_distance
from pistas.language.spelling.slips import heard_as
from pistas.language.text import bare
from pistas.language.verdicts import Verdict
from pistas.language.wording.kinds import Kinds, are_framing

# Shorter words share a stem by chance: "casa", "casar".
_SHORTEST_RELATED = 6


def judge_reordered(words: list[str], name: Name, grammar: Grammar, kinds: Kinds) -> Verdict:
    """Judge the name's own words in another order. "House boat" and "boat house" are two things."""
    numbers = sum(not word.isalpha() for word in name.content)
    if numbers > 1:
        return "wrong"
    is_labelled = name.has_capitals and not kinds.generic.isdisjoint(map(bare, name.content))
    if name.is_list or numbers or is_labelled or kinds.is_person(name):
        return "right"
    linked = [each for each in (words, name.words) if not grammar.links.isdisjoint(each)]
    if kinds.head_first or name.has_capitals or len(linked) != 1:
        return "close"
    # "Speed of light" is "light speed", but a "glass of wine" is no "wine glass".
    return "close" if are_framing(linked[0][:2], [], [kinds.anything.extras]) else "right"


def judge_changed(typed: str, meant: str, name: Name, kinds: Kinds, is_verb: bool) -> Verdict:
    """Judge a guess that has the word `typed` where `name` has `meant`. `is_verb` if either says that it is one."""
    typed, meant = bare(typed), bare(meant)
    if typed == meant:
        return "wrong"  # only the accents differ, and spelling is strict
    if typed in kinds.synonyms and kinds.synonyms[typed] == kinds.synonyms.get(meant):
        return "close"
    if kinds.is_person(name) and _is_name_by_ear(typed, meant, name.grammar):
        return "right"
    if typed[0] == meant[0] and _is_same_verb(typed, meant, kinds):
        if is_verb or len(name.content) > 1:
            return "right"
        return "wrong" if kinds.of(min(typed, meant, key=len)) - kinds.of(max(typed, meant, key=len)) else "close"
    if min(len(typed), len(meant)) >= _SHORTEST_RELATED and _swaps_ending(typed, meant, kinds.related_endings):
        return "close"
    # Only people and animals have two genders: "puerta" is no "puerto".
    if _swaps_ending(typed, meant, kinds.gender_endings):
        is_gendered = any(kind.gendered for word in (typed, meant) for kind in kinds.fitting([word], False))
        return "close" if is_gendered else "wrong"
    # "Salinas de Uyuni" for "Salar de Uyuni".
    rest = [word for word in name.content if bare(word) != meant]
    is_relabelled = typed in kinds.generic and meant in kinds.generic and rest and kinds.is_proper(rest)
    return "close" if is_relabelled else "wrong"


def _is_name_by_ear(typed: str, meant: str, grammar: Grammar) -> bool:
    """In a full name, a word that sounds right is a misspelling though it is a name too: "Jane Austin"."""
    if grammar.strict or typed[-1] != meant[-1] or edit_distance()(typed, meant) > 1:
        return False
    return not heard_as(typed, grammar.lang).isdisjoint(heard_as(meant, grammar.lang))


def _is_same_verb(one: str, other: str, kinds: Kinds) -> bool:
    plain, marked = sorted((one, other), key=len)
    return marked.endswith(kinds.verb_endings) and any(bare(lemma) == plain for lemma in kinds.lexicon.lemmas(marked))


def _swaps_ending(one: str, other: str, endings: list[list[str]]) -> bool:
    return one[:2] == other[:2] and any(
        first.endswith(old) and first.removesuffix(old) + new == second
        for old, new in endings
        for first, second in ((one, other), (other, one))
    )
