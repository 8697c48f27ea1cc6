"""One suite for every game, under seeded random play, with and without trouble."""

import copy
import json
from collections import defaultdict
from functools import partial, reduce
from pathlib import Path
from random import Random

import pytest
from msgspec.structs import replace

from pistas.games import GAMES
from pistas.refusal import Refusal
from pistas.table.codec import AnyMove, encode, event_decoder
from pistas.table.evolve import evolve
from pistas.table.rules import decide, flow
from pistas.table.rules.seating import public_seats
from pistas.table.state import Table
from pistas.table.timers import EXPIRY, by_name
from pistas.table.views.patches import Patches, Shown
from pistas.table.views.public import TableView, You
from pistas.table.views.updates import Updates
from tests.kit.games import SAMPLES
from tests.kit.table import Evening, card

CARDS = [card(f"secreto{n}", f"otro{n}") for n in range(12)]
ALL_MOVES = [move.__struct_config__.tag for move in AnyMove.__args__]

every_game = pytest.mark.parametrize("kind", GAMES)


def seated(kind, random):
    options = {name: random.choice(values) for name, values in SAMPLES[kind].options.items()}
    options["clock"] = random.choice([0, 30])
    if not options.get("spoken"):
        options |= random.choice([{}, {}, {"pace": 3600}, {"public": True, "clock": 30}])
    most = public_seats(GAMES[kind])
    names = [f"P{n}" for n in range(random.randint(3, most))]
    quick = options.get("public", False) and random.random() < 0.5 and len(names) < most
    return Evening(kind, *names, cards=CARDS, seed=random.random(), quick=quick, **options)


def secret(game):
    return SAMPLES[game.state.kind].secret(game.state.play)


def fields(game, move, random, *, well=False):
    someone = random.choice(list(game.names))
    word = f"w{random.getrandbits(24):x}"
    coin = well or random.random() < 0.5
    return {
        "clue": {"text": word},
        "guess": {"text": secret(game) if move == "guess" and coin else word},
        "suggest": {"text": word},
        "chat": {"text": word, "team": coin},
        "react": {"emoji": "👏"},
        "mark": {"right": coin},
        "vote": {"yes": coin},
        "appeal": {"guess": random.randrange(3)},
        "challenge": {"clue": random.randrange(2)},
        "add_seat": {"name": word},
        "add_bot": {"replace": someone} if coin and not well else {},
        "rename": {"name": word, "player": someone},
        "remove": {"player": someone, "ban": coin},
        "unban": {"player": someone},
        "laugh": {"nominee": random.randrange(3)},
        "rate_card": {"up": coin},
        "vote_remove": {"player": someone},
        "make_host": {"player": someone},
        "set_team": {"team": random.choice(["yellow", "blue"])},
        "set_playing": {"playing": coin},
        "lock": {"locked": coin},
        "allow_chat": {"allowed": coin},
        "answer_claim": {"claim": f"c{game.state.claimed}", "approve": coin},
        "configure": {"game": random.choice(list(GAMES))},
        "keep_group": {"kind": "tournament" if coin else "club"},
        "place": {"player": someone, "table": word},
        "skip_at": {"table": word, "at": word},
        "rule": {"number": game.state.votes, "verdict": "uphold" if coin else "reject"},
        "share_deck": {"deck": word},
    }.get(move, {})


def abilities(game):
    """Every move that a bot, or a person who is here, is offered."""
    seats = [seat for seat in game.state.players.values() if seat.bot or (seat.via or seat.id) not in game.away]
    can = Updates(game.state, game.context).can
    return [(seat.id, move) for seat in seats for move in can[seat.id]]


def ordinary(game):
    return (*SAMPLES[game.state.kind].moves, "continue", "vote")


def play(game, random):
    moves = [(who, move) for who, move in abilities(game) if move in ordinary(game)]
    if moves and random.random() < 0.95:
        who, move = random.choice(moves)
        game.move(who, move, **fields(game, move, random))
    else:
        game.after(35)


def trouble(game, random):
    """Anything at all; it may well be refused."""
    someone, roll, moves = random.choice(list(game.names)), random.random(), abilities(game)
    if roll < 0.1:
        game.drop(someone)
    elif roll < 0.2:
        game.back(someone)
    elif roll < 0.27:
        gone = list(game.state.former)
        game.rejoin(random.choice(gone)) if gone and roll < 0.23 else game.join(f"N{random.getrandbits(20)}")
    elif roll < 0.3:
        game.claim(someone)
    elif roll < 0.4 or not moves:
        game.after(random.choice([5, 31, 61, 4000]))
    elif roll < 0.65:
        play(game, random)
    else:
        who, move = random.choice(moves) if roll < 0.93 else (random.choice(moves)[0], random.choice(ALL_MOVES))
        if move not in ("end", "leave") or random.random() < 0.3:
            game.move(who, move, **fields(game, move, random))


def stormy(kind, seed, steps=120):
    """Yields the table after each thing that happens to it."""
    random = Random(seed)
    game = seated(kind, random)
    for _ in range(steps):
        if game.state.stage == "closed":
            return
        before, rows = game.state, len(game.log)
        untouched = encode([before.play, before.players, by_name(before.timers)])
        try:
            trouble(game, random)
        except Refusal:
            assert (game.state, len(game.log)) == (before, rows)
        assert encode([before.play, before.players, by_name(before.timers)]) == untouched
        yield game


@every_game
@pytest.mark.parametrize("seed", range(12))
def test_the_game_ends_and_the_highest_score_wins(kind, seed):
    random = Random(seed)
    game = seated(kind, random)
    for _ in range(3000):
        if game.phase == "over":
            break
        play(game, random)
    scores, winners = game.table["scores"], game.table["winners"]
    assert game.phase == "over"
    assert {scores[winner] for winner in winners} <= {
        max(s for side, s in scores.items() if side not in game.state.former)
    }


@every_game
@pytest.mark.parametrize("seed", range(12))
def test_a_refusal_changes_nothing_and_a_reloaded_table_equals_the_live_one(kind, seed):
    reloaded, rows = Table(), 0
    for game in stormy(kind, seed):
        for events in game.log[rows:]:
            reloaded = reduce(evolve, event_decoder.decode(encode(events)), reloaded)
        rows = len(game.log)
        assert reloaded == game.state


@every_game
@pytest.mark.parametrize("seed", range(12))
def test_swapping_the_secrets_leaves_the_bytes_of_those_who_may_not_see_them_the_same(kind, seed):
    for game in stormy(kind, seed):
        table = game.state
        if not table.in_round:
            continue
        other_play, knows, guessed = SAMPLES[kind].swap(table.play)
        swapped = replace(table, play=other_play)
        real, other = (partial(Updates(state, game.context).of, seq=1, now=0) for state in (table, swapped))
        for device in (None, *table.people, *table.former):
            seats = {seat.id for seat in table.players.values() if device and device in (seat.id, seat.via)}
            if knows in seats and device not in table.former:
                assert real(device) != other(device)
            elif seats & guessed and device not in table.former:
                # A Guesser is shown their own guess, and nothing else that changed.
                assert b"Cambio" not in other(device)
                assert other(device).count(b"cambiado") == len(seats & guessed)
                assert b'"right"' not in other(device)
            else:
                assert real(device) == other(device)


@every_game
@pytest.mark.parametrize("seed", range(6))
def test_patches_add_up_to_the_whole_updates(kind, seed):
    shown, last, patches = defaultdict(Shown), {}, 0
    for seq, game in enumerate(stormy(kind, seed)):
        updates = Updates(game.state, game.context)
        moment = Patches(updates, seq, 0)
        for device in (None, *game.state.people, *game.state.former):
            sent = json.loads(moment.next_for(device, shown[device]))
            if "changed" in sent:
                table = {k: v for k, v in last[device]["table"].items() if k not in sent.get("dropped", ())}
                you = sent.get("you", last[device]["you"])
                sent, patches = {"seq": seq, "now": 0, "table": table | sent["changed"], "you": you}, patches + 1
            last[device] = sent
            assert sent == json.loads(updates.of(device, seq, 0))
    assert patches


@every_game
def test_a_games_fields_hide_none_of_the_tables(kind):
    for own, shared in zip(GAMES[kind].views, (TableView, You), strict=True):
        assert set(own.__struct_encode_fields__).isdisjoint(shared.__struct_encode_fields__)


@every_game
def test_quick_play_starts_when_the_table_is_full(kind):
    names = [f"P{n}" for n in range(public_seats(GAMES[kind]))]
    game = Evening(kind, *names, cards=CARDS, quick=True, start=False, public=True, **GAMES[kind].short_options)
    assert game.state.stage == "playing"


@every_game
def test_the_client_has_the_parts_that_it_finds_by_their_names(kind):
    folder = Path(__file__).parents[2] / "client/src/games" / kind
    assert [part for part in ("tv/index.tsx", "rules/index.tsx", "Replay.tsx") if not (folder / part).exists()] == []


def rescue(game, random):
    """What those who are here would do to play on, with nobody coming back."""
    moves = abilities(game)
    for wanted in ("start", "resume", *ordinary(game), "skip"):
        for who, move in moves:
            if move == wanted:
                return game.move(who, move, **fields(game, move, random, well=True))
    if game.state.pause not in (None, "host") and (host := next((w for w, move in moves if move == "end"), None)):
        return game.move(host, "end")
    for seat in game.state.bots:
        game.apply(lambda step, bot=seat.id: decide.move_by_bot(step, bot, None))
    assert set(game.state.timers) - {EXPIRY}, f"nobody can move this table on: {game.table}"
    return game.after((game.state.due - game.now + 1) / 1000)


@every_game
@pytest.mark.parametrize("seed", range(40))
def test_whatever_happens_there_is_one_host_and_whoever_is_left_can_play_on(kind, seed):
    for step, game in enumerate(stormy(kind, seed)):
        table, rows = game.state, len(game.log)
        game.apply(flow.settle)
        assert game.log[rows:] == [], "a move left something undone"
        assert table.host in (table.people or [None])
        if table.stage == "playing" and not table.pause and table.in_round:
            assert game.table["awaited"]
        if step % 30 == 29 and table.stage == "playing":
            ending = copy.copy(game)
            ending.log, ending.random, random = [], Random(seed), Random(step)
            ending.away = set(table.people)
            ending.back(random.choice(table.people))
            for _ in range(500):
                if ending.state.stage != "playing" or ending.state.play.deal > table.play.deal + 8:
                    break
                rescue(ending, random)
            else:
                pytest.fail(f"stuck at {ending.table}")


TROUBLES = {
    "leaves": lambda game, who: game.move(who, "leave"),
    "is removed": lambda game, who: game.move(
        game.state.host, "leave" if who == game.state.host else "remove", player=who
    ),
    "drops": lambda game, who: game.drop(who),
}


@every_game
@pytest.mark.parametrize("clock", [0, 30])
@pytest.mark.parametrize("what", TROUBLES)
def test_each_role_may_go_in_each_phase_and_the_rest_play_on(kind, clock, what):
    random = Random(1)
    start = Evening(kind, "Ana", "Ben", "Cai", "Dan", "Eva", cards=CARDS, clock=clock, start=False)
    moments = {}
    while len(moments) < SAMPLES[kind].phases:
        moments.setdefault(start.phase, copy.copy(start))
        rescue(start, random)
    for moment in moments.values():
        for who in moment.state.players:
            game = copy.copy(moment)
            game.log, game.away = [], set()
            TROUBLES[what](game, who)
            for _ in range(200):
                if game.state.play.deal <= moment.state.play.deal + 2:
                    rescue(game, random)
            assert game.state.play.deal > moment.state.play.deal + 2
            assert game.state.host in game.state.people
