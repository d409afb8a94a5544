#!/usr/bin/env python3
"""Print what a host carries, through arpg-host and real OpenSSH. docs/figures.md has the method.

usage: bench_host.py ARPG SOURCE_FOLDER BOT
"""
import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import bench_scores
from host_line import RUNS, Host, spread, wait_for
from line import Line, carry

PLAYERS = 100
PUPILS = 40
WINDOW_SECONDS = 5


def watch(host: Host, players: list[Line]) -> None:
    """The first player is at the top of the title menu's list."""
    watcher, joins, lags = host.log_in("watcher", players), [], []
    for _ in range(10):
        carry([watcher, *players], random.uniform(1, 2))
        watcher.type("kkk\r")
        joins.append(wait_for(watcher, b"live", players))
        for key, arrow in ("a", "◂"), ("d", "▸"):
            carry([watcher, *players], random.uniform(0.6, 0.8))
            players[0].type(key)
            lags.append(wait_for(watcher, arrow.encode(), players))
        watcher.type("pkk\r")
        wait_for(watcher, b"Lessons", players)
    watcher.close()
    print(f"  joining to watch: {spread(joins)}")
    print(f"  from the player's key to the watcher's picture: {spread(lags)}")


def crowd(host: Host) -> None:
    players: list[Line] = []
    try:
        for number in range(PLAYERS):
            players.append(host.log_in(f"player{number:03}", players))
        for line in players:
            line.type("\r")
        carry(players, 5)
        began, before = time.monotonic(), host.cpu_seconds()
        for key in RUNS * 2:
            for line in players:
                line.type(key)
            carry(players, 1)
        seconds, after = time.monotonic() - began, host.cpu_seconds()
        if any(b"Paused" in line.heard for line in players):
            raise RuntimeError("a game has paused")
        game, sshd = ((after[name] - before[name]) / PLAYERS / seconds for name in after)
        print(f"{PLAYERS} players walking the quest")
        print(f"  the game takes {game:.2%} of a core each, so two cores carry {2 / game:.0f}")
        print(f"  sshd takes {sshd:.2%} more, so with it they carry {2 / (game + sshd):.0f}")
        players[0].type("d")
        watch(host, players)
    finally:
        for line in players:
            line.close()


def greediest(arpg: str, source: Path, layers: str, keys: str) -> None:
    levels = ["quest", "dungeon",
              *(f"lessons/{path.stem}" for path in sorted(source.glob("levels/lessons/*.json")))]
    lines = [Line([arpg, f"builtin:{level}", "--kiosk", "--host-dir", ".", "--name", "greedy",
                   *layers.split()], size=(1000, 1000)) for level in levels]
    carry(lines, 2)
    for line, level in zip(lines, levels):
        if level.startswith("lessons/"):
            line.type("f")  # a lesson starts stopped
    shares = []
    for _ in range(4):
        began, before = time.monotonic(), [line.cpu_seconds() for line in lines]
        for key in keys:
            for line in lines:
                line.type(key)
            carry(lines, WINDOW_SECONDS / len(keys))
        shares += [((line.cpu_seconds() - used) / (time.monotonic() - began), level)
                   for line, used, level in zip(lines, before, levels)]
    share, busiest = max(shares)
    peak, biggest = max(zip(map(Line.peak_bytes, lines), levels))
    for line in lines:
        line.close()
    print(f"  {layers or 'no pane'}: {share:.1%} of a core ({busiest}), "
          f"{peak / 1e6:.1f} MB ({biggest})")


def rush(host: Host) -> None:
    names = [f"pupil{number}" for number in range(PUPILS)]
    for name in names:
        host.make_key(name)
    began = time.monotonic()
    lines = [host.connect(name) for name in names]
    started = time.monotonic() - began
    try:
        for line in lines:
            wait_for(line, b"name?", lines, 0)
        print(f"{PUPILS} first logins, started within {started:.2f} s, "
              f"are all in after {time.monotonic() - began:.2f} s")
    finally:
        for line in lines:
            line.close()


def operate(arpg: str, source: Path, bot: Path, folder: Path) -> None:
    home = folder / "big"
    home.mkdir(0o700)
    bench_scores.make_host(arpg, bot, home, bench_scores.LARGE)
    for number in range(bench_scores.PLAYERS):
        (home / f"{number:032x}").mkdir()
        (home / f"{number:032x}" / "name").write_text(f"p{number}\n")

    def seconds_of(*command: str | Path) -> float:
        began = time.monotonic()
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL,
                       env=os.environ | {"ARPG": arpg})
        return time.monotonic() - began

    script = source / "scripts/arpg-host"
    seconds_of(script, "--dir", home, "unban", "p1")  # the first finds whose each name is
    print(f"With {bench_scores.PLAYERS:,} players and {bench_scores.LARGE:,} entries")
    for words in ("who", "players", "invite Ann", "link p1", "ban p1", "unban p1", "rename p2 Bob",
                  "remove 7", "say hello", f"backup {folder}/backup"):
        print(f"  {words.split()[0]}: {seconds_of(script, '--dir', home, *words.split()):.2f} s")
    seconds = seconds_of(script, "--dir", folder / "new", "restore", folder / "backup")
    print(f"  restore: {seconds:.2f} s, of {(folder / 'backup').stat().st_size / 1e6:.0f} MB")
    for options in ["--csv"], ["--html", f"{folder}/site"]:
        print(f"  scores {options[0]}: "
              f"{seconds_of(arpg, 'scores', '--host-dir', home, *options):.2f} s")


def main(arpg: str, source: Path, bot: Path, folder: Path) -> None:
    operate(arpg, source, bot, folder)
    print(f"The most that one player takes in a 1000x1000 window, over any {WINDOW_SECONDS} s")
    greediest(arpg, source, "", RUNS)
    greediest(arpg, source, "--debug=all", RUNS)
    greediest(arpg, source, "--debug=all --pathfinder bfs-plain", "E0LJ()f" * 5)
    host = Host(arpg, source, folder)
    try:
        rush(host)
        crowd(host)
    finally:
        host.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(os.path.realpath(sys.argv[1]), Path(sys.argv[2]), Path(sys.argv[3]).resolve(),
             Path(scratch))
