#!/usr/bin/env python3
"""Print what a host carries, through arpg-host and real OpenSSH. docs/figures.md has the method.

usage: bench_host.py ARPG SOURCE_FOLDER BOT
"""
import hashlib
import os
import random
import sqlite3
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

import bench_scores
from host_line import RUNS, TICK_RATE, Host, spread, tick_reached, wait_for
from line import Line, carry

PLAYERS = 100
MOST_PLAYERS = 300
PUPILS = 40
ROUNDS = 7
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


def ticks_played(host: Host) -> dict[Path, int]:
    return {path: tick_reached(path) for path in host.state.glob("games/*")}


def walk(host: Host, players: list[Line]) -> None:
    began, before, ticks = time.monotonic(), host.cpu_seconds(), ticks_played(host)
    ticks_at, heard = time.monotonic(), [len(line.heard) for line in players]
    for key in RUNS * 2:
        for line in players:
            line.type(key)
        carry(players, 1)
    slowest = min(reached - ticks[game] for game, reached in ticks_played(host).items())
    speed = slowest / TICK_RATE / (time.monotonic() - ticks_at)
    seconds, after = time.monotonic() - began, host.cpu_seconds()
    if len(ticks) != len(players):
        raise RuntimeError(f"only {len(ticks)} games have begun")
    if any(b"Paused" in line.heard[start:] for line, start in zip(players, heard)):
        raise RuntimeError("a game has paused")
    game, sshd = ((after[name] - before[name]) / len(players) / seconds for name in after)
    print(f"{len(players)} players walking the quest, on {os.cpu_count()} cores")
    print(f"  the game takes {game:.2%} of a core each, so two cores carry {2 / game:.0f}")
    print(f"  sshd takes {sshd:.2%} more, so with it they carry {2 / (game + sshd):.0f}")
    print(f"  the slowest game runs at {speed:.1%} of real time")


def fill(host: Host, players: list[Line], count: int) -> None:
    """So many are then in the quest."""
    playing = len(players)
    for number in range(playing, count):
        players.append(host.log_in(f"player{number:03}", players))
    for key in "\rspp":  # a game's progress is kept from its first save, which a pause makes
        for line in players[playing:]:
            line.type(key)
            carry(players, 0.02)
    carry(players, 5)


def crowd(host: Host) -> None:
    players: list[Line] = []
    try:
        fill(host, players, PLAYERS)
        walk(host, players)
        players[0].type("d")
        watch(host, players)
        fill(host, players, MOST_PLAYERS)
        walk(host, players)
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


def add_wins(arpg: str, source: Path, bot: Path, home: Path) -> None:
    """The top of a real board has won games, which are the longest to replay."""
    games = [["--seed", str(seed), "--players", str(players)]
             for seed in (1, 2, 3) for players in (1, 2)]
    recordings = [subprocess.run([bot, "builtin:dungeon", *game], check=True,
                                 capture_output=True).stdout for game in games]
    recordings.append((source / "tests/data/quest-walkthrough.inputs").read_bytes())
    for number, recording in enumerate(recordings):
        subprocess.run([arpg, "scores", "--host-dir", home, "--name", f"winner{number}",
                        "--add", "/dev/stdin"], input=recording, check=True, capture_output=True)


def add_players(home: Path) -> None:
    keys = [f"ssh-ed25519 AAAA{number:064}\n" for number in range(bench_scores.PLAYERS)]
    (home / "authorized_keys").write_text("".join(keys))
    for number, key in enumerate(keys):
        folder = home / hashlib.sha256(f"publickey {key}".encode()).hexdigest()[:32]
        folder.mkdir()
        (folder / "name").write_text(f"p{number}\n")


def operate(arpg: str, source: Path, bot: Path, folder: Path) -> None:
    home = folder / "big"
    home.mkdir(0o700)
    bench_scores.make_host(arpg, bot, home, bench_scores.LARGE)
    add_wins(arpg, source, bot, home)
    add_players(home)

    def measure(label: str, words: str, rounds: int = ROUNDS, sql: str = "") -> None:
        """In the words, {n} is the number of the round. The SQL is run before each."""
        seconds = []
        for number in range(1, rounds + 1):
            program, *rest = (word.format(n=number, home=home, out=folder)
                              for word in words.split())
            with closing(sqlite3.connect(home / "scores.sqlite")) as database:
                database.executescript(sql)
            os.sync()  # or it would wait for what the last one wrote
            began = time.monotonic()
            subprocess.run([arpg if program == "arpg" else source / "scripts" / program, *rest],
                           check=True, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL,
                           env=os.environ | {"ARPG": arpg})
            seconds.append(time.monotonic() - began)
        print(f"  {label}: {spread(seconds)}")

    print(f"With {bench_scores.PLAYERS:,} players and {bench_scores.LARGE:,} entries")
    site = "arpg scores --host-dir {home} --html {out}/site"
    measure("scores --html, with three leaders that have no stills", site + "-first{n}",
            sql=f"DELETE FROM stills WHERE entry <= {bench_scores.LARGE}")
    measure("what the first start after 1.1 does", "arpg operate --host-dir {home} catch-up", 1)
    for words in ("who", "players", "invite Ann{n}", "link p{n}", "ban p{n}", "unban p{n}",
                  "rename p{n} Bob{n}", "remove 7{n}", "say hello", "backup {out}/backup{n}"):
        measure(words.split()[0], "arpg-host --dir {home} " + words)
    measure("remove, with a won game to picture", "arpg-host --dir {home} remove 8{n}",
            sql="DELETE FROM stills WHERE entry = (SELECT max(id) FROM entries)")
    measure(f"restore, of {(folder / 'backup1').stat().st_size / 1e6:.0f} MB",
            "arpg-host --dir {out}/new{n} restore {out}/backup{n}")
    measure("scores --csv", "arpg scores --host-dir {home} --csv")
    measure("scores --html, into a new folder", site + "{n}")
    measure("scores --html, again", site + "{n}")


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
