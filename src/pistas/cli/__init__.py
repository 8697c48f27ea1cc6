"""The `pistas` command. Each subcommand is a module, imported only when it is asked for."""

from importlib import import_module

import click

_COMMANDS = ("serve", "app", "judge", "deck", "bot", "admin", "backup", "restore", "copy")


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        command: click.Command = getattr(import_module(f"pistas.cli.{cmd_name}"), cmd_name)
        return command

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        wants_serve = not args or (args[0].startswith("-") and args[0] not in ("--help", "--version"))
        return super().parse_args(ctx, ["serve", *args] if wants_serve else args)


@click.group(cls=_Commands)
@click.version_option(package_name="pistas")
def main() -> None:
    """Two clue games for phones' browsers. With no command, serves them."""
