"""Downloads as course systems make them, and the results of grading them."""

import csv
import io
import os
import zipfile

COLUMNS = "student file verdict passed tests score mistake line id name late same_as note"
HEADER = COLUMNS.split()

# These are marked on ONE_TEST, whose answer is 1. Being tiny, they are quick to build.
ONE_TEST = {"1.in": "2 1\n2 3\n0 0\n"}
SMALL = ["--max-size", "4x4"]  # the public cases are then quicker to make
PASSES = '#include <stdio.h>\nint main(void) { int w; scanf("%d", &w); printf("%d\\n", w - 1); }\n'
ONLY_THOSE = "It passes every marked test, but fails on other input, which thinice test shows."
BROKEN = "int main(void) { return nonsense; }\n"


def as_bytes(text):
    return text if isinstance(text, bytes) else text.encode()


def lay_out(folder, files):
    for name, text in files.items():
        path = folder / os.fsdecode(name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(as_bytes(text))
    return folder


class RawName(zipfile.ZipInfo):
    """A name in any bytes, with no flag for UTF-8, as a Chinese Windows writes it."""

    def _encodeFilenameFlags(self):
        return self.filename.encode("latin-1"), self.flag_bits


def zipped(files):
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in files.items():
            entry = RawName(name.decode("latin-1")) if isinstance(name, bytes) else name
            archive.writestr(entry, as_bytes(text), zipfile.ZIP_DEFLATED)
    return out.getvalue()


def rows_of(folder):
    with open(folder / "marks.csv", encoding="utf-8-sig", newline="") as marks:
        reader = csv.DictReader(marks)
        assert reader.fieldnames == HEADER
        rows = list(reader)
    assert len({row["student"] for row in rows}) == len(rows)
    return {row["student"]: row for row in rows}


def column(folder, *names):
    """Each student's cells in these columns, joined by blanks."""
    rows = rows_of(folder).items()
    return {student: " ".join(row[name] for name in names).strip() for student, row in rows}


def feedback(folder, student):
    return (folder / "feedback" / f"{student}.txt").read_text()


def grade(thinice, top, files, *flags, packed=True, out="out"):
    """Grades a download of these files on ONE_TEST, and returns the finished command."""
    download = top / f"for-{out}{'.zip' * packed}"
    if packed:
        download.write_bytes(zipped(files))
    else:
        lay_out(download, files)
    tests = [] if "--previous" in flags else ["--input", lay_out(top / "tests", ONE_TEST), *SMALL]
    return thinice("grade", "curling", download, "-o", top / out, *tests, *flags, cwd=top)
