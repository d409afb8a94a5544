#include "arpg/game/combat/gear.h"

#include "arpg/game/combat/sword.h"
#include "arpg/game/world.h"

const Weapon PLAIN_SWORD = {WEAPON_SWEEP, SWORD_REACH_UNITS, .width = 0.3, .arc = 180,
                            .seconds = SWING_SECONDS};

static const double MAX_EXTRA_SPEED = 2;
enum { MAX_STACK = 20 };

static void add(Perks *sum, const Perks *perks) {
    sum->reach = real_min(sum->reach + perks->reach, MAX_EXTRA_UNITS);
    sum->blast_radius = real_min(sum->blast_radius + perks->blast_radius, MAX_EXTRA_UNITS);
    sum->opening += perks->opening;
    sum->arrow_damage += perks->arrow_damage;
    sum->fan = int_min(sum->fan + perks->fan, MAX_FAN);
    sum->whirl |= perks->whirl;
    sum->quick_dash |= perks->quick_dash;
    sum->pierce |= perks->pierce;
    sum->reflect |= perks->reflect;
    sum->bombproof |= perks->bombproof;
    sum->might = int_min(sum->might + perks->might, MAX_HEALTH);
    sum->impact = int_min(sum->impact + perks->impact, MAX_HEALTH);
    sum->pin += perks->pin;
    sum->bounces = int_min(sum->bounces + perks->bounces, MAX_BOUNCES);
    sum->speed = real_clamp(sum->speed + perks->speed, -MAX_EXTRA_SPEED, MAX_EXTRA_SPEED);
    sum->noise += perks->noise;
    sum->haste += perks->haste;
    sum->frailty = int_min(sum->frailty + perks->frailty, MAX_HEALTH);
    sum->launch |= perks->launch;
    sum->hardy |= perks->hardy;
}

Perks perks_of(const Level *level, const Player *player) {
    Perks sum = {0};
    for (int item = 0; player && item < level->flags.count; item++) {
        if (!player_benefits(player, level, item))
            continue;
        const FlagSpec *spec = &level->flags.items[item];
        const int times =
            spec->stacks ? player->inventory.counts[item] / int_max(1, spec->needs) : 1;
        for (int i = 0; i < int_min(times, MAX_STACK); i++)
            add(&sum, &spec->perks);
    }
    return sum;
}

bool perks_need_many_arrows(const Level *level) {
    ARRAY_EACH (const FlagSpec, item, &level->flags)
        if (item->perks.fan || item->perks.reflect || item->trigger.volley ||
            (item->weapon && item->weapon->style == WEAPON_SLING))
            return true;
    return false;
}
