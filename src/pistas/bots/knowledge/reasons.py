"""What led a guesser to an answer, read from the same scores by which it chose."""

from collections.abc import Sequence
from typing import NamedTuple

from pistas.bots.knowledge.features import note_fits
from pistas.bots.knowledge.fields import FIELDS
from pistas.bots.knowledge.guesser import Guesser
from pistas.bots.knowledge.matching import match_clue
from pistas.bots.knowledge.notes import Kind
from pistas.table.cast import Field

# In log-odds. A clue that adds less to an answer has not led to it.
_LEAST_LEAD = 1.5


class Lead(NamedTuple):
    clue: int | None = None
    link: str = ""
    field: Field | None = None


def lead_to(answer: str, clues: Sequence[str], guesser: Guesser, card_size: int = 0) -> Lead:
    study, index = guesser.study, guesser.index
    at = study.answers.index(answer)
    told = {clue: study.extend(scores)[at] for clue, scores in guesser.told_by(clues, card_size).items()}
    if not told or told[clue := max(told, key=told.__getitem__)] - study.bonus[at] < _LEAST_LEAD:
        return Lead()
    notes, _, fits = note_fits(index, match_clue(index, clues[clue]), guesser.traits.knows)
    own = (index.notes.entry[notes] == at) & (index.notes.kind[notes] != Kind.NAME)
    if not own.any():
        return Lead(clue)
    note = notes[own][fits[own].argmax()]
    text = index.notes.texts[note]
    said, known = ({word.stem for word in index.vocabulary.read(each)} for each in (clues[clue], text))
    # A note's field is inferred, and worth a boast only where its entry's bears it out.
    field = FIELDS[index.entry_field[at]] if index.note_field[note] == index.entry_field[at] else None
    # A gloss is too long and too dry to say.
    return Lead(clue, "" if known <= said or index.notes.kind[note] == Kind.GLOSS else text, field)
