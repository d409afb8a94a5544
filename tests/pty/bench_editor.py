#!/usr/bin/env python3
"""Print how soon the editor answers a key, through real OpenSSH. docs/figures.md has the method.

usage: bench_editor.py ARPG QUEST
"""
import json
import statistics
import sys
import tempfile
from pathlib import Path

from crowd_levels import walled_world
from ssh_line import Login, Server

FAST_LINE = 1e9
PATIENCE_SECONDS = 30
PAUSE_SECONDS = 0.1
ROUNDS = 10
# Each leaves the level and the view as it found them. Every key changes the picture.
CASES = {
    "move and scroll": ("", "LLLLHHHH"),
    "add a bush, undo": ("a\r", " u"),
    "paint a tile, undo": ("b", " u"),
    "whole level, zoom in": ("s", "0+"),
}


def answer_time(login: Login, key: str, until: bytes = b"\033") -> float:
    login.carry(PAUSE_SECONDS)
    login.type(key)
    seconds = login.carry(PATIENCE_SECONDS, until)
    if seconds >= PATIENCE_SECONDS:
        raise TimeoutError(f"no answer to {key!r}")
    return seconds


def measure(server: Server, name: str, text: str) -> dict[str, list[float]]:
    path = server.folder / "host" / name
    path.write_text(text)
    path.chmod(0o666)
    login = Login(server, ["ssh"], f"edit {path}", FAST_LINE, 0)
    try:
        times = {"log in and open": [login.carry(PATIENCE_SECONDS, b"commands")]}
        for case, (choose, keys) in CASES.items():
            login.type(choose)
            login.carry(1)
            times[case] = [answer_time(login, key) for key in keys * ROUNDS]
        login.type("a\r ")
        times["save"] = [answer_time(login, "\023", b"aved")]  # only changed cells are sent
        return times
    finally:
        login.close()


def spread(seconds: list[float]) -> str:
    return f"{1000 * statistics.median(seconds):6.1f} ms, worst {1000 * max(seconds):6.1f}"


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        server = Server(sys.argv[1], Path(folder), Path("/usr/sbin/sshd"))
        try:
            quest = measure(server, "quest.json", Path(sys.argv[2]).read_text())
            city = measure(server, "city.json", json.dumps(walled_world(1024, 100_000, 100)))
        finally:
            server.close()
    print(f"{'':22}{'the quest':26}{'100,000 walls':26}ratio")
    for case, times in quest.items():
        ratio = statistics.median(city[case]) / statistics.median(times)
        print(f"{case:22}{spread(times):26}{spread(city[case]):26}{ratio:5.1f}")


if __name__ == "__main__":
    main()
