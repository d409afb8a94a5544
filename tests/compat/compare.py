"""Plays random levels with two builds of arpg, and fails if they print anything differently.

Usage: compare.py OLD NEW [LEVELS] [--frames]

It compares simulate at every tick, with the last state hash. --frames adds check, and render with
each layer of the pane: for a change that should leave the picture and the warnings alone too.
Each level is played as a recording of rules 1, and again under the present rules, without what
would meet the faults that those mend.
"""
import argparse
import os
import random
import re
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import random_levels

SECONDS = 20
PANES = [[], ["--debug=all"], ["--debug=search"], ["--debug=sat,contacts"], ["--debug", "--page=3"],
         ["--debug=search,path", "--wave=9"], ["--debug=distances", "--body=1", "--page=2"]]


def commands(seed, ticks, frames):
    play = ["level.json", "--inputs", "level.inputs"]
    yield ["simulate", *play, "--ticks", str(ticks)]
    if frames:
        rng = random.Random(seed)
        yield ["check", "level.json"]
        for pane in PANES:
            yield ["render", *play, "--ticks", str(rng.randrange(ticks)), "--color", "always",
                   "--size", rng.choice(["80x24", "150x50"]), *pane]


def run(program, arguments, folder):
    done = subprocess.run([program, *arguments], cwd=folder, capture_output=True, check=False,
                          env={"HOME": folder, "LANG": "C.UTF-8"})
    return done.returncode, re.sub(rb'"hash":"\w+"', b"", done.stdout), done.stderr


def first_difference(options, seed):
    level, inputs, ticks = random_levels.case(seed, SECONDS)
    return (difference(options, seed, level, "# arpg_recording: 1\n# rules: 1\n" + inputs, ticks)
            or difference(options, seed, random_levels.without_faults(level), inputs, ticks))


def difference(options, seed, level, inputs, ticks):
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "level.json").write_text(level)
        Path(folder, "level.inputs").write_text(inputs)
        for arguments in commands(seed, ticks, options.frames):
            old = run(options.old, arguments, folder)
            if old[0] != 0 or old != run(options.new, arguments, folder):
                what = "differs" if old[0] == 0 else f"is refused by the old build: {old[2]}"
                return f"seed {seed}: arpg {' '.join(arguments)} {what}"
    return None


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("old", type=os.path.abspath)
    parser.add_argument("new", type=os.path.abspath)
    parser.add_argument("levels", type=int, nargs="?", default=300)
    parser.add_argument("--frames", action="store_true")
    options = parser.parse_args()
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = pool.map(lambda seed: first_difference(options, seed), range(options.levels))
        differences = [result for result in results if result]
    print(*differences, f"{options.levels} random levels, {len(differences)} differ", sep="\n")
    return bool(differences)


if __name__ == "__main__":
    sys.exit(main())
