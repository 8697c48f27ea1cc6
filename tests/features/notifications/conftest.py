import pytest

from tests.kit.push import push_service


@pytest.fixture(autouse=True)
async def push(tmp_path, monkeypatch):
    async with push_service(tmp_path, monkeypatch) as service:
        yield service
