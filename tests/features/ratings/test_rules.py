from collections import Counter

import pytest

from pistas.features.ratings.rules import NEWCOMER, Entrant, marks, points, rate


def changes(*entrants):
    """Newcomers, each as (team, place, quit), and what the game does to their ratings."""
    rated = rate([Entrant(seat=f"p{n}", team=t, place=p, quit=q) for n, (t, p, q) in enumerate(entrants)])
    return [points(rated[f"p{n}"]) - 1000 for n in range(len(entrants))]


def gains(games):
    """What Ana gains from each game, given as her place, her address, and each rival's key and address."""
    skill, met, found = NEWCOMER, Counter(), []
    for place, address, others in games:
        ana = Entrant(seat="ana", place=place, owner="ana", network=address, skill=skill, met=met)
        rivals = [
            Entrant(seat=f"p{n}", place=n + (n >= place), owner=key, network=at)
            for n, (key, at) in enumerate(others, 1)
        ]
        skill = rate([ana, *rivals])["ana"]
        met = met + Counter({mark for rival in rivals for mark in marks(ana, rival)})
        found.append(points(skill) - points(ana.skill))
    return found


def test_a_better_place_gains_more_and_a_shared_place_the_same():
    first, second, tied, last = changes((None, 1, False), (None, 2, False), (None, 2, False), (None, 4, False))
    assert first > second == tied > last and first > 0 > last


def test_a_quitter_loses_though_their_team_wins():
    stayed, quitter, *losers = changes(
        ("blue", 1, False), ("blue", 3, True), ("yellow", 2, False), ("yellow", 2, False)
    )
    assert stayed > losers[0] == losers[1] > quitter and quitter < 0


def test_the_larger_team_is_not_expected_to_win():
    alone_wins = changes(("blue", 1, False), ("yellow", 2, False), ("yellow", 2, False))
    pair_wins = changes(("blue", 2, False), ("yellow", 1, False), ("yellow", 1, False))
    assert alone_wins[0] == pair_wins[1] > 0


def test_turning_up_and_beating_nobody_gains_nothing():
    assert changes((None, 1, False), (None, 1, False), (None, 1, False)) == [0, 0, 0]


FARMS = {
    "the same keys from new addresses": lambda n: ("home", [(f"key {k}", f"at {n} {k}") for k in range(7)]),
    "fresh keys from her address": lambda n: ("home", [(f"key {n} {k}", "home") for k in range(7)]),
    "fresh keys from another": lambda n: ("home", [(f"key {n} {k}", "work") for k in range(7)]),
    "no keys": lambda n: ("home", [(None, "work")] * 7),
    "rivals who erase themselves": lambda n: ("home", [(None, None)] * 7),
    "a new address for the whole table": lambda n: (f"at {n}", [(f"key {n} {k}", f"at {n}") for k in range(7)]),
}


@pytest.mark.parametrize("farm", FARMS)
def test_a_hundred_wins_over_the_same_few_are_worth_about_two(farm):
    won = gains((1, *FARMS[farm](n)) for n in range(100))
    assert won[0] > won[1] > won[2] > 0 and sum(won) <= 2 * won[0] + 1 and sum(won[12:]) == 0


def test_losing_to_a_stranger_in_front_of_ones_own_puppets_pays_no_better():
    puppets = [(f"key {k}", "home") for k in range(6)]
    assert sum(gains((2, "home", [(f"stranger {n}", f"at {n}"), *puppets]) for n in range(100))[12:]) == 0


def test_wins_over_strangers_go_on_paying():
    assert min(gains((1, "home", [(f"key {n} {k}", f"at {n} {k}") for k in range(3)]) for n in range(20))) > 10
