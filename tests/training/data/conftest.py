import json

import pytest

from sentinel.cli import main


@pytest.fixture
def data(capsysbinary):
    """`sentinel data ...` through the root command: its exit code, output and messages."""

    def run(*arguments):
        capsysbinary.readouterr()
        with pytest.raises(SystemExit) as stop:
            main(["data", *map(str, arguments)])
        out, err = (text.decode() for text in capsysbinary.readouterr())
        assert "Traceback" not in err, err
        return stop.value.code, out, err

    return run


@pytest.fixture
def saved(tmp_path):
    def save(rows, name="own.jsonl"):
        path = tmp_path / name
        path.write_text("".join(json.dumps(row) + "\n" for row in rows))
        return path

    return save
