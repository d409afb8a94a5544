"""A model answer to exercise 9: it goes to the way out once seen, or else to unseen ground."""
import json
import math
import sys
from typing import Any

WAYS = {(-1, 0): "left", (1, 0): "right", (0, -1): "up", (0, 1): "down"}
ground: dict[tuple[int, int], str] = {}


def decide(seen: Any) -> str:
    here = (math.floor(seen["self"]["at"][0]), math.floor(seen["self"]["at"][1]))
    goal = tuple(map(math.floor, seen["goal"]["at"] or ()))
    queue, first_step = [here], {here: ""}
    for x, y in queue:
        if (x, y) == goal or (x, y) not in ground:
            return first_step[x, y]
        for (dx, dy), way in WAYS.items():
            tile = (x + dx, y + dy)
            if tile not in first_step and ground.get(tile, ".") == ".":
                first_step[tile] = first_step[x, y] or way
                queue.append(tile)
    return ""


for line in sys.stdin:
    observation = json.loads(line)
    ground.update({(x, y): tile for x, y, tile in observation["ground"]})
    print(decide(observation), flush=True)
