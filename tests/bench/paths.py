#!/usr/bin/env python3
"""Runs the eight-way pathfinders on a folder of Moving AI benchmarks.

usage: paths.py check|time ARPG FOLDER
`check` fails unless each gives every published length. `time` prints their processor times.
"""
import json
import resource
import statistics
import subprocess
import sys
from pathlib import Path
from typing import Any

PATHFINDERS = ["dijkstra", "astar", "jps"]
ROUNDS = 5
TOLERANCE = 1e-5  # of the length: they are published to six digits


def run(arpg: str, scenarios: Path, pathfinder: str) -> tuple[list[dict[str, Any]], float]:
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    output = subprocess.check_output([arpg, "path", scenarios, "--pathfinder", pathfinder])
    seconds = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before
    return [json.loads(line) for line in output.splitlines()], seconds


def check(arpg: str, scenarios: Path) -> None:
    published = [float(line.split()[-1]) for line in scenarios.read_text().splitlines()[1:] if line]
    for pathfinder in PATHFINDERS:
        results = run(arpg, scenarios, pathfinder)[0]
        for result, length in zip(results, published, strict=True):
            if result["length"] is None or abs(result["length"] - length) > TOLERANCE * length:
                sys.exit(f"{scenarios.name}: {pathfinder} gave {result}, not {length}")
    print(f"{scenarios.name}: {len(published)} published lengths from each of {PATHFINDERS}")


def time(arpg: str, scenarios: Path) -> None:
    # In turns, so that a busy moment slows them alike.
    rounds = [{name: run(arpg, scenarios, name) for name in PATHFINDERS} for _ in range(ROUNDS)]
    print(scenarios.name)
    for name in PATHFINDERS:
        seconds = statistics.median(each[name][1] for each in rounds)
        ratio = statistics.median(each[name][1] / each["astar"][1] for each in rounds)
        expanded = statistics.mean(result["expanded"] for result in rounds[0][name][0])
        print(f"  {name:<10}{seconds:6.3f} s, {ratio:5.3f} of astar's; {expanded:,.0f} expanded")


def main(mode: str, arpg: str, folder: Path) -> None:
    files = sorted(folder.glob("*.scen"))
    if not files and mode == "check":
        sys.exit(f"there are no scenarios in {folder}")
    if not files:
        print(f"pathfinders: skipped, since there are no scenarios in {folder}")
    for scenarios in files:
        (check if mode == "check" else time)(arpg, scenarios)


if __name__ == "__main__":
    if len(sys.argv) != 4 or sys.argv[1] not in ("check", "time"):
        sys.exit(__doc__)
    main(sys.argv[1], sys.argv[2], Path(sys.argv[3]))
