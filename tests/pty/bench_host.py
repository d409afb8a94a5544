#!/usr/bin/env python3
"""Print what a host carries, through arpg-host and real OpenSSH. docs/figures.md has the method.

usage: bench_host.py ARPG SOURCE_FOLDER
"""
import os
import random
import sys
import tempfile
import time
from pathlib import Path

from host_line import RUNS, Host, spread, wait_for
from line import Line, carry

PLAYERS = 100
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


def main(arpg: str, source: Path, folder: Path) -> None:
    print(f"The most that one player takes in a 1000x1000 window, over any {WINDOW_SECONDS} s")
    greediest(arpg, source, "", RUNS)
    greediest(arpg, source, "--debug=all", RUNS)
    greediest(arpg, source, "--debug=all --pathfinder bfs-plain", "E0LJ()f" * 5)
    host = Host(arpg, source, folder)
    try:
        crowd(host)
    finally:
        host.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(os.path.realpath(sys.argv[1]), Path(sys.argv[2]), Path(scratch))
