"""Gives a runtime of src/repair/programs some jobs, as src/repair/schemata/jobs.h describes."""

import subprocess
from pathlib import Path

RUNTIMES = Path(__file__).resolve().parents[2] / "src/repair/programs"

# This program prints how many times it has run, and the sum of its input's bytes.
C = """#define TI_SWITCHES 1
#define TI_REQUEST_BYTES 100000
#include "system.h"
#include "runtime.h"
#include "jobs.h"
#include <stdio.h>
static int runs, sum, byte;
int main(void) {
    while ((byte = getchar()) != EOF) sum += byte;
    printf("%d %d", ++runs, sum);
    return 0;
}
static void ti_set_globals(void) {}
"""

# None stands for the input that follows the request.
SHARED = b"3 4\n"
INPUTS = [None, b"1 2 3\n", b"", None, b"\xe4\xb8\xad" * 5000, b"no line end"]


def request(inputs):
    numbers = [1000, 0, 0, 0, len(inputs)]
    for own in inputs:
        numbers += [0, 0] if own is None else [0, len(own) + 1, *own]
    text = "".join(f"{number} " for number in numbers)
    return f"{len(text):010}{text}".encode() + SHARED


def check_jobs(command, folder):
    (folder / "request").write_bytes(request(INPUTS))
    with (folder / "request").open("rb") as stdin:
        result = subprocess.run(command, stdin=stdin, capture_output=True, cwd=folder, check=False)
    printed = [job.partition(b"\1\2E 0 ")[0] for job in result.stdout.split(b"\3")[:-1]]
    assert printed == [b"1 %d" % sum(SHARED if own is None else own) for own in INPUTS]
