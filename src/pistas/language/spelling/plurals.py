"""Are two words the singular and the plural of one thing?"""

from pistas.language.grammar import Grammar
from pistas.language.lexicon import lexicon_of
from pistas.language.text import bare


def plural_pair(guess: str, answer: str, grammar: Grammar) -> tuple[str, str] | None:
    """The singular and the plural, if the endings of two accent-free words say that they are a pair."""
    if answer in grammar.plural_only:
        return None
    for one, many in ((guess, answer), (answer, guess)):
        if grammar.irregular.get(many) == one:
            return one, many
        if len(one) > 1 and one[0] == many[:1] and many not in grammar.not_plural:
            for singular, plural in grammar.endings:
                if many.endswith(plural) and one == many[: -len(plural)] + singular:
                    return one, many
    return None


def looks_plural(guess: str, answer: str, grammar: Grammar) -> bool:
    """The verdict without a dictionary. It doubts short words: "gas" is not many of "ga"."""
    pair = plural_pair(guess, answer, grammar)
    return pair is not None and (pair[1] in grammar.irregular or _could_be_plural(pair[1], grammar))


def is_plural(guess: str, answer: str, grammar: Grammar) -> bool:
    """The verdict with a dictionary, which knows that "París" and "inglés" are not plurals."""
    if (pair := plural_pair(guess, answer, grammar)) is None:
        # Two plurals of one word: "dwarves" and "dwarfs".
        if guess in grammar.irregular:
            return looks_plural(grammar.irregular[guess], answer, grammar)
        return answer in grammar.irregular and looks_plural(guess, grammar.irregular[answer], grammar)
    one, many = pair
    if many in grammar.irregular:
        return True
    lexicon = lexicon_of(grammar.lang)
    lemmas = {bare(lemma.lower()) for lemma in lexicon.lemmas(many)}
    if not lemmas or one in lemmas:
        return True
    if many in lemmas:
        # Some plurals have an entry of their own: "scissors", "Pirineos".
        is_noun = one in lexicon.lemmas(one) and not one.endswith(many[-1])
        return len(one) > 3 and (is_noun or _could_be_plural(many, grammar))
    # "Gatas" and "gata" are both filed under "gato".
    others = {bare(lemma.lower()) for lemma in lexicon.lemmas(one)}
    return not lemmas.isdisjoint(others) or (bool(others) and _could_be_plural(many, grammar))


def _could_be_plural(word: str, grammar: Grammar) -> bool:
    return len(word) > 3 and not word.endswith(grammar.singular_endings)
