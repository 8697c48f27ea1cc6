import pytest

from pistas.store import open_database


@pytest.fixture
async def db(any_database):
    opened = await open_database(any_database, serving=True)
    yield opened
    await opened.close()
