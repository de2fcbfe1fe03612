"""A flag that names a new file also takes a device or a pipe, but still no file that is there."""

import os
import subprocess

import pytest
from conftest import PROGRAM

BOARD = "1 2 1\nSD\n0 0 0\n"


def test_dev_stdout_is_the_same_as_a_dash(thinice):
    named = thinice("show", "--svg", "/dev/stdout", stdin=BOARD)
    assert named.returncode == 0
    assert "</svg>" in named.stdout
    assert named.stdout == thinice("show", "--svg", "-", stdin=BOARD).stdout


@pytest.mark.parametrize("device", ["/dev/stdout", "/dev/stderr", "/dev/fd/1"])
def test_a_stream_that_leads_to_a_file_is_continued(tmp_path, device):
    script = f'echo before; "$0" show --svg {device}; echo after'
    with (tmp_path / "out").open("wb") as out:
        subprocess.run(
            ["sh", "-c", script, PROGRAM], input=BOARD.encode(), stdout=out, stderr=out, check=True
        )
    text = (tmp_path / "out").read_text()
    assert text.startswith("before\n")
    assert text.endswith("after\n")
    assert text.index("<svg") < text.index("</svg>")


def test_a_named_pipe_is_written_to(thinice, tmp_path):
    pipe = tmp_path / "pipe"
    os.mkfifo(pipe)
    reader = os.open(pipe, os.O_RDONLY | os.O_NONBLOCK)
    assert thinice("show", "--svg", pipe, stdin=BOARD).returncode == 0
    assert b"</svg>" in os.read(reader, 1 << 16)
    os.close(reader)
    assert pipe.is_fifo()


def test_a_full_device_is_a_failure(thinice):
    result = thinice("show", "--svg", "/dev/full", stdin=BOARD)
    assert result.returncode == 4
    assert "cannot write /dev/full: No space left on device" in result.stderr


@pytest.mark.parametrize("broken", [False, True])
def test_a_link_to_a_file_is_still_refused(thinice, tmp_path, broken):
    target = tmp_path / "target"
    if not broken:
        target.write_text("mine")
    (tmp_path / "link").symlink_to(target)
    result = thinice("show", "--svg", tmp_path / "link", stdin=BOARD)
    assert result.returncode == 2
    assert "already exists" in result.stderr
    assert not target.exists() if broken else target.read_text() == "mine"


def test_the_systems_errors_come_in_chinese(thinice, tmp_path):
    result = thinice("solve", "--lang", "zh", "none.in", cwd=tmp_path)
    assert result.stderr == "thinice: 无法打开 none.in：没有这个文件或文件夹\n"
