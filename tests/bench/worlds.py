#!/usr/bin/env python3
"""Print how long big worlds take to load, or to be refused. docs/figures.md has the method.

Usage: worlds.py ARPG
"""

import json
import random
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

SIDE = 100
PIXELS = 16


def layer(name: str, share: float, chance: random.Random) -> str:
    gids = (chance.randrange(1, 60) if chance.random() < share else 0 for _ in range(SIDE * SIDE))
    return f'<layer name="{name}"><data encoding="csv">{",".join(map(str, gids))}</data></layer>'


def walls(chance: random.Random) -> str:
    """Sixty blocks, as houses and copses would be."""
    gids = [0] * (SIDE * SIDE)
    for _ in range(60):
        left, top = chance.randrange(8, SIDE - 8), chance.randrange(8, SIDE - 8)
        for y in range(top, top + chance.randrange(1, 8)):
            width = chance.randrange(4, 7)
            gids[y * SIDE + left:y * SIDE + left + width] = [1] * width
    data = ",".join(map(str, gids))
    return f'<layer name="Collision" visible="0"><data encoding="csv">{data}</data></layer>'


def door(to: int, x: int) -> str:
    return (f'<object type="warp" x="{x * PIXELS}" y="{PIXELS}" width="16" height="16"><properties>'
            f'<property name="dest_map" value="{to}"/><property name="dest_x" value="4"/>'
            '<property name="dest_y" value="4"/></properties></object>')


def write_maps(folder: Path, count: int) -> None:
    """Each has doors to the next and to the one before, and a .world names them all."""
    folder.mkdir()
    chance = random.Random(1)
    for number in range(count):
        (folder / f"{number}.tmx").write_text(
            f'<map width="{SIDE}" height="{SIDE}" tilewidth="16" tileheight="16">'
            f'<tileset firstgid="1"/>{layer("Ground", 1, chance)}{layer("Flowers", 0.1, chance)}'
            f'{walls(chance)}<objectgroup>{door((number + 1) % count, 1)}'
            f'{door(max(number - 1, 0), 3)}</objectgroup></map>')
    places = [{"fileName": f"{number}.tmx", "x": number % 20 * SIDE * PIXELS,
               "y": number // 20 * SIDE * PIXELS} for number in range(count)]
    (folder / "all.world").write_text(json.dumps({"type": "world", "maps": places}))


def seconds_to_load(arpg: str, path: Path, status: int) -> float:
    times = []
    for _ in range(3):
        began = time.monotonic()
        run = subprocess.run([arpg, "simulate", path, "--ticks", "1"], capture_output=True)
        times.append(time.monotonic() - began)
        if run.returncode != status:
            sys.exit(f"{path}: {run.stderr.decode()}")
    return statistics.median(times)


def main(arpg: str, folder: Path) -> None:
    for count in 1, 200, 1000:
        write_maps(folder / str(count), count)
    one = seconds_to_load(arpg, folder / "1/0.tmx", 0)
    print(f"one map of {SIDE} x {SIDE}: {one:.3f} s")
    for what, path, status in [("200 in a .world", "200/all.world", 0),
                               ("200 by their doors", "200/0.tmx", 0),
                               ("1,000 in a .world, refused", "1000/all.world", 1),
                               ("1,000 by their doors, up to the limit", "1000/0.tmx", 0)]:
        seconds = seconds_to_load(arpg, folder / path, status)
        print(f"{what}: {seconds:.2f} s, or {seconds / one:.0f} times one map")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(sys.argv[1], Path(scratch))
