"""`pistas judge`: say whether a guess is right."""

import click
import msgspec

from pistas.cli.batch import BadRequest, run_batch
from pistas.language import LANGUAGES, verdict


class _Case(msgspec.Struct):
    lang: str
    answer: str
    guess: str
    accept: list[str] | None = None
    reject: list[str] | None = None


@click.command()
@click.argument("answer", required=False)
@click.argument("guess", required=False)
@click.option("--lang", type=click.Choice(LANGUAGES), help="The language of the answer.")
@click.option("--accept", multiple=True, metavar="TEXT", help="Another right answer. May be repeated.")
@click.option("--reject", multiple=True, metavar="TEXT", help="The name of another thing. May be repeated.")
@click.option("--strict", is_flag=True, help="Refuse typos, sound-alike spellings and missing accents.")
@click.option("--batch", is_flag=True, help="Read JSON Lines of lang, answer, accept, reject and guess.")
def judge(
    answer: str | None,
    guess: str | None,
    lang: str | None,
    accept: tuple[str, ...],
    reject: tuple[str, ...],
    strict: bool,
    batch: bool,
) -> None:
    """Say whether GUESS is right for ANSWER.

    Prints "right" and exits with 0, or "wrong" and exits with 1. For a close guess it adds a note on standard error.
    With --batch, prints {"right": true}, {"right": false} or {"right": false, "close": true} for each line of
    standard input.
    """
    if batch:
        if answer is not None or lang or accept or reject:
            raise click.UsageError("With --batch, each line gives its own lang, answer, accept, reject and guess.")
        run_batch(_Case, lambda case: _verdict(case, strict))
        return
    if answer is None or guess is None or lang is None:
        raise click.UsageError("Give --lang, an answer and a guess, or use --batch.")
    result = verdict(guess, answer, accept, reject, lang=lang, strict=strict)
    click.echo("right" if result == "right" else "wrong")
    if result == "close":
        click.echo("It is close.", err=True)
    raise click.exceptions.Exit(0 if result == "right" else 1)


def _verdict(case: _Case, strict: bool) -> dict[str, bool]:
    if case.lang not in LANGUAGES:
        raise BadRequest(f"`lang` must be one of {', '.join(LANGUAGES)}, not {case.lang!r}")
    result = verdict(case.guess, case.answer, case.accept or (), case.reject or (), lang=case.lang, strict=strict)
    return {"right": False, "close": True} if result == "close" else {"right": result == "right"}
