"""`pistas deck`: check a deck, or write it in another format."""

import sys
from collections.abc import Iterable
from typing import NoReturn

import click

from pistas import cards as decks
from pistas.language import LANGUAGES

_source = click.argument("source", metavar="DECK")
_lang = click.option("--lang", type=click.Choice(LANGUAGES), help="A file's language.  [default: from its text]")


@click.group()
def deck() -> None:
    """Check or export a deck.

    DECK is a built-in deck (such as es or en-kids), a file, or - for standard input.
    """


@deck.command()
@_source
@click.option("--format", "form", type=click.Choice(["json", "csv"]), default="json", show_default=True)
@_lang
def export(source: str, form: str, lang: str | None) -> None:
    """Print DECK as JSON, or as CSV for Excel."""
    try:
        if source in decks.builtin_decks():
            whole, lang = decks.builtin_deck(source), lang or decks.builtin_language(source)
        else:
            draft = _read(source)
            _report(draft.faults, err=True)
            if any(fault.blocking for fault in draft.faults):
                sys.exit(1)
            whole, lang = decks.Deck(draft.cards), lang or decks.guess_language(draft.cards)
        click.echo(decks.to_json(whole) if form == "json" else decks.to_csv(whole, lang), nl=False)
    except decks.DeckError as error:
        _fail([error.fault], err=True)


@deck.command()
@_source
@_lang
def check(source: str, lang: str | None) -> None:
    """List DECK's faults by row, and exit with 1 if it has any."""
    if source in decks.builtin_decks():
        cards, faults = decks.builtin_deck(source).cards, decks.check_builtin(source)
    else:
        try:
            draft = _read(source)
        except decks.DeckError as error:
            _fail([error.fault])
        cards, faults = draft.cards, decks.check_draft(draft, lang=lang or decks.guess_language(draft.cards))
    if faults:
        _fail(faults)
    with_clues = sum(bool(card.clues) for card in cards)
    click.echo(f"No faults. Cards for Breadcrumbs: {len(cards)}. Cards for Indicios: {with_clues}.")
    if not with_clues:
        click.echo("This deck cannot serve Indicios, which needs cards with clues.")


def _read(source: str) -> decks.Draft:
    try:
        with click.open_file(source, "rb") as file:
            data = file.read(decks.MAX_BYTES + 1)
    except OSError as error:
        hint = f"DECK is {', '.join(decks.builtin_decks())} or a file."
        raise click.ClickException(f"Cannot read {source}: {error.strerror}. {hint}") from None
    return decks.read_deck(data, source)


def _report(faults: Iterable[decks.Fault], *, err: bool) -> None:
    encoding = (sys.stderr if err else sys.stdout).encoding or "utf-8"
    for fault in faults:
        line = str(fault) if fault.blocking else f"{fault} (advice)"
        click.echo(line.encode(encoding, "replace").decode(encoding), err=err)


def _fail(faults: Iterable[decks.Fault], *, err: bool = False) -> NoReturn:
    _report(faults, err=err)
    sys.exit(1)
