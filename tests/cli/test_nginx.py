import ssl
from types import SimpleNamespace

import aiohttp
from aiohttp import web

from tests.kit.nginx import nginx
from tests.kit.postgres import free_port


async def test_nginx_serves_as_soon_as_a_node_is_back_and_logs_no_code(tmp_path):
    east, west = (SimpleNamespace(port=free_port()) for _ in range(2))

    async def hello(request):
        return web.Response()

    with (tmp_path / "log").open("w") as log, nginx(east, west, log=log) as (port, certificate):
        trust = ssl.create_default_context(cafile=certificate)
        async with aiohttp.ClientSession(f"https://127.0.0.1:{port}") as session:

            async def status(path):
                async with session.get(path, ssl=trust) as response:
                    return response.status

            assert [await status("/juegos/t/QZXWK") for _ in range(3)] == [502] * 3
            assert await status("/t/QZXWK") == 404
            runner = web.ServerRunner(web.Server(hello))
            await runner.setup()
            await web.TCPSite(runner, "127.0.0.1", west.port).start()
            assert [await status("/juegos/t/QZXWK") for _ in range(3)] == [200] * 3
            await runner.cleanup()
    assert "QZXWK" not in (tmp_path / "log").read_text()
