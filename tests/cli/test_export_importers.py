"""Holds each export to the rules of the importers that take it, as read in their sources."""

import base64
import io
import re
import struct
import xml.etree.ElementTree as ET
import zipfile
import zlib
from pathlib import PurePosixPath

import pytest
from exports import contents, export, inputs

CHINESE = re.compile("[\u4e00-\u9fff]")


def unzipped(layout, *flags):
    with zipfile.ZipFile(export("curling", layout, *flags, suffix=".zip")) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def pairs_of_oj():
    tests = inputs(export("curling", "oj"))
    return [(test.read_bytes(), test.with_suffix(".out").read_bytes()) for test in tests]


def pixels_of(png):
    """Decodes a picture, checking each checksum."""
    stream, chunks = io.BytesIO(png), {}
    assert stream.read(8) == b"\x89PNG\r\n\x1a\n"
    while size := stream.read(4):
        chunk = stream.read(4 + int.from_bytes(size, "big"))
        assert zlib.crc32(chunk) == int.from_bytes(stream.read(4), "big")
        chunks[chunk[:4]] = chunk[4:]
    assert list(chunks) == [b"IHDR", b"IDAT", b"IEND"]
    width, height = struct.unpack(">II", chunks[b"IHDR"][:8])
    rows, stride = zlib.decompress(chunks[b"IDAT"]), 1 + 3 * width
    assert len(rows) == height * stride
    starts = {(x, y): y * stride + 1 + 3 * x for y in range(height) for x in range(width)}
    return {place: rows[at : at + 3].hex() for place, at in starts.items()}


def colours_of(png):
    return set(pixels_of(png).values())


def held_picture(text):
    return base64.b64decode(re.search(r"data:image/png;base64,([\w+/=]+)", text)[1], validate=True)


def test_a_zip_holds_the_folder_at_its_root_with_no_date_of_its_making(thinice, tmp_path):
    assert unzipped("icpc") == contents(export("curling", "icpc"))
    again = tmp_path / "again.ZIP"
    thinice("export", "curling", "--format", "icpc", "-o", again, "--seed", 1)
    assert again.read_bytes() == export("curling", "icpc", suffix=".zip").read_bytes()
    with zipfile.ZipFile(again) as archive:
        assert {entry.date_time for entry in archive.infolist()} == {(1980, 1, 1, 0, 0, 0)}


def test_a_zip_is_never_written_over_a_file(thinice, tmp_path):
    (tmp_path / "mine.zip").write_text("keep")
    done = thinice("export", "curling", "--format", "oj", "-o", tmp_path / "mine.zip")
    assert done.returncode == 2
    assert contents(tmp_path) == {"mine.zip": b"keep"}


def test_numbered_counts_from_one_with_no_gap_as_qingdaou_needs():
    files, expected = unzipped("numbered"), {}
    for number, (given, answers) in enumerate(pairs_of_oj(), 1):
        expected |= {f"{number}.in": given, f"{number}.out": answers}
    assert files == expected


def test_numbered_meets_luogus_and_hydros_rules_even_when_harsh():
    files = unzipped("numbered", "--harsh")
    assert len(unzipped("numbered")) < len(files) <= 2 * 60  # Hydro: 60 s of summed limits
    assert sum(map(len, files.values())) < 50e6
    for name, text in files.items():
        assert re.fullmatch(r"[1-9]\d*\.(in|out)", name)
        assert re.fullmatch(rb"([!-~]([ -~]*[!-~])?\n)+", text), name


@pytest.mark.parametrize("language", ["en", "zh"])
def test_fps_has_the_form_that_hustoj_qingdaou_and_hydro_all_take(language):
    files = unzipped("fps", "--lang", language)
    assert list(files) == ["problem.xml"]
    root = ET.fromstring(files["problem.xml"])
    (item,) = root
    assert (root.tag, root.get("version"), item.tag) == ("fps", "1.2", "item")
    limits = [item.find("time_limit"), item.find("memory_limit")]
    assert [(int(limit.text), limit.get("unit")) for limit in limits] == [(1, "s"), (256, "mb")]
    assert 0 < len(item.findtext("title")) <= 128 and 0 < len(item.findtext("source")) <= 200
    for name in ("description", "input", "output", "hint"):
        html = item.findtext(name)
        assert html.startswith("<p>") and bool(CHINESE.search(html)) == (language == "zh")
        assert len(html.encode()) < 65536  # HUSTOJ keeps it in a TEXT column
    assert len(colours_of(held_picture(item.findtext("hint")))) > 5

    tests = [element for element in item if element.tag.startswith("test_")]
    assert [test.tag for test in tests] == ["test_input", "test_output"] * (len(tests) // 2)
    assert [test.text.encode() for test in tests] == [t for pair in pairs_of_oj() for t in pair]
    names = [test.get("name") for test in tests]
    assert names[::2] == names[1::2] == sorted(set(names))
    (sample_input,), (sample_output,) = item.iter("sample_input"), item.iter("sample_output")
    assert (sample_input.text.encode(), sample_output.text.encode()) == pairs_of_oj()[0]


@pytest.mark.parametrize("layout", ["icpc", "icpc-2025"])
def test_domjudge_finds_one_second_a_statement_and_that_case_counts(layout):
    files = unzipped(layout)
    settings = files["problem.yaml"].decode()
    limits = re.findall(r"^  time_limit: (.*)", settings, re.M)
    limits += [files[".timelimit"]] if ".timelimit" in files else []
    assert [float(limit) for limit in limits] == [1]
    assert b"<h1>Breaking Blocks</h1>" in files["problem.html"]
    # Of a group's two files it keeps the later, and reads only the older key.
    groups = {
        str(PurePosixPath(name).parent): text
        for name, text in files.items()
        if name.endswith(("/test_group.yaml", "/testdata.yaml"))
    }
    for name in files:
        if name.endswith(".in"):
            assert re.fullmatch(r"data/(sample|secret)/[^/]+", name) and name[:-2] + "ans" in files
            flags = groups.get(str(PurePosixPath(name).parent), settings.encode())
            assert re.search(rb"^(output_)?validator_flags: case_sensitive$", flags, re.M)


@pytest.mark.parametrize("layout", ["icpc", "icpc-2025"])
@pytest.mark.parametrize("language", ["en", "zh"])
def test_hydro_finds_a_title_a_statement_and_one_subtask(layout, language):
    files = unzipped(layout, *(["--lang", "zh"] if language == "zh" else []))
    assert re.search(r"^name: [^\s{\[][^:]*$", files["problem.yaml"].decode(), re.M)
    (name,) = (name for name in files if re.fullmatch(r"problem[_.][a-zA-Z_]+\.md", name))
    assert name == f"problem.{language}.md"
    for statement in (files[name].decode(), files["problem.html"].decode()):
        assert bool(CHINESE.search(statement)) == (language == "zh")
        assert files["data/sample/00-sample.in"].decode() in statement
        assert held_picture(statement) in files.values()
    tests = [PurePosixPath(name).name for name in files if name.endswith(".in")]
    assert len(tests) == len(set(tests)) <= 60
    assert all(re.match(r"\d+[-_]", test) and not re.search(r"\d-\d+\.in", test) for test in tests)


@pytest.mark.parametrize(
    ("layout", "folder"), [("icpc", "problem_statement"), ("icpc-2025", "statement")]
)
def test_the_package_tools_see_nothing_that_they_refuse(layout, folder):
    files = unzipped(layout, "--lang", "zh")
    paths = [PurePosixPath(name) for name in files]
    known = {"data", "input_validators", "submissions", folder}
    assert {path.parts[0] for path in paths if len(path.parts) > 1} == known
    odd = {part for path in paths for part in path.parts if not re.fullmatch(r"\w[\w.-]*", part)}
    assert odd == ({".timelimit"} if layout == "icpc" else set())
    assert {path.name for path in paths if path.parts[0] == folder} == {
        "problem.en.tex",
        "sample.png",
    }
    tex = files[f"{folder}/problem.en.tex"].decode("ascii")
    assert "\\problemname{Breaking Blocks}" in tex and "{sample.png}" in tex
    assert CHINESE.search(files["problem.zh.tex"].decode())
    settings = files["problem.yaml"].decode()
    if layout == "icpc":
        assert "time_limit" not in settings
    else:
        assert "name: Breaking Blocks\n" in settings
        assert not any(b"_flags" in files[name] for name in files if "test_group" in name)


def test_the_picture_has_a_start_a_goal_whole_and_broken_blocks_and_a_route():
    colours = colours_of(unzipped("icpc")["problem_statement/sample.png"])
    assert colours >= {"3fae6a", "f08a24", "39424e", "a3adba", "1b4fa8"}


@pytest.mark.parametrize(
    ("puzzle", "flags"), [("bone", []), ("curling", []), ("curling", ["--max-size", "4x4"])]
)
def test_the_stored_picture_shows_the_samples_walls(puzzle, flags):
    """Cells are 48 pixels wide, with 36 between boards and a margin of 4."""
    package = export(puzzle, "icpc", *flags)
    pixel = pixels_of((package / "problem_statement/sample.png").read_bytes())
    lines, left = inputs(package)[0].read_text().splitlines()[:-1], 4
    while lines:
        header = list(map(int, lines.pop(0).split()))
        rows = [lines.pop(0).replace(" ", "") for _ in range(header[puzzle == "curling"])]
        for y, row in enumerate(rows):
            drawn = [pixel[left + 48 * x + 4, 48 * y + 8] != "eaf3fa" for x in range(len(row))]
            assert drawn == [cell in "X1" for cell in row]
        left += 48 * len(rows[0]) + 36
    assert (left, 8) not in pixel


def test_a_title_stays_text_and_the_time_limit_reaches_each_judge():
    flags = ["--title", "<b>50% & #1: a_b", "--time-limit", "2.5"]
    files = {name: data.decode("latin-1") for name, data in unzipped("icpc", *flags).items()}
    assert 'name: "<b>50% & #1: a_b"\n' in files["problem.yaml"] and files[".timelimit"] == "2.5\n"
    assert "<h1>&lt;b&gt;50% &amp; #1: a_b</h1>" in files["problem.html"]
    assert "2.5 s" in files["problem.html"] and "# \\<b\\>50" in files["problem.en.md"]
    assert "50\\% \\& \\#1: a\\_b}" in files["problem_statement/problem.en.tex"]
    item = ET.fromstring(unzipped("fps", *flags)["problem.xml"])[0]
    limit = item.find("time_limit")
    assert (item.findtext("title"), limit.text, limit.get("unit")) == (flags[1], "2500", "ms")


@pytest.mark.parametrize(("layout", "title"), [("icpc-2025", "50%"), ("fps", "two\nlines")])
def test_a_title_that_an_importer_would_misread_is_refused(thinice, tmp_path, layout, title):
    done = thinice("export", "bone", "--format", layout, "--title", title, "-o", tmp_path / "out")
    assert done.returncode == 2 and "title" in done.stderr and not (tmp_path / "out").exists()
