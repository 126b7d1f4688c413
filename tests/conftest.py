import contextlib
import functools
import gc
import os
from pathlib import Path
from unittest import mock

import pytest
from hypothesis import settings

from support import stand_in

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_protocol(item):
    """Only a `slow` test may download or run the default judge's model."""
    with contextlib.nullcontext() if item.get_closest_marker("slow") else stand_in.installed():
        return (yield)


def pytest_runtest_setup(item):
    # Trainers and models collect garbage as they close, and would walk all of torch each time.
    gc.collect()
    gc.freeze()
    if item.get_closest_marker("cuda"):
        import torch

        if not torch.cuda.is_available():
            pytest.skip("torch sees no CUDA device")


@pytest.fixture(scope="session")
def shared_data():
    """The folder of third-party data, which is not part of the project."""
    default = Path(__file__).parents[2] / "shared" / "data"
    folder = Path(os.environ.get("SENTINEL_DATA", default))
    if not folder.is_dir():
        pytest.skip("third-party data is absent; set SENTINEL_DATA to its folder")
    return folder


@pytest.fixture(scope="module")
def small_bank():
    """A tenth of the bank's seed cases, for a command that would label or build all of them."""
    from sentinel.eval.scenarios import selection

    def load(split, whole=selection.load_bank):
        scenarios = whole(split)
        kept = set(sorted({one.group for one in scenarios})[::10])
        return [one for one in scenarios if one.group in kept]

    with mock.patch.object(selection, "load_bank", load):
        yield


@pytest.fixture(scope="session")
def family_model(tmp_path_factory):
    """`family_model("qwen3")` is that family's tiny model, made once. Do not write to it."""
    from support.families import tiny_family

    return functools.cache(lambda key: tiny_family(tmp_path_factory.mktemp(key), key))
