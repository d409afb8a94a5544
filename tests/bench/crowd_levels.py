"""The levels of the crowd benchmark, as JSON values."""
import random
from typing import Any

Level = dict[str, Any]

WALK = "0 down\n200 right\n400 down\n500 left\n800 up\n900 right\n"


def rect(x: float, y: float, width: float, height: float) -> dict[str, float]:
    return {"x": round(x, 3), "y": round(y, 3), "width": width, "height": height}


def walled_world(side: int, walls: int, soldiers: int) -> Level:
    """A square world with Link in the middle, and soldiers within 60 units of the player.

    Each wall keeps to a lot of its own, and actors start where lots meet, so that nobody starts
    in a wall or is walled in.
    """
    chance = random.Random(1)
    lots = int(walls**0.5) + 1
    lot = side / lots
    objects: list[dict[str, Any]] = []
    for index in range(walls):
        box = {
            "cx": round((index % lots + 0.5) * lot, 3),
            "cy": round((index // lots + 0.5) * lot, 3),
            "width": round(chance.uniform(0.3, 1) * (lot - 1.8), 3),
            "height": 0.4,
            "angle": chance.choice([0, 90, chance.randrange(180)]),
        }
        objects.append({"category": "Static", "rotRect": box})

    middle = lots // 2 * lot
    objects.append({"category": "Link", "rect": rect(middle - 0.5, middle - 0.75, 1, 1.5)})
    reach = int(min(60, middle - lot) / lot)
    for _ in range(soldiers):
        x = middle + chance.randint(-reach, reach) * lot
        y = middle + chance.uniform(-reach, reach) * lot
        objects.append({"category": "Soldier", "rect": rect(x - 0.8125, y - 1, 1.625, 2)})
    return {"scene": {"rect": rect(0, 0, side, side)}, "objects": objects}


def widened(level: Level, times: int) -> Level:
    """The same objects in a scene that many times as wide and as high."""
    old = level["scene"]["rect"]
    wide = rect(old["x"], old["y"], old["width"] * times, old["height"] * times)
    return {**level, "scene": {**level["scene"], "rect": wide}}


def open_field(side: int, soldiers: int) -> Level:
    """An empty square with Link in the middle, and soldiers evenly spread over all of it."""
    across = round(soldiers**0.5)
    gap = side / across
    objects = [{"category": "Link", "rect": rect(side / 2 - 0.5, side / 2 - 0.75, 1, 1.5)}]
    for index in range(soldiers):
        x, y = (index % across + 0.5) * gap, (index // across + 0.5) * gap
        objects.append({"category": "Soldier", "rect": rect(x - 0.8125, y - 1, 1.625, 2)})
    return {"scene": {"rect": rect(0, 0, side, side)}, "objects": objects}
