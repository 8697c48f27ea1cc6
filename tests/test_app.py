"""The program that `make app` builds, run where there is no Python, no Node and no checkout."""

import io
import os
import subprocess
import sys
from pathlib import Path

import openpyxl

from tests.kit.api import browser, play_out
from tests.kit.app import app, opened
from tests.kit.patience import once_true
from tests.kit.people import PASSWORD
from tests.kit.push import Device

ROOT = Path(__file__).parents[1]


def workbook(*rows):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    book.save(file)
    return file.getvalue()


async def test_the_built_program_hosts_a_game_reads_a_workbook_and_makes_a_backup(tmp_path):
    folders = ["--distpath", tmp_path, "--workpath", tmp_path / "build"]
    build = [sys.executable, "-m", "PyInstaller", "--log-level", "ERROR", *folders, "scripts/app/pistas.spec"]
    # Packing it tightly would double the time that this takes.
    subprocess.run(build, cwd=ROOT, env=os.environ | {"PYINSTALLER_ZLIB_COMPRESSION_LEVEL": "1"}, check=True)
    program = tmp_path / "pistas"
    assert program.stat().st_size < 100_000_000

    async with app(tmp_path, [program], PISTAS_CLIENT="", PYTHONTZPATH="") as running:
        api = running.api
        assert "assets/" in await (await api.session.get(running.page)).text()
        assert (await play_out(await api.table("indicios", 2, lang="es", goal=20)))["winners"]

        ana = await api.create("breadcrumbs")
        for _ in range(2):
            await ana.move("add_bot")
        await ana.move("start")
        await ana.move("clue", text="qzx one")

        async def the_bots_have_answered():
            return (await ana.table())["phase"] != "guess"

        await once_true(the_bots_have_answered)

        for file in (workbook(["Answer"], ["Cigüeña"], ["Año"]), "Answer\nCigüeña\nAño\n".encode("cp1252")):
            read = await api.request("POST", "/decks/read?lang=es", data=file)
            assert [card["answer"] for card in read["cards"]] == ["Cigüeña", "Año"]
        assert (await api.request("GET", "/daily/es?tz=America/Lima", headers=browser()))["day"]
        await api.request("POST", "/profiles", {"name": "Zoe", "password": PASSWORD}, headers=browser())
        # This browser has no seat, so nothing is ever sent to it.
        await api.request("PUT", "/me/notifications", {**Device().json, "lang": "en"}, headers=browser())

        for arguments in (["backup", "copy.db"], ["restore", "copy.db", "--db", "restored.db"], []):
            subprocess.run([program, *arguments], env=running.env, cwd=tmp_path, check=True)
        assert (tmp_path / "restored.db").stat().st_size and opened(tmp_path) == [running.page] * 2
        await running.host("DELETE")
        await once_true(lambda: running.process.poll() == 0)
