#!/usr/bin/env python3
"""Print what it costs to load or refuse files near the limits. docs/figures.md has the method.

usage: limits.py ARPG
It needs GNU time, as /usr/bin/time.
"""
import json
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from crowd_levels import Level, walled_world

PLAYER: Level = {"category": "Link", "at": [0, 0]}


def level_of(*objects: Level, **keys: object) -> str:
    return json.dumps({"arpg": 2, "objects": [PLAYER, *objects], **keys})


def cases() -> Iterator[tuple[str, str, str]]:
    """Each is a description, a level and an input log."""
    for walls in (25_000, 100_000):
        yield f"{walls:,} walls, indented", json.dumps(walled_world(1024, walls, 0), indent=4), ""
    yield "200 MB of spaces", " " * 200_000_000, ""
    yield "a million [", "[" * 1_000_000, ""
    yield "a world 1e12 wide", level_of({"category": "Static", "at": [1e12, 0]}), ""
    yield "500,000 objects", level_of(*[{"category": "Static", "at": [1, 1]}] * 500_000), ""
    yield "a title of 60 MB", level_of(title="x" * 60_000_000), ""
    board = [{"rows": ["#." * 1000, ".#" * 1000] * 1000}]
    legend = {"#": {"wall": "wall"}, ".": "grass"}
    yield "terrain that makes 2 million walls", level_of(terrain=board, legend=legend), ""
    pile = [{"category": "Soldier", "at": [9, 9]}] * 5000
    yield "5,000 soldiers on one spot", level_of(*pile), ""
    yield "8 million lines of inputs", level_of(), "".join(f"{n}\n" for n in range(8_000_000))


def measure(arpg: str, level: Path, inputs: Path) -> tuple[bool, float, float]:
    """Whether it loaded, its seconds of processor time, and its peak megabytes."""
    command = [arpg, "simulate", str(level), "--inputs", str(inputs), "--ticks", "1"]
    done = subprocess.run(["/usr/bin/time", "-f", "%U %S %M", *command], capture_output=True,
                          check=False)
    user, system, kilobytes = map(float, done.stderr.splitlines()[-1].split())
    return done.returncode == 0, user + system, kilobytes / 1024


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as folder:
        level, inputs = Path(folder, "level.json"), Path(folder, "level.inputs")
        for what, level_text, inputs_text in cases():
            size = level.write_text(level_text) + inputs.write_text(inputs_text)
            runs = [measure(sys.argv[1], level, inputs) for _ in range(3)]
            loads, seconds, megabytes = map(statistics.median_low, zip(*runs))
            print(f"{what:<36}{size / 1e6:6.1f} MB  {'loads' if loads else 'refused':<9}"
                  f"{seconds:5.2f} s {megabytes:5.0f} MB", flush=True)


if __name__ == "__main__":
    main()
