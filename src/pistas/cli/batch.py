"""JSON Lines in, JSON Lines out: the loop behind every `--batch` flag."""

import codecs
import json
import sys
from collections.abc import Callable
from typing import TypeVar

import click
import msgspec

Request = TypeVar("Request")


class BadRequest(ValueError):
    """A line is well formed but cannot be answered. The message says why."""


def run_batch(shape: type[Request], answer: Callable[[Request], object]) -> None:
    """Read each line of standard input as `shape` and print its answer as a line of JSON.

    Blank lines are skipped. The first bad line ends the command with an error that names it.
    """
    decoder = msgspec.json.Decoder(shape)
    # Bytes, because JSON Lines is UTF-8 whatever the terminal's encoding is.
    for number, line in enumerate(sys.stdin.buffer, start=1):
        if not (text := line.removeprefix(codecs.BOM_UTF8).strip()):
            continue
        try:
            reply = answer(decoder.decode(text.decode()))
        except UnicodeError:
            raise click.ClickException(f"line {number}: the text is not UTF-8") from None
        except RecursionError:
            raise click.ClickException(f"line {number}: the JSON is nested too deeply") from None
        except (msgspec.DecodeError, BadRequest) as error:
            raise click.ClickException(f"line {number}: {error}") from None
        # `echo` flushes, so a program can send one line and wait for its answer.
        click.echo(json.dumps(reply))
