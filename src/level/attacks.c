// A soldier's `attacks` and `parts`.
#include "level/compiler.h"

#include "arpg/game/combat/attack.h"
#include "arpg/game/combat/rotor.h"

static AttackStyle read_style(Record record) {
    Compiler *compiler = record.compiler;
    const AttackStyle style = (AttackStyle)record_choice(record, "style", ATTACK_LUNGE);
    need_format(compiler, style >= ATTACK_CHARGE ? 2 : 1);
    if (style >= ATTACK_CHARGE && compiler->level->format < 2)
        json_report(&compiler->json, SEVERITY_ERROR, record_get(record, "style"),
                    "the style \"%s\" needs \"arpg\": 2 at the top of the level",
                    record_field(record, "style")->names[style]);
    return style;
}

static Attack read_attack(Record record) {
    Attack attack = DEFAULT_ATTACKS[read_style(record)];
    attack.range = record_real(record, "range", attack.range);
    attack.windup = record_real(record, "windup", attack.windup);
    attack.recover = record_real(record, "recover", attack.recover);
    attack.bolts = record_int(record, "bolts", attack.bolts);
    attack.minions = record_int(record, "minions", attack.minions);
    attack.pause = record_real(record, "pause", attack.pause);
    attack.launch = record_bool(record, "launch");
    attack.spills = record_surface(record, "spills");
    return attack;
}

Attacks read_attacks(Compiler *compiler, const cJSON *value, const Field *field) {
    const List list = list_open(compiler, value, field);
    Attack *items = arena_new(&compiler->level->arena, (size_t)list.count, sizeof *items);
    int count = 0;
    for (const cJSON *item = list.first; item; item = item->next)
        items[count++] = read_attack(record_open(compiler, item, list.table));
    return (Attacks){items, count};
}

static const Traits *read_part(Record record) {
    RotorTraits *part = arena_new(&record.compiler->level->arena, 1, sizeof *part);
    part->size.x = record_real(record, "length", 2);
    part->size.y = record_real(record, "width", 0.4);
    part->distance = record_real(record, "distance", 1.5);
    part->angle = record_real(record, "angle", 0);
    part->spin = record_real(record, "spin", 0);
    part->below = record_int(record, "below", MAX_HEALTH);
    part->base.drops = NO_FLAG;
    part->base.damage = record_int(record, "damage", 0);
    part->base.health = record_int(record, "health", 0);
    part->base.appearance.look =
        (Look)record_choice(record, "look", part->base.damage ? LOOK_BLADE : LOOK_PLATE);
    part->base.appearance.title = record_text(record, "title");
    return &part->base;
}

TraitsList read_parts(Compiler *compiler, const cJSON *value, const Field *field) {
    const List list = list_open(compiler, value, field);
    const Traits **items = arena_new(&compiler->level->arena, (size_t)list.count, sizeof(Traits *));
    int count = 0;
    for (const cJSON *item = list.first; item; item = item->next)
        items[count++] = read_part(record_open(compiler, item, list.table));
    return (TraitsList){items, count};
}
