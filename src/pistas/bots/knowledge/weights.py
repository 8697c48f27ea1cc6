"""What each feature is worth. Printed by `python bench/bots.py fit`."""

from pistas.bots.knowledge.features import ClueFeatures, ConfidenceFeatures, PriorFeatures, Weights

PLAIN = Weights(
    clue=ClueFeatures(
        idf=0.1,
        linked=0.18,
        common=-0.2,
        same_lemma=1.15,
        strength=0.12,
        alone=-0.01,
        in_phrase=0.17,
        description=0.16,
        name=-1.3,
        reverse=-0.07,
        pair=0.61,
        phrase=0.86,
        similar=0.73,
        similar_and_linked=-1.99,
        names_similar=0.3,
        best_idf=0.45,
        mean_idf=0.92,
        mean_similar=1.74,
        covered=-0.04,
        chance_hits=-0.13,
    ),
    prior=PriorFeatures(
        mentioned=0.69,
        frequent=0.16,
        everyday=0.7,
        central=0.18,
    ),
    confidence=ConfidenceFeatures(
        lead=0.77,
        score=0.03,
        clues=-0.31,
        constant=-0.61,
    ),
)

OBLIQUE = Weights(
    clue=ClueFeatures(
        idf=-0.21,
        linked=0.98,
        common=-0.62,
        same_lemma=0.67,
        strength=-1.21,
        alone=0.55,
        in_phrase=0.24,
        description=-0.22,
        name=-0.73,
        reverse=-0.08,
        pair=0.88,
        phrase=1.54,
        similar=0.86,
        similar_and_linked=-2.28,
        names_similar=0.2,
        best_idf=0.3,
        mean_idf=0.53,
        mean_similar=0.79,
        covered=0.27,
        chance_hits=-0.09,
    ),
    prior=PriorFeatures(
        mentioned=0.2,
        frequent=-0.11,
        everyday=0.8,
        central=0.4,
    ),
    confidence=ConfidenceFeatures(
        lead=1.15,
        score=-0.07,
        clues=1.03,
        constant=-5.04,
    ),
)
