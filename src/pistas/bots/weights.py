"""What each sign is worth. Printed by `python bench/bots.py fit`."""

from pistas.bots.signs import Certainty, Fame, Signs, Style

PLAIN = Style(
    signs=Signs(
        pull=0.1,
        tied=0.18,
        common=-0.2,
        same_lemma=1.15,
        strength=0.12,
        alone=-0.01,
        in_phrase=0.17,
        description=0.16,
        name=-1.3,
        reverse=-0.07,
        pair=0.61,
        saying=0.86,
        near=0.73,
        near_and_tied=-1.99,
        kin=0.3,
        best_pull=0.45,
        mean_pull=0.92,
        mean_near=1.74,
        covered=-0.04,
        exposure=-0.13,
    ),
    fame=Fame(
        mentioned=0.69,
        frequent=0.16,
        everyday=0.7,
        central=0.18,
    ),
    certainty=Certainty(
        lead=0.77,
        score=0.03,
        clues=-0.31,
        constant=-0.61,
    ),
)

OBLIQUE = Style(
    signs=Signs(
        pull=-0.21,
        tied=0.98,
        common=-0.62,
        same_lemma=0.67,
        strength=-1.21,
        alone=0.55,
        in_phrase=0.24,
        description=-0.22,
        name=-0.73,
        reverse=-0.08,
        pair=0.88,
        saying=1.54,
        near=0.86,
        near_and_tied=-2.28,
        kin=0.2,
        best_pull=0.3,
        mean_pull=0.53,
        mean_near=0.79,
        covered=0.27,
        exposure=-0.09,
    ),
    fame=Fame(
        mentioned=0.2,
        frequent=-0.11,
        everyday=0.8,
        central=0.4,
    ),
    certainty=Certainty(
        lead=1.15,
        score=-0.07,
        clues=1.03,
        constant=-5.04,
    ),
)
