#!/usr/bin/env python3
"""Measure what bots and learners get. docs/figures.md has the method.

usage: bots.py speed|grade|learn ARPG PROBE EXAMPLES
speed needs Gymnasium, and learn needs stable-baselines3 too. ARPG_LIBRARY names libarpg.
"""
import json
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

DUNGEON = "builtin:dungeon"
STEPS = 5000
LEARNING_STEPS = 100_000
EPISODES = 50


def grade(arpg: str, *arguments: str) -> list[Any]:
    output = subprocess.check_output([arpg, "grade", DUNGEON, "--json", *arguments])
    return list(json.loads(output))


def environment(examples: Path, **options: Any) -> Any:
    sys.path.insert(0, str(examples))
    import gymnasium
    return gymnasium.make("arpg_env:Arpg-v0", **options)


def gym_seconds_a_step(env: Any, seed: int) -> float:
    env.reset(seed=seed)
    began = time.thread_time()
    for i in range(STEPS):
        env.step((1 + i // 7 % 4, int(i % 3 == 0)))
    return (time.thread_time() - began) / STEPS


def measure_speed(arpg: str, probe: str, examples: Path) -> None:
    env = environment(examples)
    rounds = []
    with tempfile.TemporaryDirectory() as folder:
        grade(arpg, "--seeds", "1-5", "--recordings", folder, "builtin:bot")
        for seed in range(1, 6):
            output = subprocess.check_output([probe, f"{folder}/{seed}.inputs", str(STEPS)])
            tick, observed, clone, used, step = map(float, output.split())
            python = gym_seconds_a_step(env, seed)
            rounds.append([1 / tick, observed / tick, clone / tick, used / tick, 1 / step,
                           1 / python, step / python])
    names = ["ticks a second", "observing every tenth tick, against stepping alone",
             "clone and free, in ticks", "clone, ten ticks and free, in ticks",
             "steps a second in C", "steps a second through Gymnasium",
             "Gymnasium's share of the C rate"]
    for name, figures in zip(names, zip(*rounds)):
        print(f"{name}: {statistics.median(figures):,.2f} "
              f"({min(figures):,.2f} to {max(figures):,.2f})")


def measure_grading(arpg: str, examples: Path) -> None:
    began = time.monotonic()
    games = grade(arpg, "--seeds", "1-100", "builtin:bot")
    wins = sum(game["result"] == "won" for game in games)
    print(f"our bot wins {wins} of {len(games)}, graded in {time.monotonic() - began:.0f} s")
    games = grade(arpg, "--seeds", "1-30", "--ticks", "18000", "--", sys.executable,
                  str(examples / "bot.py"))
    cleared = sum(game["floor"] > 1 for game in games)
    print(f"bot.py clears the first floor of {cleared} of {len(games)}, in three minutes of play")


def describe_play(env: Any, policy: Any) -> str:
    returns, wins = [], 0
    for seed in range(1000, 1000 + EPISODES):
        (seen, info), total, is_over = env.reset(seed=seed), 0.0, False
        while not is_over:
            seen, reward, ended, cut_short, info = env.step(policy(seen))
            total, is_over = total + reward, ended or cut_short
        returns.append(total)
        wins += info["result"] == "won"
    return (f"return {statistics.mean(returns):.2f} ± {statistics.stdev(returns):.2f}, "
            f"{wins} wins of {EPISODES}")


def measure_learning(examples: Path) -> None:
    import torch
    from gymnasium.wrappers import FilterObservation, FlattenObservation
    from stable_baselines3 import PPO
    torch.set_num_threads(1)
    arena = environment(examples, level=str(examples / "arena.json"), max_ticks=3000, bodies=2,
                        threats=1)
    env: Any = FlattenObservation(FilterObservation(arena, ["self", "bodies", "threats"]))
    env.action_space.seed(1)
    print("random:", describe_play(env, lambda seen: env.action_space.sample()), flush=True)
    began = time.monotonic()
    model = PPO("MlpPolicy", env, seed=1).learn(LEARNING_STEPS)
    print(f"PPO after {LEARNING_STEPS:,} steps and {time.monotonic() - began:.0f} s:",
          describe_play(env, lambda seen: model.predict(seen)[0]))


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["speed", program, timer, folder]:
            measure_speed(program, timer, Path(folder))
        case ["grade", program, _, folder]:
            measure_grading(program, Path(folder))
        case ["learn", _, _, folder]:
            measure_learning(Path(folder))
        case _:
            sys.exit(__doc__)
