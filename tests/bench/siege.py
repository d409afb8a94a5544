#!/usr/bin/env python3
"""Holds the siege to its targets. docs/figures.md has the method.

usage: siege.py ARPG BOT TICK_PROBE
"""
import json
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "pty"))
from line import Line, carry  # noqa: E402

DUNGEON = "builtin:dungeon"
GAMES = [(hero, seed) for seed, hero in enumerate(["sword", "spear", "mallet", "sling"] * 2, 1)]
LEAST_ENEMIES = 500
MOST_BYTES = 8000
MOST_SHARE = 0.1
MOST_TICK_MS = 5
SECONDS = 25
WINDOW = 10


def peak_of(arpg: str, path: Path) -> tuple[int, int]:
    """The most enemies that chase at once, and the tick of that."""
    command = [arpg, "simulate", DUNGEON, "--inputs", str(path), "--every", "50",
               "--ticks", path.read_text().split()[-1]]
    return max((line.count(b'"chasing"'), json.loads(line)["tick"])
               for line in subprocess.check_output(command).splitlines())


def watch(arpg: str, path: Path, tick: int) -> tuple[float, float]:
    """The bytes a second in the worst stretch, and the share of a core, from just before then."""
    line = Line([arpg, "replay", str(path)], "scroll = jump\ndetail = rich")
    while not line.heard:
        carry([line], 0.01)
    line.type(")" * (tick // 1000))
    carry([line], 1.5)
    totals, before, began = [len(line.heard)], line.cpu_seconds(), time.monotonic()
    for second in range(1, SECONDS + 1):
        carry([line], began + second - time.monotonic())
        totals.append(len(line.heard))
    share = (line.cpu_seconds() - before) / (time.monotonic() - began)
    line.close()
    return max(b - a for a, b in zip(totals, totals[WINDOW:])) / WINDOW, share


def main(arpg: str, bot: str, probe: str, folder: Path) -> int:
    rows = []
    for hero, seed in GAMES:
        path = folder / f"{hero}.{seed}"
        path.write_bytes(subprocess.check_output(
            [bot, DUNGEON, "--seed", str(seed), "--hero", hero], stderr=subprocess.DEVNULL))
        enemies, tick = peak_of(arpg, path)
        if enemies < LEAST_ENEMIES // 5:
            print(f"{hero}, seed {seed}: the bot fell before the last wave")
            continue
        worst_ms = float(subprocess.check_output([probe, "ticks", str(path)]))
        rows.append((enemies, *watch(arpg, path, tick - 200), worst_ms))
        print(f"{hero}, seed {seed}: {enemies} at once; {rows[-1][1]:,.0f} bytes a second in the "
              f"worst {WINDOW} s; {rows[-1][2]:.1%} of a core; worst tick {worst_ms:.2f} ms",
              flush=True)
    enemies_at_once, rates, shares, ticks = zip(*rows)
    faults = (["too few enemies"] * (statistics.median(enemies_at_once) < LEAST_ENEMIES)
              + ["too many bytes"] * (max(rates) > MOST_BYTES)
              + ["too much of a core"] * (max(shares) > MOST_SHARE)
              + ["a tick takes too long"] * (max(ticks) > MOST_TICK_MS))
    for fault in faults:
        print(fault, file=sys.stderr)
    return bool(faults)


if __name__ == "__main__":
    if len(sys.argv) != 4:
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as name:
        sys.exit(main(sys.argv[1], sys.argv[2], sys.argv[3], Path(name)))
