"""`pistas bot`: ask the built-in bot what it would guess, and what it knows."""

from typing import Annotated, TypedDict

import click
import msgspec

from pistas.bots.knowledge.lexicon import read_entries
from pistas.cards import CLUES_PER_CARD
from pistas.cli.batch import BadRequest, run_batch
from pistas.language import LANGUAGES

# More clues than this are read as a card's, which open obliquely.
_LONGEST_LIST = 5


class _Case(msgspec.Struct):
    lang: str
    clues: Annotated[list[str], msgspec.Meta(max_length=100)]


class _Reply(TypedDict):
    guesses: list[str]
    commit: bool


@click.group()
def bot() -> None:
    """Ask the built-in bot."""


@bot.command()
@click.argument("clues", nargs=-1)
@click.option("--lang", type=click.Choice(LANGUAGES), help="The language of the clues.")
@click.option("--batch", is_flag=True, help="Read JSON Lines of lang and clues.")
def guess(clues: tuple[str, ...], lang: str | None, batch: bool) -> None:
    """Print the bot's five best guesses for CLUES, one a line.

    With --batch, prints {"guesses": [...], "commit": true} for each line of standard input. `commit` says whether
    the bot would spend its one guess now.
    """
    if batch:
        if clues or lang:
            raise click.UsageError("With --batch, each line gives its own lang and clues.")
        run_batch(_Case, _answer)
    elif clues and lang:
        click.echo("\n".join(_answer(_Case(lang, list(clues)))["guesses"]))
    else:
        raise click.UsageError("Give --lang and at least one clue, or use --batch.")


@bot.command()
@click.option("--lang", type=click.Choice(LANGUAGES), required=True, help="The language of the answers.")
def words(lang: str) -> None:
    """Print every answer that the bots know, one a line."""
    click.echo("\n".join(entry.answer for entry in read_entries(lang)))


def _answer(case: _Case) -> _Reply:
    # Imported here so that `pistas --help` does not load numpy.
    from pistas.bots.knowledge.guesser import Guesser
    from pistas.bots.knowledge.index import index_of

    if case.lang not in LANGUAGES:
        raise BadRequest(f"`lang` must be one of {', '.join(LANGUAGES)}, not {case.lang!r}")
    guesser = Guesser(index_of(case.lang))
    ranking = guesser.rank(case.clues, card_size=CLUES_PER_CARD if len(case.clues) > _LONGEST_LIST else 0)
    return {"guesses": ranking.guesses, "commit": ranking.confidence >= guesser.threshold}
