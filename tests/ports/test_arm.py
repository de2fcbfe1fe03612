"""ARM Linux, under qemu. `char` is unsigned there, and the kernels are the portable ones."""

import pytest
from agreement import BUILD, COMMANDS, assert_agrees


@pytest.mark.parametrize("command", COMMANDS)
def test_it_agrees_with_the_native_program(command, tmp_path):
    assert_agrees([BUILD / "ports" / "thinice-arm"], command, tmp_path)
