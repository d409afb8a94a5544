#!/usr/bin/env python3
"""A small bot. Try it with: arpg grade builtin:dungeon -- python3 bot.py"""
import json
import math
import sys
from typing import Any

WAYS = {(-1, 0): "left", (1, 0): "right", (0, -1): "up", (0, 1): "down"}
ground: dict[tuple[int, int], str] = {}
target = (0, 0)  # it keeps to one unseen tile, or it would dither between two


def walk(me: list[float], goal: list[float]) -> str:
    """The first step to the goal by breadth-first search, or else to unseen ground near it."""
    global target
    queue = [(math.floor(me[0]), math.floor(me[1]))]
    routes, best = {queue[0]: (0, "")}, (math.inf, "", target)
    for x, y in queue:
        steps, first = routes[x, y]
        for (dx, dy), way in WAYS.items():
            tile, gap = (x + dx, y + dy), math.dist((x + dx + 0.5, y + dy + 0.5), goal)
            if gap < 0.75 or tile not in ground:
                cost = steps + gap - 1000 * (gap < 0.75) - 100 * (tile == target)
                best = min(best, (cost, first or way, tile))
            elif tile not in routes and ground[tile] in ".%":
                routes[tile] = steps + 1, first or way
                queue.append(tile)
    _, step, target = best
    return step


def decide(seen: Any) -> str:
    me, goal = seen["self"]["at"], seen["goal"]
    if seen["dialog"]:
        return "choose:1"
    place = goal["at"] or [me[i] + 40 * goal["compass"][i] for i in (0, 1)]
    dash = " dash" * any(0 < threat["start"] <= 0.1 for threat in seen["threats"])
    stairs = [body for body in seen["sightings"] if "stairs to" in body["title"]]
    place = stairs[-1]["at"] if stairs and "stair" in goal["text"] else place
    foes = [body for body in seen["sightings"] if body["kind"] == "enemy"
            and (body["state"] not in ("asleep", "patrolling") or math.dist(me, body["at"]) < 1.6)]
    foe = min(foes, key=lambda body: math.dist(me, body["at"]), default=None)
    if not foe or math.dist(me, foe["at"]) > 6:
        return walk(me, place) + dash + (" interact" if "gift" in goal["text"] else " attack")
    aim = round(math.degrees(math.atan2(me[1] - foe["at"][1], foe["at"][0] - me[0])))
    if math.dist(me, foe["at"]) > 1.6:
        return walk(me, foe["at"]) + (dash or " attack" * ("guarded" not in foe["is"]))
    return f"aim:{aim}" + dash + " attack" * ("guarded" not in foe["is"])


for line in sys.stdin:
    observation = json.loads(line)
    ground.update({(x, y): tile for x, y, tile in observation["ground"]})
    print(decide(observation), flush=True)
