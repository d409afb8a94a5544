"""A model answer to exercise 10: it keeps clear of each threat, and strikes at the opening."""
import json
import math
import sys
from typing import Any

WAYS = {(dx, dy): f"{across} {down}" for dx, across in ((0, ""), (-1, "left"), (1, "right"))
        for dy, down in ((0, ""), (-1, "up"), (1, "down"))}
MARGIN = 0.7
DELAY_SECONDS = 0.1


def danger(at: list[float], threat: Any) -> float:
    """How far inside the threat's track that place is."""
    times = [(threat["end"] - threat["start"]) * part / 8 for part in range(9)]
    track = [[threat["at"][i] + threat["velocity"][i] * time for i in (0, 1)] for time in times]
    return max(0.0, float(threat["radius"]) + MARGIN - min(math.dist(at, on) for on in track))


def decide(seen: Any) -> str:
    me = [seen["self"]["at"][i] + DELAY_SECONDS * seen["self"]["velocity"][i] for i in (0, 1)]
    foes = [body for body in seen["sightings"] if body["kind"] == "enemy"]
    if not foes:
        return ""
    foe = foes[0]
    middle = [(seen["world_min"][i] + seen["world_max"][i]) / 2 for i in (0, 1)]
    wanted = foe["at"] if "open" in foe["is"] or seen["threats"] else middle

    def badness(way: tuple[int, int]) -> tuple[float, float]:
        at = [me[i] + 0.4 * way[i] / (math.hypot(*way) or 1) for i in (0, 1)]
        return sum(danger(at, threat) for threat in seen["threats"]), math.dist(at, wanted)

    if "open" in foe["is"] and math.dist(me, foe["at"]) < seen["self"]["reach"]:
        aim = math.degrees(math.atan2(me[1] - foe["at"][1], foe["at"][0] - me[0]))
        return f"aim:{round(aim)} attack"
    is_caught = any(danger(me, threat) and threat["start"] < 0.35 for threat in seen["threats"])
    return WAYS[min(WAYS, key=badness)] + " dash" * is_caught


for line in sys.stdin:
    print(decide(json.loads(line)), flush=True)
