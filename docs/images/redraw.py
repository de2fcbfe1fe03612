#!/usr/bin/env python3
"""Redraws the pictures in this folder that come from `thinice show`.

Usage: docs/images/redraw.py PROGRAM [FOLDER]
"""

import re
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
EXAMPLES = HERE.parents[1] / "examples"
GAP = 16

# Each picture is a row of cases from the examples. Every route in them is the only one there is, so
# a picture does not change when a solver does.
PICTURES = {
    "puzzles.svg": [("bone.in", 1), ("curling.in", 1)],
    "parity.svg": [("bone.in", 2)],
    "same-cell-twice.svg": [("curling.in", 2)],
}


def draw(program: str, example: str, case: int) -> str:
    command = [program, "show", str(EXAMPLES / example), "--case", str(case), "--svg", "-"]
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout


def side_by_side(cards: list[str]) -> str:
    """Puts SVG documents in a row, scaled to the height of the first."""
    size = re.compile(r"width='(\d+)' height='(\d+)'")
    sizes = [[int(side) for side in size.findall(card)[0]] for card in cards]
    height = sizes[0][1]
    left = 0
    body = ""
    for card, (own_width, own_height) in zip(cards, sizes, strict=True):
        width = own_width * height // own_height
        body += size.sub(f"x='{left}' width='{width}' height='{height}'", card, count=1)
        left += width + GAP
    return (
        f"<svg xmlns='http://www.w3.org/2000/svg' width='{left - GAP}' height='{height}' "
        f"viewBox='0 0 {left - GAP} {height}'>\n{body}</svg>\n"
    )


def main() -> None:
    if len(sys.argv) not in (2, 3):
        sys.exit(__doc__)
    folder = Path(sys.argv[2]) if len(sys.argv) == 3 else HERE
    for name, cases in PICTURES.items():
        cards = [draw(sys.argv[1], example, case) for example, case in cases]
        (folder / name).write_text(cards[0] if len(cards) == 1 else side_by_side(cards))


if __name__ == "__main__":
    main()
