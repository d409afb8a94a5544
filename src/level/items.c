// A level's `items`, and what they change for whoever carries them.
#include "compiler.h"

enum { MAX_POINTS = 100000 };

static Perks read_perks(Compiler *compiler, const cJSON *value) {
    static const char *const KEYS[] = {"reach",   "blastRadius", "opening",   "arrowDamage",
                                       "fan",     "whirl",       "quickDash", "pierce",
                                       "reflect", "bombproof",   NULL};
    Json *json = &compiler->json;
    const cJSON *object = json_object(json, value, KEYS);
    Perks perks = {0};
    perks.reach = json_real(json, json_get(object, "reach"), 0, 0, MAX_EXTRA_UNITS);
    perks.blast_radius = json_real(json, json_get(object, "blastRadius"), 0, 0, MAX_EXTRA_UNITS);
    perks.opening = json_int(json, json_get(object, "opening"), 0, 0, 9);
    perks.arrow_damage = json_int(json, json_get(object, "arrowDamage"), 0, 0, MAX_HEALTH);
    perks.fan = json_int(json, json_get(object, "fan"), 0, 0, MAX_FAN);
    perks.whirl = json_bool(json, json_get(object, "whirl"), false);
    perks.quick_dash = json_bool(json, json_get(object, "quickDash"), false);
    perks.pierce = json_bool(json, json_get(object, "pierce"), false);
    perks.reflect = json_bool(json, json_get(object, "reflect"), false);
    perks.bombproof = json_bool(json, json_get(object, "bombproof"), false);
    return perks;
}

static Trigger read_trigger(Compiler *compiler, const cJSON *value) {
    static const char *const KEYS[] = {"on", "every", "do", "burst", "volley", "daze", NULL};
    static const char *const EVENTS[FIGHT_EVENT_COUNT + 1] = {"swing", "dash", "opening",
                                                              "kill",  "hurt", NULL};
    Json *json = &compiler->json;
    const cJSON *object = json_object(json, value, KEYS);
    Trigger trigger = {0};
    if (!object)
        return trigger;
    trigger.event = (FightEvent)json_choice(json, json_need(json, object, "on"), 0, EVENTS);
    trigger.every = json_int(json, json_get(object, "every"), 1, 1, 999);
    trigger.effect = read_effect(compiler, json_get(object, "do"));
    trigger.burst = json_int(json, json_get(object, "burst"), 0, 0, MAX_HEALTH);
    trigger.volley = json_int(json, json_get(object, "volley"), 0, 0, MAX_VOLLEY);
    trigger.daze = json_real(json, json_get(object, "daze"), 0, 0, 10);
    return trigger;
}

void read_items(Compiler *compiler, const cJSON *value) {
    static const char *const KEYS[] = {"name",    "about", "look",    "damage", "light", "do",
                                       "counter", "perks", "trigger", "points", NULL};
    Json *json = &compiler->json;
    bool described[MAX_FLAGS] = {0};
    const cJSON *items = json_object(json, value, NULL);
    for (const cJSON *item = items ? items->child : NULL; item; item = item->next) {
        const cJSON *object = json_object(json, item, KEYS);
        const int flag = find_flag(compiler, item, item->string);
        if (described[flag] && compiler->level->flags.count < MAX_FLAGS)
            json_report(json, SEVERITY_ERROR, item, "the item \"%.60s\" is given twice; keep one",
                        item->string);
        described[flag] = true;
        FlagSpec spec = compiler->level->flags.items[flag];
        spec.is_item = true;
        spec.name = keep_text(compiler, json_get(object, "name"), MAX_NAME_BYTES);
        spec.about = keep_text(compiler, json_get(object, "about"), MAX_LINE_BYTES);
        spec.look = (Look)json_choice(json, json_get(object, "look"), LOOK_ITEM, LOOK_NAMES);
        spec.damage = json_int(json, json_get(object, "damage"), 0, 0, MAX_HEALTH);
        spec.light = json_real(json, json_get(object, "light"), 0, 0, MAX_LIGHT_UNITS);
        spec.counter = json_bool(json, get_since(compiler, object, "counter", 2), false);
        spec.points = json_int(json, get_since(compiler, object, "points", 2), 0, 0, MAX_POINTS);
        spec.perks = read_perks(compiler, get_since(compiler, object, "perks", 2));
        spec.trigger = read_trigger(compiler, get_since(compiler, object, "trigger", 2));
        spec.on_pickup = read_effect(compiler, json_get(object, "do"));
        compiler->level->flags.items[flag] = spec;
    }
}
