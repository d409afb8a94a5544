#!/usr/bin/env python3
"""Holds the dungeon to its targets. docs/figures.md has the method.

usage: dungeons.py ARPG LEVELS RUNS [PROBE]

It generates and checks LEVELS seeds, and has each bot play RUNS of them. Without PROBE it only
makes sure that each hero can win and that the masher cannot, since a few runs give no rate.
"""
import json
import os
import statistics
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, NamedTuple

HEROES = ["sword", "spear", "mallet", "sling"]
CHAPTERS = ["upgrades", "enemies", "bosses", "set pieces"]
MIN_WIN_SECONDS = 360
MIN_INDIRECT_SHARE = 0.25
MAX_SEEN_SHARE = 0.5
RUNS_SEEN = 3

Games = list[dict[str, Any]]


class Level(NamedTuple):
    seed: int
    milliseconds: float
    warnings: str
    floors: list[str]


def generate(arpg: str, folder: Path, seed: int) -> Level:
    path = folder / f"{seed}.json"
    setup = ["--seed", str(seed), "--hero", HEROES[seed % len(HEROES)], "--step", str(seed % 11)]
    with path.open("w") as file:
        process = subprocess.Popen([arpg, "generate", *setup], stdout=file)
        _, process.returncode, usage = os.wait4(process.pid, 0)
    if process.returncode:
        sys.exit(f"seed {seed}: generate failed")
    check = subprocess.run([arpg, "check", path], capture_output=True, text=True, check=False)
    floors = ["".join(terrain["rows"]) for terrain in json.loads(path.read_text())["terrain"]]
    path.unlink()
    warnings = check.stdout + check.stderr + ("check failed" if check.returncode else "")
    return Level(seed, 1000 * (usage.ru_utime + usage.ru_stime), warnings, floors)


def judge_levels(levels: list[Level]) -> list[str]:
    floors = [floor for level in levels for floor in level.floors]
    times = [level.milliseconds for level in levels]
    print(f"{len(levels)} seeds: check warns of {sum(bool(level.warnings) for level in levels)}; "
          f"{len(set(floors))} of {len(floors)} floors differ; generate takes "
          f"{statistics.median(times):.0f} ms (most {max(times):.0f})", flush=True)
    faults = [f"seed {level.seed}: {level.warnings}" for level in levels if level.warnings]
    return faults + ["two floors are alike"] * (len(set(floors)) < len(floors))


def won(games: Games) -> Games:
    return [game for game in games if game["result"] == "won"]


def percent(games: Games) -> float:
    return 100 * len(won(games)) / len(games)


def grade(arpg: str, runs: int, style: str, *options: str) -> Games:
    games: Games = json.loads(subprocess.check_output(
        [arpg, "grade", "builtin:dungeon", f"builtin:{style}", "--seeds", f"1-{runs}",
         "--every", "15", "--delay", "300", "--json", *options]))
    seconds = [game["seconds"] for game in won(games)] or [0]
    stuck = [game["seed"] for game in games if game["result"] not in ("won", "lost")]
    print(f"{' '.join([style, *options[:2]])}: wins {len(won(games))} of {runs}, in "
          f"{min(seconds):.0f} to {max(seconds):.0f} s (median {statistics.median(seconds):.0f}); "
          f"neither wins nor dies on seeds {stuck}", flush=True)
    return games


def judge_novelty(probe: str, folder: Path, games: Games) -> list[str]:
    """Won runs show the most, so these are taken three at a time."""
    paths = [str(folder / f"{game['seed']}.inputs") for game in won(games)][:10 * RUNS_SEEN]
    shares = []
    for first in range(0, len(paths) - RUNS_SEEN + 1, RUNS_SEEN):
        lines = subprocess.check_output([probe, "met", *paths[first:first + RUNS_SEEN]])
        shares.append([int(met) / int(total)
                       for met, total in map(bytes.split, lines.splitlines())])
    means = dict(zip(CHAPTERS, map(statistics.mean, zip(*shares))))
    for chapter, seen in zip(CHAPTERS, zip(*shares)):
        print(f"three wins show {means[chapter]:.0%} of the {chapter} (most {max(seen):.0%})")
    return [f"too many {chapter} are seen" for chapter in means if means[chapter] > MAX_SEEN_SHARE]


def judge_table(arpg: str, runs: int, careful: dict[str, Games]) -> list[str]:
    base = percent(careful["sword"])
    kills, indirect = (sum(game[key] for game in careful["mallet"])
                       for key in ("kills", "indirect_kills"))
    print(f"{indirect / kills:.0%} of the mallet's kills are indirect")
    targets = {f"careful {hero}": 60 <= percent(careful[hero]) <= 90 for hero in HEROES} | {
        "indirect kills": indirect >= MIN_INDIRECT_SHARE * kills,
        "step 10": 5 <= percent(grade(arpg, runs, "careful", "--step", "10")) <= 30,
        "no upgrades": percent(grade(arpg, runs, "no-upgrades")) <= base / 2,
        "blind": percent(grade(arpg, runs, "blind")) <= 20,
        "bomber": percent(grade(arpg, runs, "bomber")) <= base}
    return [f"missed: {name}" for name, holds in targets.items() if not holds]


def main(arpg: str, level_count: int, runs: int, probe: str | None, folder: Path) -> int:
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        faults = judge_levels(list(pool.map(lambda seed: generate(arpg, folder, seed),
                                            range(1, level_count + 1))))
    careful = {hero: grade(arpg, runs, "careful", "--hero", hero,
                           "--recordings", f"{folder}/{hero}")
               for hero in HEROES}
    for hero, games in careful.items():
        faults += [f"the {hero} never wins"] * (not won(games))
        faults += [f"{hero}, seed {game['seed']}: won too soon" for game in won(games)
                   if game["seconds"] < MIN_WIN_SECONDS]
    faults += ["missed: masher"] * (percent(grade(arpg, runs, "masher")) > 2)
    if probe:
        faults += judge_table(arpg, runs, careful)
        faults += judge_novelty(probe, folder / "sword", careful["sword"])
    for fault in faults:
        print(fault.strip(), file=sys.stderr)
    return bool(faults)


if __name__ == "__main__":
    if len(sys.argv) not in (4, 5):
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as name:
        sys.exit(main(sys.argv[1], int(sys.argv[2]), int(sys.argv[3]),
                      sys.argv[4] if sys.argv[4:] else None, Path(name)))
