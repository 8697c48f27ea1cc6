"""What is kept of a game of Indicios: each player's figures, each card's fate, and what people typed."""

from collections.abc import Sequence

from pistas.games.game import DealtCard, Part, Played, Seat, Tally
from pistas.games.indicios.scoring import solved_at
from pistas.games.indicios.state import State, Turn
from pistas.language import same_guess


def tally(state: State, player: str) -> Tally:
    turns = (*state.past, state.turn) if state.phase == "reveal" else state.past
    guessed = [solved_at(turn) for turn in turns if player in turn.guessers]
    solved = [clue for clue in guessed if clue]
    return Tally(guessed=len(guessed), solved=len(solved), clues_to_solve=sum(solved))


def played(state: State, seats: Sequence[Seat]) -> Played:
    turn = state.turn
    if state.phase != "reveal":
        return Played("unfinished")
    people = any(seat.id in turn.guessers and not seat.bot for seat in seats)
    # A card that ran out with nobody at it says nothing of the card.
    telling = people and bool(turn.card.clues) and bool(turn.answers or turn.shown > 1)
    upheld = tuple(answer.text for answer in turn.answers if answer.right and answer.overturned and answer.text)
    clue = solved_at(turn)
    return Played("solved", clue, telling, upheld) if clue else Played("unsolved", telling=telling)


def parts(state: State, lang: str) -> tuple[DealtCard, list[Part]]:
    turn = state.turn
    met = [_guesser(turn, player, lang) for player in turn.guessers]
    if state.phase != "reveal":
        met = [part for part in met if part.typed]
    return turn.card, [Part(turn.roles.reader, "gave_clues"), *met] if met else []


def _guesser(turn: Turn, player: str, lang: str) -> Part:
    """Whoever suggested the answer that was taken got it too."""
    sent = [answer.text for answer in turn.answers if answer.player == player]
    typed = tuple(dict.fromkeys(filter(None, (turn.suggestions.get(player), *sent))))
    taken = next((answer for answer in turn.answers if answer.right), None)
    if taken is None:
        return Part(player, "wrong" if typed else "silent", typed=typed)
    names = filter(None, (taken.text, turn.card.answer))
    own = taken.player == player or any(same_guess(name, text, lang=lang) for name in names for text in typed)
    return Part(player, "right" if own else "team", taken.clue, typed)


def written(state: State, player: str) -> list[tuple[str, str]]:
    texts: list[tuple[str, str]] = []
    for turn in (*state.past, state.turn):
        texts += [("suggestion", text) for writer, text in turn.suggestions.items() if writer == player]
        texts += [("guess", answer.text) for answer in turn.answers if answer.player == player]
    return texts
