#!/usr/bin/env python3
"""Print what the game costs on the line and on the host. docs/figures.md has the method.

usage: bench_line.py ARPG BOT WALKTHROUGH [SHARED]
"""
import json
import math
import random
import statistics
import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path

from line import Line, await_frame, carry

QUEST = "builtin:quest"
DUNGEON = "builtin:dungeon"
SIEGE_ENEMIES = 50
SIEGE_MARGIN_TICKS = 4000
UPSTREAM = "levels/upstream/overworld.json"
SECONDS = 30
LEG_TICKS = 100
FULL_LEG = 3.8  # units
LEASH = 40
WAYS = ["right", "right down", "down", "left down", "left", "left up", "up", "right up"]

Point = tuple[float, float]
# Recordings of SECONDS each, or the second at which to join a longer one. They play side by side.
Route = list[tuple[Path, int]]


def trace(arpg: str, path: Path, ticks: int) -> list[Point]:
    """Where the player is after each leg."""
    level = path.read_text().split("# level: ")[1].splitlines()[0]
    command = [arpg, "simulate", level, "--inputs", str(path), "--ticks", str(ticks), "--every",
               str(LEG_TICKS)]
    states = map(json.loads, subprocess.check_output(command).splitlines())
    return [(a["x"], a["y"]) for state in states for a in state["actors"] if a["kind"] == "link"]


def plan_walk(arpg: str, path: Path, header: str, way: str) -> float:
    """Writes a walk that goes straight on while it can at full speed, and then turns towards new
    ground. It keeps near its start, so as not to leave the map for the void. Returns its speed."""
    chance = random.Random(way)
    text = f"# arpg_recording: 1\n{header}# tick_rate: 100\n"

    def merit(tick: int, choice: str) -> tuple[float, float]:
        path.write_text(f"{text}{tick} {choice}\n")
        *been, end = trace(arpg, path, tick + LEG_TICKS)
        gone = min(math.dist(been[-1], end), FULL_LEG) if math.dist(been[0], end) < LEASH else 0
        return gone, chance.uniform(1, 1.3) * sum(min(math.dist(end, point), 10) for point in been)

    for tick in range(0, (SECONDS + 2) * 100, LEG_TICKS):
        if merit(tick, way)[0] < FULL_LEG:
            way = max(WAYS, key=partial(merit, tick))
        text += f"{tick} {way}\n"
    path.write_text(f"{text}{(SECONDS + 2) * 100}\n")
    points = trace(arpg, path, SECONDS * 100)
    return statistics.median(map(math.dist, points, points[1:]))


def plan_route(arpg: str, stem: Path, headers: list[str]) -> Route:
    """Walks in which the player is walled in or killed are left out."""
    paths = [stem.with_suffix(f".{number}") for number in range(len(headers))]
    return [(path, 0) for path, header, way in zip(paths, headers, WAYS)
            if plan_walk(arpg, path, header, way) >= FULL_LEG]


def plan_routes(arpg: str, walkthrough: Path, upstream: Path | None,
                folder: Path) -> dict[str, Route]:
    ticks = int(walkthrough.read_text().split()[-1])
    places = trace(arpg, walkthrough, ticks)
    starts = [places[len(places) * part // 9] for part in range(1, 9)]
    routes = {
        "quest, start to end": [(walkthrough, second)
                                for second in range(0, ticks // 100, SECONDS)],
        "quest, walking non-stop": plan_route(
            arpg, folder / "quest",
            [f"# level: {QUEST}\n# start: {x - 0.5},{y - 0.75}\n" for x, y in starts]),
    }
    if upstream:
        routes["upstream, walking non-stop"] = plan_route(
            arpg, folder / "upstream", [f"# level: {upstream}\n"] * 4)
    return routes


def plan_hordes(arpg: str, bot: str, folder: Path) -> Route:
    """The bot's biggest fight in each of eight dungeons, apart from the siege."""
    route = []
    for seed in range(1, 9):
        path = folder / f"dungeon.{seed}"
        path.write_bytes(subprocess.check_output([bot, DUNGEON, "--seed", str(seed)],
                                                 stderr=subprocess.DEVNULL))
        command = [arpg, "simulate", DUNGEON, "--inputs", str(path), "--every", "100",
                   "--ticks", path.read_text().split()[-1]]
        fights = [(line.count(b"chasing"), -json.loads(line)["tick"])
                  for line in subprocess.check_output(command).splitlines()]
        siege = [tick for enemies, tick in fights if enemies > SIEGE_ENEMIES]
        _, tick = max(fight for fight in fights
                      if all(abs(fight[1] - tick) > SIEGE_MARGIN_TICKS for tick in siege))
        route.append((path, -tick // 1000 * 10))
    return route


def replay(arpg: str, route: Route, display: str) -> list[Line]:
    lines: list[Line] = []
    for path, second in route:
        lines.append(Line([arpg, "replay", str(path)], display))
        while not lines[-1].heard:
            carry(lines, 0.01)
        lines[-1].type(")" * (second // 10))
        carry(lines, 0.05)
    return lines


def close(lines: list[Line]) -> None:
    for line in lines:
        line.close()


def bytes_a_second(arpg: str, route: Route, scroll: str) -> str:
    lines = replay(arpg, route, f"scroll = {scroll}\ndetail = rich")
    carry(lines, 1)
    totals = [[len(line.heard) for line in lines]]
    began = time.monotonic()
    for second in range(1, SECONDS + 1):
        carry(lines, began + second - time.monotonic())
        totals.append([len(line.heard) for line in lines])
    close(lines)
    # The pieces end to end, so that the worst stretch may begin at any second.
    rates = [after - before for piece in zip(*totals) for before, after in zip(piece, piece[1:])]
    worst = max(sum(rates[start:start + SECONDS]) for start in range(len(rates))) / SECONDS
    return f"{statistics.mean(rates):,.0f} (worst {SECONDS} s {worst:,.0f})"


def plain_redraw(arpg: str, route: Route) -> str:
    lines = replay(arpg, route, "detail = plain")
    sizes = []
    for keys in "f))":
        for line in lines:
            line.type(keys)
        carry(lines, 0.3)
        for line in lines:
            before = len(line.heard)
            line.type("\f")
            await_frame(line, b"\033[?2026l")
            sizes.append(len(line.heard) - before)
    close(lines)
    return f"{statistics.median(sizes):,.0f} (most {max(sizes):,})"


def first_frame(arpg: str, level: str) -> str:
    waits, costs = [], []
    for _ in range(21):
        line = Line([arpg, level])
        waits.append(await_frame(line, b"quit") - line.started)
        carry([line], 0.005)
        costs.append(line.cpu_seconds())
        line.close()
    wait, cost = 1000 * statistics.median(waits), 1000 * statistics.median(costs)
    return f"{wait:.1f} ms ({cost:.1f} of CPU)"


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
    return f"{share:.2%} of a core each; {peak / 1e6:.1f} MB resident"


def standing_still(arpg: str, level: str) -> str:
    """The worst of 20 seeds in the dungeon, since each starts in another place."""
    seeds = range(1, 21 if level == DUNGEON else 2)
    lines = []
    for seed in seeds:
        lines.append(Line([arpg, level, "--seed", str(seed)], size=(500, 200)))
        carry(lines, 0.2)
    carry(lines, 2)
    before, began = [line.cpu_seconds() for line in lines], time.monotonic()
    carry(lines, 10)
    most = max(line.cpu_seconds() - start for line, start in zip(lines, before))
    share = most / (time.monotonic() - began)
    close(lines)
    return f"{share:.2%} of a core"


def show(what: str, figure: str) -> None:
    print(f"  {what:<34}{figure}", flush=True)


def main(arpg: str, bot: str, walkthrough: Path, shared: Path | None, folder: Path) -> None:
    levels = {"quest": QUEST, "dungeon": DUNGEON}
    upstream = shared / UPSTREAM if shared and (shared / UPSTREAM).exists() else None
    if upstream:
        levels["upstream"] = str(upstream)
    routes = plan_routes(arpg, walkthrough, upstream, folder)
    routes["dungeon, the biggest fights"] = plan_hordes(arpg, bot, folder)
    for name, route in routes.items():
        print(f"{name}: {len(route)} pieces of {SECONDS} s")
        for scroll in ("jump", "smooth"):
            show(f"bytes a second, {scroll}", bytes_a_second(arpg, route, scroll))
        show("bytes of a plain redraw", plain_redraw(arpg, route))
    for name, level in levels.items():
        print(f"{name}, on a local pty")
        show("first frame", first_frame(arpg, level))
        show("key to picture", key_to_picture(arpg, level))
        show("one player", host(arpg, level, 1))
        show("standing still at 500x200", standing_still(arpg, level))


if __name__ == "__main__":
    if len(sys.argv) not in (4, 5):
        sys.exit(__doc__)
    paths = [Path(argument).resolve() for argument in sys.argv[1:]]
    with tempfile.TemporaryDirectory() as scratch:
        main(str(paths[0]), str(paths[1]), paths[2], paths[3] if len(paths) > 3 else None,
             Path(scratch))
