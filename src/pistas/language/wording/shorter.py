"""A guess that is part of a name: "Everest" is right, "Eiffel" is close, "torre" is wrong."""

from pistas.language.grammar import Grammar
from pistas.language.reading.names import Name
from pistas.language.reading.readings import readings_of
from pistas.language.text import bare, words_of
from pistas.language.verdicts import Verdict
from pistas.language.wording.kinds import Kinds, are_framing

# Zipf frequencies. Above the first, a word alone is too ordinary to point at one answer.
_ORDINARY, _RARE = 4.4, 3.6


def judge_shorter(kept: list[str], name: Name, kinds: Kinds) -> Verdict:
    """Judge `kept`, which is some of the content words of `name`, in their order."""
    start = name.words.index(kept[0])
    end = len(name.words) - name.words[::-1].index(kept[-1])
    before, core, after = name.words[:start], name.words[start:end], name.words[end:]
    is_whole = len(kept) == sum(word in name.content for word in core)
    if is_whole and not (len(kept) == 1 and bare(kept[0]) in kinds.given_names):
        fitting = kinds.fitting(core, name.has_capitals and len(kept) > 1)
        if fitting and are_framing(before, after, [kind.labels for kind in fitting]):
            return "right"
    is_another_thing = bool(kinds.of("".join(core)))
    labels = [kinds.places.labels, kinds.people.labels]
    if is_whole and name.has_capitals and not is_another_thing and are_framing(before, after, labels):
        # "Canarias" may be the islands, or the birds.
        return "close" if min(kinds.lexicon.frequency(bare(word)) for word in kept) < _ORDINARY + 0.2 else "wrong"
    if kinds.is_person(name):
        return _of_a_person(kept, name, kinds)
    if before and before[-1] not in name.content:
        # "Pitágoras" may be his theorem, but "Notre Dame" is not its hunchback.
        is_named = is_whole and not after and len(before) == 2 and bare(before[0]) in kinds.generic
        return "close" if is_named and not is_another_thing and kinds.is_proper(kept) else "wrong"
    if any(bare(word) in kinds.doubts and word not in kept for word in name.content) and len(name.content) < 4:
        return "wrong"  # "fumar" for "No fumar"
    if len(kept) > 1:
        return "close" if not is_another_thing and (is_whole or len(kept) + 1 == len(name.content)) else "wrong"
    return "close" if _is_key_word(kept[0], name, kinds) else "wrong"


def judge_choice(words: list[str], name: Name, grammar: Grammar, kinds: Kinds) -> Verdict:
    """Judge one side of "Sofa or couch" or "Big, large", which may be two names, or halves of one: "Trick or treat"."""
    sides = [side[-1] for text in grammar.choice.split(name.text) if (side := readings_of(words_of(text), grammar, []))]
    keys = [side.key for side in sides]
    if bare("".join(words)) not in keys or name.has_capitals or any(len(side.words) > 2 for side in sides):
        return "wrong"
    if len({kinds.synonyms.get(key, key) for key in keys}) == 1:
        return "right"
    return "close" if len(keys) == 2 else "wrong"


def _of_a_person(kept: list[str], name: Name, kinds: Kinds) -> Verdict:
    has_surname = kept[-1] == name.content[-1]
    if len(kept) > 1:
        return "right" if has_surname else "close"
    word = bare(kept[0])
    frequency = kinds.lexicon.frequency(word)
    if kept[0] in kinds.particles:
        return "wrong"
    if not has_surname:
        return "close" if frequency < (_ORDINARY if word not in kinds.given_names else _RARE + 0.4) else "wrong"
    if kinds.of(word) and (frequency > _ORDINARY or not kinds.is_proper(kept)):
        return "wrong"  # "Chile" for "Santiago de Chile", "rabbit" for "Peter Rabbit"
    is_shared = word in kinds.shared_surnames or word in kinds.given_names or kinds.of(word)
    return "right" if not is_shared and (frequency < _ORDINARY or kinds.is_proper(kept)) else "close"


def _is_key_word(word: str, name: Name, kinds: Kinds) -> bool:
    """Whether one word says most of a name: a rare word or its rarest, and either a proper name or the thing itself."""
    key, frequency = bare(word), kinds.lexicon.frequency(bare(word))
    if not word.isalpha() or key in kinds.generic or (name.is_list and len(name.content) == 2):
        return False
    if frequency > _RARE:
        # "Vitamina C" is told apart by its letter, and "lion" is a thing in its own right.
        if kinds.of(key) or any(len(other) == 1 or not other.isalpha() for other in name.content):
            return False
        if any(kinds.lexicon.frequency(bare(other)) < frequency for other in name.content):
            return False
    if kinds.is_proper([word]) or (frequency < _RARE and name.has_capitals):
        return True
    links = [at for at, each in enumerate(name.words) if each not in name.content]
    head = name.words[0] if kinds.head_first else name.words[links[0] - 1] if links else name.words[-1]
    return word == head and frequency < _ORDINARY
