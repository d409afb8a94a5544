#!/usr/bin/env python3
"""Print how parties play through arpg-host and real OpenSSH. docs/figures.md has the method.

usage: bench_party.py ARPG SOURCE_FOLDER BOT PARTY_PROBE [keys|joining|time|crowd]...
"""
import os
import random
import select
import signal
import socket
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path

from host_line import RUNS, TICK_RATE, Host, spread, tick_reached, wait_for
from line import Line, carry, cpu_seconds
from ssh_line import Pipe

KEYS = 100
SLOW_BYTES_A_SECOND, SLOW_ROUND_TRIP = 2000, 0.2
STOPPED_SECONDS = 60
PARTIES = 25
IN_THE_GAME = "♥".encode()
NAMES = (f"player{number:03}" for number in count())


def slow_port(host: Host) -> int:
    """A way to the host for one connection, over a slow line."""
    door = socket.create_server(("127.0.0.1", 0))

    def forward() -> None:
        with door, door.accept()[0] as near, suppress(ConnectionError), \
                socket.create_connection(("127.0.0.1", host.port)) as far:
            pipes = [Pipe(source, sink, SLOW_BYTES_A_SECOND, SLOW_ROUND_TRIP / 2)
                     for source, sink in ((near, far), (far, near))]
            while True:
                for pipe in select.select(pipes, [], [], 0.01)[0]:
                    pipe.receive()
                for pipe in pipes:
                    pipe.deliver()

    threading.Thread(target=forward, daemon=True).start()
    return int(door.getsockname()[1])


def play_alone(host: Host, lines: list[Line]) -> None:
    line = host.log_in(next(NAMES), lines)
    line.type("\r")
    wait_for(line, IN_THE_GAME, lines)
    lines.append(line)


def found(host: Host, lines: list[Line]) -> str:
    """A party in the quest. Gives its code."""
    line, before = host.log_in(next(NAMES), lines), host.parties()
    line.type("jjjjj\rj\r")
    wait_for(line, b"code is", lines)
    line.type("\r")
    lines.append(line)
    return (host.parties().keys() - before.keys()).pop()


def join(host: Host, code: str, lines: list[Line], port: int = 0) -> None:
    name = next(NAMES)
    host.log_in(name, lines).close()
    line = host.connect(name, "join", code, port=port)
    wait_for(line, IN_THE_GAME, lines)
    lines.append(line)


def close(lines: list[Line]) -> None:
    while lines:
        lines.pop().close()
    time.sleep(1)


def turn_about(lines: list[Line], viewers: list[Line], keys: int = KEYS) -> str:
    """From the first player's key until each viewer's picture shows that player's new facing."""
    lags: list[list[float]] = [[] for _ in viewers]
    for turn in range(keys):
        key, arrow = (("a", "◂"), ("d", "▸"))[turn % 2]
        for other in lines[2:]:
            other.type("ws"[turn % 2])
        carry(lines, random.uniform(0.55, 0.65))
        starts = {viewer: len(viewer.heard) for viewer in viewers}
        began = time.monotonic()
        lines[0].type(key)
        while starts:
            for line in select.select(lines, [], [], 1)[0]:
                line.receive()
                if line in starts and arrow.encode() in line.heard[starts[line]:]:
                    lags[viewers.index(line)].append(line.heard_at - began)
                    del starts[line]
            if time.monotonic() > began + 5:
                raise TimeoutError(f"{arrow} never came")
    return "; ".join(
        f"{whose} {1000 * statistics.median(each):.1f} ms, "
        f"95th percentile {1000 * statistics.quantiles(each, n=20)[-1]:.1f}"
        for whose, each in zip(("own", "a friend's"), lags))


def measure_keys(host: Host, lines: list[Line]) -> None:
    print("From a key to the picture")
    play_alone(host, lines)
    print(f"  alone: {turn_about(lines, lines)}")
    close(lines)
    code = found(host, lines)
    lines[0].type("d")  # clear of the others, who would hide its arrow
    carry(lines, 1)
    for _ in range(2):
        join(host, code, lines)
    for _ in range(2):
        lines[0].type("d")
        carry(lines, 0.6)
    print(f"  in a party of three: {turn_about(lines, lines[:2])}")
    before = games_of(host)
    join(host, code, lines, slow_port(host))
    print(f"  with a fourth on a slow line: {turn_about(lines, lines[:2])}")
    fourth = (games_of(host) - before).pop()
    os.kill(fourth, signal.SIGSTOP)
    try:
        print(f"  with the fourth stopped for {STOPPED_SECONDS} s: "
              f"{turn_about(lines[:3], lines[:2], int(STOPPED_SECONDS / 0.6))}")
    finally:
        os.kill(fourth, signal.SIGCONT)


def measure_joining(host: Host, lines: list[Line], bot: str, probe: str) -> None:
    names = [next(NAMES) for _ in range(4)]
    for name in names:
        host.log_in(name, []).close()
    recording = host.folder / "bots.inputs"
    recording.write_bytes(subprocess.run(
        [bot, "builtin:dungeon", "--seed", "1", "--players", "2"], capture_output=True,
        check=True).stdout)
    owner = host.state.stat()
    times: dict[str, list[float]] = {}

    def enter(how: str, name: str, code: str) -> None:
        line = host.connect(name, "join", code)
        times.setdefault(how, []).append(wait_for(line, b"Floor 5", lines))
        lines.append(line)

    for code in (f"FIVE{number}" for number in range(10)):
        subprocess.run([probe, host.state, code, recording, "5", *names[:2]], check=True)
        for path in host.state.rglob("*"):
            os.chown(path, owner.st_uid, owner.st_gid, follow_symlinks=False)
        enter("bringing a saved party back", names[0], code)
        enter("rejoining", names[1], code)
        enter("joining for the first time", names[2], code)
        close(lines)
        line = host.connect(names[3])
        times.setdefault("to the title menu, instead", []).append(wait_for(line, b"Lessons", []))
        line.close()
    print("From starting ssh to a picture of floor 5")
    for how, seconds in times.items():
        print(f"  {how}: {spread(seconds)}")


def walk(host: Host, lines: list[Line]) -> dict[int, float]:
    """The share of a core that each of the host's processes takes."""
    carry(lines, 2)
    processes = host.processes()
    began, before = time.monotonic(), list(map(cpu_seconds, processes))
    for key in RUNS * 4:
        for line in lines:
            line.type(key)
            carry(lines, 1 / len(lines))  # people do not press together
    seconds = time.monotonic() - began
    return {pid: (cpu_seconds(pid) - used) / seconds for pid, used in zip(processes, before)}


def games_of(host: Host) -> set[int]:
    return {pid for pid, name in host.processes().items() if name == "arpg"}


def found_with_four(host: Host, lines: list[Line]) -> None:
    code = found(host, lines)
    for _ in range(3):
        join(host, code, lines)


def measure_time(host: Host, lines: list[Line]) -> None:
    for _ in range(4):
        play_alone(host, lines)
    loners = games_of(host)
    found_with_four(host, lines)
    shares = walk(host, lines)
    alone = sum(shares[pid] for pid in loners)
    together = sum(shares[pid] for pid in games_of(host) - loners)
    print(f"Four walking the quest take {alone:.2%} of a core alone, and {together:.2%} as a party "
          f"with its process: {together / alone:.2f} times as much")


def ticks_played(host: Host) -> dict[str, int]:
    return {code: tick_reached(host.state / "parties" / code / "commands")
            for code in host.parties()}


def measure_crowd(host: Host, lines: list[Line]) -> None:
    for _ in range(PARTIES):
        found_with_four(host, lines)
    began, before = time.monotonic(), ticks_played(host)
    shares = walk(host, lines)
    game = sum(shares[pid] for pid in games_of(host))
    seconds, after = time.monotonic() - began, ticks_played(host)
    speeds = [(after[code] - before[code]) / TICK_RATE / seconds for code in before]
    print(f"{len(speeds)} parties of four walking the quest, on {os.cpu_count()} cores:\n"
          f"  the slowest runs at {min(speeds):.1%} of real time\n"
          f"  the game takes {game:.0%} of a core, and sshd {sum(shares.values()) - game:.0%}")


def main(arpg: str, source: str, bot: str, probe: str, *chosen: str) -> None:
    parts: dict[str, Callable[[Host, list[Line]], None]] = {
        "keys": measure_keys,
        "joining": lambda host, lines: measure_joining(host, lines, bot, probe),
        "time": measure_time, "crowd": measure_crowd}
    for part in chosen or parts:
        with tempfile.TemporaryDirectory() as scratch:
            host = Host(os.path.realpath(arpg), Path(source), Path(scratch))
            lines: list[Line] = []
            try:
                parts[part](host, lines)
            finally:
                close(lines)
                host.close()


if __name__ == "__main__":
    main(*sys.argv[1:])
