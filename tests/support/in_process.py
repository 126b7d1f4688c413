"""The root command in this process, for tests that cannot afford to start Python each time."""

import contextlib
import io
from types import SimpleNamespace

import pytest

from sentinel.cli import main


def run(*arguments):
    out, err = io.TextIOWrapper(io.BytesIO(), encoding="utf-8"), io.StringIO()
    redirected = contextlib.redirect_stdout(out), contextlib.redirect_stderr(err)
    with redirected[0], redirected[1], pytest.raises(SystemExit) as exit:
        main(list(map(str, arguments)))
    assert "Traceback" not in err.getvalue(), err.getvalue()
    out.seek(0)
    return SimpleNamespace(code=exit.value.code, out=out.read(), err=err.getvalue())
