// A level's `items`, and what they change for whoever carries them.
#include "level/compiler.h"

#include "arpg/game/combat/gear.h"

static Perks read_perks(Record record) {
    Perks perks = {0};
    perks.reach = record_real(record, "reach", 0);
    perks.blast_radius = record_real(record, "blastRadius", 0);
    perks.opening = record_int(record, "opening", 0);
    perks.arrow_damage = record_int(record, "arrowDamage", 0);
    perks.fan = record_int(record, "fan", 0);
    perks.whirl = record_bool(record, "whirl");
    perks.quick_dash = record_bool(record, "quickDash");
    perks.pierce = record_bool(record, "pierce");
    perks.reflect = record_bool(record, "reflect");
    perks.bombproof = record_bool(record, "bombproof");
    perks.might = record_int(record, "might", 0);
    perks.impact = record_int(record, "impact", 0);
    perks.pin = record_real(record, "pin", 0);
    perks.bounces = record_int(record, "bounces", 0);
    perks.speed = record_real(record, "speed", 0);
    perks.noise = record_real(record, "noise", 0);
    perks.haste = record_real(record, "haste", 0);
    perks.frailty = record_int(record, "frailty", 0);
    perks.launch = record_bool(record, "launch");
    perks.hardy = record_bool(record, "hardy");
    return perks;
}

static Trigger read_trigger(Record record) {
    Trigger trigger = {0};
    if (!record.object)
        return trigger;
    trigger.event = (FightEvent)record_choice(record, "on", 0);
    if (trigger.event >= ON_SPECIAL)
        need_format(record.compiler, 3);
    if (trigger.event >= ON_SPECIAL && record.compiler->level->format < 3)
        json_report(&record.compiler->json, SEVERITY_ERROR, record_get(record, "on"),
                    "the event \"%s\" needs \"arpg\": 3 at the top of the level",
                    record_field(record, "on")->names[trigger.event]);
    trigger.every = record_int(record, "every", 1);
    trigger.effect = read_effect(record.compiler, record_get(record, "do"));
    trigger.burst = record_int(record, "burst", 0);
    trigger.volley = record_int(record, "volley", 0);
    trigger.daze = record_real(record, "daze", 0);
    trigger.radius = record_real(record, "radius", BURST_RADIUS_UNITS);
    trigger.spills = record_surface(record, "spills");
    trigger.launch = record_bool(record, "launch");
    trigger.pull = record_bool(record, "pull");
    trigger.stun = record_real(record, "stun", 0);
    trigger.lull = record_real(record, "lull", 0);
    trigger.ahead = record_real(record, "ahead", 0);
    trigger.guard = record_real(record, "guard", 0);
    trigger.rush = record_bool(record, "rush");
    trigger.bomb = record_bool(record, "bomb");
    trigger.refresh = record_bool(record, "refresh");
    return trigger;
}

static const Weapon *read_weapon(Record record) {
    if (!record.object)
        return NULL;
    Weapon *weapon = arena_new(&record.compiler->level->arena, 1, sizeof *weapon);
    weapon->style = (WeaponStyle)record_choice(record, "style", WEAPON_SWEEP);
    weapon->reach = record_real(record, "reach", PLAIN_SWORD.reach);
    weapon->width = record_real(record, "width", PLAIN_SWORD.width);
    weapon->arc = record_real(record, "arc", PLAIN_SWORD.arc);
    weapon->seconds = record_real(record, "seconds", PLAIN_SWORD.seconds);
    weapon->special = record_text(record, "special");
    weapon->recharge = record_real(record, "recharge", 4);
    return weapon;
}

void read_items(Record top) {
    Compiler *compiler = top.compiler;
    Json *json = &compiler->json;
    const cJSON *items = json_object(json, record_get(top, "items"), NULL);
    for (const cJSON *item = items ? items->child : NULL; item; item = item->next) {
        const Record record =
            record_open(compiler, item, record_field(top, "items")->item->members);
        const int flag = find_flag(compiler, item, item->string);
        FlagUse *use = &compiler->flag_uses[flag];
        if (use->description && use->described_in != compiler->part) {
            compare_descriptions(compiler, use->description, item);
            continue;
        }
        if (use->description && compiler->level->flags.count < MAX_FLAGS)
            json_report(json, SEVERITY_ERROR, item, "the item \"%.60s\" is given twice; keep one",
                        item->string);
        use->description = item;
        use->described_in = compiler->part;
        FlagSpec spec = compiler->level->flags.items[flag];
        spec.is_item = true;
        spec.name = record_text(record, "name");
        spec.about = record_text(record, "about");
        spec.look = (Look)record_choice(record, "look", LOOK_ITEM);
        spec.damage = record_int(record, "damage", 0);
        spec.light = record_real(record, "light", 0);
        spec.counter = record_bool(record, "counter");
        spec.points = record_int(record, "points", 0);
        spec.perks = read_perks(record_part(record, "perks"));
        spec.trigger = read_trigger(record_part(record, "trigger"));
        spec.has_perks = json_get(record.object, "perks") != NULL;
        spec.weapon = read_weapon(record_part(record, "weapon"));
        spec.needs = record_int(record, "needs", 1);
        spec.stacks = record_bool(record, "stacks");
        spec.most = record_int(record, "most", 0);
        spec.on_pickup = read_effect(compiler, record_get(record, "do"));
        compiler->level->flags.items[flag] = spec;
    }
}
