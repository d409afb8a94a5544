#!/usr/bin/env python3
"""Print what a large board costs to open, and a death to store. docs/figures.md has the method.

usage: bench_scores.py ARPG BOT
"""
import os
import shutil
import sqlite3
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

from line import Line, await_frame, carry

SMALL, LARGE = 1000, 100_000
PLAYERS = 10_000
RUNS = 9
DEATHS = 50
TARGET_SECONDS = 0.1


def make_host(arpg: str, bot: Path, folder: Path, entries: int) -> None:
    """Fills the dungeon's board with copies of one real entry, under other names and scores."""
    recording = subprocess.run([bot, "builtin:dungeon", "--masher"], check=True,
                               capture_output=True).stdout
    subprocess.run([arpg, "scores", "--host-dir", folder, "--name", "first", "--add", "/dev/stdin"],
                   input=recording, check=True, capture_output=True)
    with closing(sqlite3.connect(folder / "scores.sqlite")) as database, database:
        database.executemany("INSERT INTO players VALUES (?1, ?1, NULL)",
                             ((f"p{number}",) for number in range(PLAYERS)))
        database.executemany(
            "INSERT INTO entries SELECT NULL, NULL, ?, board, season, 0, day, level, seed, ?,"
            " seconds, difficulty, result, practice, ended_at, 1, NULL, 0, '' FROM entries"
            " WHERE id = 1",
            ((f"p{number % PLAYERS}", number * 7919 % 9000) for number in range(entries)))
        database.execute("INSERT INTO recordings SELECT id, recordings.level, packed"
                         " FROM entries, recordings WHERE id > 1 AND entry = 1")


def seconds_until(line: Line, keys: str, wanted: bytes) -> float:
    carry([line], 0.2)
    began = time.monotonic()
    line.type(keys)
    return await_frame(line, wanted) - began


def open_board(arpg: str, folder: Path) -> float:
    """From the key that opens Scores to its first board, plus from the next key to the entries."""
    line = Line([arpg, "--host-dir", str(folder), "--name", "reader"])
    try:
        await_frame(line, b"Lessons")
        line.type("jjjj")
        return seconds_until(line, "\r", b"Nobody") + seconds_until(line, "l", b"Killed")
    finally:
        line.close()


def bytes_a_death(arpg: str, bot: Path, folder: Path) -> float:
    sizes = []
    for seed in range(DEATHS + 1):
        recording = subprocess.run([bot, "builtin:dungeon", "--masher", "--seed", str(seed)],
                                   check=True, capture_output=True).stdout
        added = subprocess.run(
            [arpg, "scores", "--host-dir", folder, "--name", "masher", "--add", "/dev/stdin"],
            input=recording, capture_output=True)
        if added.returncode == 0:  # the masher may give up before it dies
            sizes.append((folder / "scores.sqlite").stat().st_size)
    return (sizes[-1] - sizes[0]) / (len(sizes) - 1)


def main() -> None:
    arpg, bot = os.path.abspath(sys.argv[1]), Path(sys.argv[2]).resolve()
    scratch = Path(tempfile.mkdtemp())
    try:
        seconds: dict[int, list[float]] = {SMALL: [], LARGE: []}
        for entries in seconds:
            make_host(arpg, bot, scratch / str(entries), entries)
        for _ in range(RUNS):
            for entries, taken in seconds.items():
                taken.append(open_board(arpg, scratch / str(entries)))
        for entries, taken in seconds.items():
            print(f"opening a board of {entries:,}: {1000 * statistics.median(taken):.1f} ms,"
                  f" worst {1000 * max(taken):.1f}")
        ratio = statistics.median(seconds[LARGE]) / statistics.median(seconds[SMALL])
        print(f"{LARGE // SMALL} times the entries take {ratio:.2f} times as long")
        cost = bytes_a_death(arpg, bot, scratch / "deaths")
        print(f"a death in a new dungeon: {cost / 1000:.1f} KB")
        if statistics.median(seconds[LARGE]) >= TARGET_SECONDS:
            sys.exit(f"missed the target of {1000 * TARGET_SECONDS:.0f} ms")
    finally:
        shutil.rmtree(scratch)


if __name__ == "__main__":
    main()
