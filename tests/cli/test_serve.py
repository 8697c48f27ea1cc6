import socket
import sys

import pytest

from tests.kit.api import Api, play_out
from tests.kit.command import pistas
from tests.kit.server import Server


def one_line(result):
    assert result.exit_code == 1
    (line,) = result.output.splitlines()
    return line


async def test_a_busy_port_gets_one_plain_line(sqlite_file):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = await pistas("serve", "--host", "127.0.0.1", "--port", port, "--db", sqlite_file)
    assert f"Port {port} is already in use" in one_line(result)


@pytest.mark.parametrize("name", ["notes.txt/pistas.db", "notes.txt", "."])
async def test_a_database_that_cannot_be_written_gets_one_plain_line(tmp_path, name):
    (tmp_path / "notes.txt").write_text("not a database\n" * 100)
    result = await pistas("serve", "--host", "127.0.0.1", "--port", 0, "--db", tmp_path / name)
    assert "Cannot use the database" in one_line(result)
    assert (tmp_path / "notes.txt").read_text() == "not a database\n" * 100


@pytest.mark.skipif(sys.platform != "linux", reason="the data folder is found by XDG_DATA_HOME")
async def test_with_no_database_named_games_live_in_the_users_data_folder_and_outlast_a_kill(tmp_path):
    with Server("", env={"XDG_DATA_HOME": str(tmp_path)}) as server:
        assert server.banner == f"Pistas is ready at {server.url}/\n"
        assert "█" in server.process.stdout.readline()
        async with Api(server.url) as api:
            players = await api.table(players=4)
            scores = (await play_out(players, rounds=2))["scores"]
        server.kill()
        async with Api(server.start().url) as api:
            players = [player.through(api) for player in players]
            assert (await players[0].table())["scores"] == scores
            assert (await play_out(players))["winners"]
    assert (tmp_path / "pistas/pistas.db").is_file()
