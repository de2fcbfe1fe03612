"""What an instrumented Python program calls. ../recording.h describes the records.

Python 2 runs this too, so its types are in comments.
"""

# ruff: noqa: UP031
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any  # noqa: F401

LONGEST_TEXT = 40
PLAIN = (bool, int, float, str, type(None))


def is_short(value, depth=0):  # type: (Any, int) -> bool
    """Whether its repr is cheap, and runs none of the program's code."""
    if type(value) in (tuple, list, set, frozenset):
        return depth < 2 and len(value) <= 6 and all(is_short(part, depth + 1) for part in value)
    if type(value) is int:
        return bool(abs(value) < 10**LONGEST_TEXT)
    return type(value) in PLAIN and (type(value) is not str or len(value) < LONGEST_TEXT)


class Recorder:
    def __init__(self, most_records, stops):  # type: (int, int) -> None
        self.left, self.stops, self.frames = most_records, stops, 0
        self.identities = {}  # type: dict[int, tuple[int, object]]
        self.write = sys.stdout.write

    def mark(self, kind, site, frame, value=""):  # type: (str, int, int, str) -> bool
        if self.left >= 0:
            self.left -= 1
            self.write("\1%s %d %d%s\2" % (kind if self.left >= 0 else "X", site, frame, value))
            if self.left < 0 and self.stops:
                sys.exit()
        return True

    def enter(self, site):  # type: (int) -> int
        self.frames += 1
        self.mark("E", site, self.frames)
        return self.frames

    def test(self, kind, site, frame, value):  # type: (str, int, int, object) -> object
        self.mark(kind, site, frame, " 0 0b1" if value else " 0 0b0")
        return value

    def see(self, kind, site, frame, value):  # type: (str, int, int, Any) -> object
        if self.left < 0:
            return value
        if type(value) in (int, bool) and abs(value) < 2**63:
            self.mark(kind, site, frame, " 0 0%s%d" % ("i" if type(value) is int else "b", value))
            return value
        text = repr(value) if is_short(value) else ""
        text = text if len(text) <= LONGEST_TEXT else ""
        if text and isinstance(value, PLAIN + (tuple,)):
            self.mark(kind, site, frame, " 0 0t0:" + text)
        else:
            # The table keeps the object alive, so that no other can take its id.
            known = self.identities.setdefault(id(value), (len(self.identities) + 1, value))
            self.mark(kind, site, frame, " 0 0o%d:%s" % (known[0], text))
        return value


def run(hexadecimal, most_records, stops):  # type: (str, int, int) -> None
    recorder = Recorder(most_records, stops)
    names = {"__name__": "__main__", "__file__": __file__}
    for name in ("mark", "enter", "test", "see"):
        names["ti_" + name] = getattr(recorder, name)
    exec(compile(bytes(bytearray.fromhex(hexadecimal)), "program", "exec"), names)
