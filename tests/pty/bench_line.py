#!/usr/bin/env python3
"""Print what the game costs on the line and on the host. docs/ssh.md has the method.

usage: bench_line.py ARPG WALKTHROUGH [SHARED]
"""
import json
import math
import random
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

from line import Line, await_frame, carry

QUEST = "builtin:quest"
SECONDS = 30
PLAYERS = 100
LEG_TICKS = 100
WAYS = ["right", "right down", "down", "left down", "left", "left up", "up", "right up"]


@dataclass
class Route:
    """A recording, and the seconds at which its pieces start. They are played side by side."""

    name: str
    path: Path
    starts: range


def trace(arpg: str, path: Path, ticks: int) -> list[tuple[float, float]]:
    """Where the player is after each leg."""
    level = path.read_text().split("# level: ")[1].splitlines()[0]
    command = [arpg, "simulate", level, "--inputs", str(path), "--ticks", str(ticks), "--every",
               str(LEG_TICKS)]
    states = map(json.loads, subprocess.check_output(command).splitlines())
    return [(a["x"], a["y"]) for state in states for a in state["actors"] if a["kind"] == "link"]


def plan_walk(arpg: str, name: str, level: str, path: Path) -> Route:
    """A walk at full speed that goes straight on, and turns only to avoid being slowed."""
    chance = random.Random(1)
    text = f"# arpg_recording: 1\n# level: {level}\n# tick_rate: 100\n"
    way = WAYS[0]
    for tick in range(0, 4 * SECONDS * 100, LEG_TICKS):
        gone: dict[str, float] = {}
        turns = chance.sample(WAYS, len(WAYS))
        turns.sort(key=WAYS[(WAYS.index(way) + 4) % 8].__eq__)  # going back comes last
        for choice in [way, *turns]:
            path.write_text(f"{text}{tick} {choice}\n")
            gone[choice] = math.dist(*trace(arpg, path, tick + LEG_TICKS)[-2:])
            if gone[choice] > 3.8:
                break
        way = max(gone, key=gone.__getitem__)
        text += f"{tick} {way}\n"
    path.write_text(f"{text}{(4 * SECONDS + 10) * 100}\n")
    return Route(name, path, range(0, 4 * SECONDS, SECONDS))


def replay(arpg: str, route: Route, start: int, display: str, rate: float = 1e9,
           round_trip: float = 0) -> Line:
    line = Line([arpg, "replay", str(route.path)], display, rate, round_trip)
    await_frame(line, b"quit")
    line.type(")" * (start // 10))
    return line


def close(lines: list[Line]) -> None:
    for line in lines:
        line.close()


def bytes_a_second(arpg: str, route: Route, scroll: str) -> str:
    lines = [replay(arpg, route, start, f"scroll = {scroll}\ndetail = rich")
             for start in route.starts]
    carry(lines, 1)
    before = [len(line.heard) for line in lines]
    carry(lines, SECONDS - 1)
    rates = [(len(line.heard) - old) / (SECONDS - 1) for line, old in zip(lines, before)]
    close(lines)
    return f"{statistics.mean(rates):,.0f} (worst piece {max(rates):,.0f})"


def plain_redraw(arpg: str, route: Route) -> str:
    line = replay(arpg, route, 0, "detail = plain")
    line.type("f")
    sizes = []
    for _ in range(route.starts.stop // 10):
        line.type(")")
        carry([line], 0.15)
        before = len(line.heard)
        line.type("\f")
        await_frame(line, b"\033[?2026l")
        sizes.append(len(line.heard) - before)
    line.close()
    return f"{statistics.median(sizes):,.0f} (most {max(sizes):,})"


def slow_link_lag(arpg: str, route: Route) -> str:
    """How late frames are seen, once the game has fallen back and the line has cleared."""
    lines = [replay(arpg, route, start, "", 2000, 0.2) for start in route.starts]
    carry(lines, SECONDS)
    close(lines)
    if any(b"stalled" in line.heard for line in lines):
        return "taken for a stall"
    first = max(seen - sent for line in lines for sent, seen in line.deliveries)
    lags = [seen - sent for line in lines for sent, seen in line.deliveries
            if sent > line.started + 8]
    return (f"worst {max(lags):.2f} s, median {statistics.median(lags):.2f} s "
            f"({first:.1f} s before falling back)")


def first_frame(arpg: str, level: str) -> str:
    waits, costs = [], []
    for _ in range(21):
        line = Line([arpg, level])
        waits.append(await_frame(line, b"quit") - line.started)
        carry([line], 0.005)
        costs.append(line.cpu_seconds())
        line.close()
    return f"{1000 * statistics.median(waits):.1f} ms ({1000 * statistics.median(costs):.1f} of CPU)"


def key_to_picture(arpg: str, level: str) -> str:
    line = Line([arpg, level])
    waits = []
    for key, arrow in [("a", "◂"), ("d", "▸")] * 15:
        carry([line], random.uniform(0.25, 0.3))
        typed = time.monotonic()
        line.type(key)
        waits.append(await_frame(line, arrow.encode()) - typed)
    line.close()
    return f"{1000 * statistics.median(waits):.1f} ms"


def host(arpg: str, level: str, players: int) -> str:
    """Live games at 60 frames a second, each running a new way every second."""
    lines = [Line([arpg, level], "scroll = smooth\ndetail = rich") for _ in range(players)]
    carry(lines, 2)
    before, began = sum(line.cpu_seconds() for line in lines), time.monotonic()
    for key in "LLNJJHHYKKULNBY":
        for line in lines:
            line.type(key)
        carry(lines, 1)
    cpu = sum(line.cpu_seconds() for line in lines) - before
    share = cpu / players / (time.monotonic() - began)
    peak = max(line.peak_bytes() for line in lines)
    close(lines)
    return f"{share:.2%} of a core each, so {2 / share:.0f} on two; {peak / 1e6:.1f} MB resident"


def show(what: str, figure: str) -> None:
    print(f"  {what:<34}{figure}", flush=True)


def main(arpg: str, walkthrough: Path, shared: Path | None, folder: Path) -> None:
    levels = {"quest": QUEST}
    if shared and (shared / "levels/upstream/overworld.json").exists():
        levels["upstream"] = str(shared / "levels/upstream/overworld.json")
    seconds = int(walkthrough.read_text().split()[-1]) // 100
    routes = [Route("quest, start to end", walkthrough, range(0, seconds - SECONDS, SECONDS))]
    routes += [plan_walk(arpg, f"{name}, walking non-stop", level, folder / f"{name}.inputs")
               for name, level in levels.items()]
    for route in routes:
        print(route.name)
        for scroll in ("jump", "smooth"):
            show(f"bytes a second, {scroll}", bytes_a_second(arpg, route, scroll))
        show("bytes of a plain redraw", plain_redraw(arpg, route))
        show("lag at 2,000 B/s and 200 ms", slow_link_lag(arpg, route))
    for name, level in levels.items():
        print(f"{name}, on a local pty")
        show("first frame", first_frame(arpg, level))
        show("key to picture", key_to_picture(arpg, level))
        show("one player", host(arpg, level, 1))
    print(f"{PLAYERS} players at once")
    show("quest", host(arpg, QUEST, PLAYERS))


if __name__ == "__main__":
    if len(sys.argv) not in (3, 4):
        sys.exit(__doc__)
    paths = [Path(argument).resolve() for argument in sys.argv[1:]]
    with tempfile.TemporaryDirectory() as scratch:
        main(str(paths[0]), paths[1], paths[2] if len(paths) > 2 else None, Path(scratch))
