"""Views for a bot in seat p2, made by hand."""

from pistas.bots.brain import BotView
from pistas.games.breadcrumbs.state import Attempt, BreadcrumbsOptions
from pistas.games.breadcrumbs.view import BreadcrumbsHand, BreadcrumbsView
from pistas.games.indicios.state import Answer, IndiciosOptions
from pistas.games.indicios.view import IndiciosHand, IndiciosView
from pistas.table.context import PlayerView
from pistas.table.views.public import TableView, You

NOW = 1_800_000_000_000
PEOPLE = ("p1", "p3", "p4", "p5")


def table(clues, *, lang="en", strength="hard", code="ABCD", deadline=None, character=None):
    players = [
        PlayerView("p2", "Bot", None, True, strength, character=character),
        *(PlayerView(p, p, None, False) for p in PEOPLE),
    ]
    return TableView(code, lang, "guess", f"1.1.{len(clues)}", deadline, "p1", players, ("p2",), ())


def breadcrumbs(*clues, now=NOW, studied=(), **more):
    game = BreadcrumbsView(
        round=1,
        scores={},
        clues=clues,
        options=BreadcrumbsOptions(),
        cluegiver="p1",
        reveal=None,
        guessers=("p2", "p3"),
        last_call=len(clues) == 5,
    )
    can = ("guess", "wait") if len(clues) < 5 else ("guess",)
    return BotView(table(clues, **more), game, You("p2", can), BreadcrumbsHand(None, None), now, studied=studied)


def cluegiver(secret, card_clues=(), *, given=(), target=1, verdicts=(), blind=False, accept=(), **more):
    """Four people guess. `verdicts` are those of the guesses so far."""
    attempts = tuple(Attempt(player, "x", right, 1) for player, right in zip(PEOPLE, verdicts, strict=False))
    game = BreadcrumbsView(
        round=1,
        scores={},
        clues=tuple(given),
        options=BreadcrumbsOptions(blind_cluegiver=blind),
        cluegiver="p2",
        reveal=None,
        guessers=PEOPLE,
        guessed=tuple(attempt.player for attempt in attempts),
    )
    hand = BreadcrumbsHand(secret, target, None, () if blind else attempts)
    return BotView(table(given, **more), game, You("p2", ("clue",)), hand, NOW, tuple(card_clues), accept)


def indicios(*clues, wrong=(), close=(), clue_count=10, can=None, suggestions=(), **more):
    game = IndiciosView(
        round=1,
        scores={},
        clues=clues,
        options=IndiciosOptions(),
        dice=None,
        reading="yellow",
        reader="p1",
        strikes=len(wrong),
        reveal=None,
        clue_count=clue_count,
        answers=tuple(Answer("p2", text, False, 1, close=text in close) for text in (*wrong, *close)),
    )
    can = can or (("guess", "next_clue", "give_up") if len(clues) < clue_count else ("guess", "give_up"))
    return BotView(table(clues, **more), game, You("p2", can), IndiciosHand(None, None, (), suggestions), NOW)
