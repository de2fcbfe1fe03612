"""Tries mutations of a Python program; ../schemata/jobs.h describes what it reads and writes.

Python compiles in a millisecond, so it needs no switches: each job splices its mutations into
the source, and a trace function counts the lines that run. A call of `serve` follows this text.
"""

import builtins
import functools
import io
import os
import signal
import sys
import threading
import warnings
from collections import Counter
from typing import Any

FINISHED, OUT_OF_STEPS, TOO_DEEP, CRASHED = 0, 1, 2, 4
SIZE_DIGITS, DEEPEST, BACKSTOP_SECONDS = 10, 1000, 3
NAME = "<program>"


class Stop(BaseException):
    """Ends a job from outside."""


class Output(io.BytesIO):
    """What a job prints, which the program cannot close."""

    def close(self) -> None:
        pass

    def record(self, kind: str, a: int, b: int = 0, c: int = 0) -> None:
        self.write(f"\1\2{kind} {a} {b} {c} 0\3".encode())


@functools.lru_cache(maxsize=1)
def compiled(source: bytes) -> Any:
    """Jobs that follow each other often try one mutant on several inputs."""
    return compile(source, NAME, "exec")


class Job:
    """One run. Its sites are lines, and the calls of a function count for minus its line."""

    def __init__(self, data: bytes, limit: int, watching: bool) -> None:
        self.input = io.TextIOWrapper(io.BytesIO(data))
        self.output = Output()
        self.text = io.TextIOWrapper(self.output, "utf-8", write_through=True)
        self.limit, self.watching = limit, watching
        self.steps = self.last = 0
        self.hits = Counter()  # type: Counter[int]
        self.reached = set()  # type: set[int]

    def count(self, frame: Any, event: str, argument: Any) -> Any:
        self.steps += 1
        self.reached.add(frame.f_lineno)
        if self.steps > self.limit:
            raise Stop
        return self.count

    def watch(self, frame: Any, event: str, argument: Any) -> Any:
        if event == "line":
            self.last = frame.f_lineno
            self.hits[self.last] += 1
        self.count(frame, event, argument)
        return self.watch

    def enter(self, frame: Any, event: str, argument: Any) -> Any:
        if frame.f_code.co_filename != NAME:
            return None
        if not self.watching:
            return self.count
        self.hits[-frame.f_code.co_firstlineno] += 1
        return self.watch

    def open(self, path: Any, mode: str = "r", *rest: Any, **named: Any) -> Any:
        if path in (0, "/dev/stdin"):
            return self.input.buffer if "b" in mode else self.input
        return self.text if path == 1 else open(path, mode, *rest, **named)  # noqa: SIM115

    def print(self, *values: Any, **named: Any) -> None:
        if self.watching:
            self.output.record("P", self.last)
        print(*values, **named)

    def ask(self, prompt: str = "") -> str:
        self.print(prompt, end="")
        return input()

    def run(self, source: bytes) -> int:
        names = {"__name__": "__main__", "__builtins__": builtins, "open": self.open}
        if self.watching:
            names.update({"print": self.print, "input": self.ask})
        sys.stdin, sys.stdout, sys.stderr = self.input, self.text, io.StringIO()
        vars(os)["read"] = lambda descriptor, size: self.input.buffer.read()
        try:
            code = compiled(source)
            sys.settrace(self.enter)
            exec(code, names)
        except SystemExit:
            pass
        except RecursionError:
            return TOO_DEEP
        except BaseException:
            return CRASHED
        finally:
            sys.settrace(None)
        return FINISHED


def stop(*ignored: Any) -> None:
    raise Stop


def set_backstop(seconds: int) -> None:
    """For a program that swallows Stop, which ends the tracing."""
    if hasattr(signal, "setitimer"):
        signal.signal(signal.SIGPROF, stop)
        signal.setitimer(signal.ITIMER_PROF, seconds)


def serve(source: str, mutations: "dict[int, list[tuple[int, int, str]]]") -> None:
    """The source, and the text of each splice, are in hexadecimal."""
    request, out = sys.stdin.buffer.read(), sys.stdout.buffer
    start = SIZE_DIGITS + int(request[:SIZE_DIGITS])
    numbers = iter(map(int, request[SIZE_DIGITS:start].split()))
    limit, _, watching, _, jobs = (next(numbers) for _ in range(5))
    warnings.simplefilter("ignore")
    sys.setrecursionlimit(DEEPEST)
    vars(sys)["setrecursionlimit"] = vars(threading)["stack_size"] = lambda size=0: 0
    for method, stand_in in ("start", threading.Thread.run), ("join", lambda *ignored: None):
        setattr(threading.Thread, method, stand_in)
    for _ in range(jobs):
        chosen = set([next(numbers) for _ in range(2 * next(numbers))][1::2])
        text = bytes.fromhex(source)
        splices = [splice for one in chosen for splice in mutations[one]]
        for first, end, new in sorted(splices, reverse=True):
            text = text[:first] + bytes.fromhex(new) + text[end:]
        own_size = next(numbers) - 1
        own = bytes([next(numbers) for _ in range(own_size)])
        job = Job(request[start:] if own_size < 0 else own, limit, bool(watching))
        set_backstop(BACKSTOP_SECONDS)
        ending = job.run(text)
        set_backstop(0)
        for site, count in job.hits.items():
            job.output.record("H", site, count)
        if watching:
            job.output.record("L", job.last)
        ending = OUT_OF_STEPS if job.steps > limit else ending
        job.output.record("E", ending, job.steps, len(job.reached))
        out.write(job.output.getvalue())
        out.flush()
