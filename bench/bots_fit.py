"""Fits the bots' weights, and writes them to `weights.json`: `python bench/bots_fit.py`."""

import json
from random import Random

import numpy as np
from bots_cases import PRACTICE, clued_cards, read_cases
from bots_wordnet import definitions
from msgspec import to_builtins
from msgspec.structs import replace

from pistas.bots.knowledge import guesser as guessing
from pistas.bots.knowledge import weights as fitted
from pistas.bots.knowledge.confidence import confidence_features
from pistas.bots.knowledge.features import features_of
from pistas.bots.knowledge.index import Index, index_of
from pistas.bots.knowledge.lexicon import read_entries
from pistas.bots.knowledge.matching import match_clue
from pistas.bots.knowledge.traits import knows_all
from pistas.language import LANGUAGES

RIDGE = 3
RIVALS, AT_RANDOM = 200, 100
FORGOTTEN_NOTES = 600


def forgetful(lang, random):
    """An index that lacks a third of the lexicon's notes, and some of those as clues that it did not foresee.

    Its lists are for any entry, so that the fit does not learn that only the cards' answers are ever the secret.
    """
    entries, clues, lists = [], [], []
    for entry in read_entries(lang):
        lost = {note for note in (*entry.associations, *entry.allusions) if random.random() < 1 / 3}
        kept = {name: tuple(n for n in getattr(entry, name) if n not in lost) for name in ("associations", "allusions")}
        entries.append(replace(entry, **kept))
        clues += [(entry.answer, [note]) for note in entry.allusions if note in lost and len(note.split()) > 3]
        if len(words := [note for note in entry.associations if note in lost]) >= 3:
            lists.append((entry.answer, [", ".join(words[:3])]))
    index = Index(lang, entries)
    index.prior = index_of(lang).prior
    return index, [*random.sample(clues, FORGOTTEN_NOTES), *random.sample(lists, FORGOTTEN_NOTES)]


def plain_examples(lang):
    """An index, a secret and its clues, and whether the example is true to life."""
    index, random = index_of(lang), Random(0)
    thin, forgotten = forgetful(lang, random)
    lists = [(case["answer"], case["clues"]) for name in PRACTICE for case in read_cases(name, lang)]
    cards = [(card.answer, random.sample(card.clues[2:], 3)) for card in clued_cards(lang, practice=True)]
    yield from ((index, *example, True) for example in lists + cards)
    if lang == "en":
        # A word with several senses may be defined in another than the lexicon's, which would teach false doubt.
        yield from ((index, case["answer"], case["clues"], case["senses"] == 1) for case in definitions(practice=True))
    yield from ((thin, *example, False) for example in lists + forgotten)


def card_examples(lang):
    return [(index_of(lang), card.answer, card.clues, True) for card in clued_cards(lang, practice=True)]


def choices(examples, counts):
    """For each number of clues in `counts`: the features of the secret and of its rivals, and each one's weight.

    Most entries have next to no chance, so a few of them, drawn at random, stand for the rest.
    """
    random = np.random.default_rng(0)
    for index, answer, clues, _ in examples:
        secret, total, out = index.find(answer), 0, set()
        for count, clue in enumerate(clues[: max(counts)], start=1):
            matched = match_clue(index, clue)
            features = features_of(index, matched, knows_all)
            total, out = total + np.array(list(features.values()), np.float32), out | set(matched.spelled)
            if secret is None or secret in out or count not in counts:
                continue
            rough = dict(zip(features, total, strict=True))
            order = np.argsort(-(rough["mean_idf"] + 4 * rough["best_note"] + 2 * rough["mean_similar"]))
            order = order[~np.isin(order, [secret, *out])]
            columns = [secret, *order[:RIVALS], *random.choice(order[RIVALS:], AT_RANDOM)]
            stands_for = np.r_[np.ones(1 + RIVALS), np.full(AT_RANDOM, len(order[RIVALS:]) / AT_RANDOM)]
            yield np.vstack([total[:, columns], *(row[columns] for row in index.prior.values())]).T, stands_for


def fit_scores(examples, counts):
    """A conditional logit, by Newton's method."""
    features, stands_for = map(np.array, zip(*choices(examples, counts), strict=True))
    size = features.shape[2]

    def likelihood(weights):
        scores = features @ weights.astype(np.float32) + np.log(stands_for)
        scores -= np.logaddexp.reduce(scores, axis=1, keepdims=True)
        return scores[:, 0].sum() - RIDGE * weights @ weights / 2, np.exp(scores, dtype=np.float32)

    weights = np.zeros(size)
    for _ in range(12):
        before, chances = likelihood(weights)
        means = np.einsum("er,erf->ef", chances, features)
        weighted = (features * np.sqrt(chances)[..., None]).reshape(-1, size)
        curve = weighted.T @ weighted - means.T @ means + RIDGE * np.eye(size)
        step = np.linalg.solve(curve, (features[:, 0] - means).sum(axis=0) - RIDGE * weights)
        # Far from the best weights, a whole step overshoots.
        while likelihood(weights + step)[0] < before - 0.1:
            step /= 2
        weights += step
    index, rounded = examples[0][0], iter(weights.round(2).tolist())
    names = features_of(index, match_clue(index, ""), knows_all), index.prior
    return fitted.Weights(*({name: next(rounded) for name in group} for group in names), {})


def fit_confidence(examples, card_size):
    """A logistic regression. In one example of sixteen the secret is struck from the lexicon."""
    rows, right = [], []
    for at, (index, answer, clues, _) in enumerate(example for example in examples if example[-1]):
        secret = index.find(answer)
        for count in range(1, len(clues) + 1):
            scores = guessing.Guesser(index).score(clues[:count], card_size)
            if at % 16 == 0 and secret is not None and not card_size:
                scores[secret] = guessing.RULED_OUT
            rows.append(confidence_features(scores, count))
            right.append(scores.argmax() == secret)
    features = np.array([list(row.values()) for row in rows], float)
    weights = np.zeros(features.shape[1])
    for _ in range(20):
        chance = 1 / (1 + np.exp(-features @ weights))
        weights += np.linalg.solve(features.T * (chance * (1 - chance)) @ features, features.T @ (right - chance))
    return dict(zip(rows[0], weights.round(2).tolist(), strict=True))


def main():
    plain = [example for lang in LANGUAGES for example in plain_examples(lang)]
    cards = [example for lang in LANGUAGES for example in card_examples(lang)]
    guessing.PLAIN, guessing.OBLIQUE = fit_scores(plain, (1, 3)), fit_scores(cards, (3, 4, 5))
    weights = {
        "plain": replace(guessing.PLAIN, confidence=fit_confidence(plain, 0)),
        "oblique": replace(guessing.OBLIQUE, confidence=fit_confidence(cards, 10)),
    }
    fitted.FILE.write_text(json.dumps(to_builtins(weights), indent=2) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
