"""Hold examples/arpg_env.py to Gymnasium's checker, and its structs to what arpg grade says.

usage: check_env.py ARPG
"""
import json
import math
import subprocess
import sys

import gymnasium
import numpy as np
from gymnasium.utils.env_checker import check_env

ARENA = "examples/arena.json"
STATES = [None, "asleep", "patrolling", "chasing", "winding_up", "striking", "recovering"]
ECHO = 'while read -r line; do printf "%s\\n" "$line" >&2; echo up left; done'

for level in ("builtin:dungeon", ARENA):
    check_env(gymnasium.make("arpg_env:Arpg-v0", level=level, render_mode="ansi").unwrapped)

lines = subprocess.run([sys.argv[1], "grade", ARENA, "--seeds", "5", "--", "sh", "-c", ECHO],
                       capture_output=True, text=True, check=True).stderr.splitlines()
env = gymnasium.make("arpg_env:Arpg-v0", level=ARENA)
arrays, info = env.reset(seed=5)
rewards, threats, ended = 0.0, 0, False
for seen in map(json.loads, lines):
    me = seen["self"]
    foe = min(seen["sightings"], key=lambda body: math.dist(body["at"], me["at"]))
    assert info["tick"] == seen["tick"] and not ended
    assert np.allclose(arrays["self"][[0, 4, 6, 11]],
                       [me["velocity"][0], me["health"], -1, me["reach"]], atol=0.01)
    assert np.allclose(arrays["bodies"][0, [0, 1, 6, 8, 11, 15]],
                       [1, foe["at"][0] - me["at"][0], foe["health"], STATES.index(foe["state"]),
                        foe["time_left"], foe["half"][0]], atol=0.01)
    assert np.count_nonzero(arrays["threats"][:, 4]) == len(seen["threats"])
    assert arrays["ground"][20, 20] == 1 and arrays["ground"][0, 0] == 2
    threats += len(seen["threats"])
    arrays, reward, ended, _, info = env.step(np.array([5, 0]))
    rewards += reward
assert threats and ended and info["result"] == "lost" and rewards == -3
print(f"gymnasium: the checker passes, and {len(lines)} observations agree with arpg grade")
