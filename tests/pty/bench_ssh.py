#!/usr/bin/env python3
"""Print how far the picture lags through real OpenSSH. docs/figures.md has the method.

usage: bench_ssh.py ARPG [PREFIX]
PREFIX holds an OpenSSH of 9.5 or later, to measure beside the system's.
"""
import random
import statistics
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from ssh_line import Login, Server

RATE = 2000
ROUND_TRIP = 0.2
RUNS = 5
ROUNDS = 8
PATIENCE_SECONDS = 10  # no figure goes beyond this


@dataclass
class Run:
    title: float
    first_picture: float
    lags: list[float]
    answers: list[float]
    stalled: bool


def play(server: Server, ssh: list[str], seed: int) -> Run:
    """From the title into the quest, running about and pausing now and then."""
    chance = random.Random(seed)
    login = Login(server, ssh, "", RATE, ROUND_TRIP)
    try:
        login.carry(30, b"Lessons")
        title = time.monotonic() - login.started_at
        login.carry(chance.uniform(0, 2))
        login.type("\r")
        first_picture = login.carry(PATIENCE_SECONDS, b"quit")
        answers = []
        for _ in range(ROUNDS):
            for _ in range(2):
                login.type(chance.choice("DDWWUUASN"))
                login.carry(chance.uniform(1, 2))
            if b"stalled" in login.heard:
                break
            login.type("p")
            answers.append(login.carry(PATIENCE_SECONDS, b"Resume"))
            login.carry(0.3)
            login.type("p")
        return Run(title, first_picture, login.down.lags, answers, b"stalled" in login.heard)
    finally:
        login.close()


def spread(seconds: list[float]) -> str:
    if not seconds:
        return "not reached"
    return f"median {statistics.median(seconds):.2f} s, worst {max(seconds):.2f} s"


def measure(server: Server, ssh: list[str]) -> None:
    with ThreadPoolExecutor(RUNS) as pool:
        runs = list(pool.map(lambda seed: play(server, ssh, seed), range(RUNS)))
    for what, figure in [
        ("from sshd's write to its arrival", spread([lag for run in runs for lag in run.lags])),
        ("from a key to the pause menu", spread([wait for run in runs for wait in run.answers])),
        ("from the first byte to the title", spread([run.title for run in runs])),
        ("from New game to a whole picture", spread([run.first_picture for run in runs])),
        ("runs with a false stall", str(sum(run.stalled for run in runs))),
    ]:
        print(f"  {what:<34}{figure}", flush=True)


def main(arpg: str, prefix: Path | None) -> None:
    system = Path("/usr/sbin/sshd")
    pairs = [(["ssh"], system), (["ssh", "-C"], system)]
    if prefix:
        ssh, sshd = str(prefix / "bin/ssh"), next(prefix.glob("*bin/sshd"))
        pairs += [([ssh, "-C"], system), ([ssh, "-C", "-oObscureKeystrokeTiming=no"], sshd),
                  ([ssh, "-C"], sshd)]
    for client, daemon in pairs:
        print(f"{' '.join(client)} to {daemon}: {RUNS} runs at {RATE:,} B/s and {ROUND_TRIP} s")
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
            server = Server(arpg, Path(scratch), daemon)
            try:
                measure(server, client)
            finally:
                server.close()


if __name__ == "__main__":
    if len(sys.argv) not in (2, 3):
        sys.exit(__doc__)
    main(sys.argv[1], Path(sys.argv[2]).resolve() if len(sys.argv) == 3 else None)
