#!/usr/bin/env python3
"""Print how a tapped key and a held key walk in a real xterm, which reports no key releases.

usage: bench_hold.py ARPG
It needs xvfb, xterm and xdotool.
"""
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

LEVEL = '{"arpg": 3, "objects": [{"category": "Link", "at": [10, 10]}]}'
REPEAT_DELAYS_MS = (150, 250, 500, 660)
TRIES = 5


def record(arpg: str, folder: Path, delay_ms: int, held_seconds: float) -> Path:
    """Holds the right arrow that long, TRIES times, and returns the game's recording."""
    (folder / "level.json").write_text(LEVEL)
    with subprocess.Popen(["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-ardelay",
                           str(delay_ms), "-arinterval", "33"], stdout=subprocess.PIPE,
                          stderr=subprocess.DEVNULL, text=True) as server:
        assert server.stdout
        env = {**os.environ, "DISPLAY": ":" + server.stdout.readline().strip()}
        try:
            with subprocess.Popen(["xterm", "-geometry", "+0+0", "-e", arpg, "level.json",
                                   "--record", "game", "--config", "/dev/null", "--save-dir",
                                   "saves"], cwd=folder, env=env, stderr=subprocess.DEVNULL):
                time.sleep(1.5)
                press = f"keydown Right sleep {held_seconds} keyup Right sleep 1 "
                subprocess.run(["xdotool", *f"mousemove 9 9 {press * TRIES} key Q".split()],
                               env=env, check=True)
        finally:
            server.terminate()
    return folder / "game"


def tap_units(arpg: str, recording: Path) -> float:
    ticks = recording.read_text().split()[-1]
    states = subprocess.check_output([arpg, "simulate", str(recording.with_name("level.json")),
                                      "--inputs", str(recording), "--ticks", ticks]).splitlines()
    first, last = (json.loads(states[i])["actors"][0]["x"] for i in (0, -1))
    return float(last - first) / TRIES


def standstill_ms(recording: Path) -> float:
    """Between the first step and the walk. Longer stops are those between two tries."""
    lines = [line.split() for line in recording.read_text().splitlines() if line[0] != "#"]
    stops = [10 * (int(after[0]) - int(line[0])) for line, after in zip(lines, lines[1:])
             if len(line) == 1 and len(after) > 1 and line[0] != "0"]
    return statistics.median([stop for stop in stops if stop < 700] or [0])


def main(arpg: str, folder: Path) -> None:
    print("repeat delay  standstill  a tap walks")
    for delay in REPEAT_DELAYS_MS:
        standstill = standstill_ms(record(arpg, folder, delay, 1.2))
        tap = tap_units(arpg, record(arpg, folder, delay, 0.08))
        print(f"{delay:9} ms  {standstill:7.0f} ms  {tap:5.2f} units", flush=True)


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as scratch:
        main(str(Path(sys.argv[1]).resolve()), Path(scratch))
