"""The installed command, run as a user runs it."""

import subprocess
import sys
from pathlib import Path

SENTINEL = Path(sys.executable).with_name("sentinel")


def sentinel(*arguments, **options):
    """Run it to its end. No input, however bad, may give a traceback."""
    command = [SENTINEL, *map(str, arguments)]
    done = subprocess.run(command, capture_output=True, text=True, timeout=600, **options)
    assert "Traceback" not in done.stderr, done.stderr
    return done
