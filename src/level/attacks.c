// A soldier's `attacks`.
#include "compiler.h"

enum { MAX_ATTACKS = 16 };

static AttackStyle read_style(Compiler *compiler, const cJSON *value) {
    static const char *const NAMES[ATTACK_STYLE_COUNT + 1] = {"lunge", "shoot",  "spin", "charge",
                                                              "bomb",  "summon", NULL};
    const AttackStyle style = (AttackStyle)json_choice(&compiler->json, value, ATTACK_LUNGE, NAMES);
    if (style >= ATTACK_CHARGE && compiler->level->format < 2)
        json_report(&compiler->json, SEVERITY_ERROR, value,
                    "the style \"%s\" needs \"arpg\": 2 at the top of the level", NAMES[style]);
    return style;
}

static Attack read_attack(Compiler *compiler, const cJSON *value) {
    static const char *const KEYS[] = {"style", "range",   "windup", "recover",
                                       "bolts", "minions", "pause",  NULL};
    Json *json = &compiler->json;
    const cJSON *object = json_object(json, value, KEYS);
    Attack attack = DEFAULT_ATTACKS[read_style(compiler, json_get(object, "style"))];
    attack.range = json_real(json, json_get(object, "range"), attack.range, 0.5, 30);
    attack.windup = json_real(json, json_get(object, "windup"), attack.windup, 0.05, 10);
    attack.recover = json_real(json, json_get(object, "recover"), attack.recover, 0.05, 10);
    attack.bolts = json_int(json, json_get(object, "bolts"), attack.bolts, 1, MAX_BOLTS);
    attack.minions =
        json_int(json, get_since(compiler, object, "minions", 2), attack.minions, 1, MAX_MINIONS);
    attack.pause = json_real(json, get_since(compiler, object, "pause", 2), attack.pause, 0, 30);
    return attack;
}

Attacks read_attacks(Compiler *compiler, const cJSON *value) {
    const cJSON *list = json_list(&compiler->json, value, MAX_ATTACKS);
    Attack *items =
        arena_new(&compiler->level->arena, (size_t)cJSON_GetArraySize(list), sizeof *items);
    int count = 0;
    for (const cJSON *item = list ? list->child : NULL; item; item = item->next)
        items[count++] = read_attack(compiler, item);
    return (Attacks){items, count};
}
