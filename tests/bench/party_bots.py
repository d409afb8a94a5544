#!/usr/bin/env python3
"""Print how often one, two and four careful bots win the dungeon. docs/figures.md has the method.

usage: party_bots.py BOT [SEEDS [SIZE...]]
"""
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor


def play(bot: str, players: int, seed: int) -> str:
    said = subprocess.run([bot, "builtin:dungeon", "--seed", str(seed), "--players", str(players)],
                          stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True, check=True)
    return said.stderr.split("bot: ")[-1].split(" after")[0]


def main(bot: str, seeds: int, sizes: list[int]) -> None:
    for players in sizes:
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            ends = list(pool.map(lambda seed: play(bot, players, seed), range(1, seeds + 1)))
        stuck = [seed for seed, end in enumerate(ends, 1) if end == "gave up"]
        print(f"{players} bots: {ends.count('won')} won and {ends.count('lost')} lost of {seeds}"
              + (f"; stuck on {stuck}" if stuck else ""), flush=True)


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]) if sys.argv[2:] else 100,
         [int(size) for size in sys.argv[3:]] or [1, 2, 4])
