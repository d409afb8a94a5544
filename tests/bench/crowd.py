#!/usr/bin/env python3
"""Print the crowd benchmark's table. docs/figures.md has the method.

usage: crowd.py ARPG PROBE [SHARED BASELINE]
If $OLD_ARPG names another build, such as that of the last release, the crowds are timed on both.
"""
import json
import os
import statistics
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

from crowd_levels import WALK, Level, open_field, walled_world, widened

TICKS = 1000
ROUNDS = 7
SHORT_RUNS = 10
Figures = dict[str, float]


def median_of(runs: list[Figures]) -> Figures:
    return {key: statistics.median_low(run[key] for run in runs) for key in runs[0]}


@dataclass
class Bench:
    arpg: str
    probe: str
    folder: Path
    shared: Path | None

    def save(self, name: str, level: Level) -> str:
        path = self.folder / f"{name}.json"
        path.write_text(json.dumps(level))
        return str(path)

    def crowd(self, soldiers: int) -> Level:
        if not self.shared:
            return walled_world(256, 400, soldiers)
        maker = [sys.executable, str(self.shared / "bin/make-crowd"), str(soldiers)]
        return json.loads(subprocess.check_output(maker))

    def walk(self) -> str:
        if self.shared:
            return str(self.shared / "bench/walk.inputs")
        (self.folder / "walk.inputs").write_text(WALK)
        return str(self.folder / "walk.inputs")

    def simulate(self, level: str, program: str = "") -> list[str]:
        options = ["--inputs", self.walk(), "--ticks", str(TICKS), "--every", str(TICKS)]
        return ["run", program or self.arpg, "simulate", level, *options]

    def ticks(self, level: str, mode: str = "fast") -> list[str]:
        return [mode, level, self.walk(), str(TICKS)]

    def measure(self, *jobs: list[str], rounds: int = ROUNDS) -> list[Figures]:
        """The median figures of each job. They take turns, so that noise falls on all alike."""
        results = [
            [json.loads(subprocess.check_output([self.probe, *job])) for job in jobs]
            for _ in range(rounds)
        ]
        return [median_of(list(runs)) for runs in zip(*results)]


def row(what: str, measured: str, target: str = "", met: bool | None = None) -> None:
    verdict = {True: "met", False: "MISSED", None: ""}[met]
    print(f"{what:<34}{measured:<44}{target:<16}{verdict}".rstrip(), flush=True)


def cost(figures: Figures) -> str:
    return f"{figures['seconds']:.3f} s, {figures['megabytes']:.1f} MB"


def ratio(a: Figures, b: Figures, key: str = "seconds") -> float:
    return a[key] / b[key]


def report_baseline(bench: Bench, baseline: str) -> None:
    hundred = bench.save("hundred", bench.crowd(100))
    army = bench.simulate(bench.save("army", open_field(140, 10_000)))
    # A short run catches one moment of the machine's noise, so it is taken many times a round.
    jobs = [bench.simulate(hundred)] * SHORT_RUNS
    slow_job = bench.simulate(hundred, baseline) if baseline else None
    rounds = [
        bench.measure(*jobs, *filter(None, [slow_job]), *jobs, army, rounds=1) for _ in range(5)
    ]
    huge = median_of([figures[-1] for figures in rounds])
    row("10,000 soldiers in a field", cost(huge), "64 MB", huge["megabytes"] <= 64)
    if not baseline:
        return
    slow = median_of([figures.pop(SHORT_RUNS) for figures in rounds])
    small = median_of([run for figures in rounds for run in figures[:-1]])
    row("The baseline, with 100", cost(slow))
    share, gain = ratio(huge, slow), ratio(slow, small)
    row("  10,000 against it", f"{share:.2f} times the time", "1", share <= 1)
    row("  100 against it", f"{gain:.0f} times as fast", "100", gain >= 100)


def report_crowds(bench: Bench) -> None:
    hundred = bench.save("hundred", bench.crowd(100))
    thousand = bench.save("thousand", bench.crowd(1000))
    wide = bench.save("wide", widened(bench.crowd(100), 10))
    small, big, broad, small_ticks, big_ticks = bench.measure(
        *map(bench.simulate, (hundred, thousand, wide)), *map(bench.ticks, (hundred, thousand))
    )

    row("100 soldiers", cost(small))
    [plain] = bench.measure(bench.ticks(hundred, "plain"), rounds=1)
    row("  against the plain searches", f"{ratio(plain, small_ticks):.0f} times as fast",
        "the same hash", plain["hash"] == small_ticks["hash"])
    row("  worst tick", f"{small_ticks['worst'] * 1000:.1f} ms", "under 10 ms",
        small_ticks["worst"] < 0.01)
    row("  ticks that allocate", f"{small_ticks['allocating']} of {TICKS}")

    row("1,000 soldiers", cost(big), "32 MB", big["megabytes"] <= 32)
    growth = ratio(big, small)
    row("  against 100", f"{growth:.1f} times the time", "15", growth <= 15)
    row("  worst tick", f"{big_ticks['worst'] * 1000:.1f} ms", "under 10 ms",
        big_ticks["worst"] < 0.01)
    row("  ticks that allocate", f"{big_ticks['allocating']} of {TICKS}")

    time, memory = ratio(broad, small), ratio(broad, small, "megabytes")
    row("100 in a world 10 times as wide", f"{time:.2f} times the time, {memory:.2f} the memory",
        "1.5", max(time, memory) <= 1.5)


def report_old_build(bench: Bench, old: str) -> None:
    for soldiers in (100, 1000):
        level = bench.save("crowd", bench.crowd(soldiers))
        now, before = bench.measure(bench.simulate(level), bench.simulate(level, old), rounds=41)
        row(f"{soldiers:,} against the old build", f"{ratio(now, before):.2f} times the time",
            "1.1", ratio(now, before) <= 1.1)


def report_walls(bench: Bench, levels: list[str]) -> None:
    for verb, jobs in [
        ("simulate", [bench.simulate(level) for level in levels]),
        ("check", [["run", bench.arpg, "check", level] for level in levels]),
    ]:
        town, city = bench.measure(*jobs, rounds=3)
        row(f"100,000 walls, {verb}", cost(city), "100 MB", city["megabytes"] <= 100)
        row("  against 10,000", f"{ratio(city, town):.1f} times the time, "
            f"{ratio(city, town, 'megabytes'):.1f} the memory")


def report_frames(bench: Bench, levels: list[str]) -> None:
    for mode, what in [("draw", "a 200x60 frame"), ("pane", "the same with the pane")]:
        town, city = bench.measure(*(bench.ticks(level, mode) for level in levels), rounds=3)
        row(what, f"{city['seconds'] * 1000:.2f} ms among 100,000 walls")
        row("  against 10,000", f"{ratio(city, town):.2f} times the time", "1.5",
            ratio(city, town) <= 1.5)


def main() -> None:
    if len(sys.argv) not in (3, 5):
        sys.exit(__doc__)
    arpg, probe, shared, baseline = [*sys.argv[1:], "", ""][:4]
    # A core that has been idle starts slowly, which would fall on the short runs alone.
    os.sched_setaffinity(0, [max(os.sched_getaffinity(0))])
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(arpg, probe, Path(folder), Path(shared) if shared else None)
        print(f"{TICKS} ticks of {'the shared crowd' if shared else 'a generated crowd'}, CPU time")
        row("what", "measured", "target")
        report_crowds(bench)
        if "OLD_ARPG" in os.environ:
            report_old_build(bench, os.environ["OLD_ARPG"])
        report_baseline(bench, baseline)
        # As thick with walls as each other, so that as much is in view.
        town_and_city = [
            bench.save("town", walled_world(324, 10_000, 100)),
            bench.save("city", walled_world(1024, 100_000, 100)),
        ]
        report_walls(bench, town_and_city)
        report_frames(bench, town_and_city)


if __name__ == "__main__":
    main()
