"""Person by word: who met each card, and how it went for them."""

from collections.abc import Mapping, Sequence
from datetime import UTC, datetime
from typing import Literal

from msgspec import Struct

from pistas import content
from pistas.cards import csv_bytes
from pistas.features.groups.queries import PlayedCard
from pistas.games.game import DealtCard


class Meeting(Struct):
    """One person's turn at a card. `team` is a guesser whose side got it without them."""

    player: str
    at: int
    round: int
    result: Literal["right", "team", "wrong", "silent", "gave_clues"]
    clue: int | None
    typed: tuple[str, ...]
    """Their guesses, or the clues that they wrote."""


class ReportWord(Struct):
    card: DealtCard
    guessers: int
    got: int
    mean_clue: float | None
    meetings: list[Meeting]


class GroupReport(Struct):
    """`GET /tables/{code}/report`: the words, hardest first. An erased name is empty."""

    names: dict[str, str]
    words: list[ReportWord]


def report(cards: Sequence[PlayedCard], names: Mapping[str, str]) -> GroupReport:
    """The hardest word is the one that the fewest of its guessers got, and then the one that took most clues."""
    by_answer: dict[str, tuple[DealtCard, list[Meeting]]] = {}
    for at, record in cards:
        met = [Meeting(p.player, at, record.round, p.result, p.clue or None, p.typed) for p in record.parts]
        card, meetings = by_answer.get(record.card.answer, (record.card, []))
        meetings += (meeting for meeting in met if meeting.player in names)
        by_answer[card.answer] = record.card if record.card.clues else card, meetings
    words = [_word(card, meetings) for card, meetings in by_answer.values() if meetings]
    words.sort(key=lambda w: (w.got / w.guessers if w.guessers else 2, -(w.mean_clue or 0), -w.guessers))
    people = {meeting.player for word in words for meeting in word.meetings}
    return GroupReport({player: name for player, name in names.items() if player in people}, words)


def as_csv(whole: GroupReport, lang: str) -> bytes:
    words = content.words(lang, "report")
    rows: list[Sequence[str | int]] = [words["headings"]]
    for word in whole.words:
        for met in word.meetings:
            typed, wrote = " | ".join(met.typed), met.result == "gave_clues"
            rows.append(
                [
                    *(whole.names[met.player] or words["someone"], word.card.answer, words["results"][met.result]),
                    *(met.clue or "", "" if wrote else typed, typed if wrote else "", met.round or ""),
                    datetime.fromtimestamp(met.at / 1000, UTC).strftime("%Y-%m-%d %H:%M"),
                ]
            )
    return csv_bytes(rows, lang)


def _word(card: DealtCard, meetings: list[Meeting]) -> ReportWord:
    guessers = [meeting for meeting in meetings if meeting.result != "gave_clues"]
    clues = [meeting.clue for meeting in guessers if meeting.clue]
    return ReportWord(card, len(guessers), len(clues), round(sum(clues) / len(clues), 1) if clues else None, meetings)
