"""Says whether an answer to one of the exercises in exercises.md is right, and if not, why.

usage: python3 check.py NUMBER ANSWER...

It holds no answers: it asks arpg. That is $ARPG, or else the one that was built beside this folder,
or else the installed one. The exit status is 0 for right, 1 for wrong, and 2 if it cannot tell.
"""
from __future__ import annotations

import json
import math
import os
import random
import shlex
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any, Callable

Cell = tuple[int, int]

HERE = Path(__file__).resolve().parent
BUILT = [path for path in (HERE.parent / "build/arpg", HERE.parent / "arpg") if path.is_file()]
ARPG = os.environ.get("ARPG") or str(BUILT[0] if BUILT else "arpg")
LIMIT_SECONDS = 120
SHIPPED_PATHFINDERS = ("bfs", "bfs-plain", "dijkstra", "astar", "jps")


class Wrong(Exception):
    """The answer is wrong, for this reason."""


def need(holds: object, otherwise: str) -> None:
    if not holds:
        raise Wrong(otherwise)


def numbers(words: list[str], count: int) -> list[float]:
    try:
        values = [float(word) for word in " ".join(words).replace(",", " ").split()]
    except ValueError:
        values = []
    need(len(values) == count and all(map(math.isfinite, values)),
         f"The answer is {count} number{'s' * (count > 1)}, as in {' '.join(['1.25'] * count)}")
    return values


def read(path: str | Path) -> str:
    return Path(path).read_text(encoding="utf-8-sig", errors="replace")


def write(path: Path, text: str) -> Path:
    path.write_text(text, encoding="utf-8")
    return path


def call(*arguments: object) -> subprocess.CompletedProcess[str]:
    try:
        done = subprocess.run([ARPG, *map(str, arguments)], capture_output=True, encoding="utf-8",
                              errors="replace", timeout=LIMIT_SECONDS)
    except subprocess.TimeoutExpired:
        raise Wrong(f"arpg {arguments[0]} had not ended after {LIMIT_SECONDS} seconds.") from None
    need(done.returncode >= 0, f"arpg {arguments[0]} crashed.\n{done.stderr}")
    return done


def json_lines(*arguments: object) -> list[Any]:
    done = call(*arguments)
    first_problems = "\n".join(done.stderr.splitlines()[:5])
    need(done.returncode == 0, f"arpg {arguments[0]} says:\n{first_problems}")
    return [json.loads(line) for line in done.stdout.splitlines()]


def cells(rows: list[str], marks: str) -> list[Cell]:
    return [(x, y) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark in marks]


def routes(work: Path, rows: list[str], trips: list[tuple[Cell, Cell]],
           pathfinder: str) -> list[Any]:
    """What `arpg path` says of each trip, on a map whose walls are #."""
    width, height = len(rows[0]), len(rows)
    ground = ["".join("@" if mark == "#" else "." for mark in row) + "\n" for row in rows]
    header = f"type octile\nheight {height}\nwidth {width}\nmap\n"
    write(work / "trips.map", header + "".join(ground))
    lines = [f"0 trips.map {width} {height} {a[0]} {a[1]} {b[0]} {b[1]} 0\n" for a, b in trips]
    scenarios = write(work / "trips.scen", "version 1\n" + "".join(lines))
    return json_lines("path", scenarios, "--pathfinder", pathfinder)


def player_track(level: Path, ticks: int, *options: object) -> list[tuple[float, float]]:
    states = json_lines("simulate", level, "--ticks", ticks, *options)
    return [(state["actors"][0]["x"], state["actors"][0]["y"]) for state in states]


def play(level: Path, bot: list[str], *options: object) -> Any:
    """Has the bot win one game, and returns it."""
    arguments = ["grade", level, "--seed", 1, "--ticks", 12000, *options]
    done = call(*arguments, "--json", *bot)
    need(done.returncode == 0, f"arpg grade says:\n{done.stderr}")
    game = json.loads(done.stdout)[0]
    result = {"lost": f"it was killed by {game.get('killed_by')}",
              "failed": f"it failed: {game.get('reason')}"}.get(game["result"], "it had not won")
    watch = shlex.join(map(str, [ARPG, *arguments, "--watch", *bot]))
    need(game["result"] == "won", f"After {game['seconds']} seconds {result}. To see the game:\n"
                                  f"  {watch}\n{done.stderr[-2000:]}")
    return game


def flood(work: Path, answer: list[str]) -> str:
    rows, filled = read(HERE / "1-flood.txt").split(), read(answer[0]).split()
    need(list(map(len, filled)) == list(map(len, rows)) and cells(filled, "#") == cells(rows, "#"),
         "The walls must stay as they are in 1-flood.txt, with one character for each cell.")
    start = cells(rows, "S")[0]
    results = routes(work, rows, [(start, cell) for cell in cells(rows, ".")], "bfs-plain")
    # The nearest mistake is the one that the others follow from.
    for result in sorted(results, key=lambda result: result["length"] or math.inf):
        x, y = result["goal"]
        if result["length"] is None:
            need(filled[y][x] == ".", f"Cell {x},{y} has a number. How did the flood get there?")
        else:
            need(filled[y][x] == str(round(result["length"]) % 10),
                 f"Cell {x},{y} is wrong, and all nearer cells are right. A cell gets one more "
                 "than the first of its four neighbours to be reached.")
    return f"All {len(results)} cells agree with the search."


def diagonals(work: Path, answer: list[str]) -> str:
    rows = read(HERE / "2-diagonals.txt").split()
    results = routes(work, rows, [(cells(rows, "S")[0], cells(rows, goal)[0]) for goal in "ABC"],
                     "dijkstra")
    for goal, length, result in zip("ABC", numbers(answer, 3), results):
        need(length > result["length"] - 0.05, f"No route to {goal} is so short. A diagonal step "
                                               "needs both of the cells beside it to be free.")
        need(length < result["length"] + 0.05, f"There is a shorter route to {goal}.")
    return "Dijkstra's algorithm finds the same three lengths."


def push(work: Path, answer: list[str]) -> str:
    x, y = numbers(answer, 2)
    before, after = player_track(HERE / "3-push.json", 1)
    given, true = complex(x, y), complex(after[0] - before[0], after[1] - before[1])
    if abs(given - true) > 0.01:
        need(given, "The boxes overlap on all four axes, so there is a push.")
        turned = given / true
        need(abs(turned.imag) < 0.05 * abs(turned),
             "That is not along the axis of least depth. Try all four, with y growing downward.")
        need(turned.real > 0, "The axis is right, but that pushes the player further in.")
        raise Wrong("The direction is right, but not the depth: both radii, less the offset.")
    return "The simulation moves the player by just that."


def mend(work: Path, answer: list[str]) -> str:
    level = Path(answer[0]).resolve()
    problems = call("check", level).stderr
    need(not problems, f"arpg check still says:\n{problems}")
    # Deleting a faulty object would silence its warning too.
    for word in ('"Portal"', '"Item"', '"Soldier"', '"Door"', '"key"', '"win"', '"giveUp"'):
        need(read(level).count(word) >= read(HERE / "4-broken.json").count(word),
             f"The level has lost a {word}. Mend it, and do not remove it.")
    play(level, ["builtin:bot"])
    return "arpg check finds nothing, and the built-in bot wins."


def race(work: Path, answer: list[str]) -> str:
    level = HERE / "5-race.json"
    ticks = play(level, ["builtin:bot"])["ticks"]
    # Comments are dropped, since a log's header could change the start or the length of a tick.
    log = write(work / Path(answer[0]).name,
                "".join(line.partition("#")[0] + "\n" for line in read(answer[0]).splitlines()))
    states = json_lines("simulate", level, "--inputs", log, "--ticks", 4 * ticks)
    won = next((state["tick"] for state in states if state["outcome"] == "won"), 0)
    player = next(iter(states[-1]["actors"]), {"x": math.nan, "y": math.nan})
    need(won, f"The player ends at {player['x']:.2f}, {player['y']:.2f}, not on the carpet.")
    need(won < ticks, f"It wins at tick {won}, but the built-in bot takes only {ticks}.")
    return f"It wins at tick {won}, and the built-in bot takes {ticks}."


def fence(work: Path, answer: list[str]) -> str:
    def holds(width: float) -> bool:
        level = json.loads(read(HERE / "6-fence.json"))
        wall = level["objects"][1]["rect"]
        wall["width"] = width
        track = player_track(write(work / "fence.json", json.dumps(level)), 20, "--no-substeps",
                             "--inputs", write(work / "dash.inputs", "0 right dash\n"))
        return bool(track[-1][0] < wall["x"])

    width = numbers(answer, 1)[0]
    need(0.02 <= width <= 5, "The width is between 0.02 and 5 units.")
    need(holds(width + 0.01), "The player dashes through that. Which way out is the shorter?")
    need(not holds(width - 0.01), "That stops the player, but so does a thinner fence.")
    return "A little thicker stops the player, and a little thinner does not."


def trap(work: Path, answer: list[str]) -> str:
    blank, rows = read(HERE / "7-trap.txt").split(), read(answer[0]).split()
    need([row.replace("#", ".") for row in rows] == blank,
         "The map must be 7-trap.txt, with # in place of some of its dots.")
    trip = (cells(rows, "S")[0], cells(rows, "G")[0])
    result = routes(work, rows, [trip], "astar")[0]
    need(result["length"], "No route leads from S to G.")
    figures = f"A* expands {result['expanded']} cells for a route of {result['length']:.2f}"
    need(result["expanded"] >= 10 * result["length"], f"{figures}: under 10 times as many.")
    return f"{figures}."


def pathfinder(work: Path, answer: list[str]) -> str:
    need(answer[0].lower() not in SHIPPED_PATHFINDERS, "Give the name of a pathfinder of your own.")
    chance = random.Random(8)
    rows = ["".join("#" if chance.random() < 0.22 else "." for _ in range(60)) for _ in range(40)]
    trips = [(a, b) for a, b in (chance.sample(cells(rows, "."), 2) for _ in range(200))]
    yardsticks, results = (routes(work, rows, trips, name) for name in ("astar", answer[0]))
    for result, best in zip(results, yardsticks):
        need(best["length"] is None or result["length"] <= 1.5 * best["length"],
             f"From {result['start']} to {result['goal']} in {work / 'trips.map'}, its route of "
             f"{result['length']} is over 1.5 times the shortest.")
        need(best["length"] is None or result["expanded"],
             "It finds a route, but its trace records no expanded cells.")
    own, astar = (sum(each["expanded"] for each in side if each["length"])
                  for side in (results, yardsticks))
    figures = f"it expands {100 * own / astar:.0f}% as many cells as A*"
    need(2 * own <= astar, f"Its routes are good, but {figures}, and the limit is 50%.")
    return f"Its routes are legal and short enough, and {figures}."


def dig_maze(seed: int, width: int = 21, height: int = 13) -> list[str]:
    chance = random.Random(seed)
    rows = [["#"] * width for _ in range(height)]
    trail = [(1, 1)]
    rows[1][1] = "@"
    while trail:
        x, y = trail[-1]
        ways = [(dx, dy) for dx, dy in ((-1, 0), (1, 0), (0, -1), (0, 1))
                if 0 < x + 2 * dx < width and 0 < y + 2 * dy < height
                and rows[y + 2 * dy][x + 2 * dx] == "#"]
        if not ways:
            trail.pop()
            continue
        dx, dy = chance.choice(ways)
        rows[y + dy][x + dx] = rows[y + 2 * dy][x + 2 * dx] = "."
        trail.append((x + 2 * dx, y + 2 * dy))
    rows[-2][-2] = "x"
    return ["".join(row) for row in rows]


def maze(work: Path, answer: list[str]) -> str:
    level = json.loads(read(HERE / "9-maze.json"))
    for seed in range(1, 6):
        level["terrain"][0]["rows"] = dig_maze(seed)
        play(write(work / f"maze-{seed}.json", json.dumps(level, indent=1)), ["--", *answer])
    return "The bot finds its way out of all five mazes."


def duel(work: Path, answer: list[str]) -> str:
    for number, start in enumerate(([10.5, 7.5], [3.5, 11.5], [13.5, 2.5]), 1):
        level = json.loads(read(HERE / "10-duel.json"))
        level["objects"][0]["at"] = start
        play(write(work / f"duel-{number}.json", json.dumps(level, indent=1)), ["--", *answer],
             "--delay", 100)
    return "The bot wins from all three starts."


EXERCISES: list[Callable[[Path, list[str]], str]] = [
    flood, diagonals, push, mend, race, fence, trap, pathfinder, maze, duel]


def main(words: list[str]) -> int:
    exercise = {str(i): each for i, each in enumerate(EXERCISES, 1)}.get(words[0] if words else "")
    if not exercise or len(words) < 2:
        print(__doc__, end="", file=sys.stderr)
        return 2
    if not shutil.which(ARPG):
        print(f"Cannot run {ARPG}. Build or install it, or set ARPG to its path.", file=sys.stderr)
        return 2
    work, verdict = Path(tempfile.mkdtemp(prefix="arpg-exercise-")), ""
    try:
        verdict = f"Right. {exercise(work, words[1:])}"
    except Wrong as wrong:
        verdict = f"Wrong. {wrong}"
    except OSError as error:
        print(f"{error.filename}: {error.strerror}", file=sys.stderr)
        return 2
    finally:
        if str(work) not in verdict:  # or the student will want to look at it
            shutil.rmtree(work)
    print(verdict.rstrip())
    return 0 if verdict.startswith("Right") else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
