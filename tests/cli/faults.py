"""The wrong programs that tests/faulty/faults.toml describes. bench/locate.py uses them too."""

import tomllib
from dataclasses import dataclass
from pathlib import Path

FAULTY = Path(__file__).resolve().parents[1] / "faulty"


@dataclass(frozen=True)
class Fault:
    name: str
    fault: str
    base: str
    edits: list[list[str]]
    lines: list[int]
    finds: str = "first"

    @property
    def puzzle(self) -> str:
        return self.name.partition("/")[0]

    def text(self) -> str:
        return edited((FAULTY / self.puzzle / self.base).read_text(), self.edits)

    def write(self, folder: Path) -> Path:
        path = folder / self.name
        path.parent.mkdir(exist_ok=True)
        path.write_text(self.text())
        return path


def edited(text: str, edits: list[list[str]]) -> str:
    for old, new in edits:
        assert text.count(old) == 1, old
        text = text.replace(old, new)
    return text


FAULTS = {
    name: Fault(name, **table)
    for name, table in tomllib.loads((FAULTY / "faults.toml").read_text()).items()
}
