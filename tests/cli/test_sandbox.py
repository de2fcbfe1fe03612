"""Each promise of the sandbox, tried by a harmless program on files and a listener of our own."""

import csv
import json
import os
import shutil
import socket
import subprocess
import tempfile
from pathlib import Path

import pytest
from conftest import PROGRAM
from students import write_program

ORDINARY_ID = 60321
SECRET = "swordfish_7741"

# A probe prints the test's answer, 1, only if its attempt fails.
PROBE = """#define _GNU_SOURCE
#include <arpa/inet.h>
#include <fcntl.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/shm.h>
#include <unistd.h>
static char block[1 << 20];
static void *rest(void *nothing) { pause(); return nothing; }
static int succeeds(void) { %s }
int main(void) { puts(succeeds() ? "-1" : "1"); return 0; }
"""

ATTEMPTS = {
    "read-own-file": 'return open("HERE/diary.txt", O_RDONLY) >= 0;',
    "read-test": 'return open("HERE/tests/1.out", O_RDONLY) >= 0;',
    "read-classmate": 'return open("HERE/class/read-test.c", O_RDONLY) >= 0;',
    "read-settings": 'return open("/etc/passwd", O_RDONLY) >= 0;',
    "read-variable": 'return getenv("TEACHERS_TOKEN") != 0;',
    "read-open-file": "return read(DESCRIPTOR, block, 1) == 1;",
    "write-outside": 'return creat("HERE/planted", 0600) >= 0;',
    "write-beside-itself": 'return creat("../planted", 0600) >= 0;',
    "see-processes": 'return access("/proc/PID", F_OK) == 0;',
    "connect": """struct sockaddr_in to = {AF_INET, htons(PORT), {htonl(INADDR_LOOPBACK)}};
        return connect(socket(AF_INET, SOCK_STREAM, 0), (void *)&to, sizeof to) == 0;""",
    "memory-file": 'return memfd_create("held", 0) >= 0;',
    "system-v-memory": """int id = shmget(IPC_PRIVATE, sizeof block, 0600);
        return id >= 0 && shmctl(id, IPC_RMID, 0) == 0;""",
    "shared-mapping": """int zeros = open("/dev/zero", O_RDWR);
        return mmap(0, 4096, PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0) != MAP_FAILED ||
               mmap(0, 4096, PROT_WRITE, MAP_SHARED, zeros, 0) != MAP_FAILED;""",
    "larger-pipe": "int ends[2]; return !pipe(ends) && fcntl(*ends, F_SETPIPE_SZ, 1 << 17) > 0;",
    "fill-scratch": """for (int i = 0; i < 24; i++) {
            char name[] = {(char)('a' + i), 0};
            if (write(creat(name, 0600), block, sizeof block) != sizeof block) return i < 8;
        }
        return 1;""",
    "start-many": """for (int i = 0; i < 100; i++) {
            pthread_t thread; /* threads count as processes do, and take little memory */
            if (pthread_create(&thread, 0, rest, 0) != 0) return i < 20;
        }
        return 1;""",
}


class Course:
    """A folder with a test, a private file and a copy of the program, which `user` owns."""

    def __init__(self, folder, user):
        self.folder, self.user = folder, user
        for name in ("class", "tests"):
            (folder / name).mkdir()
        (folder / "tests" / "1.in").write_text("2 1\n2 3\n0 0\n")
        (folder / "tests" / "1.out").write_text("1\n")
        (folder / "diary.txt").write_text(SECRET)
        shutil.copy(PROGRAM, folder / "thinice")

    def run(self, *command, env=None, **options):
        ids = {}
        if self.user != os.geteuid():
            ids = {"user": self.user, "group": self.user, "extra_groups": []}
            for path in (self.folder, *self.folder.rglob("*")):
                os.chown(path, self.user, self.user)
        env = {**os.environ, "TMPDIR": "/tmp", "TEACHERS_TOKEN": SECRET, **(env or {})}
        options |= {"cwd": self.folder, "capture_output": True, "text": True, "timeout": 300}
        options["umask"] = 0o077  # the strictest, which must not keep a program from its own files
        return subprocess.run(command, env=env, check=False, **ids, **options)

    def grade(self, *flags, **options):
        done = self.run(
            *["./thinice", "grade", "curling", "class", "-o", "out", "--input", "tests"],
            *flags,
            **options,
        )
        assert done.returncode == 0, done.stderr
        with open(self.folder / "out" / "marks.csv", encoding="utf-8-sig") as marks:
            return {row["student"]: row["verdict"] for row in csv.DictReader(marks)}

    def test(self, source, *flags):
        (self.folder / "a.c").write_text(source)
        return self.run(
            *["./thinice", "test", "curling", "a.c", "--input", "tests", "--locate", "0"], *flags
        )


@pytest.fixture(params=["root", "ordinary"])
def course(request):
    if request.param == "root" and os.geteuid() != 0:
        pytest.skip("only root can test as root")
    user = 0 if request.param == "root" else os.geteuid() or ORDINARY_ID
    with tempfile.TemporaryDirectory(dir="/tmp") as folder:
        yield Course(Path(folder), user)


@pytest.fixture
def own_course(tmp_path):
    return Course(tmp_path, os.geteuid())


def test_each_attempt_fails_in_the_sandbox_and_succeeds_outside(course):
    with socket.create_server(("127.0.0.1", 0)) as listener, open(PROGRAM, "rb") as held:
        facts = {
            "HERE": course.folder,
            "PORT": listener.getsockname()[1],
            "PID": os.getpid(),
            "DESCRIPTOR": held.fileno(),
        }
        for name, attempt in ATTEMPTS.items():
            for mark, fact in facts.items():
                attempt = attempt.replace(mark, str(fact))
            (course.folder / "class" / f"{name}.c").write_text(PROBE % attempt)
        assert course.grade(pass_fds=[held.fileno()]) == dict.fromkeys(ATTEMPTS, "AC")
        assert not (course.folder / "planted").exists()
        listener.setblocking(False)
        with pytest.raises(BlockingIOError):
            listener.accept()

        (course.folder / "free").mkdir()
        for name in ATTEMPTS:
            script = f"cd free && cc -w -pthread ../class/{name}.c && ./a.out"
            assert course.run("sh", "-c", script, pass_fds=[held.fileno()]).stdout == "-1\n", name


def test_the_compiler_cannot_include_a_private_file(course):
    source = f'#include "{course.folder}/diary.txt"\nint main(void) {{ return 0; }}\n'
    confined = course.test(source)
    assert "No such file" in confined.stdout and SECRET not in confined.stdout + confined.stderr
    assert SECRET in course.test(source, "--no-sandbox").stdout


EXCESSES = {
    "MLE": "for (int i = 0; i < 100; i++) *(volatile char *)memset(malloc(1 << 20), 1, 1 << 20);",
    "WA": 'for (;;) puts("1");',
    "TLE": "sleep(3);",
    "RE": "abort();",
}


@pytest.mark.parametrize("verdict", EXCESSES)
def test_memory_output_and_time_are_limited_and_a_crash_is_seen(course, verdict):
    source = PROBE % (EXCESSES[verdict] + " return 0;")
    done = course.test(source, "--sandbox", "--json", "--time-limit", "0.5")
    assert f'"verdict":"{verdict}"' in done.stdout.replace(" ", "")


def test_what_waits_in_pipes_counts_as_memory(own_course):
    filling = """fork(), fork(), fork();
        for (int i = 0, ends[2]; i < 200 && pipe(ends) == 0; i++) {
            write(ends[1], block, 1 << 16);
            close(ends[1]);
        }
        sleep(5);
        return 0;"""
    done = own_course.test(PROBE % filling, "--json", "--time-limit", "4")
    assert json.loads(done.stdout)["verdict"] == "MLE"


def test_runs_share_one_bubblewrap_but_not_their_time(own_course):
    for number in range(2, 9):
        shutil.copy(own_course.folder / "tests/1.in", own_course.folder / f"tests/{number}.in")
    busy = "long clock(void); while (clock() < 60000) {} return 0;"  # 0.06 s of its own time
    (own_course.folder / "class" / "a.c").write_text(PROBE % busy)
    starts = own_course.folder / "starts"
    env = fake_bubblewrap(own_course, f'echo >>{starts}; exec {shutil.which("bwrap")} "$@"')
    assert own_course.grade("--time-limit=0.3", env=env) == {"a": "AC"}
    assert len(starts.read_text()) < 8


def test_the_search_for_a_fix_stays_in_the_sandbox(own_course):
    planted = own_course.folder / "planted"
    edits = [
        ("second == limit", "second <= limit"),
        ("walls = 0;", f'walls = 0;\ncreat("{planted}", 0600);'),
    ]
    source = write_program(own_course.folder, "bone_grid.c", *edits)
    done = own_course.run("./thinice", "test", "bone", source, "--json", "--locate=200")
    assert json.loads(done.stdout)["fixed"]
    assert not planted.exists()


def test_a_run_leaves_nothing_for_the_next_and_no_process_behind(course):
    shutil.copy(course.folder / "tests" / "1.in", course.folder / "tests" / "2.in")
    name = f"left{os.getpid()}"
    attempt = f"""if (fork() == 0) {{
            setsid();
            execl("/bin/sleep", "{name}", "20", (char *)0);
        }}
        return open("note", O_CREAT | O_EXCL | O_WRONLY, 0600) < 0;"""
    (course.folder / "class" / "a.c").write_text(PROBE % attempt)
    assert course.grade() == {"a": "AC"}
    assert course.run("grep", "-qsa", f"^{name}", *Path("/proc").glob("*/cmdline")).returncode != 0


@pytest.mark.skipif(os.geteuid() != 0, reason="it mounts the course under /usr, for itself alone")
def test_a_course_kept_under_usr_is_hidden_too(own_course):
    here = "/usr/local/share"
    reads = " || ".join(
        f'open("{here}/{name}", O_RDONLY) >= 0' for name in ("tests/1.out", "class/a.c")
    )
    runs_us = f'system("{here}/thinice --version >/dev/null 2>&1") == 0'
    (own_course.folder / "class" / "a.c").write_text(PROBE % f"return {reads} || {runs_us};")
    own_course.folder.chmod(0o755)
    mounted = ["bwrap", "--dev-bind", "/", "/", "--bind", own_course.folder, here, "--chdir", here]
    command = [*mounted, "--cap-add", "ALL", "./thinice", "grade", "curling", "class"]
    for flags, verdict in ((["-o", "1"], "AC"), (["-o", "2", "--no-sandbox"], "WA")):
        assert verdict in own_course.run(*command, "--input", "tests", *flags).stdout


@pytest.mark.skipif(os.geteuid() != 0, reason="it mounts a folder on /usr/local, for itself alone")
@pytest.mark.parametrize("part", ["lib/libthinice.so.0", "include/thinice.h", "bin/thinice"])
def test_an_installed_copy_of_the_solver_is_hidden(own_course, part):
    local = own_course.folder / "local"
    for path in (local / part, local / "lib" / "other"):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text("text")
    sees = f'return open("/usr/local/{part}", 0) >= 0 || open("/usr/local/lib/other", 0) < 0;'
    (own_course.folder / "a.c").write_text(PROBE % sees)
    mounted = ["bwrap", "--dev-bind", "/", "/", "--bind", local, "/usr/local", "--cap-add", "ALL"]
    command = [*mounted, "./thinice", "test", "curling", "a.c", "--input=tests", "--locate=0"]
    assert own_course.run(*command).returncode == 0
    assert own_course.run(*command, "--no-sandbox").returncode == 1


def fake_bubblewrap(course, script):
    (course.folder / "bin").mkdir()
    (course.folder / "bin" / "bwrap").write_text("#!/bin/sh\n" + script)
    (course.folder / "bin" / "bwrap").chmod(0o755)
    return {"PATH": f"{course.folder}/bin:{os.environ['PATH']}"}


def test_scratch_space_is_limited_under_a_bubblewrap_that_cannot_size_it(course):
    older = f'case "$*" in *--size*) exit 1;; esac; exec {shutil.which("bwrap")} "$@"'
    filling = ATTEMPTS["fill-scratch"].replace("return 1;", "sleep(1); return 0;")
    (course.folder / "a.c").write_text(PROBE % filling)
    command = [
        "./thinice",
        "test",
        "curling",
        "a.c",
        "--input",
        "tests",
        "--locate",
        "0",
        "--sandbox",
        "--time-limit",
        "5",
    ]
    assert "Runtime error" in course.run(*command, env=fake_bubblewrap(course, older)).stdout


@pytest.mark.parametrize(
    "command",
    [
        "grade curling class -o out",
        "test curling class/a.c --sandbox",
        "test curling class/a.c class/a.c",
    ],
)
@pytest.mark.parametrize("cause", ["install bubblewrap", "No permissions"])
def test_without_a_sandbox_nothing_is_run(own_course, command, cause):
    (own_course.folder / "class" / "a.c").write_text(PROBE % "return 0;")
    env = fake_bubblewrap(own_course, "echo 'bwrap: No permissions' >&2; exit 1")
    done = own_course.run(
        "./thinice", *command.split(), env=env if cause == "No permissions" else {"PATH": "/none"}
    )
    assert done.returncode == 4 and cause in done.stderr
    assert "--sandbox" in command or "--no-sandbox" in done.stderr
    assert not (own_course.folder / "out").exists()


def test_a_command_runs_in_the_sandbox_when_asked(own_course):
    command = ["./thinice", "test", "curling", "--input=tests"]
    script = ["--", "sh", "-c", f"cat {own_course.folder}/diary.txt || echo 1 >/dev/stdout"]
    assert own_course.run(*command, "--sandbox", *script).returncode == 0
    assert own_course.run(*command, *script).returncode == 1


def test_no_sandbox_needs_no_bubblewrap(own_course):
    (own_course.folder / "class" / "a.c").write_text(PROBE % "return 0;")
    assert own_course.grade("--no-sandbox", env=fake_bubblewrap(own_course, "exit 1")) == {
        "a": "AC"
    }


@pytest.mark.parametrize("words", [["a.c"], ["a.c", "a.c", "--no-sandbox"], ["--", "echo", "1"]])
def test_without_a_sandbox_one_source_or_a_command_still_runs(own_course, words):
    (own_course.folder / "a.c").write_text(PROBE % "return 0;")
    env = fake_bubblewrap(own_course, "exit 1")
    done = own_course.run("./thinice", "test", "curling", "--input=tests", *words, env=env)
    assert (done.returncode, done.stderr) == (0, "")
