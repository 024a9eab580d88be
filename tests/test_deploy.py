import os
import subprocess
import time
from pathlib import Path

import pytest

SCRIPT = Path("deploy/start.sh").resolve()


@pytest.fixture
def start(tmp_path):
    """Runs the script over a bot that fails at once, and returns how long it paused."""
    for name, body in {"card-dealer": "exit 3", "sleep": 'echo "$1"'}.items():
        (tmp_path / name).write_text(f"#!/bin/sh\n{body}\n")
        (tmp_path / name).chmod(0o755)
    environment = {"PATH": f"{tmp_path}:{os.environ['PATH']}"}

    def run():
        done = subprocess.run([SCRIPT], cwd=tmp_path, env=environment, capture_output=True)
        assert done.returncode == 3
        return int(done.stdout or 0)

    return run


def test_the_pause_doubles_up_to_a_quarter_of_an_hour(start):
    assert [start() for _ in range(11)] == [0, 5, 10, 20, 40, 80, 160, 320, 640, 900, 900]


def test_ten_good_minutes_end_the_back_off(start, tmp_path):
    start(), start()
    os.utime(tmp_path / "next-pause", (time.time() - 700,) * 2)
    assert [start(), start()] == [0, 5]
