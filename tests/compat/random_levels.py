"""Seeded levels of format 1 and of upstream's format, with inputs. Small and crowded, so that every
rule is met within a few seconds of play."""
import json
import random

FLAGS = ["key", "coin", "lever", "gem"]


def sometimes(rng, odds, **keys):
    return {name: value for name, value in keys.items() if rng.random() < odds}


def condition(rng):
    return rng.choice(["", "!", "!"]) + rng.choice(FLAGS) + rng.choice(["", "", "*2"])


def effect(rng):
    keys = sometimes(rng, 0.35, say=f"Note {rng.randrange(9)}.", give=rng.choice(FLAGS),
                     take=rng.choice(FLAGS), heal=1, hearts=1, checkpoint=True)
    return keys | sometimes(rng, 0.004, win=True)


def point(rng, side):
    return [round(rng.uniform(1, side - 1), 2) for _ in range(2)]


def rect(rng, side, longest):
    x, y = point(rng, side)
    return {"x": x, "y": y, "width": round(rng.uniform(0.3, longest), 2),
            "height": round(rng.uniform(0.3, longest), 2)}


def wall_shape(rng, side):
    x, y = point(rng, side)
    return rng.choice([
        {"rect": rect(rng, side, 2.5)},
        {"rotRect": {"cx": x, "cy": y, "width": 3, "height": 0.4, "angle": rng.randrange(360)}},
        {"multiline": [{"x": x + rng.uniform(-2, 2), "y": y + rng.uniform(-2, 2)} for _ in "abc"]},
    ])


def attack(rng):
    return {"style": rng.choice(["lunge", "shoot", "spin"])} | sometimes(
        rng, 0.5, range=rng.randint(1, 7), windup=rng.choice([0.05, 0.3]),
        recover=rng.choice([0.05, 0.4]), bolts=rng.randint(1, 7))


def own_keys(rng, category):
    when, do, flag = condition(rng), effect(rng), rng.choice(FLAGS)
    if category == "Link":
        return sometimes(rng, 0.6, health=rng.randint(1, 9)) | sometimes(rng, 0.15, armed=when)
    if category == "Soldier":
        return sometimes(
            rng, 0.3, when=when, do=do, drops=flag, health=rng.randint(1, 4),
            damage=rng.randint(0, 2), sight=rng.randint(1, 9), giveUp=rng.randint(3, 12),
            wake=rng.randint(0, 4), speed=rng.randint(0, 8), patrolSpeed=1, roam=2, watchful=True,
            sleeper=True, steady=True, wounded=effect(rng),
            attacks=[attack(rng) for _ in range(rng.randint(0, 3))])
    if category == "NPC":
        pages = [{"text": "Yes?", "do": do, "options": [
            {"text": "More", "goto": "more", "when": condition(rng)},
            {"text": "Bye", "do": effect(rng)}]},
            {"id": "more", "text": "Here.", "do": effect(rng)}]
        return sometimes(rng, 0.4, when=when, fixed=True, dialog=pages)
    if category == "Portal":
        return sometimes(rng, 0.3, when=when)
    if category == "Item":
        return sometimes(rng, 0.6, item=flag, do=do) | sometimes(rng, 0.3, when=when)
    if category in ("Switch", "Zone"):
        return {"do": do} | sometimes(rng, 0.4, when=when, repeats=True)
    return sometimes(rng, 0.25, when=when, do=do, drops=flag, cuttable=True, low=True,
                     key=rng.choice(FLAGS), locked="Shut.")


def terrain(rng, side):
    rows = ["".join(rng.choice("." * 40 + "##~*$s") for _ in range(side)) for _ in range(side)]
    return {"terrain": [{"rows": rows}], "legend": {
        ".": "grass", "#": {"wall": "wall"}, "~": {"wall": "water", "low": True},
        "*": {"object": {"category": "Bush", "cuttable": True, "drops": "coin"}},
        "$": {"object": {"category": "Item", "item": "coin"}},
        "s": {"object": {"category": "Soldier", "drops": "gem", "attacks": [attack(rng)]}}}}


def level(rng, has_link):
    side = rng.randint(8, 20)
    ours = rng.random() < 0.8
    categories = ["Static", "Bush", "Cliff", "Soldier", "Soldier", "NPC"]
    categories += ["Door", "Item", "Item", "Switch", "Switch", "Zone"] if ours else []
    things = [{"category": rng.choice(categories)} for _ in range(rng.randint(5, 30))]
    things += [{"category": "Portal", "name": name} for name in "aabb"[:rng.choice([0, 2, 2, 4])]]
    things += [{"category": "Link"}] * has_link
    rng.shuffle(things)
    for thing in things:
        is_wall = thing["category"] in ("Static", "Bush", "Cliff", "Door")
        thing |= wall_shape(rng, side) if is_wall else {"rect": rect(rng, side, 2)}
        if thing["category"] == "Soldier":
            thing |= sometimes(rng, 0.4, patrolRect=rect(rng, side, 4))
        if ours:
            thing |= own_keys(rng, thing["category"])
    top = {"scene": {"rect": {"x": 0, "y": 0, "width": side, "height": side}}, "objects": things}
    if ours:
        items = {"gem": {"name": "Gem", "damage": 1, "light": 5, "do": effect(rng)},
                 "key": {"name": "Key", "look": "key"}}
        goals = [{"text": "Find it", "when": condition(rng), "at": point(rng, side)}]
        top |= {"arpg": 1} | sometimes(rng, 0.7, items=items, goals=goals, onRetry=effect(rng))
        top |= terrain(rng, side) if rng.random() < 0.4 else {}
    return top


def without_faults(text):
    """No wall, fixed NPC or soldier comes and goes, and no archer shoots before its bolts fall."""
    def mend(thing):
        if thing.get("category") in ("Static", "Bush", "Cliff", "Door", "Soldier") or (
                thing.get("fixed")):
            thing.pop("when", None)
        return thing | {"windup": 1.3} if thing.get("style") == "shoot" else thing
    return json.dumps(json.loads(text, object_hook=mend)) + "\n"


def inputs(rng, ticks, tick_rate):
    lines = []
    tick = 0
    while tick < ticks:
        words = [rng.choice(["left", "right", ""]), rng.choice(["up", "down", ""])]
        words += sometimes(rng, 0.4, attack=1, retry=1)
        if rng.random() < 0.4:
            words += ["interact"] + [f"choose:{rng.randint(1, 2)}"] * rng.randint(0, 2)
        lines.append(" ".join([str(tick)] + [word for word in words if word]))
        tick += rng.randint(1, tick_rate * 3 // 5)
    return lines + [str(tick)]


def case(seed, seconds):
    """The text of a level, the text of its inputs, and how many ticks to play."""
    rng = random.Random(seed)
    tick_rate = rng.choice([100, 100, 100, 20, 60, 250])
    has_link = rng.random() < 0.9
    header = [f"# seed: {seed}", f"# tick_rate: {tick_rate}"] + ["# start: 4,4"] * (not has_link)
    text = json.dumps(level(rng, has_link))
    ticks = seconds * tick_rate
    return text + "\n", "\n".join(header + inputs(rng, ticks, tick_rate)) + "\n", ticks
