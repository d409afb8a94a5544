#!/usr/bin/env python3
"""Holds the dungeon to its targets. docs/figures.md has the method.

usage: dungeons.py ARPG BOT LEVELS RUNS [FIRST_SEED]

It generates and checks LEVELS seeds, and has each bot play RUNS of them.
"""
import json
import os
import re
import statistics
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

MIN_WIN_SHARE = 0.7
MAX_MASHER_SHARE = 0.05
MIN_WIN_SECONDS = 360


class Level(NamedTuple):
    seed: int
    milliseconds: float
    warnings: str
    floors: list[str]


class Run(NamedTuple):
    seed: int
    outcome: str
    seconds: int
    report: str


def generate(arpg: str, folder: Path, seed: int) -> Level:
    path = folder / f"{seed}.json"
    with path.open("w") as file:
        process = subprocess.Popen([arpg, "generate", "--seed", str(seed)], stdout=file)
        _, process.returncode, usage = os.wait4(process.pid, 0)
    if process.returncode:
        sys.exit(f"seed {seed}: generate failed")
    check = subprocess.run([arpg, "check", path], capture_output=True, text=True, check=False)
    floors = ["".join(terrain["rows"]) for terrain in json.loads(path.read_text())["terrain"]]
    warnings = check.stdout + check.stderr + ("check failed" if check.returncode else "")
    return Level(seed, 1000 * (usage.ru_utime + usage.ru_stime), warnings, floors)


def play(bot: str, folder: Path, seed: int, *flags: str) -> Run:
    report = subprocess.run([bot, folder / f"{seed}.json", *flags], capture_output=True, text=True,
                            check=True).stderr.strip()
    found = re.search(r"bot: (.+) after (\d+) s", report)
    assert found, report
    return Run(seed, found[1], int(found[2]), report)


def judge_levels(levels: list[Level]) -> list[str]:
    floors = [floor for level in levels for floor in level.floors]
    times = [level.milliseconds for level in levels]
    print(f"{len(levels)} seeds: check warns of {sum(bool(level.warnings) for level in levels)}; "
          f"{len(set(floors))} of {len(floors)} floors differ; generate takes "
          f"{statistics.median(times):.0f} ms (most {max(times):.0f})")
    faults = [f"seed {level.seed}: {level.warnings}" for level in levels if level.warnings]
    return faults + ["two floors are alike"] * (len(set(floors)) < len(floors))


def judge_dodger(runs: list[Run]) -> list[str]:
    wins = [run.seconds for run in runs if run.outcome == "won"]
    print(f"the bot wins {len(wins)} of {len(runs)}, in {min(wins, default=0)} to "
          f"{max(wins, default=0)} s (median {statistics.median(wins or [0]):.0f}), and dies in "
          f"{sum(run.outcome == 'lost' for run in runs)}")
    faults = [f"seed {run.seed}: {run.report}" for run in runs if run.outcome == "gave up"
              or (run.outcome == "won" and run.seconds < MIN_WIN_SECONDS)]
    return faults + ["the bot wins too few"] * (len(wins) < MIN_WIN_SHARE * len(runs))


def judge_masher(runs: list[Run]) -> list[str]:
    wins = sum(run.outcome == "won" for run in runs)
    print(f"the masher wins {wins} of {len(runs)}, and lasts "
          f"{statistics.median(run.seconds for run in runs):.0f} s (median)")
    return ["the masher wins too many"] * (wins > MAX_MASHER_SHARE * len(runs))


def main(arpg: str, bot: str, level_count: int, run_count: int, first: int = 1) -> int:
    seeds = range(first, first + level_count)
    with tempfile.TemporaryDirectory() as name, ThreadPoolExecutor(os.cpu_count()) as pool:
        folder = Path(name)
        faults = judge_levels(list(pool.map(lambda seed: generate(arpg, folder, seed), seeds)))
        played = seeds[:run_count]
        faults += judge_dodger(list(pool.map(lambda seed: play(bot, folder, seed), played)))
        faults += judge_masher(
            list(pool.map(lambda seed: play(bot, folder, seed, "--masher"), played)))
    for fault in faults:
        print(fault.strip(), file=sys.stderr)
    return bool(faults)


if __name__ == "__main__":
    if len(sys.argv) not in (5, 6):
        sys.exit(__doc__)
    sys.exit(main(sys.argv[1], sys.argv[2], *map(int, sys.argv[3:])))
