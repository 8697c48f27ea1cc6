"""Programs keep working: all that `public_surface.txt` lists must stay. Add a line to it for each new public name."""

import inspect
import re
from pathlib import Path

import click
import pytest

import pistas
from pistas.cli import main
from pistas.games import GAMES
from pistas.refusal import REASONS
from pistas.table.codec import AnyMove

ROOT = Path(__file__).parents[1]


def commands(command, path="pistas"):
    yield f"command {path}"
    yield from (f"flag {path} {flag}" for p in command.params if isinstance(p, click.Option) for flag in p.opts)
    if isinstance(command, click.Group):
        context = click.Context(command)
        for name in command.list_commands(context):
            yield from commands(command.get_command(context, name), f"{path} {name}")


def python_names():
    for name in pistas.__all__:
        value = getattr(pistas, name)
        parts = (
            inspect.signature(value).parameters
            if inspect.isfunction(value)
            else getattr(value, "__struct_fields__", ())
        )
        yield from (f"python {name} {part}".rstrip() for part in ("", *parts))


def surface(app):
    routes = [(route.method, route.resource.canonical) for route in app.router.routes()]
    moves = [(move.__struct_config__.tag, move.__struct_encode_fields__) for move in AnyMove.__args__]
    return {
        *commands(main),
        *python_names(),
        *(f"route {method} {path}" for method, path in routes if method != "HEAD"),
        *(f"move {kind} {field}" for kind, fields in moves for field in fields if field not in ("prompt", "as")),
        *(f"option {name} {option}" for name, game in GAMES.items() for option in game.options.__struct_fields__),
        *(f"refusal {code} {status}" for code, (status, _) in REASONS.items()),
    }


async def test_the_public_surface_is_as_listed(node):
    assert surface(node.app) == set((ROOT / "tests/public_surface.txt").read_text().splitlines())


async def test_every_route_move_and_option_is_documented(node):
    docs = "\n".join(page.read_text(encoding="utf-8") for page in (ROOT / "docs").glob("*.md"))
    names = {
        line.split()[1 if line.startswith(("move", "python")) else 2]
        for line in surface(node.app)
        if line.startswith(("move", "option", "python"))
    }
    paths = {line.split()[2].removeprefix("/api/v1") for line in surface(node.app) if line.startswith("route")}
    assert {name for name in names if not re.search(rf"`{name}[`(]", docs)} == set()
    assert {path for path in paths - {"/{path}"} if path.removesuffix("{format}") not in docs} == set()


def test_every_refusal_that_the_source_raises_has_a_reason():
    source = "\n".join(path.read_text(encoding="utf-8") for path in (ROOT / "src").rglob("*.py"))
    raised = set(re.findall(r'Refusal\(\s*"(\w+)"', source))
    assert "too_late" in raised
    assert raised <= set(REASONS)


def test_the_python_example_in_the_docs_runs(capsys):
    exec(re.search(r"```python\n(.*?)```", (ROOT / "docs/api.md").read_text(encoding="utf-8"), re.S)[1])
    assert "Umbrella" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("call", "error", "cause"),
    [
        (lambda: pistas.is_right("l", "Elevator", "lift", lang="en"), TypeError, "lists? of"),
        (lambda: pistas.clue_fault("up", "Elevator", "lift", [], lang="en"), TypeError, "lists? of"),
        (lambda: pistas.read_deck("Elevator"), TypeError, "bytes"),
        (lambda: pistas.is_right("a", "b", lang="xx"), ValueError, "xx"),
        (lambda: pistas.builtin_deck("xx"), ValueError, "xx"),
        (lambda: pistas.to_csv(pistas.Deck(()), "xx"), ValueError, "xx"),
    ],
)
def test_the_python_names_refuse_a_wrong_argument_with_its_cause(call, error, cause):
    with pytest.raises(error, match=cause):
        call()


def test_every_link_between_the_docs_leads_somewhere():
    broken = []
    for page in (*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"), ROOT / "client/README.md"):
        for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
            target = page.parent / path if path else page
            headings = (
                re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.M) if anchor and target.exists() else ()
            )
            if not target.exists() or (
                anchor and anchor not in (h.lower().replace(",", "").replace(" ", "-") for h in headings)
            ):
                broken.append(f"{page.name}: {path}#{anchor}")
    assert broken == []
