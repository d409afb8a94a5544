"""A Gymnasium environment for any level of arpg. docs/bots.md describes its arrays.

It calls libarpg through ctypes. If that is not installed, set ARPG_LIBRARY to its path.
"""
import ctypes as c
import os
from typing import Any

import gymnasium as gym
import numpy as np
from numpy.typing import NDArray

Arrays = dict[str, NDArray[Any]]
Vec = c.c_double * 2
SIGHT = 20
SIDE = 2 * SIGHT + 1
OBSTACLE = 6
PLAYING = 0
DIRECTIONS = [(0, 0), (-1, 0), (1, 0), (0, -1), (0, 1), (-1, -1), (1, -1), (-1, 1), (1, 1)]
BUTTONS = [0, 1, 4, 8, 16, 2, 64]  # none, attack, dash, bow, bomb, interact, special
TILES = np.zeros(256, np.uint8)
TILES[list(b" .#~%x+=o_")] = range(10)


def struct(**fields: Any) -> Any:
    """The structs below are those of arpg.h, with neighbours of one type joined into arrays."""
    return type("Struct", (c.Structure,), {"_fields_": list(fields.items())})


Options = struct(tick_rate=c.c_int, difficulty=c.c_int, seed=c.c_uint64, start=Vec,
                 has_seed=c.c_bool, has_start=c.c_bool)
Command = struct(dx=c.c_int, dy=c.c_int, presses=c.c_uint, choices=c.c_char_p,
                 choice_count=c.c_int)
Sighting = np.dtype(struct(body=c.c_int, kind=c.c_int, texts=c.c_size_t * 3, spin=c.c_double,
                           at=Vec, velocity=Vec, box=Vec * 2, counts=c.c_int * 5,
                           attack=c.c_double * 5, name=c.c_size_t, exit=c.c_int))
Threat = np.dtype(struct(body=c.c_int, numbers=c.c_double * 7))
Observation = struct(
    tick=c.c_int64, tick_rate=c.c_int, level_format=c.c_int, world=Vec * 2, outcome=c.c_int,
    score=c.c_int64,
    me=struct(at=Vec, motion=c.c_double * 4, counts=c.c_int * 4, times=c.c_double * 6,
              is_frozen=c.c_bool, listener=c.c_int, weapon=c.c_char_p, swing_every=c.c_double,
              special=c.c_char_p, special_in=c.c_double, speed=c.c_double),
    goal=struct(text=c.c_char_p, compass=Vec, is_seen=c.c_bool, at=Vec),
    dialog=struct(text=c.c_char_p, options=c.c_void_p, option_count=c.c_int),
    ground=struct(place=c.c_int * 4, tiles=c.c_void_p),
    sightings=c.c_void_p, threats=c.c_void_p, others=c.c_void_p * 3, sighting_count=c.c_int,
    threat_count=c.c_int)


def load_library() -> c.CDLL:
    library = c.CDLL(os.environ.get("ARPG_LIBRARY", "libarpg.so.1"))
    for name, result, arguments in [
            ("arpg_load_file", c.c_void_p, [c.c_char_p, c.POINTER(Options), c.c_void_p]),
            ("arpg_act", None, [c.c_void_p, Command, c.c_int]),
            ("arpg_observe", c.POINTER(Observation), [c.c_void_p, c.c_bool]),
            ("arpg_draw", c.c_void_p, [c.c_void_p, c.c_int, c.c_int]),
            ("arpg_free", None, [c.c_void_p]),
            ("free", None, [c.c_void_p])]:
        function = getattr(library, name)
        function.restype, function.argtypes = result, arguments
    return library


def read(address: int | None, count: int, dtype: Any) -> NDArray[Any]:
    return np.frombuffer(c.string_at(address or 0, count * dtype.itemsize), dtype)


class ArpgEnv(gym.Env[Arrays, NDArray[Any]]):
    """An action is a direction and a button. In a dialog, the button's number is the answer."""

    metadata = {"render_modes": ["ansi"], "render_fps": 10}

    def __init__(self, level: str = "builtin:dungeon", every: int = 10, max_ticks: int = 180_000,
                 bodies: int = 16, threats: int = 8, render_mode: str | None = None) -> None:
        self.library = load_library()
        self.level, self.every, self.max_ticks = level, every, max_ticks
        self.bodies, self.threats, self.render_mode = bodies, threats, render_mode
        self.world: int | None = None
        self.worth = 0.0
        self.is_talking = False
        self.action_space = gym.spaces.MultiDiscrete([len(DIRECTIONS), len(BUTTONS)])
        self.observation_space = gym.spaces.Dict({
            "self": gym.spaces.Box(-1e4, 1e4, (17,)),
            "bodies": gym.spaces.Box(-1e8, 1e8, (bodies, 16)),
            "threats": gym.spaces.Box(-1e4, 1e4, (threats, 7)),
            "ground": gym.spaces.Box(0, 9, (SIDE, SIDE), np.uint8)})

    def reset(self, *, seed: int | None = None,
              options: dict[str, Any] | None = None) -> tuple[Arrays, dict[str, Any]]:
        super().reset(seed=seed)
        self.close()
        seed = int(self.np_random.integers(2**31)) if seed is None else seed
        messages = c.c_void_p()
        self.world = self.library.arpg_load_file(
            os.fsencode(self.level), Options(seed=seed, has_seed=True), c.byref(messages))
        text = self.take_text(messages.value)
        if not self.world:
            raise ValueError(text)
        arrays, _, _, _, info = self.observe()
        return arrays, info

    def step(self, action: NDArray[Any]) -> tuple[Arrays, float, bool, bool, dict[str, Any]]:
        direction, button = int(action[0]), int(action[1])
        if not self.world:
            raise gym.error.ResetNeeded("call reset first")
        command = (Command(choices=bytes([button]), choice_count=1) if self.is_talking
                   else Command(*DIRECTIONS[direction], BUTTONS[button]))
        self.library.arpg_act(self.world, command, self.every)
        return self.observe()

    def observe(self) -> tuple[Arrays, float, bool, bool, dict[str, Any]]:
        seen = self.library.arpg_observe(self.world, False).contents
        me, score, tick, outcome = seen.me, seen.score, seen.tick, seen.outcome
        here, counts = np.array(me.at[:]), me.counts[:]
        self.is_talking = seen.dialog.text is not None
        own = [*me.motion[:], *counts, *me.times[:], *seen.goal.compass[:], self.is_talking]
        sightings = read(seen.sightings, seen.sighting_count, Sighting)
        tiles = read(seen.ground.tiles, SIDE * SIDE, TILES.dtype)
        arrays = {
            "self": np.array(own, np.float32),
            "bodies": self.nearest_bodies(sightings, here),
            "threats": self.nearest_threats(seen, here),
            "ground": TILES.take(tiles.reshape(SIDE, SIDE))}
        before, self.worth = self.worth, score / 10 + counts[0]
        return (arrays, self.worth - before, outcome != PLAYING, tick >= self.max_ticks,
                {"tick": tick, "score": score, "result": ("playing", "won", "lost")[outcome]})

    def nearest_bodies(self, sightings: NDArray[Any], here: NDArray[Any]) -> NDArray[Any]:
        rows = np.zeros((self.bodies, 16), np.float32)
        found = sightings.compress(sightings["kind"] != OBSTACLE)
        if len(found):
            offsets = found["at"] - here
            order = np.hypot(*offsets.T).argsort()[:self.bodies]
            found = found.take(order)
            rows[:len(order)] = np.column_stack([
                found["kind"] + 1, offsets[order], found["velocity"], found["counts"],
                found["attack"], found["box"][:, 0, 0]])
        return rows

    def nearest_threats(self, seen: Any, here: NDArray[Any]) -> NDArray[Any]:
        rows = np.zeros((self.threats, 7), np.float32)
        if seen.threat_count:
            found = read(seen.threats, seen.threat_count, Threat)["numbers"].copy()
            found[:, :2] -= here
            order = np.hypot(*found[:, :2].T).argsort()[:self.threats]
            rows[:len(order)] = found[order]
        return rows

    def render(self) -> Any:
        wanted = self.render_mode and self.world
        return self.take_text(self.library.arpg_draw(self.world, 80, 24)) if wanted else None

    def take_text(self, address: int | None) -> str:
        text = c.string_at(address).decode(errors="replace") if address else ""
        self.library.free(address)
        return text

    def close(self) -> None:
        self.library.arpg_free(self.world)
        self.world = None


gym.register("Arpg-v0", entry_point=f"{__name__}:ArpgEnv")
