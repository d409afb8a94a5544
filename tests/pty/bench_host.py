#!/usr/bin/env python3
"""Print what a host carries, through arpg-host and real OpenSSH. docs/figures.md has the method.

usage: bench_host.py ARPG SOURCE_FOLDER
"""
import os
import random
import shutil
import socket
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path

from line import Line, carry
from ssh_line import LIFETIME_SECONDS, as_scratch_user

PLAYERS = 100
RUNS = "LLNJJHHYKKULNBY"
WINDOW_SECONDS = 5


class Host:
    def __init__(self, arpg: str, source: Path, folder: Path) -> None:
        self.folder, home = folder, folder / "host"
        home.mkdir()
        shutil.copy(arpg, home / "arpg")
        shutil.copy(source / "scripts/arpg-host", home)
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        self.log = folder / "log"
        with self.log.open("w") as log:
            self.process = subprocess.Popen(
                ["timeout", "--foreground", str(LIFETIME_SECONDS), *as_scratch_user(home),
                 home / "arpg-host", "--dir", home / "state", "--port", str(self.port), "--open"],
                stdout=log, stderr=log)
        while "Ctrl+C" not in self.log.read_text():
            if self.process.poll() is not None:
                raise RuntimeError(self.log.read_text())
            time.sleep(0.05)

    def log_in(self, name: str, others: list[Line]) -> Line:
        key = self.folder / name
        subprocess.run(["ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", key], check=True)
        options = ["IdentitiesOnly=yes", "IdentityAgent=none", "BatchMode=yes", "SendEnv=LANG",
                   "HostKeyAlias=arpg-host",
                   f"UserKnownHostsFile={self.folder}/host/state/known_hosts"]
        line = Line(["/usr/bin/ssh", "-F", "none", "-p", str(self.port), "-i", str(key),
                     *(f"-o{option}" for option in options), "arpg@127.0.0.1"])
        wait_for(line, b"name?", others)
        line.type(f"{name}\r")
        wait_for(line, b"Lessons", others)
        return line

    def cpu_seconds(self) -> dict[str, float]:
        """Of all that it has started, by the program's name."""
        used = {"arpg": 0.0, "sshd": 0.0}
        children = defaultdict(list)
        for line in subprocess.check_output(["ps", "-eo", "pid=,ppid=,comm="]).splitlines():
            pid, parent, name = line.decode().split(maxsplit=2)
            children[parent].append((pid, name))
        family = [(str(self.process.pid), "timeout")]
        for pid, name in family:
            family += children[pid]
            nanoseconds = int(Path(f"/proc/{pid}/schedstat").read_text().split()[0])
            used["arpg" if name == "arpg" else "sshd"] += nanoseconds / 1e9
        return used


def wait_for(line: Line, wanted: bytes, others: list[Line], start: int | None = None) -> float:
    began, start = time.monotonic(), len(line.heard) if start is None else start
    while wanted not in line.heard[start:]:
        if time.monotonic() > began + 30:
            raise TimeoutError(f"{wanted!r} never came")
        carry([line, *others], 0.002)
    return time.monotonic() - began


def spread(seconds: list[float]) -> str:
    return f"{statistics.median(seconds):.2f} s, worst {max(seconds):.2f}"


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
        host.process.terminate()
        host.process.wait()
        time.sleep(2)  # the games save as they are hung up


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(os.path.realpath(sys.argv[1]), Path(sys.argv[2]), Path(scratch))
