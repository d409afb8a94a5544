// A level's `items`, and what they change for whoever carries them.
#include "level/compiler.h"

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
    return perks;
}

static Trigger read_trigger(Record record) {
    Trigger trigger = {0};
    if (!record.object)
        return trigger;
    trigger.event = (FightEvent)record_choice(record, "on", 0);
    trigger.every = record_int(record, "every", 1);
    trigger.effect = read_effect(record.compiler, record_get(record, "do"));
    trigger.burst = record_int(record, "burst", 0);
    trigger.volley = record_int(record, "volley", 0);
    trigger.daze = record_real(record, "daze", 0);
    return trigger;
}

void read_items(Record top) {
    Compiler *compiler = top.compiler;
    Json *json = &compiler->json;
    bool described[MAX_FLAGS] = {0};
    const cJSON *items = json_object(json, record_get(top, "items"), NULL);
    for (const cJSON *item = items ? items->child : NULL; item; item = item->next) {
        const Record record =
            record_open(compiler, item, record_field(top, "items")->item->members);
        const int flag = find_flag(compiler, item, item->string);
        if (described[flag] && compiler->level->flags.count < MAX_FLAGS)
            json_report(json, SEVERITY_ERROR, item, "the item \"%.60s\" is given twice; keep one",
                        item->string);
        described[flag] = true;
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
        spec.on_pickup = read_effect(compiler, record_get(record, "do"));
        compiler->level->flags.items[flag] = spec;
    }
}
