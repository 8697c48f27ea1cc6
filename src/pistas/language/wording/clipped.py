"""An alternative, cut down to an ordinary word.

"To fish", "the Tower" and "pictures" name Fishing, the Tower of London and Cinema. "Fish", "tower" and "picture"
may not, so they are close, though an article or a plural is forgiven anywhere else.
"""

from pistas.language.reading.guess import Guess
from pistas.language.reading.names import Name, Names
from pistas.language.text import bare
from pistas.language.wording.kinds import kinds_of


def is_clipped(guess: Guess, name: Name, names: Names) -> bool:
    """Whether `guess`, which spells `name`, has lost what made it a name of the answer."""
    if name in names.first or len(name.words) > 1:
        return False
    grammar, answer = names.grammar, names.first[0]
    kinds, written = kinds_of(grammar.lang), name.readings[0].words
    typed, *more = guess.cuts[-1][0].words
    if more or written == [typed] or not name.key.startswith(typed) or not kinds.is_ordinary(typed):
        return False
    # Where the answer is written the same way, that is only the deck's style: "to climb | to ascend".
    is_word = len(answer.words) == 1
    if typed != name.key:
        return not (is_word and answer.key.endswith(grammar.plural_mark))
    if is_word and len(answer.readings[0].words) > 1:
        return False
    return written[0] == grammar.infinitive or bare(typed) in kinds.generic
