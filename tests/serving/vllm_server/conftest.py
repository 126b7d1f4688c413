import tempfile

import pytest

from support.tiny import tiny_adapter, tiny_model


@pytest.fixture(scope="package")
def base(tmp_path_factory):
    return tiny_model(tmp_path_factory.mktemp("base"))


@pytest.fixture(scope="package")
def tuned(tmp_path_factory, base):
    return tiny_adapter(tmp_path_factory.mktemp("tuned"), base)


@pytest.fixture(autouse=True)
def _own_folders(tmp_path, monkeypatch):
    """For the template's file and vLLM's log."""
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    for name in ("VLLM_API_KEY", "VLLM_HOST_IP", "VLLM_NO_USAGE_STATS", "SENTINEL_VLLM_ENV"):
        monkeypatch.delenv(name, raising=False)
