import pytest

from pistas.bots.llm.endpoint import Endpoint
from pistas.bots.llm_brain import LlmBrain
from tests.bots.llm.stand_in import running_model


@pytest.fixture
async def model():
    async with running_model() as model:
        yield model


@pytest.fixture
async def brain(model):
    brain = LlmBrain(Endpoint(model.url, "tiny"), patience=60)
    yield brain
    await brain.close()
