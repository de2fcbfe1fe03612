"""At the judges' sizes a seed names the same bytes in every release, whatever the engines do."""

import hashlib

import pytest

# Taken from the first release, over SEEDS. Never change them: a teacher may keep only a seed.
SEEDS = [0, 7, 2**64 - 1]
DIGESTS = {
    "bone --moves 17 --unique": "5e77094c90a3cab4",
    "bone --size 6x6 --moves 29 --unique": "be3ba3dd697dbbe1",
    "bone --size 6x6 --moves 33 --unique --count 1": "69690164da1bf7f2",
    "bone --size 6x6 --moves 30": "fb634a7a1894555e",
    "bone --size 4x6 --moves 12 --unique": "6c90a08d08399036",
    "bone --size 5x3 --moves 9 --unique --count 40": "7a9047a4c1630925",
    "bone --size 2x3 --moves 5 --unique": "a7b579a8e9ecf2ed",
    "curling --moves 8 --unique": "01e1e878940d32a0",
    "curling --moves 10": "8cd85c7e78f0921b",
    "curling --size 20x20 --moves 10 --unique": "27e077d24d6e961f",
    "curling --size 20x20 --moves 14 --unique --count 3": "2f9577a2e62f0c0d",
    "curling --size 13x7 --moves 6 --unique": "901daf25030f5360",
    "curling --size 7x7 --moves 12 --unique": "3fe9505b53e93bcb",
    "curling --size 1x20 --moves 9 --unique": "b852b9ba12c505e4",
    "curling --size 3x3 --moves 3 --unique --count 50": "57962f8860be1e59",
    "bone --size 5x6 --kind hard": "12ab1ecff4a5da79",
    "bone --size 3x4 --kind edge": "e1d27fb8f3b009cc",
    "curling --size 20x20 --kind hard --count 10": "e5aaf9e737c710c4",
    "curling --size 6x11 --kind edge": "13dafd607fd4e581",
}
# These ask for more levels than there are, so they print them all and then fail.
TOO_FEW = ["bone --size 2x3 --moves 5 --unique", "curling --size 3x3 --moves 3 --unique --count 50"]


@pytest.mark.parametrize("flags", DIGESTS)
def test_a_seed_gives_the_released_bytes(thinice, flags):
    results = [thinice("gen", *flags.split(), "--seed", seed) for seed in SEEDS]
    for result in results:
        assert result.returncode == (2 if flags in TOO_FEW else 0), result.stderr
        assert result.stdout
    made = "".join(result.stdout for result in results)
    assert hashlib.sha256(made.encode()).hexdigest()[:16] == DIGESTS[flags]


def test_a_level_that_cannot_exist_is_refused(thinice):
    result = thinice("gen", "curling", "--size=3x3", "--moves=4", "--unique", "--count=50")
    assert (result.returncode, result.stdout) == (2, "")
    assert "impossible" in result.stderr
