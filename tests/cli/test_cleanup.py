"""Nothing that `test` starts or makes outlives it, however it ends."""

import json
import os
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import pytest
from conftest import PROGRAM

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="it takes /proc and setsid")

# One child stays in the process group, one leaves the session, and one is orphaned as well.
FORKS = """
sleep 600 & echo $! >>"$1.new"
setsid sleep 600 & echo $! >>"$1.new"
(setsid sleep 600 & echo $! >>"$1.new")
echo $$ >>"$1.new"
mv "$1.new" "$1"
sleep 600
"""

LITTER = """
[ -e locked ] && exit
ln -s "$1" link
mkdir -p locked/inner && touch locked/inner/file && chmod 0 locked/inner && chmod 500 locked
deep=$(printf 'd/%.0s' $(seq 1000))
for round in 1 2 3; do mkdir -p "top/$deep" && mv old "top/$deep"; mv top old; done
echo made >"$1/note"
"""


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


@pytest.mark.parametrize("whole_group", [False, True], ids=["process", "group"])
@pytest.mark.parametrize("name", ["SIGINT", "SIGQUIT", "SIGKILL"])
def test_a_signal_leaves_no_process_and_no_folder(tmp_path, name, whole_group):
    scratch, ids = tmp_path / "scratch", tmp_path / "ids"
    scratch.mkdir()
    number = signal.Signals[name]
    with subprocess.Popen(
        [PROGRAM, "test", "bone", "--time-limit", "500", "--", "sh", "-c", FORKS, "sh", ids],
        env={**os.environ, "TMPDIR": str(scratch)},
        cwd=tmp_path,
        stdout=subprocess.PIPE,
        start_new_session=True,
    ) as process:
        wait_until(ids.exists)
        assert list(scratch.iterdir())
        (os.killpg if whole_group else os.kill)(process.pid, number)
        process.communicate(timeout=60)
    assert process.returncode == -number
    assert [pid for pid in ids.read_text().split() if Path("/proc", pid).exists()] == []
    assert list(scratch.iterdir()) == []


def test_locked_and_deep_folders_go_and_links_are_not_followed():
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for path in (folder, folder / "scratch", folder / "kept"):
            path.mkdir(exist_ok=True)
            path.chmod(0o777)
        program = shutil.copy(PROGRAM, folder)
        subprocess.run(
            [program, "test", "bone", "--time-limit", "60", "--"]
            + ["sh", "-c", LITTER, "sh", folder / "kept"],
            env={**os.environ, "TMPDIR": str(folder / "scratch")},
            cwd=folder,
            user=65534 if os.geteuid() == 0 else None,  # nothing is read-only to root
            capture_output=True,
            check=False,
        )
        assert (folder / "kept" / "note").read_text() == "made\n"
        assert list((folder / "scratch").iterdir()) == []


def test_the_memory_of_a_descendant_in_another_session_counts(thinice):
    hog = "(setsid sh -c 'head -c 900M /dev/zero | tail | sleep 600' &); sleep 600"
    result = thinice("test", "bone", "--json", "--time-limit", "60", "--", "sh", "-c", hog)
    assert json.loads(result.stdout)["verdict"] == "MLE"
