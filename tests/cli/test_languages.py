"""Choosing a language, and the catalogue behind it."""

import re
import subprocess

import pytest
from conftest import ROOT

CATALOGUE = ROOT / "po" / "zh_CN.po"
SHORT_ROW = "2 3 3\nS..\n.D\n"
UNSET = {"LANGUAGE": "", "LC_ALL": "", "LC_MESSAGES": "", "LANG": ""}
PLACEHOLDER = r"%(?:%|[-+ #0]*(\*?)\d*(?:\.(\*?)\d*)?((?:ll|l|z)?[cdfgsuxX]|<\w+>))"


def entries_of(catalogue):
    text = re.sub(r'"\n"', "", catalogue)
    return re.findall(r'^msgid "(.+)"\nmsgstr "(.*)"$', text, re.MULTILINE)


def mismatched(entries):
    def placeholders(text):
        return [parts for parts in re.findall(PLACEHOLDER, text) if parts[2]]

    return [one for one, other in entries if placeholders(one) != placeholders(other)]


def check_catalogue(path):
    command = ["env", f"CATALOGUE={path}", ROOT / "scripts" / "catalogue.sh", "check"]
    return subprocess.run(command, capture_output=True, text=True, check=False)


def test_every_message_is_translated_and_no_translation_is_left_over(tmp_path):
    result = check_catalogue(CATALOGUE)
    assert (result.returncode, result.stdout) == (0, "")
    (tmp_path / "short.po").write_text(CATALOGUE.read_text().replace('"显示本帮助"', '""'))
    assert "untranslated" in check_catalogue(tmp_path / "short.po").stdout


def test_every_translation_keeps_its_placeholders_in_order():
    entries = entries_of(CATALOGUE.read_text())
    assert len(entries) > 500
    assert mismatched(entries) == []
    assert mismatched([("%d of %s", "%s 的 %d"), ("%d step%s", "%d 步%.0s")]) == ["%d of %s"]


@pytest.mark.parametrize(
    ("flags", "variables", "chinese"),
    [
        ([], {}, False),
        ([], {"LANG": "zh_CN.UTF-8"}, True),
        ([], {"LANG": "zh_CN.UTF-8", "LC_MESSAGES": "en_GB"}, False),
        ([], {"LC_MESSAGES": "C", "LC_ALL": "zh_TW"}, True),
        ([], {"LC_ALL": "C", "LANGUAGE": "fr:zh_CN:en"}, True),
        (["--lang", "zh"], {"LANGUAGE": "en"}, True),
        (["--lang=en"], {"LANG": "zh_CN.UTF-8"}, False),
    ],
)
def test_the_flag_and_then_the_environment_choose_the_language(thinice, flags, variables, chinese):
    result = thinice("solve", *flags, stdin=SHORT_ROW, env={**UNSET, **variables})
    assert (result.returncode, result.stderr[:12]) == (2, "<stdin>:3:1:")
    assert ("这一行太短" if chinese else "this row is too short") in result.stderr


def test_an_unknown_language_is_bad_usage(thinice):
    assert thinice("solve", "--lang", "fr").returncode == 2


def test_json_translates_its_text_and_nothing_else(thinice):
    printed = thinice("solve", "--json", "--lang", "zh", stdin="2 2 2\nSD\n..\n0 0 0\n").stdout
    assert '"answer":"NO","reason":{"kind":"parity","text":"黑白染色后' in printed


def test_no_help_page_is_left_with_an_english_sentence(thinice):
    overview = thinice("--lang", "zh", "--help").stdout
    commands = re.findall(r"^  ([a-z]+)  ", overview, re.MULTILINE)
    assert {"solve", "test", "grade", "rate"} <= set(commands)
    for page in [overview, *(thinice(name, "--help", "--lang", "zh").stdout for name in commands)]:
        assert re.findall(r"\b(?:the|and|with|for) [a-z]+ [a-z]+", page) == []
