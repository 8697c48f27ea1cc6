import pytest

from tests.kit.node import node as running_node
from tests.kit.postgres import Postgres


@pytest.fixture(scope="session")
def postgres():
    with Postgres("fsync=off") as server:
        yield server


@pytest.fixture
def sqlite_file(tmp_path):
    return str(tmp_path / "pistas.db")


@pytest.fixture
def postgres_url(postgres):
    with postgres.database() as url:
        yield url


@pytest.fixture(params=["sqlite", "postgres"])
def any_database(request):
    """An empty database of each kind."""
    if request.param == "sqlite":
        yield request.getfixturevalue("sqlite_file")
    else:
        yield request.getfixturevalue("postgres_url")


@pytest.fixture
async def node(sqlite_file):
    async with running_node(sqlite_file) as running:
        yield running


@pytest.fixture
async def any_node(any_database):
    async with running_node(any_database) as running:
        yield running


@pytest.fixture
def api(node):
    return node.api
