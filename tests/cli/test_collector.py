import gc
import weakref

import pytest

from pistas.cli import collector


class Cycle:
    def __init__(self):
        self.me = self


@pytest.fixture
def stepped():
    yield collector.Collector()
    gc.unfreeze()
    gc.enable()


async def test_a_young_cycle_goes_at_the_next_step_and_an_old_one_in_the_end(stepped, monkeypatch):
    monkeypatch.setattr(collector, "MOST_STEPS", 3)
    monkeypatch.setattr(collector, "COUNTED_EVERY", 3)
    young, old = weakref.ref(Cycle()), weakref.ref(kept := Cycle())
    await stepped.step()
    del kept
    assert (young(), bool(old())) == (None, True)
    await stepped.step()
    await stepped.step()
    assert old() is None
